import { z } from "zod";
import { choiceField, diceField, pickField, switchField, wholeField } from "../../../base/fields";

// The small forms that the parts share: a roll, an effect, a hindrance and a toll.

export const onField = (initial = false) => switchField("This part is used", initial);

export const factorField = (title: string) =>
  z.number().min(0).max(100).default(1).meta({ title, description: "0.33 and 0.67 count as exact thirds." });

export const milesField = (title: string) => z.number().min(0).max(10_000).meta({ title });

export const wordsField = (title: string) =>
  z.string().trim().max(2000).optional().meta({ title, widget: "text" });

export const signedField = (title: string) => wholeField(title, 0, -100, 100);

const SIXTHS = 6;
const TYPED_TO = 0.005;

/** Nobody can type two thirds, so a factor that is within a rounding of some sixths is exactly that. */
export function exact(factor: number): number {
  const nearest = Math.round(factor * SIXTHS) / SIXTHS;
  return nearest > 0 && Math.abs(nearest - factor) < TYPED_TO ? nearest : factor;
}

const PASSES = {
  "at-least": "The target or more",
  above: "More than the target",
  "at-most": "The target or less",
};

const TARGETS = {
  fixed: "A fixed number",
  number: "One of the character's numbers",
  navigation: "The terrain's Navigation",
  forage: "The terrain's Forage",
  search: "The terrain's Search",
};

export const rollSchema = z.object({
  dice: diceField("Dice").default("1d20"),
  passes: choiceField("It succeeds on", PASSES).default("at-least"),
  against: choiceField("The target is", TARGETS).default("fixed"),
  target: wholeField("Fixed target", 10, -100, 1000),
  number: pickField("The number that is the target", "numbers").optional(),
  adds: z.array(pickField("Number", "numbers")).max(5).default([]).meta({ title: "Add the character's" }),
  modifier: signedField("Add to every roll"),
  rise: signedField("Harder for each repeat, by"),
  naturals: switchField("The best face always succeeds, and the worst fails"),
  paced: switchField("The pace helps or hinders it"),
  secret: switchField("The GM rolls it in secret"),
});
export type Roll = z.infer<typeof rollSchema>;

const plainEffectSchema = z.object({
  track: pickField("Add to a track", "tracks").optional(),
  levels: wholeField("Levels added", 1, -100, 100),
  damage: diceField("Damage").optional(),
  delay: z.number().min(0).max(100).default(0).meta({ title: "Turns of travel lost" }),
  spends: pickField("Use up a supply", "supplies").optional(),
  ask: wordsField("Ask the GM, in these words"),
});
export type PlainEffect = z.infer<typeof plainEffectSchema>;

/** Something that happens once. Everything that is filled in happens. */
export const effectSchema = plainEffectSchema.extend({
  or: plainEffectSchema.optional().meta({ title: "Or, if the players prefer" }),
});
export type Effect = z.infer<typeof effectSchema>;

/** Something that holds for as long as its cause lasts. */
export const hindranceSchema = z.object({
  speed: factorField("Speed is multiplied by"),
  harder: wholeField("Steps of difficulty added", 0, -10, 10),
  halts: switchField("Nobody can travel"),
  noRecovery: switchField("Nobody heals or recovers"),
});
export type Hindrance = z.infer<typeof hindranceSchema>;

/** What something costs a character when it happens again and again, such as a day without food. */
export const tollSchema = z.object({
  grace: wholeField("Times that cost nothing", 0, 0, 1000),
  graceNumber: pickField("And as many more as their", "numbers").optional(),
  leastGrace: wholeField("But never fewer than", 0, 0, 1000),
  save: rollSchema.optional().meta({ title: "A save that avoids it" }),
  savesEnd: switchField("No more saves after one has failed"),
  first: effectSchema.optional().meta({ title: "The first time, in place of the usual cost" }),
  effect: effectSchema.prefault({}).meta({ title: "The cost" }),
});
export type Toll = z.infer<typeof tollSchema>;
