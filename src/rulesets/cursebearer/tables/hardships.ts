import { z } from "zod";
import { choiceField, nameField, pickField, switchField, textField, wholeField } from "../../../base/fields";
import { ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { DEFENSES, SCORES } from "./terms";

const hardshipSchema = z.object({
  name: nameField(),
  defense: choiceField("Defense", DEFENSES).default("vigor"),
  affliction: pickField("Affliction", "afflictions"),
  elements: switchField("One of the elements", false, "Gear with a Survival rating lessens its Burden."),
  camp: switchField("A camp keeps it off"),
});

export const hardships = ownRule("Hardships", RULINGS.survivalTests, z.record(z.string(), hardshipSchema), {
  hunger: { name: "Hunger", affliction: "starvation" },
  overexertion: { name: "Overexertion", affliction: "exhaustion" },
  cold: { name: "Cold", affliction: "frostbite", elements: true, camp: true },
  heat: { name: "Heat", affliction: "sunstroke", elements: true, camp: true },
  "foul-air": { name: "Foul air", affliction: "rattling-lung" },
  dread: { name: "Dread", affliction: "night-terrors", defense: "will" },
});

const afflictionSchema = z.object({
  name: nameField(),
  text: textField("How it shows"),
  hinders: z.array(choiceField("Score", SCORES)).default([]).meta({ title: "Disadvantage on" }),
  rest: choiceField("Burden shed by a Rest", { full: "As usual", half: "Half", none: "None" }).default(
    "full",
  ),
  rows: z.int().min(0).max(100).optional().meta({ title: "Rows fewer that they can carry" }),
  bars: choiceField("It keeps them from", { helping: "Helping", navigating: "Navigating" }).optional(),
  unhealing: z.boolean().optional().meta({ title: "A Rest restores no HP" }),
  noisy: z.boolean().optional().meta({ title: "Adversaries have Advantage to find a Hidden March" }),
  disturbs: z.int().min(0).max(20).optional().meta({ title: "Everyone else's Rest sheds this much less" }),
  difficulty: wholeField("Difficulty to treat", 10, 0, 50),
  needsFood: switchField("Cannot be treated on an empty stomach"),
  passes: switchField("Downtime ends it without a Test"),
});

export const afflictions = ownRule(
  "Afflictions",
  RULINGS.afflictions,
  z.record(z.string(), afflictionSchema),
  {
    starvation: {
      name: "Starvation",
      text: "The belt runs out of holes, and sleep mends nothing.",
      hinders: ["strength"],
      rest: "none",
      rows: 5,
      needsFood: true,
      passes: true,
    },
    exhaustion: {
      name: "Exhaustion",
      text: "Eyes fixed on the heels in front, and on nothing else.",
      hinders: ["awareness", "strength"],
      bars: "helping",
      rest: "half",
      passes: true,
    },
    frostbite: {
      name: "Frostbite",
      text: "Waxen fingers that fumble a buckle and burn all night.",
      hinders: ["intellect", "reflex"],
      unhealing: true,
      rest: "half",
      difficulty: 15,
    },
    sunstroke: {
      name: "Sunstroke",
      text: "A dry, pounding head, and a horizon that will not hold still.",
      hinders: ["awareness", "will"],
      bars: "navigating",
      rest: "half",
    },
    "rattling-lung": {
      name: "Rattling lung",
      text: "A wet cough that cuts short every climb and every sentence.",
      hinders: ["strength", "presence"],
      noisy: true,
      rest: "half",
      difficulty: 15,
    },
    "night-terrors": {
      name: "Night terrors",
      text: "Something waits behind the eyelids, a little nearer each night.",
      hinders: ["attunement", "presence"],
      disturbs: 1,
      rest: "none",
      difficulty: 15,
    },
  },
);

const hazardSchema = z.object({
  name: nameField(),
  hardship: pickField("Hardship", "hardships"),
  difficulty: wholeField("Difficulty before Burden", 10, 0, 50),
});

export const hazards = ownRule("Survival Hazards", RULINGS.hazards, z.record(z.string(), hazardSchema), {
  "icy-water": { name: "Icy water", hardship: "cold", difficulty: 15 },
  "soaked-through": { name: "Soaked through", hardship: "cold" },
  "buried-in-snow": { name: "Buried in snow", hardship: "cold", difficulty: 20 },
  "scalding-wind": { name: "Scalding wind", hardship: "heat", difficulty: 15 },
  "choking-smoke": { name: "Choking smoke", hardship: "foul-air" },
  "marsh-gas": { name: "Marsh gas", hardship: "foul-air", difficulty: 15 },
  "tainted-meal": { name: "Tainted meal", hardship: "hunger" },
  "sleepless-night": { name: "Sleepless night", hardship: "overexertion" },
  "hard-haul": { name: "Hard haul", hardship: "overexertion", difficulty: 15 },
  "cursed-ground": { name: "Cursed ground", hardship: "dread", difficulty: 15 },
});

const against = (title: string) => z.array(pickField("Hardship", "hardships")).default([]).meta({ title });

const gearSchema = z.object({
  name: nameField(),
  cost: wholeField("Price", 0),
  burden: wholeField("Burden", 0, 0, 20),
  survival: wholeField("Survival rating", 0, 0, 20),
  removes: against("Removes the Test against"),
  fits: against("Advantage against"),
  unfit: against("Disadvantage against"),
  camp: switchField("Makes a proper camp for the group"),
});

const METAL = ["cold", "heat"];

export const gear = ownRule("Gear", RULINGS.gear, z.record(z.string(), gearSchema), {
  "camp-kit": { name: "Camp kit", cost: 30, camp: true },
  furs: { name: "Furs", cost: 20, fits: ["cold"], unfit: ["heat"] },
  "desert-robes": { name: "Desert robes", cost: 15, fits: ["heat"], unfit: ["cold"] },
  "town-clothes": { name: "Town clothes", cost: 5, unfit: ["cold"] },
  "vinegar-veil": { name: "Vinegar veil", cost: 5, fits: ["foul-air"] },
  "charcoal-mask": { name: "Charcoal mask", cost: 120, removes: ["foul-air"] },
  "warding-bell": { name: "Warding bell", cost: 60, fits: ["dread"] },
  "broken-in-boots": { name: "Broken-in boots", cost: 25, fits: ["overexertion"] },
  "heavy-clothes": { name: "Heavy clothes", cost: 10, unfit: ["heat"] },
  "thick-hides": { name: "Thick hides", cost: 25, survival: 1 },
  "laminated-cloth": { name: "Laminated cloth", cost: 50 },
  "scale-mail": { name: "Scale mail", cost: 75, burden: 1, unfit: ["heat"] },
  "plate-cuirass": { name: "Plate cuirass", cost: 125, burden: 1, unfit: METAL },
  "chain-mail": { name: "Chain mail", cost: 150, burden: 2, unfit: ["heat"] },
  "lamellar-mail": { name: "Lamellar mail", cost: 300, burden: 2, unfit: ["heat"] },
  "full-plate": { name: "Full plate", cost: 500, burden: 3, unfit: METAL },
  shield: { name: "Shield", cost: 15, burden: 1 },
});
