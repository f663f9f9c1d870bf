import { z } from "zod";
import { choiceField, diceField, flagField, nameField, pickField } from "../../../base/fields";
import { gameRule, ownRule } from "../../../kit/rules";
import { AMMUNITION } from "../crafting/rules";
import { amount, effectsSchema, listOf, whole } from "./fields";
import { ARMS, SHELTERS } from "./terms";

const PURPOSES = {
  medicine: "A medical kit",
  counter: "Measures radiation",
  "pulse-warning": "Warns of a Voidscar pulse",
  purifier: "Cleans water",
  toolkit: "A basic toolkit",
  rope: "A rope",
  cutter: "Cuts a path",
  electronic: "Electronic",
  "heavy-armour": "Heavy armour",
  bulky: "Bulky equipment",
  cover: "Keeps food and gear dry",
};
export type ItemPurpose = keyof typeof PURPOSES;

const dose = z.object({
  stim: flagField("Counts toward the limit on stims"),
  heals: diceField("Heals").optional(),
  temporaryHp: whole("Temporary HP").optional(),
  radiation: whole("Levels of radiation removed").optional(),
  grants: pickField("Grants", "conditions").optional(),
  ends: pickField("Ends", "conditions").optional(),
  endsAny: flagField("Ends one condition of the user's choice"),
  detox: flagField("Ends one addiction"),
  addictionDc: whole("Fortitude DC against addiction").optional(),
});

const item = z.object({
  name: nameField(),
  price: amount("Price"),
  weight: amount("Weight in pounds"),
  tier: whole("Tier", 1).default(1),
  uses: whole("Uses", 1).optional(),
  serves: listOf("Serves as", choiceField("Purpose", PURPOSES)).optional(),
  proficiency: choiceField("Takes proficiency in", ARMS).optional(),
  shelter: choiceField("Shelter in camp", SHELTERS).optional(),
  sleeps: whole("People that it shelters", 1).optional(),
  worn: effectsSchema.optional().meta({ title: "While worn" }),
  dose: dose.optional().meta({ title: "When taken" }),
});
type Item = z.input<typeof item>;

function gear(name: string, price: number, weight: number, more: Partial<Item> = {}): Item {
  return { name, price, weight, ...more };
}

function drug(name: string, price: number, taken: Item["dose"], tier = 1): Item {
  return { name, price, weight: 0.1, tier, dose: taken };
}

const vehicle = z.object({
  name: nameField(),
  price: amount("Price"),
  seats: whole("Seats", 1),
  cargo: whole("Cargo in pounds"),
  fuel: amount("Fuel an hour"),
  shelter: choiceField("Shelter", SHELTERS),
  sealed: flagField("Sealed against radiation storms"),
});

export const itemRules = {
  items: gameRule("Gear", "Equipment; the weights are Wayworn's", z.record(z.string(), item), {
    "basic-stim": drug("Basic Stim", 25, { stim: true, heals: "1d8+2" }),
    "combat-stim": drug("Combat Stim", 75, { stim: true, heals: "2d8+2" }, 2),
    "advanced-stim": drug("Advanced Stim", 200, { stim: true, heals: "3d8+2", endsAny: true }, 3),
    "marrow-stim": drug("Marrow Stim", 100, { stim: true, grants: "marrow-stim" }, 2),
    "trauma-override": drug("Trauma Override", 125, { stim: true, grants: "trauma-override" }, 2),
    "pain-suppressor": drug("Pain Suppressor", 150, { grants: "pain-suppressor", temporaryHp: 5 }, 2),
    radblock: drug("RadBlock", 75, { grants: "radblock" }, 2),
    radpurge: drug("RadPurge", 100, { radiation: 1 }, 2),
    "anti-rad-serum": drug("Anti-Rad Serum", 350, { radiation: 2 }, 3),
    antidote: drug("Antidote", 50, { ends: "poisoned" }),
    detox: drug("Detox", 500, { detox: true }, 3),
    painkiller: drug("Painkiller", 40, { grants: "painkiller" }),
    bulk: drug("Bulk", 100, { grants: "bulk", addictionDc: 15 }, 2),
    focus: drug("Focus", 100, { grants: "focus", addictionDc: 15 }, 2),
    rush: drug("Rush", 150, { grants: "rush", addictionDc: 15 }, 2),
    "first-aid-kit": gear("First Aid Kit", 20, 2, { uses: 10, serves: ["medicine"] }),
    "medical-kit": gear("Medical Kit", 60, 5, { uses: 20, serves: ["medicine"] }),
    "geiger-counter": gear("Geiger Counter", 75, 2, { serves: ["counter", "electronic"] }),
    "nbc-detection-kit": gear("NBC Detection Kit", 100, 3, {
      serves: ["counter", "pulse-warning", "electronic"],
    }),
    "water-purification-tablets": gear("Water Purification Tablets", 25, 0.2, {
      uses: 20,
      serves: ["purifier"],
    }),
    "portable-water-purifier": gear("Portable Water Purifier", 150, 4, { tier: 2, serves: ["purifier"] }),
    "hazmat-suit": gear("Hazmat Suit", 200, 10, {
      tier: 2,
      worn: { exempt: ["mild-radiation"], advantage: ["moderate-radiation"], speed: -5 },
    }),
    "radiation-lined-clothing": gear("Radiation-Lined Clothing", 100, 6, {
      worn: { advantage: ["mild-radiation"] },
    }),
    "insulated-clothing": gear("Insulated Clothing", 40, 5, { worn: { advantage: ["cold"] } }),
    "thermal-lining": gear("Thermal Lining", 100, 2, {
      tier: 2,
      worn: { advantage: ["cold"], resists: ["cold"] },
    }),
    "desert-wraps": gear("Desert Wraps", 25, 2, { worn: { advantage: ["heat"] } }),
    "gas-mask": gear("Gas Mask", 50, 2, { worn: { advantage: ["toxic-air"] } }),
    "sealed-helmet": gear("Sealed Helmet", 400, 4, { tier: 2, worn: { exempt: ["toxic-air"] } }),
    "sealed-environment": gear("Sealed Environment", 200, 4, {
      tier: 2,
      worn: { exempt: ["toxic-air"], advantage: ["radiation", "poison", "disease"] },
    }),
    "light-armour": gear("Light Armour", 50, 10, { proficiency: "light-armour" }),
    "medium-armour": gear("Medium Armour", 150, 22, { proficiency: "medium-armour", worn: { speed: -5 } }),
    "heavy-armour": gear("Heavy Armour", 400, 45, {
      proficiency: "heavy-armour",
      serves: ["heavy-armour", "bulky"],
      worn: { speed: -10 },
    }),
    machete: gear("Machete", 15, 2, { proficiency: "simple", serves: ["cutter"] }),
    sidearm: gear("Sidearm", 50, 3, { proficiency: "sidearms" }),
    rifle: gear("Rifle", 120, 8, { proficiency: "martial-ranged" }),
    tent: gear("Tent", 30, 8, { shelter: "adequate", sleeps: 2, serves: ["bulky"] }),
    tarp: gear("Tarp", 10, 3, { shelter: "partial", sleeps: 6, serves: ["cover"] }),
    "basic-toolkit": gear("Basic Toolkit", 50, 8, { serves: ["toolkit"] }),
    "salvage-tools": gear("Salvage Tools", 30, 6),
    rope: gear("Rope, 50 ft", 10, 5, { serves: ["rope"] }),
    "climbing-gear": gear("Climbing Gear", 50, 10, { serves: ["rope", "bulky"] }),
    "grappling-hook": gear("Grappling Hook", 25, 4),
    backpack: gear("Backpack", 15, 2),
    bedroll: gear("Bedroll", 10, 4),
    "water-canteen": gear("Water Canteen", 5, 0.5),
    "fire-starter-kit": gear("Fire Starter Kit", 5, 0.5),
    "cooking-kit": gear("Cooking Kit", 15, 4),
    compass: gear("Compass", 10, 0.2),
    binoculars: gear("Binoculars", 30, 2),
    flashlight: gear("Flashlight", 10, 1, { serves: ["electronic"] }),
    "multi-tool": gear("Multi-Tool", 15, 0.5),
    crowbar: gear("Crowbar", 15, 5),
    shovel: gear("Shovel", 10, 5, { serves: ["bulky"] }),
    "bolt-cutters": gear("Bolt Cutters", 20, 5),
    radio: gear("Radio, 5 miles", 30, 1, { serves: ["electronic"] }),
    "long-range-radio": gear("Radio, 50 miles", 150, 6, { tier: 2, serves: ["electronic"] }),
    "handheld-scanner": gear("Handheld Scanner", 150, 1, { tier: 2, serves: ["counter", "electronic"] }),
    "solar-charger": gear("Solar Charger", 100, 4, { tier: 2, serves: ["electronic"] }),
    ...AMMUNITION,
    other: gear("Something else", 0, 1),
  }),
  durability: gameRule("Durability points for each tier", "Equipment: Durability", z.int().min(1), 10),
  vehicles: ownRule("Vehicles", "Vehicles; the cargo is Wayworn's", z.record(z.string(), vehicle), {
    cycle: { name: "Cycle", price: 200, seats: 1, cargo: 60, fuel: 1, shelter: "none" },
    buggy: { name: "Open truck", price: 500, seats: 4, cargo: 500, fuel: 2, shelter: "partial" },
    truck: { name: "Enclosed truck", price: 600, seats: 4, cargo: 500, fuel: 2, shelter: "adequate" },
    apc: { name: "APC", price: 2000, seats: 11, cargo: 2000, fuel: 4, shelter: "adequate" },
    "sealed-apc": {
      name: "Sealed APC",
      price: 2200,
      seats: 11,
      cargo: 2000,
      fuel: 4,
      shelter: "adequate",
      sealed: true,
    },
  }),
};
