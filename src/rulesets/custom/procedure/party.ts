import { z } from "zod";
import { choiceField, diceField, nameField, pickField, switchField, wholeField } from "../../../base/fields";
import { glyphSchema } from "../../../base/glyphs";
import { supplyDaysField } from "../../../kit/newcomers";
import { supplySchema } from "../../../world/common-rules";
import { hindranceSchema, rollSchema, signedField, tollSchema, wordsField } from "./forms";

// What characters do, need and suffer: jobs, needs and tracks, with their numbers and supplies.

/** The id under which orders name the one who finds the way. */
export const NAVIGATE = "navigate";

export const numberSchema = z.object({
  name: nameField(),
  usual: signedField("For a character who gives none"),
});

const measure = (title: string, initial: number) =>
  z.number().min(0).max(1000).default(initial).meta({ title });

/** No part of a procedure reads gear, so it is kept in the GM's own words. */
export const gearField = z.array(nameField("Item")).max(100);

export const newcomerSchema = z.object({
  gear: gearField
    .default(["Backpack", "Bedroll", "Waterskin", "Tinderbox", "Rope", "Knife"])
    .meta({ title: "Gear" }),
  purse: measure("Purse", 20),
  days: supplyDaysField,
});

export const goodsSchema = supplySchema.extend({
  usageDie: switchField(
    "A usage die",
    false,
    "It is rolled once a day for the whole group, and is not counted.",
  ),
  dropsOn: wholeField("The die shrinks on a roll of up to", 2, 1, 4),
  keeps: z.int().min(1).max(100).optional().meta({ title: "Days before it spoils" }),
  weight: measure("Weight of one", 1),
  price: measure("Price of one", 0),
});
export type Goods = z.infer<typeof goodsSchema>;

const supplyList = (title: string) =>
  z.array(pickField("Supply", "supplies")).max(10).default([]).meta({ title });

const yieldSchema = z.object({
  supplies: supplyList("It finds one of"),
  dice: z
    .array(diceField("Dice"))
    .min(1)
    .max(20)
    .default(["1d6"])
    .meta({ title: "Dice for one worker, for two, and so on" }),
  number: pickField("Add every worker's", "numbers").optional(),
  margin: z.int().min(1).max(100).optional().meta({ title: "One more for beating the target by each" }),
  least: wholeField("At least", 0),
  most: z.int().min(1).max(9999).optional().meta({ title: "At most" }),
  times: wholeField("Each one found counts as", 1, 1, 100),
});
export type Yield = z.infer<typeof yieldSchema>;

export const jobSchema = z.object({
  name: nameField(),
  glyph: glyphSchema.default("toolbox"),
  turns: wholeField("Turns that it takes, or 0 if it is done on the move", 1, 0, 100),
  roll: rollSchema.optional().meta({ title: "The roll of the best worker" }),
  yields: yieldSchema.optional().meta({ title: "What it finds" }),
  explores: switchField("It reveals what is in the hex"),
  risky: switchField("It brings an extra event roll"),
  ask: wordsField("Ask the GM, in these words"),
});
export type Job = z.infer<typeof jobSchema>;

const NEEDS = {
  supply: "A supply that is used up",
  sleep: "A night's sleep",
  shelter: "Shelter in harsh weather",
  "rest-day": "A day with no travel",
};

export const needSchema = z.object({
  name: nameField(),
  kind: choiceField("It is", NEEDS).default("supply"),
  supplies: supplyList("It is met by, in this order"),
  amount: measure("Amount a day for each", 1),
  animals: switchField("Animals need it too"),
  heat: switchField("It grows with heat"),
  found: switchField("It is free by a river, or where water is easy to find"),
  enough: z
    .number()
    .min(0.01)
    .max(1)
    .default(1)
    .meta({ title: "The share of a day's amount that does no harm" }),
  scant: tollSchema.optional().meta({ title: "The cost of some, but less than that" }),
  toll: tollSchema.prefault({}).meta({ title: "The cost of each day without" }),
  hindrance: hindranceSchema.optional().meta({ title: "Once the days of grace are over" }),
  holds: switchField("The levels that it adds stay until it is fully met"),
});
export type Need = z.infer<typeof needSchema>;

const ENDS = { nothing: "Nothing more", death: "Death", save: "A save, or death", ask: "Ask the GM" };

export const trackSchema = z.object({
  name: nameField(),
  most: wholeField("Its last level", 6, 1, 1000),
  mostNumber: pickField("Or the character's", "numbers").optional(),
  rolls: signedField("Each level adds to rolls"),
  speed: signedField("Each level adds to speed"),
  levels: z.array(nameField("Effect")).max(20).default([]).meta({ title: "What else each level does" }),
  end: choiceField("At the last level", ENDS).default("ask"),
  beyond: switchField("That comes only on going past the last level"),
  save: rollSchema.optional().meta({ title: "The save" }),
  ask: wordsField("Ask the GM, in these words"),
  recovers: wholeField("Levels that a night's sleep removes", 1, 0, 1000),
});
export type Track = z.infer<typeof trackSchema>;

export const healingSchema = z.object({
  night: wholeField("HP that a night's sleep heals", 1),
  settlement: wholeField("In a settlement", 1),
  number: pickField("Add the character's", "numbers").optional(),
});
