import { dice } from "../../../core/dice/notation";
import { add, explain, set } from "../../../core/modifiers";
import { draw } from "../../../core/tables";
import { signed } from "../../../core/words";
import { bestAt, passiveScore } from "../characters/checks";
import { hands } from "../characters/figures";
import { traumaReminders } from "../health/stress";
import type { AshfallContext, Party } from "../shapes";
import { PACES } from "../terms";

export const ENCOUNTERS = "Ruling: random encounters";

/** What the GM needs in order to open the scene. */
function setScene(context: AshfallContext, party: Party, camped: boolean): void {
  const { tally, orders } = party;
  const lookout = bestAt(context, hands(context, party), ["perception"])?.who;
  const haste = camped ? 0 : (context.rules.paces[orders.pace].passivePerception ?? 0);
  if (lookout !== undefined)
    context.say(() => {
      const score = passiveScore(context, lookout, "perception").value + haste;
      const why = haste === 0 ? "" : ` (${signed(haste)} at ${PACES[orders.pace]} pace)`;
      return `Best passive Perception: ${lookout.name}, ${score}${why}.`;
    });
  const notes = [
    !camped && context.rules.paces[orders.pace].text,
    tally.scouted === "clear" && "They scouted ahead, and cannot be surprised.",
    tally.scouted === "alone" && "The scout may meet this alone.",
    tally.briefed && "Their intelligence gives advantage on one Perception check.",
    camped && tally.reinforced && "The camp is reinforced: +2 initiative, and partial cover on one side.",
    camped && tally.fortified && "The camp has defences: attackers are at disadvantage in the first round.",
    ...hands(context, party).flatMap((who) => traumaReminders(context.rules, who)),
  ];
  for (const note of notes) if (note) context.say(note);
}

export function checkForEncounter(
  context: AshfallContext,
  party: Party,
  terrain: string,
  camped = false,
): boolean {
  const { encounters, tables, subsystems } = context.rules;
  if (!subsystems.encounters) return false;
  const { outcome } = context.check({
    purpose: "encounter",
    title: "Encounter",
    rule: ENCOUNTERS,
    by: "gm",
    secret: true,
    dice: dice(encounters.dice),
    bonus: terrain === "road" ? explain("Bonus", [add("Road", encounters.road)]) : undefined,
    against: explain("Needs", [set("or more", encounters.from)]),
    outcomes: { none: "Nothing", met: "An encounter" },
    judge: (total) => (total >= encounters.from ? "met" : "none"),
  });
  if (outcome === "none") return false;
  context.incident("encounter");
  context.alert();
  setScene(context, party, camped);
  const table = tables[terrain] ?? tables.encounters;
  if (table !== undefined)
    draw(context, table, {
      purpose: "encounter-table",
      title: "What they meet",
      rule: ENCOUNTERS,
      by: "app",
      secret: true,
      joins: true,
    });
  return true;
}
