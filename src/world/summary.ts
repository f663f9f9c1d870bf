import { z } from "zod";
import { type Glyph, glyphSchema } from "../base/glyphs";
import { headingSchema } from "../base/hex/compass";
import { hexSchema } from "../base/hex/hex";
import { layoutSchema } from "../base/hex/layout";
import { explainedSchema } from "../base/modifiers";
import { count, figure } from "../base/words";
import { todaySchema } from "./calendar/dates";
import { regionNameSchema } from "./drawing/region-names";
import { looksFields } from "./looks";

// What a rule set says about its records, ready to be shown. Screens do no rules arithmetic.

const badgeSchema = z.object({
  /** What tells it from a sheet's other badges, if its label may change while it lasts. */
  id: z.string().optional(),
  label: z.string(),
  /** The level of a track. A badge at 0 is not drawn, but a change from 0 is. */
  level: z.number().optional(),
  /** The track's last level, to draw it as boxes. */
  of: z.number().optional(),
  tone: z.enum(["good", "plain", "bad", "secret"]),
  detail: z.string().optional(),
});
export type Badge = z.infer<typeof badgeSchema>;

export interface Mark {
  label: string;
  /** What a legend calls its icon, where the label belongs to this hex alone. */
  kind?: string | undefined;
  glyph: Glyph;
  /** It would only clutter the players' map. This keeps no secret: `known` does that. */
  gmOnly?: boolean;
}

const sheetSummarySchema = z.object({
  meter: z.object({ label: z.string(), value: z.number(), most: z.number() }),
  badges: z.array(badgeSchema),
  /** One short line under the name, such as a speed or a job. */
  caption: z.string(),
  figures: z.array(explainedSchema),
});
export type SheetSummary = z.infer<typeof sheetSummarySchema>;

/** The inside of a ruin or a dungeon, as far as a group has seen it. */
const roomsSchema = z.object({
  place: z.string(),
  rooms: z.array(
    z.object({
      name: z.string(),
      glyph: glyphSchema.optional(),
      here: z.boolean(),
      /** The place in this list of the room that leads to it, or null for the first. */
      from: z.int().nullable(),
      marks: z.array(z.string()),
    }),
  ),
});
export type Rooms = z.infer<typeof roomsSchema>;

/** One part of a procedure, in words. */
export interface PrintedRule {
  title: string;
  lines: { name?: string; text: string }[];
}

/** A room as the GM's key has it. */
export interface PrintedRoom {
  name: string | undefined;
  aloud: string | undefined;
  secret: string;
}

/** Who did what with a stretch of free time. A task's `days` are its share of the row, and may be none. Its `result` is how it went, in a few words. */
export const downtimeSchema = z.object({
  title: z.string(),
  days: z.int().min(1),
  rows: z.array(
    z.object({
      name: z.string(),
      tasks: z.array(z.object({ label: z.string(), days: z.number(), result: z.string().optional() })),
    }),
  ),
});
export type Downtime = z.infer<typeof downtimeSchema>;

const groupSummarySchema = z.object({
  rooms: roomsSchema.optional(),
  /** "18¾ miles a day" */
  pace: z.string(),
  /** The ids of those who hold the group back. */
  slowest: z.array(z.string()),
  /** `days` is how long it will last, or null if it is not used up by the day. */
  supplies: z.array(
    z.object({
      name: z.string(),
      glyph: glyphSchema,
      amount: z.number(),
      days: z.number().nullable(),
      /** The amount in words, where it is not a count: "d8". */
      shown: z.string().optional(),
    }),
  ),
  /** A journey that no map shows: only the way that they have come. */
  journey: z
    .object({
      from: z.string(),
      to: z.string(),
      astray: z.boolean(),
      steps: z.array(
        z.object({ name: z.string(), glyph: glyphSchema, colour: z.string(), failed: z.boolean() }),
      ),
    })
    .optional(),
});
export type GroupSummary = z.infer<typeof groupSummarySchema>;

/** Something that belongs to the whole party and is shown like a character, such as a home or a ship. */
const holdingSchema = sheetSummarySchema.omit({ figures: true }).extend({
  name: z.string(),
  parts: z.array(z.object({ name: z.string(), glyph: glyphSchema, working: z.boolean() })),
});
export type Holding = z.infer<typeof holdingSchema>;

const worldSummarySchema = z.object({
  /** "Spring, day 12" */
  date: z.string(),
  /** "Watch 2 of 6" */
  period: z.string(),
  periods: z.array(z.object({ label: z.string(), night: z.boolean(), now: z.boolean() })),
  weather: z.object({ name: z.string(), glyph: glyphSchema, text: z.string() }).nullable(),
  /** By what each is, in one word: "ship". */
  holdings: z.record(z.string(), holdingSchema).optional(),
});
export type WorldSummary = z.infer<typeof worldSummarySchema>;

/** The world as players see it. */
export const worldReportSchema = worldSummarySchema.extend({
  name: z.string(),
  day: z.int(),
  today: todaySchema.optional(),
  layout: layoutSchema.nullable(),
  /** Whether the GM shares the known parts of a map picture. */
  pictured: z.boolean().default(false),
  /** The groups whose news is held back. They have no report. */
  away: z.array(z.object({ name: z.string(), members: z.array(z.string()) })),
  /** Hexes on the maps of two groups, in which the screen shows the ground as the group `by` drew it. */
  firstDrawn: z.array(z.object({ hex: hexSchema, by: z.string() })).optional(),
  /** The hexes whose site is left out, since the screen has it in another place already. */
  twins: z.array(hexSchema).optional(),
  /** The names of the regions that the GM has shared. */
  regions: z.array(regionNameSchema).optional(),
  /** By id, the colours that characters have until the GM picks others. */
  colours: z.record(z.string(), z.string()).optional(),
});
export type WorldReport = z.infer<typeof worldReportSchema>;

export const reportSchema = groupSummarySchema.extend({
  name: z.string(),
  at: hexSchema,
  bound: hexSchema.nullable(),
  heading: headingSchema.optional(),
  staying: z.boolean(),
  downtime: downtimeSchema.optional(),
  members: z.array(
    sheetSummarySchema.extend({ id: z.string(), name: z.string(), dead: z.boolean(), ...looksFields }),
  ),
  legend: z.record(z.string(), z.object({ name: z.string(), colour: z.string(), glyph: glyphSchema })),
  marks: z.array(
    z.object({ label: z.string(), kind: z.string().optional(), glyph: glyphSchema, hex: hexSchema }),
  ),
});
/** A group as its own members see it. */
export type Report = z.infer<typeof reportSchema>;

export function badgeText({ label, level }: Badge): string {
  return level === undefined ? label : `${label} ${figure(level)}`;
}

/** Each badge of a sheet before or after a change, with how it was and how it is now. */
export function pairedBadges(before: readonly Badge[], after: readonly Badge[]) {
  const byId = (badges: readonly Badge[]) => new Map(badges.map((badge) => [badge.id ?? badge.label, badge]));
  const [was, now] = [byId(before), byId(after)];
  return Array.from(new Map([...was, ...now]), ([id, badge]) => ({
    id,
    badge,
    was: was.get(id),
    now: now.get(id),
  }));
}

/** How long a supply will last. Part of a day's supply does not count as a day, but is more than none. */
export function daysText(days: number): string {
  return days > 0 && days < 1 ? "under a day" : count(Math.floor(days), "day");
}

/** "Water 36 (4 days)" */
export function supplyText({ name, amount, days, shown }: GroupSummary["supplies"][number]): string {
  return `${name} ${shown ?? figure(amount)}${days === null ? "" : ` (${daysText(days)})`}`;
}

/** Food and water are worth a mention even when they have run out. Anything else is only when there is some. */
export function worthListing({ amount, days }: GroupSummary["supplies"][number]): boolean {
  return amount > 0 || days !== null;
}

/** "18 miles a day · Water 36 (4 days)" */
export function groupText({ pace, supplies }: Pick<GroupSummary, "pace" | "supplies">): string {
  return [pace, ...supplies.filter(worthListing).map(supplyText)].filter(Boolean).join(" · ");
}

/** "Exhaustion 2, Navigating" */
export function conditionText({ badges, caption }: Pick<SheetSummary, "badges" | "caption">): string {
  return [...badges.filter(({ level }) => level !== 0).map(badgeText), caption].filter(Boolean).join(", ");
}
