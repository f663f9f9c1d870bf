import { dice } from "../../../base/dice/notation";
import { add, explain, stated } from "../../../base/modifiers";
import { encountered } from "../../../kit/journey/events";
import { drawEncounter } from "../../../kit/parts/encounters";
import { RULINGS } from "../rulings";
import type { AshfallContext, Party } from "../schemas";
import * as events from "./events";

export const ENCOUNTERS = RULINGS.randomEncounters;

const WHAT_THEY_MEET = {
  purpose: "encounter-table",
  title: "What they meet",
  rule: ENCOUNTERS,
  by: "app",
  secret: true,
} as const;

function rollEncounter(context: AshfallContext, party: Party, terrain: string, camped: boolean): boolean {
  const { encounters, tables } = context.rules;
  const { outcome } = context.check({
    purpose: "encounter",
    title: "Encounter",
    rule: ENCOUNTERS,
    by: "gm",
    secret: true,
    dice: dice(encounters.dice),
    bonus: terrain === "road" ? explain("Bonus", [add("Road", encounters.road)]) : undefined,
    against: stated("Needs", "Random encounters", encounters.from),
    outcomes: { none: "Nothing", met: "Something is about" },
    judge: (total) => (total >= encounters.from ? "met" : "none"),
  });
  if (outcome === "none") return false;
  context.report(events.encounterBegan, context, party, camped);
  context.alert();
  let what: string | undefined;
  context.staging(() => {
    const situation = {
      group: party,
      terrain,
      camped,
      night: camped,
      close: context.rules.terrains[terrain]?.close,
      forewarned: party.tally.scouted === "clear",
    };
    const own = [tables[terrain] ?? tables.encounters, tables.anywhere];
    what = drawEncounter(context, situation, own, WHAT_THEY_MEET)?.text;
  });
  context.report(encountered, what);
  return true;
}

export function checkForEncounter(
  context: AshfallContext,
  party: Party,
  terrain: string,
  camped = false,
): boolean {
  return (
    context.rules.subsystems.encounters && context.card(() => rollEncounter(context, party, terrain, camped))
  );
}
