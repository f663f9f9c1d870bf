import { z } from "zod";
import { diceField, flagField, pickField } from "../../../base/fields";
import { gameFigures, gameRule, ownRule } from "../../../kit/rules";
import { costSchema } from "../downtime/schemas";
import { RULINGS } from "../rulings";
import { CRAFTING, DOWNTIME } from "../sections";
import { amount, listOf, whole } from "../tables/fields";
import { rolledRows } from "../tables/rolled";

export const MISHAPS = {
  slip: "Tool Slip",
  fire: "Small Fire",
  fumes: "Toxic Fumes",
  ruined: "Material Ruined",
  flaw: "Structural Flaw",
  short: "Short Circuit",
  splash: "Chemical Splash",
  burst: "Pressure Burst",
  backlash: "Magical Backlash",
  noise: "Noise",
  insight: "Breakthrough Insight",
  nothing: "Nothing extra",
};

const tier = z.object({
  dc: whole("DC"),
  hours: whole("Hours", 1),
  credits: whole("Materials in credits"),
  salvage: whole("Or in Salvage"),
  tech: whole("And Tech"),
  formula: whole("A formula lowers the DC by"),
  formulaPrice: whole("Price of a formula"),
});

const recipe = tier
  .omit({ formula: true, formulaPrice: true })
  .extend({ synthesis: flagField("Takes Pharmacology and lab gear") });

const round = z.object({
  dc: whole("DC"),
  magazines: whole("Magazines in one", 1).default(1),
  salvage: whole("Or costs, in Salvage").optional(),
});

/** These join the table of gear. */
export const AMMUNITION = {
  "standard-ammunition": { name: "Standard Ammunition, 3 magazines", price: 10, weight: 3 },
  "armour-piercing-ammunition": { name: "Armor-Piercing Magazine", price: 15, weight: 1 },
  "incendiary-ammunition": { name: "Incendiary Magazine", price: 25, weight: 1 },
  "emp-ammunition": { name: "EMP Magazine", price: 50, weight: 1 },
  "tracer-ammunition": { name: "Tracer Magazine", price: 15, weight: 1 },
  "tranquilizer-ammunition": { name: "Tranquilizer Magazine", price: 30, weight: 1 },
};

const special = (dc: number, effect: string) => ({ dc, effect });

export const craftingRules = {
  craftTiers: gameRule("Crafting by tier", CRAFTING, listOf("Tiers", tier).min(1), [
    { dc: 10, hours: 1, credits: 5, salvage: 1, tech: 0, formula: 1, formulaPrice: 25 },
    { dc: 13, hours: 4, credits: 25, salvage: 2, tech: 0, formula: 1, formulaPrice: 75 },
    { dc: 16, hours: 8, credits: 100, salvage: 5, tech: 1, formula: 2, formulaPrice: 250 },
    { dc: 19, hours: 24, credits: 500, salvage: 10, tech: 3, formula: 2, formulaPrice: 1000 },
    { dc: 22, hours: 40, credits: 2000, salvage: 20, tech: 8, formula: 2, formulaPrice: 5000 },
    { dc: 24, hours: 80, credits: 5000, salvage: 40, tech: 15, formula: 2, formulaPrice: 15_000 },
    { dc: 26, hours: 160, credits: 12_000, salvage: 80, tech: 30, formula: 2, formulaPrice: 50_000 },
  ]),
  priceTiers: ownRule(
    "The dearest item that each tier of crafting makes",
    RULINGS.dearItems,
    z.array(z.int().min(0)),
    [100, 300, 1500],
  ),
  recipes: gameRule(
    "Items with recipes of their own",
    "Conditions: Treating Radiation; Crafting",
    z.record(z.string(), recipe).meta({ keys: "items" }),
    {
      radpurge: { dc: 16, hours: 1, credits: 50, salvage: 3, tech: 0, synthesis: true },
      "anti-rad-serum": { dc: 24, hours: 1, credits: 175, salvage: 9, tech: 0, synthesis: true },
      "pain-suppressor": { dc: 16, hours: 4, credits: 75, salvage: 4, tech: 0 },
      "sealed-environment": { dc: 17, hours: 8, credits: 200, salvage: 8, tech: 2 },
    },
  ),
  crafters: gameRule(
    "Crafters by level",
    "Crafting",
    listOf(
      "Steps",
      z.object({ from: whole("From level"), tier: whole("Top tier"), bonus: whole("Bonus") }),
    ).min(1),
    [
      { from: 1, tier: 2, bonus: 0 },
      { from: 4, tier: 3, bonus: 0 },
      { from: 6, tier: 4, bonus: 1 },
      { from: 9, tier: 4, bonus: 2 },
      { from: 11, tier: 5, bonus: 2 },
      { from: 15, tier: 6, bonus: 3 },
      { from: 18, tier: 7, bonus: 3 },
    ],
  ),
  crafting: gameFigures("Crafting", `${CRAFTING}; ${DOWNTIME}`, {
    toolkitTier: [whole("A toolkit crafts up to tier"), 2],
    settlementTier: [whole("A settlement crafts up to tier"), 4],
    formulaFrom: [whole("A formula is needed from tier"), 4],
    forged: [
      listOf("Made at a forge", pickField("Item", "items")),
      ["machete", "light-armour", "medium-armour", "heavy-armour"],
    ],
    workingDay: [whole("Hours in a day's work", 1).max(24), 8],
    spareHours: [whole("Free hours a week for ammunition and stims"), 8],
    mostFinished: [whole("Items finished in a week, at most"), 3],
    margin: [whole("A fine result or a mishap is by", 1), 5],
    slip: [diceField("Damage from a mishap in the field"), "1d4"],
    setback: [whole("Added to the DC after a setback"), 2],
    setbackShare: [amount("Share of the materials lost in a setback"), 0.5],
    consumableShare: [amount("Share of the materials that a consumable takes"), 0.5],
    priceShare: [amount("Share of the price, for ammunition and stims"), 0.5],
    engineerShare: [amount("Share for ammunition, by a Technician with Engineering"), 0.25],
    researchCapital: [whole("Tech or Essence for research"), 1],
    researchDc: [whole("Added to the DC for research"), 2],
    researchDays: [whole("Days of research, at most", 1), 3],
    magazineMinutes: [whole("Minutes for a magazine"), 30],
  }),
  mishapTable: gameRule("Crafting mishaps", "Crafting: Mishaps", rolledRows(MISHAPS), {
    slip: { upTo: 1, text: "It cuts the crafter, and the tool needs an hour's mending." },
    fire: { upTo: 2, text: "It burns the crafter, and anything flammable within 10 feet catches." },
    fumes: { upTo: 3, text: "The crafter saves or is Poisoned." },
    ruined: { upTo: 4, text: "More materials must be paid for." },
    flaw: { upTo: 5, text: "The item is made, but will not last." },
    short: {
      upTo: 6,
      text: "The crafter is shocked, and stunned through their next turn. Electronics within 10 feet go dead for a minute.",
    },
    splash: { upTo: 7, text: "Acid burns the crafter and something that they wear." },
    burst: { upTo: 8, text: "It hits the crafter, who saves for half." },
    backlash: { upTo: 9, text: "The enchanter gains Burnout, and a stray cantrip goes off within 30 feet." },
    noise: { upTo: 10, text: "It is heard 300 feet away. On hostile ground, check for an encounter." },
    insight: { upTo: 11, text: "Their next try at this item is easier." },
    nothing: { upTo: 12, text: "Only the materials are lost." },
  }),
  mishaps: gameFigures("Crafting mishaps: their figures", "Crafting: Mishaps", {
    hurts: [
      z
        .object({
          slip: diceField("Tool Slip"),
          fire: diceField("Small Fire"),
          short: diceField("Short Circuit"),
          splash: diceField("Chemical Splash"),
          burst: diceField("Pressure Burst"),
        })
        .meta({ title: "Damage" }),
      { slip: "1d4", fire: "1d6", short: "2d6", splash: "1d8", burst: "2d6" },
    ],
    fumesDc: [whole("Toxic Fumes: Fortitude DC"), 13],
    fumesMinutes: [whole("Toxic Fumes: minutes Poisoned", 1), 60],
    burnout: [whole("Magical Backlash: Burnout"), 1],
    burstDc: [whole("Pressure Burst: Reflex DC"), 13],
    corrosion: [diceField("Chemical Splash: durability lost"), "1d4"],
    uses: [diceField("Structural Flaw: uses"), "1d4"],
    ruinedShare: [amount("Material Ruined: share of the cost"), 0.25],
    insight: [whole("Breakthrough Insight: bonus"), 2],
  }),
  repairs: gameFigures("Repairs", `${CRAFTING}; Equipment: Durability`, {
    rigMinutes: [whole("Jury-rig: minutes"), 10],
    rigDc: [whole("Jury-rig: added to the tier's DC"), 2],
    rigPenalty: [whole("Jury-rig: penalty to attack or DV").default(1), 1],
    technician: [whole("Jury-rig: less for a Technician"), 2],
    fieldMinutes: [whole("Field repair: minutes"), 60],
    fieldDc: [whole("Field repair: DC"), 15],
    field: [diceField("Field repair: durability restored"), "1d6"],
    workshopDc: [whole("Workshop repair: DC"), 10],
    workshopPercent: [whole("Workshop repair: percent of the price"), 10],
    fineDc: [whole("Added for a masterwork or enchanted item"), 5],
  }),
  ammunition: gameRule(
    "Ammunition",
    "Exploration: Ammunition Crafting",
    z
      .record(z.string(), round.extend({ effect: z.string().max(1000).optional().meta({ title: "Effect" }) }))
      .meta({ keys: "items" }),
    {
      "standard-ammunition": { dc: 10, magazines: 3, salvage: 1 },
      "armour-piercing-ammunition": special(15, "The target's armour counts for 3 less, down to DV 10."),
      "incendiary-ammunition": special(18, "Adds 1d4 fire, and sets light to what will burn."),
      "emp-ammunition": special(18, "Adds 2d6 against synthetics and electronics."),
      "tracer-ammunition": special(18, "The next attack on that target has advantage."),
      "tranquilizer-ammunition": special(18, "Fortitude DC 15, or unconscious for a minute."),
    },
  ),
  brewing: gameRule(
    "Brew Stims, by tier",
    DOWNTIME,
    listOf(
      "Tiers",
      z.object({
        dc: whole("Science DC"),
        hours: whole("Hours"),
        capital: costSchema.meta({ title: "Cost in capital" }),
      }),
    ),
    [
      { dc: 12, hours: 1, capital: { salvage: 1 } },
      { dc: 15, hours: 1, capital: { salvage: 2 } },
      { dc: 18, hours: 1, capital: { salvage: 1, essence: 1 } },
    ],
  ),
};
