import { z } from "zod";
import { pickField, placeField } from "../../base/fields";
import type { Hex } from "../../base/hex/hex";
import { sameHex } from "../../base/hex/hex";
import { isRefusal } from "../../base/result";
import type { Calendar } from "../calendar/calendar";
import { dateText } from "../calendar/dates";
import { readDate } from "../calendar/read-date";
import { type Atlas, findPlace, hexLabel, siteAt } from "../map/atlas";
import {
  type Band,
  bandDetailsSchema,
  clockDetailsSchema,
  type DatedEvent,
  datedEventDetailsSchema,
  type Faction,
  factionDetailsSchema,
  LAST_DAY,
  type Npc,
  npcDetailsSchema,
  type Rumour,
  rumourDetailsSchema,
} from "./records";

// Each entry as the GM types it: places by name or number, factions by name, and dates in words.

const factionField = (title: string) => pickField(title, "factions").optional();

const { name, role, ...person } = npcDetailsSchema.shape;
export const personForm = z.strictObject({
  name,
  role,
  hex: placeField("Found at").optional(),
  faction: factionField("Faction"),
  ...person,
});

const { secret, shared, ...faction } = factionDetailsSchema.shape;
export const factionForm = z.strictObject({
  ...faction,
  seat: placeField("Seat").optional(),
  rival: factionField("Rival"),
  secret,
  shared,
  clocks: z.array(clockDetailsSchema).max(12).default([]).meta({ title: "Clocks" }),
});

const { text, truth, ...rumour } = rumourDetailsSchema.shape;
export const rumourForm = z.strictObject({
  text,
  truth,
  hex: placeField("Points to").optional(),
  toldAt: placeField("Told at, if not anywhere").optional(),
  ...rumour,
});

const { title, ...event } = datedEventDetailsSchema.shape;
export const eventForm = z.strictObject({
  title,
  date: z.string().trim().min(1).max(200).optional().meta({
    title: 'When: a date, "day 9" or "in 12 days"',
  }),
  day: z.int().min(1).max(LAST_DAY).optional().meta({ title: "Day", widget: "hidden" }),
  hex: placeField("Where").optional(),
  ...event,
});

const { milesPerDay, atEnd, ...band } = bandDetailsSchema.shape;
export const bandForm = z.strictObject({
  ...band,
  faction: factionField("Faction"),
  stops: z
    .array(placeField("Place"))
    .min(1, "give the place where it stands")
    .max(50)
    .meta({ title: "Where it stands, or the places that it walks between" }),
  milesPerDay,
  atEnd,
});

/** What an entry's form is filled in from. */
export interface Setting {
  atlas: Atlas;
  calendar: Calendar;
  today: number;
}

/** A site's name where that finds it again, and otherwise the hex's number. */
function placeText(atlas: Atlas, hex: Hex): string {
  const name = siteAt(atlas, hex)?.name ?? "";
  const found = findPlace(atlas, name);
  return !isRefusal(found) && sameHex(found, hex) ? name : hexLabel(atlas, hex);
}

const somewhere = (atlas: Atlas, hex: Hex | null) => (hex === null ? undefined : placeText(atlas, hex));

export const personAsTyped = ({ atlas }: Setting, { id: _, hex, faction, ...details }: Npc) => ({
  ...details,
  hex: somewhere(atlas, hex),
  faction: faction ?? undefined,
});

export const factionAsTyped = ({ atlas }: Setting, { id: _, seat, rival, clocks, ...details }: Faction) => ({
  ...details,
  seat: somewhere(atlas, seat),
  rival: rival ?? undefined,
  clocks: clocks.map(({ since: _, ...clock }) => clock),
});

export function rumourAsTyped(
  { atlas }: Setting,
  { text, truth, secret, heard, settled, hex, toldAt }: Rumour,
) {
  return {
    text,
    truth,
    secret,
    heard,
    settled,
    hex: somewhere(atlas, hex),
    toldAt: somewhere(atlas, toldAt),
  };
}

export function eventAsTyped(
  { atlas, calendar, today }: Setting,
  { id: _, day, came: __, hex, ...details }: DatedEvent,
) {
  const needsYear = readDate(calendar, dateText(calendar, day), today) !== day;
  return { ...details, date: dateText(calendar, day, needsYear), hex: somewhere(atlas, hex) };
}

export function bandAsTyped(
  { atlas }: Setting,
  { name, glyph, aloud, secret, milesPerDay, atEnd, ...ties }: Band,
) {
  const stops = ties.stops.map((hex) => placeText(atlas, hex));
  return { name, glyph, aloud, secret, milesPerDay, atEnd, stops, faction: ties.faction ?? undefined };
}
