import { z } from "zod";
import { choiceField, flagField, keysOf, pickField } from "../../../base/fields";
import { ATTRIBUTES, DAMAGE, ROLLS } from "./terms";

export const whole = (title: string, least = 0) => z.int().min(least).max(100_000).meta({ title });
export const factor = (title: string) => z.number().min(0.01).max(1000).meta({ title });
export const amount = (title: string) => z.number().min(0).max(1_000_000).meta({ title });
export const words = (title: string) => z.string().trim().max(1000).meta({ title, widget: "text" });

export function listOf<Item extends z.ZodType>(title: string, item: Item) {
  return z.array(item).max(200).meta({ title });
}

/** The same row for each of a closed set. */
export function rowsFor<Id extends string, Row extends z.ZodType>(labels: Record<Id, string>, row: Row) {
  const ids = keysOf(labels);
  return z.record(z.enum(ids).meta({ labels }), row);
}

const rolls = (title: string) => listOf(title, choiceField("Roll", ROLLS)).optional();
const conditions = (title: string) => listOf(title, pickField("Condition", "conditions")).optional();
const damage = (title: string) => listOf(title, choiceField("Damage", DAMAGE)).optional();
export const change = (title: string) => z.int().min(-100).max(100).meta({ title });

/** What a condition, injury, trait, augmentation or item does to whoever has it. */
export const effectsSchema = z.object({
  text: words("What the GM applies at the table").optional(),
  advantage: rolls("Advantage on"),
  disadvantage: rolls("Disadvantage on"),
  fails: rolls("Automatically fails"),
  exempt: rolls("Needs no save against"),
  bonuses: listOf("Bonuses", z.object({ on: choiceField("On", ROLLS), value: change("Bonus") })).optional(),
  scores: listOf(
    "Changes to attributes",
    z.object({ of: choiceField("Attribute", ATTRIBUTES), value: change("Change") }),
  ).optional(),
  passivePerception: change("Added to passive Perception").optional(),
  speed: change("Feet added to speed").optional(),
  speedTimes: amount("Speed multiplied by").optional(),
  speedAtMost: whole("Speed at most").optional(),
  maxHp: amount("Maximum HP multiplied by").optional(),
  healing: amount("Healing multiplied by").optional(),
  load: amount("Carrying capacity multiplied by").optional(),
  rations: amount("Food needed multiplied by").optional(),
  water: amount("Water needed multiplied by").optional(),
  partyPace: factor("The party's miles multiplied by, when navigating").optional(),
  resists: damage("Takes half damage from"),
  immuneToDamage: damage("Takes no damage from"),
  soaks: whole("Less damage from each hit").optional(),
  immune: conditions("Cannot gain"),
  suppresses: conditions("Ignores the effects of"),
  helpless: flagField("Cannot act"),
  noTemporaryHp: flagField("Cannot benefit from temporary HP"),
  breathless: flagField("Cannot hold their breath"),
  breath: whole("Rounds that they can hold their breath").optional(),
  machine: flagField("Is repaired, and not healed by magic"),
  coldBlooded: flagField("Saves twice as often in extreme cold"),
});
export type Effects = z.infer<typeof effectsSchema>;
