import { z } from "zod";
import { choiceField, flagField, nameField, suppliesField, switchField, wholeField } from "../base/fields";
import { hexSchema } from "../base/hex/hex";
import type { Calendar } from "./calendar/calendar";
import type { CommonRules } from "./common-rules";
import type { Lore } from "./gazetteer/lore";
import type { Gazetteer } from "./gazetteer/records";
import { type Journey, journeySchema } from "./journey/journey";
import { misfiledSchema, type Sighting } from "./knowledge/sighting";
import { looksFields } from "./looks";
import type { Atlas } from "./map/atlas";
import type { Layer } from "./map/chunks";
import type { KeyMemory } from "./map/key-memory";
import { newsSchema } from "./news";
import type { Display, Pin, Spotlight } from "./shown-to-players";
import { downtimeSchema, type Report, type WorldReport } from "./summary";

/** The parts of a campaign whose shape belongs to its rule set. */
export interface GameTypes {
  rules: CommonRules;
  /** A character's numbers. */
  sheet: object;
  /** What a group does each turn until told otherwise. */
  orders: object;
  /** What the rules keep track of for a group. */
  tally: object;
  /** What all groups share, such as the weather. */
  world: object;
  /** What the rules need to know of one hex beyond its terrain, such as a hazard or a campsite. */
  features: object;
  /** A page of something that only grows. Each is a record of its own, so many make no later turn larger. */
  archive?: unknown;
  /** What it keeps of a planned leg, beyond its ground and its length. */
  leg?: unknown;
}

const ROLLED_BY = { app: "Wayworn rolls", table: "Real dice" };

export const preferencesSchema = z.strictObject({
  name: nameField("Campaign name"),
  playerDice: choiceField("Players' checks and saves", ROLLED_BY).default("app"),
  followerDice: flagField("With real dice, players roll for hirelings and animals too"),
  gmDice: choiceField("The GM's rolls", ROLLED_BY).default("app"),
  weatherDice: choiceField("Weather", ROLLED_BY).default("app"),
  sight: wholeField("Rings of hexes that a group sees", 1, 0, 12),
  mapping: switchField(
    "Groups map what they see",
    true,
    "When off, only exploring and your brush add to their map.",
  ),
});

export const settingsSchema = preferencesSchema.extend({
  ruleset: z.string(),
  preset: z.string().optional(),
  seed: z.string(),
});
export type Settings = z.infer<typeof settingsSchema>;

const ROLES = { adventurer: "Adventurer", hireling: "Hireling", animal: "Pack animal" };

export const personSchema = z.strictObject({
  name: nameField(),
  role: choiceField("Role", ROLES).default("adventurer"),
  /** The fallen would be dead by the rules, and wait for the GM to say so. */
  fate: choiceField("State", { alive: "Alive", fallen: "Awaiting a ruling", dead: "Dead" }).default("alive"),
  ...looksFields,
});

export interface Character<T extends GameTypes = GameTypes> extends z.infer<typeof personSchema> {
  id: string;
  sheet: T["sheet"];
}

const groupCoreSchema = z.object({
  id: z.string(),
  name: nameField(),
  members: z.array(z.string()),
  supplies: suppliesField(),
  /** The minute up to which its members have lived. */
  time: z.int().min(0),
  /** It stays put and needs no orders until this minute. */
  waitUntil: z.int().min(0),
  staying: switchField("Stays behind"),
  at: hexSchema,
  believed: hexSchema,
  misfiled: z.array(misfiledSchema),
  /** Players see nothing of it until it rejoins them. Its journal waits in `untold`. */
  heldBack: z.boolean(),
  untold: z.array(newsSchema.extend({ day: z.int() })),
  /** Its latest downtime, and the minute at which that ended. */
  downtime: downtimeSchema.extend({ until: z.int() }).optional(),
});

export interface Group<T extends GameTypes = GameTypes> extends z.infer<typeof groupCoreSchema> {
  orders: T["orders"];
  tally: T["tally"];
  journey: Journey<T["features"], T["leg"]>;
}

/** A group's whole record, from the shapes that belong to its rule set. */
export function groupSchema({
  schemas: { orders, tally, features },
  legs,
}: {
  schemas: Record<"orders" | "tally" | "features", z.ZodType<object>>;
  legs?: { fields: z.ZodRawShape };
}): z.ZodType<Group> {
  return groupCoreSchema.extend({ orders, tally, journey: journeySchema(features, legs?.fields) });
}

interface LastSeen<Features> {
  features: Features | null;
  by: string | null;
  /** The fields that changed before that group's eyes, such as a camp that it laid out. */
  witnessed?: Record<string, unknown> | undefined;
  /** The hex has changed again since that group left it. */
  outdated?: boolean | undefined;
}

/** Everything that players may know. The player view is made from these records and no others. */
export interface SharedState {
  worldReport: WorldReport;
  reports: Record<string, Report>;
  /** Each group's map, under the prefix "<group id>/". */
  knowledge: Layer<Sighting>;
  pins: Record<string, Pin>;
  lore?: Lore | undefined;
  display: Display;
  spotlight: { screen?: Spotlight };
}

/** Characters and groups have the ids "1", "2" and so on, so their collections keep their order. */
export interface State<T extends GameTypes = GameTypes> extends Atlas, Gazetteer, SharedState {
  settings: Settings;
  /** The GM's own. Without one, the campaign keeps its game's. */
  calendar?: Calendar | undefined;
  clock: { now: number };
  /** How often each request has been made at the present time, so that asking again rolls afresh. */
  attempts: Record<string, number>;
  world: T["world"];
  groups: Record<string, Group<T>>;
  characters: Record<string, Character<T>>;
  /** By hex key, for the hexes that have any. */
  features: Record<string, T["features"]>;
  keys: Record<string, KeyMemory>;
  stocked: NonNullable<Atlas["stocked"]>;
  /**
   * By hex key, the features as players last saw them, where they have changed since. `by` is the group, lost or
   * held back, that has seen the change and has yet to report it.
   */
  lastSeen: Record<string, LastSeen<T["features"]>>;
  houseRules: Record<string, { value: unknown }>;
  /** The ids of the GM's own pictures, by `illustrationKey`. Players get one only while it is shown. */
  illustrations: Record<string, string>;
  /** By table id, the rolls of the rows that have been drawn and set aside. */
  drawn: Record<string, string[]>;
  archive: Record<string, T["archive"]>;
}

/** All that finding a way over the map, or drawing it, needs of a game. */
export interface Country<T extends GameTypes = GameTypes> {
  state: State<T>;
  rules: Pick<CommonRules, "terrains">;
}
