import { add, explain, set } from "../../../base/modifiers";
import { bonusFor, passiveScore } from "../characters/bonus";
import { passes } from "../characters/checks";
import { hands, hasTrait } from "../characters/figures";
import { hasCounter } from "../health/radiation";
import type { AshfallContext } from "../schemas";
import { RUINS } from "../sections";
import { SKILLS } from "../tables/terms";
import * as events from "./events";
import { type Danger, HAZARDS } from "./schemas";
import { signOf } from "./signs";
import { dangerName, type Visit } from "./visit";

/** The one with the greatest margin. The first listed wins a tie. */
function likeliest<Try extends { margin: number }>(tries: Try[]): Try | undefined {
  return tries.toSorted((a, b) => b.margin - a.margin)[0];
}

function noticed(context: AshfallContext, { party }: Visit, danger: Danger): boolean {
  const { rules } = context;
  const { detect, sensedBy } = rules.ruinHazards[danger.hazard];
  const crew = hands(context, party);
  const senser = crew.find((who) => sensedBy !== undefined && hasTrait(who, sensedBy));
  const counter = danger.hazard === "radiation" && hasCounter(context, party);
  const best = likeliest(
    crew.flatMap((who) =>
      detect.map(({ skill, dc: usual }) => {
        const dc = usual + (danger.concealed ?? 0);
        const score = passiveScore(context, who, skill);
        return { who, dc, score, margin: score.value - dc };
      }),
    ),
  );
  const seen = counter || senser !== undefined || (best !== undefined && best.margin >= 0);
  const answer = context.choose({
    purpose: "notice",
    title: dangerName(danger),
    rule: RUINS,
    secret: !seen,
    options: { noticed: "Noticed", missed: "Not noticed" },
    default: seen ? "noticed" : "missed",
  });
  if (counter) context.report(events.counterClicked);
  else if (senser !== undefined) context.report(events.sensed, senser);
  else if (best !== undefined) context.report(events.lookedOut, best.who, best.score, best.dc);
  return answer === "noticed";
}

/** Identify Hazards, against the hazard's own DC. It is secret, since the skill asked for would name it. */
function searchedOut(
  context: AshfallContext,
  { party, delve }: Visit,
  { hazard, concealed = 0 }: Danger,
): boolean {
  const who = hands(context, party).find(({ id }) => id === delve.searcher);
  if (who === undefined) return false;
  const best = likeliest(
    context.rules.ruinHazards[hazard].detect.map(({ skill, dc }) => ({
      skill,
      dc,
      margin: bonusFor(context, who, skill).value - dc,
    })),
  );
  return (
    best !== undefined &&
    passes(context, who, best.skill, {
      purpose: "search",
      title: `Search with ${SKILLS[best.skill]}`,
      rule: RUINS,
      secret: true,

      dc: explain("DC", [set(HAZARDS[hazard], best.dc), concealed > 0 && add("Concealed", concealed)]),
      situation: [delve.searchBonus !== undefined && add("Salvage Die", delve.searchBonus)],
    })
  );
}

export function detect(context: AshfallContext, visit: Visit, danger: Danger): void {
  const found = noticed(context, visit, danger) || searchedOut(context, visit, danger);
  const sign = signOf(context.rules.hazardSigns, visit.ruin, danger);
  if (sign) context.report(events.signGiven, sign, found);
  if (!found) return;
  danger.known = true;
  context.report(events.spotted, danger);
}
