import { z } from "zod";
import {
  choiceField,
  diceField,
  flagField,
  nameField,
  pickField,
  switchField,
  wholeField,
} from "../../../base/fields";

/** What a Trouble, an Event, a Setback, an obstacle or a landmark does to supplies and sheets. */
export const effectSchema = z.object({
  hazard: pickField("Hazard", "hazards").optional(),
  burden: wholeField("Burden", 0, -20, 20),
  damage: diceField("HP lost").optional(),
  cures: flagField("It ends an Affliction"),
  coins: z.int().min(-1000).max(1000).optional().meta({ title: "Coins gained or lost, each" }),
  onOne: flagField("It falls on only one of them"),
  finds: pickField("They find", "supplies").optional(),
  loses: pickField("They lose", "supplies").optional(),
  uses: diceField("Uses found or lost").optional(),
  food: choiceField("A day's rations", { lost: "Lost", spoiled: "Spoiled" }).optional(),
  alarm: wholeField("Trouble rating rises by", 0, -5, 5).describe("It wears off by 1 each day."),
  sureFooted: switchField("Advantage on the next navigation Test"),
  misled: flagField("Disadvantage on the next navigation Test"),
  camp: switchField("A proper camp tonight"),
  noCamp: flagField("No proper camp tonight"),
  rumour: flagField("They learn a rumour"),
  pursuers: nameField("Pursuers who give chase").optional(),
  adversaries: z.int().min(-5).max(20).optional().meta({
    title: "Adversaries' bonus to track",
    description: "Give one if the row is adversaries, who must Test to find a Hidden March.",
  }),
  avoidable: switchField("Only if the Bearer says", false, "It hangs on what the players decide."),
});
export type Effect = z.infer<typeof effectSchema>;
export type WrittenEffect = z.input<typeof effectSchema>;
