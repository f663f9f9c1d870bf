import { z } from "zod";
import { choiceField, flagField, nameField, pickField, wholeField } from "../../../base/fields";
import { possessionSchema } from "../characters/sheet";
import { costSchema } from "../downtime/schemas";
import { listOf } from "../tables/fields";

export const FAULTS = {
  upkeep: "Unpaid",
  failure: "Broken down",
  infestation: "Infested",
  damaged: "Damaged",
};
export type Fault = keyof typeof FAULTS;

const builtSchema = z.strictObject({
  upgrade: pickField("Upgrade", "upgrades"),
  faults: listOf("Out of action because", choiceField("Fault", FAULTS)).default([]),
});
export type Built = z.infer<typeof builtSchema>;

/** Damage is kept in place of HP, so that HP rise with the maximum. */
export const baseSchema = z.strictObject({
  name: nameField().default("The base"),
  damage: wholeField("Damage taken", 0),
  wallDamage: wholeField("Damage to the wall", 0),
  upgrades: listOf("Upgrades", builtSchema).default([]),
  invested: costSchema.default({}).meta({ title: "Invested" }),
  arrears: z
    .strictObject({ credits: wholeField("Credits", 0, 0, 1e9), salvage: wholeField("Or Salvage", 0, 0, 1e9) })
    .optional()
    .meta({ title: "Unpaid upkeep" }),
  stores: listOf("In the Armory", possessionSchema).default([]),
  reputation: wholeField("Bonus to Recruit", 0),
  lost: flagField("Destroyed or overrun"),
  raid: flagField("Raiders come next week"),
  raiders: z.string().optional().meta({ title: "The faction that scouted it", widget: "hidden" }),
  promoted: flagField("A promotion boosts next week's income"),
  quiet: flagField("Everyone starts next week refreshed"),
  traders: flagField("A caravan is here"),
  caravan: z.string().optional().meta({ title: "Its faction, until they buy from it", widget: "hidden" }),
  lead: flagField("There is a salvage site to visit"),
  lastWeek: z.int().optional().meta({ title: "The minute that its last week began", widget: "hidden" }),
});
export type Base = z.infer<typeof baseSchema>;

export const HAPPENINGS = {
  scout: "Raider Scout",
  caravan: "Trader Caravan",
  refugees: "Refugee Arrival",
  failure: "Equipment Failure",
  discovery: "Resource Discovery",
  faction: "Faction Attention",
  infestation: "Infestation",
  storm: "Storm",
  stranger: "Mysterious Stranger",
  lead: "Salvage Opportunity",
  reputation: "Reputation Spreads",
  quiet: "Quiet Week",
};
