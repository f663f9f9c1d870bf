import { z } from "zod";
import { choiceField, flagField, nameField, pickField } from "../../../base/fields";
import { glyphSchema } from "../../../base/glyphs";
import { gameFigures, gameRule } from "../../../kit/rules";
import { costSchema } from "../downtime/schemas";
import { CAPITALS, CRAFTS, HELPED } from "../downtime/terms";
import { RULINGS } from "../rulings";
import { BASE } from "../sections";
import { amount, effectsSchema, listOf, whole, words } from "../tables/fields";

const WINGS = {
  structure: "Shelter and structure",
  production: "Production",
  services: "Services",
  specialized: "Specialized",
};

const upgrade = effectsSchema.pick({ bonuses: true, advantage: true }).extend({
  name: nameField(),
  glyph: glyphSchema,
  wing: choiceField("Kind", WINGS),
  cost: costSchema.meta({ title: "Cost" }),
  days: whole("Days to build", 1),
  text: words("What it does"),
  staff: nameField("Staff").optional(),
  needs: pickField("Needs", "upgrades").optional(),
  powered: flagField("Works badly without power"),
  generator: flagField("Gives power"),
  income: z
    .object({ capital: choiceField("Capital", CAPITALS), bonus: whole("Bonus") })
    .optional()
    .meta({ title: "Income roll" }),
  credits: whole("Credits a week").optional(),
  helps: z
    .object({ with: choiceField("With", HELPED), bonus: whole("Bonus") })
    .optional()
    .meta({ title: "Helps" }),
  crafts: z
    .object({ kinds: listOf("Kinds", choiceField("Kind", CRAFTS)), tier: whole("Up to tier") })
    .optional()
    .meta({ title: "Crafts" }),
  hp: whole("Added to HP").optional(),
  dv: whole("Added to DV").optional(),
  wall: whole("HP that must fall first").optional(),
  fireproof: flagField("The base resists fire and explosives"),
  lookout: whole("Added to Perception for threats").optional(),
  hiddenDc: whole("DC to find the base").optional(),
  guards: whole("Guards").optional(),
  beds: whole("Recruits housed").optional(),
  augments: whole("Installs augmentations up to tier").optional(),
  patients: whole("Patients at once").optional(),
  discount: whole("Percent off purchases").max(100).optional(),
  trainingDays: whole("Days to train a skill", 1).optional(),
  vehicleDiscount: whole("Percent off vehicle repairs").max(100).optional(),
  upkeep: whole("Salvage off upkeep").optional(),
  storage: flagField("Stores gear safely"),
  exposed: flagField("Exposed to storms"),
  sociable: flagField("Multiplies the Influence from a spreading reputation"),
});
export type Upgrade = z.infer<typeof upgrade>;

/** Salvage, Influence, Tech and Essence, in that order. */
function building(
  wing: Upgrade["wing"],
  name: string,
  glyph: Upgrade["glyph"],
  [salvage, influence, tech, essence]: number[],
  days: number,
  more: Partial<Upgrade> & { text: string },
): Upgrade {
  return { name, glyph, wing, cost: { salvage, influence, tech, essence }, days, ...more };
}

const level = z.object({
  name: nameField(),
  from: whole("From this many upgrades"),
  hp: whole("HP", 1),
  dv: whole("DV"),
  credits: whole("Upkeep in credits"),
  salvage: whole("Or in Salvage"),
});

export const baseRules = {
  base: gameFigures("The base", `${BASE}; ${RULINGS.construction}`, {
    cost: [costSchema.meta({ title: "Cost to establish" }), { salvage: 10, influence: 5 }],
    days: [whole("Days to establish", 1), 5],
    dc: [whole("DC to build or repair"), 13],
    repairHp: [whole("HP repaired in a day", 1), 10],
    repairSalvage: [whole("Salvage for a day's repair"), 1],
    unpowered: [whole("Penalty without power"), 2],
    beds: [whole("Recruits housed without a Bunkhouse"), 5],
    refund: [amount("Share recovered from a lost base"), 0.25],
    service: [amount("Share of a vehicle's price to service it"), 0.05],
  }),
  baseLevels: gameRule("Base levels", BASE, listOf("Levels", level).min(1), [
    { name: "Basic", from: 0, hp: 50, dv: 10, credits: 10, salvage: 1 },
    { name: "Established", from: 3, hp: 100, dv: 12, credits: 25, salvage: 2 },
    { name: "Fortified", from: 6, hp: 150, dv: 14, credits: 50, salvage: 3 },
    { name: "Stronghold", from: 10, hp: 200, dv: 16, credits: 100, salvage: 5 },
  ]),
  upgrades: gameRule("Base upgrades", "Downtime: Base Upgrades", z.record(z.string(), upgrade), {
    bunkhouse: building("structure", "Bunkhouse", "bunk-beds", [5, 1], 3, { text: "Sleeps 12.", beds: 12 }),
    "perimeter-wall": building("structure", "Perimeter Wall", "stone-wall", [8], 5, {
      text: "DV +2, and 30 HP that must fall first.",
      dv: 2,
      wall: 30,
    }),
    watchtower: building("structure", "Watchtower", "watchtower", [4, 0, 1], 3, {
      text: "+5 to see a threat coming.",
      staff: "A lookout",
      lookout: 5,
      exposed: true,
    }),
    "hidden-entrance": building("structure", "Hidden Entrance", "secret-door", [3, 0, 2], 2, {
      text: "Finding the base takes a DC 20 check.",
      hiddenDc: 20,
    }),
    "reinforced-structure": building("structure", "Reinforced Structure", "brick-wall", [10, 0, 2], 5, {
      text: "HP +50. Half damage from fire and explosives.",
      hp: 50,
      fireproof: true,
    }),
    workshop: building("production", "Workshop", "toolbox", [6, 0, 2], 4, {
      text: "Crafts to Tier 3, at +2 with Technology.",
      staff: "An apprentice",
      crafts: { kinds: ["mechanical", "forged", "chemical", "modification"], tier: 3 },
      helps: { with: "crafting", bonus: 2 },
      income: { capital: "salvage", bonus: 3 },
    }),
    forge: building("production", "Forge", "anvil", [8, 0, 3], 5, {
      text: "Melee weapons and armour to Tier 4.",
      needs: "workshop",
      crafts: { kinds: ["forged"], tier: 4 },
      income: { capital: "salvage", bonus: 5 },
    }),
    laboratory: building("production", "Laboratory", "round-bottom-flask", [5, 0, 4, 1], 5, {
      text: "Chemicals and stims to Tier 4. Science +2.",
      staff: "An assistant",
      powered: true,
      crafts: { kinds: ["chemical"], tier: 4 },
      bonuses: [{ on: "science", value: 2 }],
      income: { capital: "tech", bonus: 3 },
    }),
    "arcane-sanctum": building("production", "Arcane Sanctum", "crystal-ball", [3, 2, 0, 4], 5, {
      text: "Enchants items. Arcana +2. Rituals take half the time.",
      crafts: { kinds: ["enchanted"], tier: 7 },
      bonuses: [{ on: "arcana", value: 2 }],
      income: { capital: "essence", bonus: 3 },
    }),
    armory: building("production", "Armory", "ammo-box", [6, 0, 2], 3, {
      text: "DV +1. Gear can be left here and swapped freely.",
      dv: 1,
      storage: true,
    }),
    clinic: building("services", "Clinic", "first-aid-kit", [4, 0, 3], 4, {
      text: "Medicine +2. Two patients at once. Augments to Tier 2.",
      staff: "A medic",
      bonuses: [{ on: "medicine", value: 2 }],
      augments: 2,
      patients: 2,
    }),
    "surgery-suite": building("services", "Surgery Suite", "scalpel", [6, 0, 5], 5, {
      text: "Augments to Tier 4, at +2 to install.",
      needs: "clinic",
      powered: true,
      augments: 4,
      helps: { with: "install", bonus: 2 },
      income: { capital: "tech", bonus: 2 },
    }),
    "comms-array": building("services", "Comms Array", "radar-dish", [3, 0, 3], 3, {
      text: "Radio for 50 miles. Gather Intelligence +2.",
      powered: true,
      helps: { with: "intelligence", bonus: 2 },
      income: { capital: "influence", bonus: 2 },
    }),
    bar: building("services", "Bar", "beer-stein", [5, 2], 3, {
      text: "Persuasion and Streetwise +2 here.",
      staff: "A bartender",
      bonuses: [
        { on: "persuasion", value: 2 },
        { on: "streetwise", value: 2 },
      ],
      sociable: true,
      income: { capital: "influence", bonus: 4 },
    }),
    "market-stall": building("services", "Market Stall", "shop", [4, 3], 2, {
      text: "Traders call every week, and sell at 10% off.",
      discount: 10,
      credits: 20,
      exposed: true,
    }),
    barracks: building("services", "Barracks", "barracks", [6, 3], 4, {
      text: "Room for 8 guards, who fight off raids.",
      staff: "Four guards",
      guards: 4,
      beds: 4,
    }),
    "training-ground": building("specialized", "Training Ground", "archery-target", [5, 2], 3, {
      text: "Train Skill takes 3 days, at +2.",
      trainingDays: 3,
      helps: { with: "training", bonus: 2 },
    }),
    garage: building("specialized", "Stable and Garage", "home-garage", [6, 0, 1], 3, {
      text: "Houses mounts and 4 vehicles. Repairs at half price.",
      vehicleDiscount: 50,
    }),
    archive: building("specialized", "Archive", "bookshelf", [2, 0, 3, 1], 4, {
      text: "Research +2. Keeps the blueprints.",
      helps: { with: "research", bonus: 2 },
      income: { capital: "tech", bonus: 2 },
    }),
    generator: building("specialized", "Generator", "power-generator", [5, 0, 4], 3, {
      text: "Powers the Laboratory, Surgery Suite and Comms Array.",
      generator: true,
    }),
    greenhouse: building("specialized", "Greenhouse", "greenhouse", [4, 0, 1], 3, {
      text: "Upkeep −1 Salvage. Advantage against hunger and thirst here.",
      upkeep: 1,
      advantage: ["deprivation"],
      exposed: true,
      income: { capital: "salvage", bonus: 2 },
    }),
  }),
};
