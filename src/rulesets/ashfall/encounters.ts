import { dice } from "../../core/dice/notation";
import { add, explain, set } from "../../core/modifiers";
import { draw } from "../../core/tables";
import type { AshfallContext } from "./shapes";

const RULE = "Ruling: random encounters";

export function checkForEncounter(context: AshfallContext, onRoad: boolean): void {
  const { encounters, tables } = context.rules;
  const { outcome } = context.check({
    purpose: "encounter",
    title: "Encounter",
    rule: RULE,
    by: "gm",
    secret: true,
    dice: dice("1d20"),
    bonus: onRoad ? explain("Bonus", [add("Road", encounters.road)]) : undefined,
    against: explain("Needs", [set("Anywhere", encounters.from)]),
    outcomes: { none: "Nothing", met: "An encounter" },
    judge: (total) => (total >= encounters.from ? "met" : "none"),
  });
  if (outcome === "none") return;
  context.alert();
  if (tables.encounters === undefined) return;
  draw(context, tables.encounters, {
    purpose: "encounter-table",
    title: "What they meet",
    rule: RULE,
    by: "app",
    secret: true,
  });
}
