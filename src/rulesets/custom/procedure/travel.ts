import { z } from "zod";
import { choiceField, diceField, nameField, pickField, switchField, wholeField } from "../../../base/fields";
import { terrainSchema } from "../../../world/map/terrain";
import { factorField, milesField, onField, rollSchema, signedField, tollSchema, wordsField } from "./forms";

// Movement, pushing on and navigation, with the tables that they read.

const targetField = (title: string) => z.int().min(-100).max(1000).optional().meta({ title });

export const groundSchema = terrainSchema.extend({
  speed: factorField("Speed"),
  topPace: pickField("Fastest pace", "paces").optional(),
  difficulty: pickField("Difficulty", "difficulties").optional(),
  afloat: switchField("Needs a boat"),
  navigation: targetField("Navigation"),
  forage: targetField("Forage"),
  search: targetField("Search"),
  searchTime: wholeField("Exploring takes this many times as long", 1, 1, 10),
  watered: switchField("Water is easy to find"),
  eventDice: diceField("Event dice").optional(),
  eventChance: targetField("The first event comes up on this or less"),
  encounters: pickField("Encounter table", "tables").optional(),
  distance: diceField("Encounter distance, in feet").optional(),
});
export type Ground = z.infer<typeof groundSchema>;

export const paceSchema = z.object({
  name: nameField(),
  miles: milesField("Distance a day").default(24),
  hourly: milesField("Distance in each extra hour").optional(),
  edge: choiceField("Rolls that the pace bears on have", {
    none: "Neither",
    advantage: "Advantage",
    disadvantage: "Disadvantage",
  }).default("none"),
  modifier: signedField("Add to those rolls"),
});
export type Pace = z.infer<typeof paceSchema>;

export const difficultySchema = z.object({
  name: nameField(),
  speed: factorField("Speed"),
  navigation: targetField("Navigation, in place of the terrain's"),
});
export type Difficulty = z.infer<typeof difficultySchema>;

export const modeSchema = z.object({
  name: nameField(),
  miles: milesField("Its own distance a day").optional(),
  speed: factorField("Speed"),
  turns: z.int().min(1).max(24).optional().meta({ title: "Turns of travel a day, if not the usual" }),
  ignoresTerrain: switchField("Ignores terrain"),
  afloat: switchField("A boat", false, "It goes on rivers and open water. Elsewhere they walk."),
  sails: switchField("Its speed depends on the wind"),
  restful: switchField("They can sleep on the way"),
});
export type Mode = z.infer<typeof modeSchema>;

const WAY_EFFECTS = {
  none: "Changes nothing",
  multiply: "Multiplies the terrain's speed",
  replace: "Takes the place of the terrain",
  ease: "Eases the pace or difficulty by a step",
};

const waySchema = z.object({
  effect: choiceField("What it does", WAY_EFFECTS).default("none"),
  speed: factorField("Speed"),
  most: milesField("It cannot raise a day's distance above").optional(),
  difficulty: pickField("It is never easier than", "difficulties").optional(),
});

const BASES = { fixed: "One distance", paces: "A choice of paces", slowest: "The slowest member" };

const bandSchema = z.object({
  from: wholeField("Speed of at least", 0),
  miles: milesField("Distance a day").default(0),
});

export const movementSchema = z.object({
  on: onField(true),
  base: choiceField("Speed comes from", BASES).default("fixed"),
  unit: choiceField("Distances are in", { miles: "Miles", hexes: "Hexes" }).default("miles"),
  miles: milesField("Distance a day").default(24),
  pace: pickField("The usual pace", "paces").optional(),
  slowAtHalf: switchField("Anyone at half their speed forces the slowest pace"),
  perSpeed: milesField("Distance a day for each point of speed").default(0.6),
  bands: z.array(bandSchema).max(20).default([]).meta({ title: "Or by bands of speed" }),
  road: waySchema.prefault({}).meta({ title: "A road" }),
  trail: waySchema.prefault({}).meta({ title: "A trail" }),
  ford: tollSchema.optional().meta({ title: "Crossing a river with no road or trail" }),
});

const PUSHES = { hours: "Extra hours", turns: "Extra turns", percent: "A share of the day's distance" };

export const pushSchema = z.object({
  on: onField(),
  by: choiceField("They push on by", PUSHES).default("turns"),
  most: wholeField("The most in a day", 1, 1, 24),
  percent: wholeField("Percent added each time", 50, 1, 500),
  counts: choiceField("The cost counts", {
    each: "Each one, afresh every day",
    days: "Days of pushing on, until a day of rest",
  }).default("each"),
  toll: tollSchema.prefault({}).meta({ title: "What it costs" }),
  restOwed: switchField("The next day must be a day of rest"),
});

const FAILURES = {
  neighbour: "They enter a random hex",
  veer: "They veer until a roll succeeds",
  delay: "They lose the rest of the turn",
  ask: "Ask the GM",
};

export const navigationSchema = z.object({
  on: onField(),
  every: choiceField("Roll once for each", { day: "Day", turn: "Turn", hex: "Hex" }).default("turn"),
  roll: rollSchema
    .prefault({ dice: "1d6", passes: "above", against: "navigation", secret: true })
    .meta({ title: "The roll to keep their way" }),
  exempt: z
    .array(choiceField("Way", { road: "Road", trail: "Trail", river: "River" }))
    .default(["road", "trail", "river"])
    .meta({ title: "No roll along a" }),
  known: switchField("No roll on ground that they have walked before", true),
  failure: choiceField("On a failure", FAILURES).default("neighbour"),
  ask: wordsField("Ask the GM, in these words"),
});
