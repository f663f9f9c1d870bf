import { z } from "zod";
import { pickField, switchField } from "../../base/fields";

export const picks = (title: string, one: string, list: string) =>
  z.array(pickField(one, list)).max(50).default([]).meta({ title });

const unlessSet = (title: string, most: number) =>
  z
    .int()
    .min(0)
    .max(most)
    .nullable()
    .default(null)
    .meta({ title, description: "Leave empty to use the environment's." });

/** What the Bearer may change about a hex or a leg. */
export const localShape = {
  difficulty: unlessSet("Difficulty", 50),
  trouble: unlessSet("Trouble rating", 5),
  harsh: picks("Further hardships", "Hardship", "hardships"),
  safe: switchField(
    "Safe land",
    false,
    "Only time passes, unless you give it a Trouble rating or a hardship.",
  ),
};

export const featuresSchema = z.strictObject({
  obstacle: z.string().trim().max(80).default("").meta({
    title: "Obstacle",
    description: "Name it, and entering the hex takes a Step of its own.",
  }),
  landmark: switchField("Mapped as a landmark"),
  landmarkName: z.string().trim().max(80).optional().meta({ title: "The landmark's name" }),
  ...localShape,
});
