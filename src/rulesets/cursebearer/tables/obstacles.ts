import { z } from "zod";
import { nameField, pickField, textField } from "../../../base/fields";
import { glyphSchema } from "../../../base/glyphs";
import { ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { effectSchema } from "./effects";
import { OBSTACLES } from "./happenings/obstacles";

const outcome = (title: string) =>
  z
    .object({ aloud: textField("Read aloud"), effect: effectSchema.optional().meta({ title: "Effect" }) })
    .meta({ title });

const obstacleSchema = z.object({
  name: nameField(),
  glyph: glyphSchema,
  words: z.array(nameField("Word")).default([]).meta({
    title: "Also called",
    description: "An obstacle whose name has one of these words is this one.",
  }),
  terrains: z.array(pickField("Environment", "terrains")).default([]).meta({
    title: "Rolled in",
    description: "Where it may be rolled for an obstacle that you have not named.",
  }),
  aloud: textField("Read aloud"),
  text: textField("Ways past", "For you alone."),
  passed: outcome("On a success"),
  bettered: outcome("On a success with a Degree"),
  failed: outcome("On a failure"),
});
export type Obstacle = z.infer<typeof obstacleSchema>;

export const obstacles = ownRule(
  "Obstacles",
  RULINGS.obstacles,
  z.record(z.string(), obstacleSchema),
  OBSTACLES,
);
