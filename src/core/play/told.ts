import { z } from "zod";
import { hexSchema } from "../hex/hex";
import { count } from "../words";

/** Marks a line as the stuff of a quiet turn, and says how a recap folds it with others of its kind. */
const routineSchema = z.discriminatedUnion("fold", [
  z.object({ fold: z.literal("count") }),
  z.object({ fold: z.literal("add"), lead: z.string(), amount: z.number(), unit: z.string() }),
  z.object({ fold: z.literal("list"), lead: z.string(), item: z.string() }),
]);

export const newsSchema = z.object({ text: z.string(), routine: routineSchema.optional() });
export type News = z.infer<typeof newsSchema>;

export const toldSchema = newsSchema.extend({
  group: z.string().nullable(),
  /** The day, and where the group believed it stood. They are given only in an entry that runs over many turns. */
  day: z.int().optional(),
  at: hexSchema.optional(),
});
/** A line of the players' journal, and the id of the group that knows it. */
export type Told = z.infer<typeof toldSchema>;

/** Routine news whose repeats are counted: "The party set camp." */
export function routine(text: string): News {
  return { text, routine: { fold: "count" } };
}

/** Routine news whose amounts are added up: "The party travelled 3 miles." */
export function measured(lead: string, amount: number, unit: string): News {
  return { text: `${lead} ${count(amount, unit)}.`, routine: { fold: "add", lead, amount, unit } };
}

/** Routine news whose items are listed in order: "The weather turned to Haze." */
export function changed(lead: string, item: string): News {
  return { text: `${lead} ${item}.`, routine: { fold: "list", lead, item } };
}
