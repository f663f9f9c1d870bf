import { z } from "zod";
import { choiceField, pickField, switchField, wholeField } from "../../core/fields";
import type { Context } from "../../core/play/procedure";
import type { Game } from "../../core/play/ruleset";
import type { Character, Group } from "../../core/play/state";
import type { Rules } from "./rules";

export const PACES = { cautious: "Cautious", normal: "Normal", fast: "Fast" };
export const SKILLS = { navigation: "Navigation", survival: "Survival" };

const score = (title: string) => wholeField(title, 10, 1, 30);

export const sheetSchema = z.strictObject({
  level: wholeField("Level", 1, 1, 30),
  hp: wholeField("HP", 10),
  maxHp: wholeField("Maximum HP", 10, 1),
  attributes: z
    .strictObject({
      MIG: score("MIG"),
      AGI: score("AGI"),
      END: score("END"),
      INT: score("INT"),
      WIS: score("WIS"),
      PRE: score("PRE"),
    })
    .prefault({})
    .meta({ title: "Attributes" }),
  skills: z.array(choiceField("Skill", SKILLS)).default([]).meta({ title: "Proficient in" }),
  hitDie: wholeField("Hit Die", 8, 4, 12),
  hitDice: wholeField("Hit Dice held", 1, 0, 30),
  exhaustion: wholeField("Exhaustion", 0, 0, 1000),
  daysWithoutFood: wholeField("Days without food", 0),
  daysWithoutWater: wholeField("Days without water", 0),
});

export const ordersSchema = z.strictObject({
  pace: choiceField("Pace", PACES).default("normal"),
});

export const tallySchema = z.strictObject({
  disoriented: switchField("Navigates at disadvantage"),
  lastMoved: wholeField("Minute at which it last moved", 0, 0, 1e9),
});

export const worldSchema = z.strictObject({
  weather: pickField("Weather", "weathers").default("clear"),
  from: wholeField("Begins, in hours after dawn", 0, 0, 24),
  hours: wholeField("Lasts, in hours", 24),
});

export const featuresSchema = z.strictObject({
  desert: switchField("Desert", false, "Counts as heat."),
});

export interface Ashfall {
  features: z.infer<typeof featuresSchema>;
  rules: Rules;
  sheet: z.infer<typeof sheetSchema>;
  orders: z.infer<typeof ordersSchema>;
  tally: z.infer<typeof tallySchema>;
  world: z.infer<typeof worldSchema>;
}

export type AshfallGame = Game<Ashfall>;
export type AshfallContext = Context<Ashfall>;
export type Party = Group<Ashfall>;
export type Survivor = Character<Ashfall>;
