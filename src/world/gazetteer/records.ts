import { z } from "zod";
import { choiceField, nameField, switchField, textField, wholeField } from "../../base/fields";
import { glyphSchema } from "../../base/glyphs";
import { hexSchema } from "../../base/hex/hex";
import { LONGEST_NOTE } from "../map/atlas";

// What the GM knows of the world beyond its map. Every record is secret until it is shared, heard or met.
// Each has a schema of the details that the GM types, and one of the whole record, which adds what it is tied to.

export const LAST_DAY = 100_000;

const lineField = (title: string) => z.string().trim().max(500).default("").meta({ title });
const secretField = textField("For the GM only", "Link to anyone or anywhere with [[a name]].");
const aboutField = textField("What anyone could tell them", "Players read this once you share it.");
const aloudField = textField("To read aloud");

const id = z.string();
const somewhere = hexSchema.nullable().default(null);
const someFaction = id.nullable().default(null);

export const npcDetailsSchema = z.strictObject({
  name: nameField(),
  role: lineField("Who they are"),
  about: aboutField,
  wants: lineField("What they want"),
  secret: secretField,
  shared: switchField("Players know of them"),
});
export const npcSchema = npcDetailsSchema.extend({ id, hex: somewhere, faction: someFaction });
/** Someone whom the GM plays. */
export type Npc = z.infer<typeof npcSchema>;

const CLOCK_PACES = { roll: "By a roll each week", time: "With time", hand: "Only when I say" };

export const clockDetailsSchema = z.strictObject({
  name: z.string().trim().min(1, "cannot be empty").max(200).meta({ title: "Working towards" }),
  segments: wholeField("Segments", 6, 1, 24),
  filled: wholeField("Filled", 0, 0, 24),
  pace: choiceField("It advances", CLOCK_PACES).default("roll"),
  days: wholeField("Days to a segment, if with time", 7, 1, 999),
  outcome: textField("When it fills"),
});
/** `since` is the day from which its weeks or days are counted. */
const clockSchema = clockDetailsSchema.extend({ since: z.int().default(1) });
export type FactionClock = z.infer<typeof clockSchema>;

/** From −3 to +3. */
export const STANDINGS = ["At war", "Hostile", "Wary", "Neutral", "Warm", "Friendly", "Allied"];

export const factionDetailsSchema = z.strictObject({
  name: nameField(),
  glyph: glyphSchema.default("flying-flag"),
  about: aboutField,
  aim: lineField("Aim"),
  standing: wholeField("Standing with the party, from −3 (at war) to 3 (allied)", 0, -3, 3),
  secret: secretField,
  shared: switchField("Players know of them"),
});
export const factionSchema = factionDetailsSchema.extend({
  id,
  seat: somewhere,
  rival: someFaction,
  clocks: z.array(clockSchema).max(12).default([]),
});
export type Faction = z.infer<typeof factionSchema>;

export const TRUTHS = { true: "True", half: "Half true", false: "False" };

/** A rumour may be a line of a site's notes, and so may be as long as they are. */
const rumourText = z.string().trim().max(LONGEST_NOTE);

export const rumourDetailsSchema = z.strictObject({
  text: rumourText.min(1, "cannot be empty").meta({ title: "What is said", widget: "text" }),
  truth: choiceField("It is", TRUTHS).default("true"),
  secret: rumourText
    .default("")
    .meta({ title: "The truth of it", description: "For the GM only.", widget: "text" }),
  heard: switchField("Heard", false, "A heard rumour is a lead on the player screen."),
  settled: switchField("Followed up", false, "It leaves the players' leads."),
});
export const rumourSchema = rumourDetailsSchema.extend({
  id,
  /** The place that it points to. */
  hex: somewhere,
  /** Where it is told first. With none, it is told anywhere. */
  toldAt: somewhere,
  /** The group that heard it while its news was held back, until that group reports. */
  heardBy: id.optional(),
  /** When and where it was the night's talk. */
  overheard: z.object({ day: z.int(), at: hexSchema }).optional(),
});
export type Rumour = z.infer<typeof rumourSchema>;

export const REPEATS = {
  never: "Never",
  days: "Every so many days",
  week: "Every week",
  month: "Every month",
  moon: "Every moon",
  year: "Every year",
};

export const datedEventDetailsSchema = z.strictObject({
  title: z.string().trim().min(1, "cannot be empty").max(200).meta({ title: "What happens" }),
  repeats: choiceField("Repeats", REPEATS).default("never"),
  every: wholeField("Days between, if every so many", 10, 1, 9999),
  aloud: aloudField,
  secret: secretField,
  shared: switchField("Players know that it is coming", false, "Their screen counts down the days."),
});
export const datedEventSchema = datedEventDetailsSchema.extend({
  id,
  /** The first day on which it comes, at dawn. */
  day: z.int().min(1).max(LAST_DAY),
  hex: somewhere,
  /** The last day on which it came. It never comes for that day, or an earlier one, again. */
  came: z.int().optional(),
});
export type DatedEvent = z.infer<typeof datedEventSchema>;

export const ROUTE_ENDS = { back: "Turns back", stop: "Stays there" };

export const bandDetailsSchema = z.strictObject({
  name: nameField(),
  glyph: glyphSchema.default("three-friends"),
  aloud: aloudField,
  secret: secretField,
  milesPerDay: z.number().min(0.1).max(1000).default(12).meta({ title: "Miles a day" }),
  atEnd: choiceField("At the end of its route it", ROUTE_ENDS).default("back"),
});
export const bandSchema = bandDetailsSchema.extend({
  id,
  faction: someFaction,
  /** The places that the GM gave. A band with one stands there. */
  stops: z.array(hexSchema).min(1),
  /** Every hex from the first stop to the last. */
  route: z.array(hexSchema).min(1),
  /** The minute at which it was at the start of its route. */
  since: z.number().default(0),
  /** The ids of the groups that have met it, and have not parted from it since. */
  with: z.array(id).default([]),
});
/** A band or a caravan. */
export type Band = z.infer<typeof bandSchema>;

/** Each collection is keyed by its records' ids: "1", "2" and so on. */
export interface Gazetteer {
  people: Record<string, Npc>;
  factions: Record<string, Faction>;
  rumours: Record<string, Rumour>;
  events: Record<string, DatedEvent>;
  bands: Record<string, Band>;
}

/** The collection that holds each kind of entry. */
export const COLLECTION_OF = {
  person: "people",
  faction: "factions",
  rumour: "rumours",
  event: "events",
  band: "bands",
} as const;
export type EntryKind = keyof typeof COLLECTION_OF;

export function noGazetteer(): Gazetteer {
  return { people: {}, factions: {}, rumours: {}, events: {}, bands: {} };
}

function add<Entry, Given>(
  collection: Record<string, Entry>,
  schema: z.ZodType<Entry>,
  given: Given & object,
): Entry {
  let last = 0;
  for (const key in collection) last = Math.max(last, Number(key));
  const entry = schema.parse({ ...given, id: String(last + 1) });
  collection[last + 1] = entry;
  return entry;
}

type New<Schema extends z.ZodType> = Omit<z.input<Schema>, "id">;

export const addPerson = ({ people }: Gazetteer, person: New<typeof npcSchema>) =>
  add(people, npcSchema, person);

export const addFaction = ({ factions }: Gazetteer, faction: New<typeof factionSchema>) =>
  add(factions, factionSchema, faction);

export const addRumour = ({ rumours }: Gazetteer, rumour: New<typeof rumourSchema>) =>
  add(rumours, rumourSchema, rumour);

export const addEvent = ({ events }: Gazetteer, event: New<typeof datedEventSchema>) =>
  add(events, datedEventSchema, event);

export const addBand = ({ bands }: Gazetteer, band: New<typeof bandSchema>) => add(bands, bandSchema, band);
