import { z } from "zod";
import { hexSchema } from "../base/hex/hex";
import { type Layout, labelOf } from "../base/hex/layout";
import { count } from "../base/words";
import { newsSchema, type partSchema } from "../world/news";

/** Some words, or a hex. */
export type Part = z.infer<typeof partSchema>;
export type News = z.infer<typeof newsSchema>;

export const groupNewsSchema = newsSchema.extend({
  group: z.string().nullable(),
  /** The day, and where the group believed it stood. They are given only in an entry that runs over many turns. */
  day: z.int().optional(),
  at: hexSchema.optional(),
});
/** A line of the players' journal, and the id of the group that knows it. */
export type GroupNews = z.infer<typeof groupNewsSchema>;

/** Routine news whose repeats are counted: "The party set camp." */
export function routine(text: string): News {
  return { text, routine: { fold: "count" } };
}

/** News of something that goes on for some turns, and is told once: "The party sheltered from the storm." */
export function lasting(text: string): News {
  return { text, routine: { fold: "once" } };
}

/** Routine news whose amounts are added up: "The party travelled 3 miles." */
export function measured(lead: string, amount: number, unit: string): News {
  return { text: `${lead} ${count(amount, unit)}.`, routine: { fold: "add", lead, amount, unit } };
}

/** Routine news whose items are listed in order: "The weather turned to Haze." */
export function changed(lead: string, item: string): News {
  return { text: `${lead} ${item}.`, routine: { fold: "list", lead, item } };
}

/** With no layout to number it by, a hex is only "a hex". */
export function worded(parts: readonly Part[], layout: Layout | undefined): string {
  const word = (part: Part) => {
    if (typeof part === "string") return part;
    return layout === undefined ? "a hex" : `hex ${labelOf(layout, part)}`;
  };
  return parts.map(word).join("");
}

/** News that may name hexes. A hex's number must never be written into a line in any other way. */
export function placed(layout: Layout | undefined, ...parts: Part[]): News {
  const text = worded(parts, layout);
  if (parts.every((part) => typeof part === "string")) return { text };
  return { text, parts: parts.map((part) => (typeof part === "string" ? part : { q: part.q, r: part.r })) };
}
