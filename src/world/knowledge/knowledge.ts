import equal from "fast-deep-equal";
import type { Hex } from "../../base/hex/hex";
import { byName, remembered } from "../../base/remembered";
import { groupsOf } from "../groups";
import { groundAt, type Site, siteAt } from "../map/atlas";
import type { Chunk } from "../map/chunk";
import { cellsOf, type Layer, readCell, writeCells } from "../map/chunks";
import { plainText } from "../map/links";
import type { Group, State } from "../state";
import { FAMILIARITY, type Familiarity, type Sighting, sameSighting, sightingOf } from "./sighting";

const prefixFor = byName((id) => `${id}/`);

export function prefixOf(group: { id: string }): string {
  return prefixFor(group.id);
}

export function sightingAt(
  knowledge: Layer<Sighting>,
  group: { id: string },
  hex: Hex,
): Sighting | undefined {
  return readCell(knowledge, hex, prefixOf(group));
}

function rank(sighting: { familiarity: Familiarity } | undefined): number {
  return sighting === undefined ? -1 : FAMILIARITY.indexOf(sighting.familiarity);
}

/** How well a hex is known once it has been seen, visited or explored again. */
export function bestOf(familiarity: Familiarity, before: Sighting | undefined): Familiarity {
  const known = before?.familiarity ?? "seen";
  return known === "explored" || familiarity === "seen" ? known : familiarity;
}

export function hasStoodIn(sighting: Sighting | null | undefined): boolean {
  return (sighting?.familiarity ?? "seen") !== "seen";
}

/** What a group learns of a hex, added to what it had drawn. A hidden site shows only to a search. */
export function sight(
  state: State,
  hex: Hex,
  familiarity: Familiarity,
  before?: Sighting,
): Sighting | undefined {
  const ground = groundAt(state, hex);
  if (ground === undefined) return before;
  const best = bestOf(familiarity, before);
  const site = siteAt(state, hex);
  const searched = familiarity === "explored";
  if (site === undefined || (site.hidden && !searched))
    return sightingOf(best, ground, before?.site && { ...before.site });
  const remembered = best === "explored" && before?.site?.name === site.name ? before.site.text : site.seen;
  const text = searched ? [site.seen, site.found].filter(Boolean).join("\n") : remembered;
  return sightingOf(best, ground, { name: site.name, glyph: site.glyph, text: plainText(text) });
}

/** Draws hexes on a group's map where they truly are. */
export function learn(state: State, group: Group, hexes: readonly Hex[], familiarity: Familiarity): void {
  const drawn: [Hex, Sighting | undefined][] = [];
  const prefix = prefixOf(group);
  for (const hex of hexes) {
    const before = readCell(state.knowledge, hex, prefix);
    const after = sight(state, hex, familiarity, before);
    if (after !== undefined && !(before && sameSighting(before, after))) drawn.push([hex, after]);
  }
  if (drawn.length > 0) writeCells(state.knowledge, drawn, prefix);
}

/** The hexes that one group knows better than `ours` has them. */
function newsOf(drawn: Iterable<[Hex, Sighting]>, ours: (hex: Hex) => Sighting | undefined) {
  return [...drawn].filter(([hex, theirs]) => {
    const known = ours(hex);
    return rank(theirs) > rank(known) || (rank(theirs) === rank(known) && known?.site === undefined);
  });
}

/** Gives one group whatever another knows better. */
export function shareKnowledge(state: State, from: Group, to: Group): void {
  const news = newsOf(cellsOf(state.knowledge, prefixOf(from)), (hex) =>
    sightingAt(state.knowledge, to, hex),
  );
  writeCells(state.knowledge, news, prefixOf(to));
}

/** The groups whose maps and news are on the player screen. */
export function shownGroups(state: State): Group[] {
  return groupsOf(state).filter(({ heldBack }) => !heldBack);
}

const mergedWith = new WeakMap<Chunk<Sighting>, { theirs: Chunk<Sighting>; best: Chunk<Sighting> }>();

/** The best of two drawings of one chunk. A turn replaces only a few chunks, and the rest need no merging again. */
function bestOfBoth(ours: Chunk<Sighting>, theirs: Chunk<Sighting>): Chunk<Sighting> {
  if (ours === theirs) return ours;
  const kept = mergedWith.get(ours);
  if (kept?.theirs === theirs) return kept.best;
  const layer = { "0,0": ours };
  // What is revealed to every group at once is drawn alike on all their maps.
  if (!equal(ours, theirs))
    writeCells(
      layer,
      newsOf(cellsOf({ "0,0": theirs }), (hex) => readCell(layer, hex)),
    );
  mergedWith.set(ours, { theirs, best: layer["0,0"] });
  return layer["0,0"];
}

/** One map that has the best of several groups' maps. */
export function jointMap(knowledge: Layer<Sighting>, groups: readonly { id: string }[]): Layer<Sighting> {
  const joint = new Map<string, Chunk<Sighting>>();
  const chunks = Object.entries(knowledge);
  for (const prefix of groups.map(prefixOf)) {
    for (const [key, theirs] of chunks) {
      if (!key.startsWith(prefix)) continue;
      const place = key.slice(prefix.length);
      const ours = joint.get(place);
      joint.set(place, ours === undefined ? theirs : bestOfBoth(ours, theirs));
    }
  }
  // Sorted, so that equal maps are equal text whatever order they were drawn in.
  return Object.fromEntries([...joint].sort(([a], [b]) => (a < b ? -1 : 1)));
}

const UNSAID = { hidden: false, haven: false, found: "", secret: "" };

/** A turn replaces only a few chunks. One chunk may serve under several keys, where they are drawn alike. */
const sitesIn = remembered((chunk: Chunk<Sighting>) =>
  byName((key): Site[] =>
    [...cellsOf({ [key]: chunk })].flatMap(([hex, { site }]) =>
      site === undefined ? [] : { name: site.name, glyph: site.glyph, seen: site.text, ...UNSAID, hex },
    ),
  ),
);

/** The sites on a map that players have drawn, with no more to them than it says. */
export function chartedSites(map: Layer<Sighting>): Site[] {
  return Object.entries(map).flatMap(([key, chunk]) => sitesIn(chunk)(key));
}

export function dropKnowledge(state: State, group: Group): void {
  for (const key of Object.keys(state.knowledge))
    if (key.startsWith(prefixOf(group))) delete state.knowledge[key];
}
