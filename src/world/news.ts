import { z } from "zod";
import { glyphSchema } from "../base/glyphs";
import { hexSchema } from "../base/hex/hex";

/** Marks a line as the stuff of a quiet turn, and says how a recap folds it with others of its kind. */
const routineSchema = z.discriminatedUnion("fold", [
  z.object({ fold: z.enum(["count", "once"]) }),
  z.object({ fold: z.literal("add"), lead: z.string(), amount: z.number(), unit: z.string() }),
  z.object({ fold: z.literal("list"), lead: z.string(), item: z.string() }),
]);

export const partSchema = z.union([z.string(), hexSchema]);

/** A line for the players' journal, as it is kept. */
export const newsSchema = z.object({
  /** The line as the GM's journal has it. */
  text: z.string(),
  /** The same in pieces, if it names a hex. Players may not be shown numbers, so theirs is worded from these. */
  parts: z.array(partSchema).optional(),
  routine: routineSchema.optional(),
  /** The same as a heading and its words, if the GM ran it as a scene. */
  scene: z.object({ title: z.string(), text: z.string(), glyph: glyphSchema }).optional(),
});
