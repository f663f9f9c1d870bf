import { z } from "zod";
import { glyphSchema } from "../../base/glyphs";
import { hexSchema } from "../../base/hex/hex";
import type { Calendar } from "../calendar/calendar";
import { dateText } from "../calendar/dates";
import { plainText } from "../map/links";
import { upcoming } from "./occurrences";
import type { Gazetteer } from "./records";

export const loreSchema = z.object({
  leads: z.array(z.object({ text: z.string(), hex: hexSchema.nullable() })),
  people: z.array(z.object({ name: z.string(), role: z.string(), about: z.string() })),
  factions: z.array(z.object({ name: z.string(), glyph: glyphSchema, about: z.string() })),
  events: z.array(z.object({ title: z.string(), day: z.int(), date: z.string() })),
});
/** What players know of the gazetteer. It has no ids, since a gap in those would show that there is more. */
export type Lore = z.infer<typeof loreSchema>;

export const NO_LORE: Lore = { leads: [], people: [], factions: [], events: [] };

/** Undefined while they know nothing. */
export function loreOf(gazetteer: Gazetteer, calendar: Calendar): Lore | undefined {
  const lore: Lore = {
    leads: Object.values(gazetteer.rumours)
      .filter(({ heard, settled, heardBy }) => heard && !settled && heardBy === undefined)
      .map(({ text, hex }) => ({ text: plainText(text), hex })),
    people: Object.values(gazetteer.people)
      .filter(({ shared }) => shared)
      .map(({ name, role, about }) => ({ name, role: plainText(role), about: plainText(about) })),
    factions: Object.values(gazetteer.factions)
      .filter(({ shared }) => shared)
      .map(({ name, glyph, about }) => ({ name, glyph, about: plainText(about) })),
    events: upcoming(gazetteer, calendar)
      .filter(({ event }) => event.shared)
      .map(({ event, day }) => ({ title: plainText(event.title), day, date: dateText(calendar, day) })),
  };
  return Object.values(lore).some(({ length }) => length > 0) ? lore : undefined;
}
