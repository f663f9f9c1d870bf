import { changed } from "../../../kit/events";
import { passes } from "../characters/checks";
import { hands, hasTrait } from "../characters/figures";
import { traumasOf } from "../characters/influences";
import { isTakenUp } from "../requests";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { STRESS, TRAUMAS, TRAUMATIZED } from "../sections";
import type { Rules } from "../tables";
import * as events from "./events";

export const BEREAVEMENT = "ally-dies";

export function isTraumatized(rules: Rules, { sheet }: Pick<Survivor, "sheet">): boolean {
  return rules.subsystems.stress && sheet.stress >= rules.stress.traumatized;
}

/** The named traumas that make a character act. One with no save comes once a game night. */
export function urgesOf(rules: Rules, { sheet }: Survivor) {
  return traumasOf(rules, sheet).flatMap((id) => {
    const { name = id, urge } = rules.traumas[id] ?? {};
    return urge === undefined ? [] : { id, name, ...urge, spent: urge.dc === undefined && sheet.mind.driven };
  });
}

function setStress(context: AshfallContext, who: Survivor, stress: number): void {
  const before = who.sheet.stress;
  if (stress === before || !context.rules.subsystems.stress) return;
  who.sheet.stress = stress;
  context.report(changed, who, "Stress", before, stress);
}

/** Takes points off the track. Nothing of this kind helps the Traumatized. */
export function easeStress(context: AshfallContext, who: Survivor, points: number): void {
  if (!isTraumatized(context.rules, who)) setStress(context, who, Math.max(who.sheet.stress - points, 0));
}

export function resolveTrauma(context: AshfallContext, who: Survivor): void {
  who.sheet.mind.trigger = "";
  context.report(events.traumaResolved, who);
  setStress(context, who, context.rules.stress.afterTrauma);
}

function breakDown(context: AshfallContext, who: Survivor, cause: string): void {
  const { stress, traumas } = context.rules;
  const { mind } = who.sheet;
  mind.breakdowns += 1;
  if (stress.namedTraumas && mind.breakdowns > 1) {
    const open = Object.entries(traumas).filter(([id]) => !mind.traumas.includes(id));
    const taken = context.choose<string>({
      purpose: "named-trauma",
      title: "A named trauma instead?",
      rule: TRAUMAS,
      who,
      options: { none: "Traumatized again", ...Object.fromEntries(open.map(([id, { name }]) => [id, name])) },
      default: "none",
    });
    context.alert();
    if (taken !== "none") {
      mind.traumas = [...mind.traumas, taken];
      setStress(context, who, stress.afterTrauma);
      return;
    }
  }
  mind.trigger = context.write({
    purpose: "trauma-trigger",
    title: "Traumatized. What triggers it?",
    rule: TRAUMATIZED,
    who,
    text: cause,
  });
  context.alert();
}

export function stressCheck(context: AshfallContext, who: Survivor, cause: string, dc: number): void {
  if (passes(context, who, "will", { purpose: "stress", title: `Stress: ${cause}`, rule: STRESS, dc }))
    return;
  if (isTraumatized(context.rules, who)) return;
  setStress(context, who, who.sheet.stress + 1);
  if (isTraumatized(context.rules, who)) breakDown(context, who, cause);
}

/** The dead of a group for whom no Stress Check has been offered, while there is anyone to make one. */
export function unmourned(game: AshfallGame, party: Party): Survivor[] {
  const { rules, state } = game;
  if (
    !rules.subsystems.stress ||
    !(BEREAVEMENT in rules.stressEvents) ||
    adventurers(game, party).length === 0
  )
    return [];
  return party.members.flatMap((id) => {
    const who = state.characters[id];
    const ally = who?.fate === "dead" && who.role !== "animal" && !hasTrait(who, "prisoner");
    return ally && !who.sheet.mind.mourned ? who : [];
  });
}

export function adventurers(game: AshfallGame, party: Party): Survivor[] {
  return hands(game, party).filter(({ role }) => role === "adventurer");
}

/** The text leaves every Stress Check to the GM, so none is rolled unless they ask for it. */
export function offerStressCheck(
  context: AshfallContext,
  who: Survivor,
  eventId: string,
  title: string,
): void {
  const event = context.rules.stressEvents[eventId];
  if (event === undefined) return;
  if (
    isTakenUp(context, { purpose: "stress-offer", title, rule: STRESS, who }, "roll", `Will DC ${event.dc}`)
  )
    stressCheck(context, who, event.name, event.dc);
}
