import equal from "fast-deep-equal";
import { type Hex, hexKey, hexOfKey } from "../base/hex/hex";
import { remembered } from "../base/remembered";
import { certain } from "../base/result";
import { chartedSites, hasStoodIn, jointMap, prefixOf, sight } from "../world/knowledge/knowledge";
import { drawnFrom } from "../world/knowledge/mapping";
import type { Sighting } from "../world/knowledge/sighting";
import { type Site, siteAt } from "../world/map/atlas";
import { type Layer, readCell, writeCells } from "../world/map/chunks";
import type { Group, State } from "../world/state";
import type { Game, Known } from "./ruleset";

// The country as a group's players know it. It is worked out for every group whenever the clock moves.

type Entries<Value> = (readonly [key: string, value: Value])[];

interface Collected<Value> {
  /** All that it was worked out from. */
  from: unknown[];
  entries: Entries<Value>;
  collection: Record<string, Value>;
}

/** Comparing thousands of records is much quicker than collecting them, so the last collection serves if it can. */
function collect<Value>(
  last: Collected<Value> | undefined,
  from: unknown[],
  list: () => Entries<Value>,
): Collected<Value> {
  if (last?.from.length === from.length && last.from.every((each, at) => each === from[at])) return last;
  const entries = list();
  const isSame =
    last?.entries.length === entries.length &&
    last.entries.every(([key, value], at) => key === entries[at]?.[0] && equal(value, entries[at]?.[1]));
  return { from, entries, collection: isSame ? last.collection : Object.fromEntries(entries) };
}

/** A charted site as it is listed, whether or not it proves to be a settlement. */
const listingOf = remembered((site: ReturnType<typeof chartedSites>[number]) => ({
  key: hexKey(site.hex),
  settlement: { ...site, haven: true },
  other: { ...site, haven: false },
}));

function sitesKnown(state: State, group: Group, map: Layer<Sighting>): Entries<Site> {
  const sources = drawnFrom([group]);
  return chartedSites(map).map((site) => {
    const { key, settlement, other } = listingOf(site);
    const source = sources.get(key);
    // Anyone can tell a settlement when they see one.
    return [
      key,
      (source === undefined ? state.sites[key] : siteAt(state, source))?.haven ? settlement : other,
    ];
  });
}

/**
 * The hexes whose features players recall otherwise than they truly are: as they last saw them, and filed where the
 * group believes that it saw them.
 */
function featuresRecalled({ state, ruleset }: Game, group: Group): Map<string, object | undefined> {
  const recalled = new Map<string, object | undefined>();
  const unreported = new Map<string, object>();
  for (const [key, { features, by, witnessed }] of Object.entries(state.lastSeen)) {
    if (by === group.id && witnessed !== undefined) unreported.set(key, witnessed);
    // A group that is held back knows what it has seen, though the table does not yet.
    if (by !== group.id || !group.heldBack) recalled.set(key, features ?? undefined);
  }

  const filed = new Map(recalled);
  const held = (among: typeof recalled, key: string) =>
    among.has(key) ? among.get(key) : state.features[key];
  for (const { drawnAt, truly, familiarity, replaced, kept } of group.misfiled) {
    const [key, source] = [hexKey(drawnAt), hexKey(truly)];
    const stood = familiarity !== "seen";
    // What they remember of a hex stands. Only what changes while they are there, such as a camp, is added to it.
    if (stood ? !hasStoodIn(replaced) : !kept) filed.set(key, held(recalled, source));
    const changes = stood ? unreported.get(source) : undefined;
    if (changes !== undefined)
      filed.set(key, { ...(held(filed, key) ?? ruleset.schemas.features.parse({})), ...changes });
  }
  return filed;
}

const byKey = ([a]: readonly [string, ...unknown[]], [b]: readonly [string, ...unknown[]]) =>
  a < b ? -1 : 1;

const keyedHexes = remembered((features: State["features"]) =>
  Object.entries(features)
    .sort(byKey)
    .map(([key, truth]) => ({ key, hex: hexOfKey(key), truth })),
);

/** What is noticed of some features, by whether their hex is visited and charted. Null is nothing. */
const noticings = remembered((_notice: object) => remembered((_features: object): (object | null)[] => []));

function featuresKnown(game: Game, group: Group, map: Layer<Sighting>, known: Known): Entries<object> {
  const { features: noticeOf, home } = known;
  if (noticeOf === undefined) return [];
  const features: Entries<object> = [];
  const none = game.ruleset.schemas.features.parse({});
  const noticedIn = noticings(noticeOf);
  // Even an empty record would show that there was something to leave out.
  const something = (noticed: object | undefined) =>
    noticed === undefined || equal(noticed, none) ? null : noticed;
  const notice = (key: string, hex: Hex, recalled: object | undefined) => {
    const sighting = readCell(map, hex);
    if (recalled === undefined || (sighting === undefined && key !== home)) return;
    const visited = key === home || hasStoodIn(sighting);
    const charted = sighting?.site !== undefined;
    const ways = noticedIn(recalled);
    const way = (visited ? 2 : 0) + (charted ? 1 : 0);
    const noticed = ways[way] === undefined ? something(noticeOf(recalled, visited, charted)) : ways[way];
    ways[way] = noticed;
    if (noticed !== null) features.push([key, noticed]);
  };
  const otherwise = featuresRecalled(game, group);
  for (const { key, hex, truth } of keyedHexes(game.state.features))
    if (!otherwise.has(key)) notice(key, hex, truth);
  for (const [key, recalled] of otherwise) notice(key, hexOfKey(key), recalled);
  // Sorted, since the order too would show which of them have changed unseen.
  return otherwise.size === 0 ? features : features.sort(byKey);
}

const chunkKeysIn = remembered((knowledge: Layer<Sighting>) => Object.keys(knowledge));

function ownChunks(knowledge: Layer<Sighting>, prefix: string): Layer<Sighting> {
  const keys = chunkKeysIn(knowledge).filter((key) => key.startsWith(prefix));
  return Object.fromEntries(keys.map((key) => [key, certain(knowledge[key])]));
}

/** A group's own map, with the ground under its feet even if it has not drawn that. */
function groundKnown(state: State, group: Group, knowledge: Layer<Sighting>): Layer<Sighting> {
  const map = jointMap(knowledge, [group]);
  if (readCell(map, group.believed) === undefined)
    writeCells(map, [[group.believed, sight(state, group.at, "visited")]]);
  return map;
}

interface Places {
  sites: Collected<Site>;
  features: Collected<object>;
}

/** What each of a campaign's groups was last found to know, by its id. */
const latestIn = remembered((_campaign: State["settings"]) => new Map<string, Places>());

function placesKnown(game: Game, group: Group, map: Layer<Sighting>, known: Known): Places {
  const { state } = game;
  const drawn = [group.misfiled, ...Object.keys(map), ...Object.values(map)];
  const noticed = [state.features, state.lastSeen, group.heldBack, known.features, known.home];
  const last = latestIn(state.settings).get(group.id);
  const places = {
    sites: collect(last?.sites, [state.sites, ...drawn], () => sitesKnown(state, group, map)),
    features: collect(last?.features, [...noticed, ...drawn], () => featuresKnown(game, group, map, known)),
  };
  latestIn(state.settings).set(group.id, places);
  return places;
}

export function countryKnown(game: Game, group: Group, known: Known) {
  const knowledge = ownChunks(game.state.knowledge, prefixOf(group));
  const ground = groundKnown(game.state, group, knowledge);
  const { sites, features } = placesKnown(game, group, ground, known);
  return { knowledge, ground, sites: sites.collection, features: features.collection };
}
