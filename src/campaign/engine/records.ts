import equal from "fast-deep-equal";
import { z } from "zod";
import { remembered } from "../../base/remembered";
import { certain, isRefusal, type Result, refuse } from "../../base/result";
import { isPlain, readInput } from "../../base/schemas";
import { checkTime } from "../../base/time-limit";
import type { RuleSet } from "../../kit/ruleset";
import { calendarSchema } from "../../world/calendar/calendar";
import { loreSchema } from "../../world/gazetteer/lore";
import {
  bandSchema,
  datedEventSchema,
  factionSchema,
  npcSchema,
  rumourSchema,
} from "../../world/gazetteer/records";
import { sightingSchema } from "../../world/knowledge/sighting";
import { groundSchema, mapSchema, siteSchema } from "../../world/map/atlas";
import { chunkSchema } from "../../world/map/chunks";
import { keyMemorySchema } from "../../world/map/key-memory";
import { displaySchema, pictureIdSchema, pinSchema, spotlightSchema } from "../../world/shown-to-players";
import { groupSchema, personSchema, type State, settingsSchema } from "../../world/state";
import { stockedSchema } from "../../world/stocking/records";
import { reportSchema, worldReportSchema } from "../../world/summary";

// State is stored, changed and undone as whole records. A kind holds one record, with the id "", or many.
const SINGLES = [
  "settings",
  "clock",
  "attempts",
  "map",
  "world",
  "worldReport",
  "display",
  "calendar",
  "lore",
] as const;
const COLLECTIONS = [
  "ground",
  "sites",
  "features",
  "keys",
  "stocked",
  "people",
  "factions",
  "rumours",
  "events",
  "bands",
  "groups",
  "characters",
  "houseRules",
  "drawn",
  "archive",
  "lastSeen",
  "knowledge",
  "reports",
  "pins",
  "spotlight",
  "illustrations",
] as const;

export const kindSchema = z.enum([...SINGLES, ...COLLECTIONS]);
export type Kind = z.infer<typeof kindSchema>;

export interface StoredRecord {
  kind: Kind;
  id: string;
  value: unknown;
}

/** `before` is absent for a record that is new, and `after` for one that is removed. */
export const changeSchema = z.object({
  kind: kindSchema,
  id: z.string(),
  before: z.unknown().optional(),
  after: z.unknown().optional(),
});
export type Change = z.infer<typeof changeSchema>;

function isSingle(kind: Kind): kind is (typeof SINGLES)[number] {
  return SINGLES.some((single) => single === kind);
}

function buildSchema(ruleset: RuleSet) {
  const { schemas } = ruleset;
  const many = <Value>(schema: z.ZodType<Value>) => z.record(z.string(), schema);
  return z.object({
    settings: settingsSchema,
    clock: z.object({ now: z.int().min(0) }),
    attempts: many(z.int()),
    map: mapSchema.nullable(),
    world: schemas.world,
    worldReport: worldReportSchema,
    display: displaySchema,
    ground: many(chunkSchema(groundSchema)),
    sites: many(siteSchema),
    features: many(schemas.features),
    keys: many(keyMemorySchema),
    stocked: many(stockedSchema),
    calendar: calendarSchema.optional(),
    lore: loreSchema.optional(),
    people: many(npcSchema),
    factions: many(factionSchema),
    rumours: many(rumourSchema),
    events: many(datedEventSchema),
    bands: many(bandSchema),
    groups: many(groupSchema(ruleset)),
    characters: many(personSchema.extend({ id: z.string(), sheet: schemas.sheet })),
    houseRules: many(z.object({ value: z.unknown() })),
    drawn: many(z.array(z.string())),
    archive: many(schemas.archive ?? z.never()),
    lastSeen: many(
      z.object({
        features: schemas.features.nullable(),
        by: z.string().nullable(),
        witnessed: many(z.unknown()).optional(),
        outdated: z.boolean().optional(),
      }),
    ),
    knowledge: many(chunkSchema(sightingSchema)),
    reports: many(reportSchema),
    pins: many(pinSchema),
    spotlight: many(spotlightSchema),
    illustrations: many(pictureIdSchema),
  });
}

const stateSchema = remembered(buildSchema);

function recordsIn(state: State | undefined, kind: Kind): Record<string, unknown> {
  if (state === undefined) return {};
  return isSingle(kind) ? { "": state[kind] } : state[kind];
}

export function readState(ruleset: RuleSet, records: Iterable<StoredRecord>): Result<State> {
  const raw: Record<string, unknown> = Object.fromEntries(COLLECTIONS.map((kind) => [kind, {}]));
  // A chunk that several groups' maps share is checked, and held, only once.
  const firstIds = new Map<unknown, string>();
  const shared: [id: string, first: string][] = [];
  for (const { kind, id, value } of records) {
    const collection = raw[kind];
    if (kind === "knowledge") {
      const first = firstIds.get(value) ?? id;
      firstIds.set(value, first);
      shared.push([id, first]);
      if (first !== id) continue;
    }
    if (isSingle(kind)) raw[kind] = value;
    else if (isPlain(collection)) collection[id] = value;
  }
  const state = readInput(stateSchema(ruleset), raw);
  if (isRefusal(state)) return state;
  const chunks = shared.map(([id, first]) => [id, certain(state.knowledge[first])]);
  return { ...state, knowledge: Object.fromEntries(chunks) };
}

/** A value as it will be read back from the file, so that play goes on the same with or without a restart. */
export function asStored(value: unknown): unknown {
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
}

/** The ids whose records are not the very same objects in two collections. */
export function replacedIds(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  if (before === after) return [];
  const ids = Object.keys(after).filter((id) => before[id] !== after[id]);
  for (const id in before) if (!Object.hasOwn(after, id)) ids.push(id);
  return ids;
}

export function withoutCollections(state: State): State {
  return { ...state, ...Object.fromEntries(COLLECTIONS.map((kind) => [kind, {}])) };
}

/** The changes that turn one state into another, without what each record was before. Nothing is checked. */
export function replacements(old: State, next: State): Change[] {
  return kindSchema.options.flatMap((kind) => {
    const afters = recordsIn(next, kind);
    return replacedIds(recordsIn(old, kind), afters).map((id) => ({ kind, id, after: afters[id] }));
  });
}

export function withBefores(state: State, changes: readonly Change[]): Change[] {
  return changes.map(({ kind, id, after }) => ({ kind, id, before: recordsIn(state, kind)[id], after }));
}

/** Summaries are made afresh by every command, and mostly come out as before: then they need no reading. */
const writtenAs = new WeakMap<object, string>();

/** The records that differ. Fails if one no longer fits its schema, so that none is saved unreadable. */
export function changesBetween(ruleset: RuleSet, old: State | undefined, next: State): Result<Change[]> {
  const { shape } = stateSchema(ruleset);
  const changes: Change[] = [];
  for (const kind of kindSchema.options) {
    if (old?.[kind] === next[kind]) continue;
    const befores = recordsIn(old, kind);
    const afters = recordsIn(next, kind);
    for (const id of replacedIds(befores, afters)) {
      checkTime();
      const before = befores[id];
      const schema = isSingle(kind) ? shape[kind] : shape[kind].valueType;
      const text = JSON.stringify(afters[id]);
      if (isPlain(before) && writtenAs.get(before) === text && text !== undefined) continue;
      const read = text === undefined ? undefined : readInput<unknown>(schema, JSON.parse(text));
      if (isRefusal(read)) return refuse(`That would leave a value out of bounds: ${read.refused}`);
      const same = equal(before, read);
      if (!same) changes.push({ kind, id, before, after: read });
      if (same && isPlain(before)) writtenAs.set(before, text);
    }
  }
  return changes;
}

export function withChanges(state: State, changes: readonly Change[]): State {
  const replaced: Record<string, unknown> = {};
  const collections: Record<string, Record<string, unknown>> = {};
  for (const { kind, id, after } of changes) {
    if (isSingle(kind)) {
      replaced[kind] = after;
      continue;
    }
    collections[kind] ??= { ...state[kind] };
    if (after === undefined) delete collections[kind][id];
    else collections[kind][id] = after;
  }
  return { ...state, ...replaced, ...collections };
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map(({ kind, id, before, after }) => ({ kind, id, before: after, after: before }));
}

/** Whether every record is still as the changes expect to find it. */
export function fits(state: State, changes: readonly Change[]): boolean {
  return changes.every(({ kind, id, before }) => equal(recordsIn(state, kind)[id], before));
}
