import equal from "fast-deep-equal";
import { directionTo, type Hex, hexKey, sameHex, within } from "../hex/hex";
import { groundAt, siteAt } from "../map/atlas";
import { cellsOf, type Layer, readCell, writeCells } from "../map/chunks";
import { FAMILIARITY, type Familiarity, type Sighting } from "./sighting";
import type { Group, State } from "./state";

export function prefixOf(group: { id: string }): string {
  return `${group.id}/`;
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

/** What a group learns of a hex, added to what it had drawn. A hidden site shows only to a search. */
function sight(state: State, hex: Hex, familiarity: Familiarity, before?: Sighting): Sighting | undefined {
  const ground = groundAt(state, hex);
  if (ground === undefined) return before;
  const { terrain, road, trail, river } = ground;
  const best =
    before !== undefined && rank(before) > rank({ familiarity }) ? before.familiarity : familiarity;
  const sighting = { familiarity: best, terrain, road, trail, river };

  const site = siteAt(state, hex);
  const searched = familiarity === "explored";
  if (site === undefined || (site.hidden && !searched)) {
    return before?.site === undefined ? sighting : { ...sighting, site: { ...before.site } };
  }
  const remembered = best === "explored" && before?.site?.name === site.name ? before.site.text : site.seen;
  const text = searched ? [site.seen, site.found].filter(Boolean).join("\n") : remembered;
  return { ...sighting, site: { name: site.name, glyph: site.glyph, text } };
}

/** Draws hexes on a group's map where they truly are. */
export function learn(state: State, group: Group, hexes: readonly Hex[], familiarity: Familiarity): void {
  const drawn: [Hex, Sighting | undefined][] = [];
  for (const hex of hexes) {
    const before = sightingAt(state.knowledge, group, hex);
    const after = sight(state, hex, familiarity, before);
    if (!equal(before, after)) drawn.push([hex, after]);
  }
  writeCells(state.knowledge, drawn, prefixOf(group));
}

/** The GM's own mark on a group's map. "revealed" takes nothing away. It stays when a lost group redraws. */
export function redraw(
  state: State,
  group: Group,
  hexes: readonly Hex[],
  as: Familiarity | "revealed" | "unknown",
): void {
  if (as !== "revealed")
    writeCells(
      state.knowledge,
      hexes.map((hex) => [hex, undefined] as const),
      prefixOf(group),
    );
  if (as !== "unknown") learn(state, group, hexes, as === "revealed" ? "seen" : as);

  const marked = new Set(hexes.map(hexKey));
  for (const entry of group.misfiled.filter(({ drawnAt }) => marked.has(hexKey(drawnAt)))) {
    const kept = as === "revealed" ? (entry.replaced ?? undefined) : undefined;
    entry.replaced =
      as === "unknown" ? null : (sight(state, entry.drawnAt, as === "revealed" ? "seen" : as, kept) ?? null);
  }
}

/** A site that a lost group has on its map already is not drawn again: two of it would betray the wrong turn. */
function withoutTwin(state: State, group: Group, truly: Hex, sighting?: Sighting, replaced?: Sighting) {
  if (sighting?.site === undefined) return sighting;
  const { site, ...ground } = sighting;
  if (sightingAt(state.knowledge, group, truly)?.site?.name !== site.name) return sighting;
  return replaced?.site === undefined ? ground : { ...ground, site: { ...replaced.site } };
}

/** Draws what a group sees where it believes that it saw it. */
export function observe(state: State, group: Group, hexes: readonly Hex[], familiarity: Familiarity): void {
  if (sameHex(group.at, group.believed)) {
    learn(state, group, hexes, familiarity);
    return;
  }
  const drawn = hexes.map((truly) => {
    const drawnAt = {
      q: truly.q - group.at.q + group.believed.q,
      r: truly.r - group.at.r + group.believed.r,
    };
    const replaced = sightingAt(state.knowledge, group, drawnAt);
    group.misfiled.push({ drawnAt, truly, familiarity, replaced: replaced ?? null });
    const sighting = withoutTwin(state, group, truly, sight(state, truly, familiarity, replaced), replaced);
    // A trail along its own true footsteps would betray the wrong turn, so the map keeps the one it drew.
    const trodden = [group.at, ...group.track].some((hex) => sameHex(hex, truly));
    const asDrawn = trodden || (replaced?.familiarity ?? "seen") !== "seen";
    return [drawnAt, sighting && asDrawn ? { ...sighting, trail: replaced?.trail ?? 0 } : sighting] as const;
  });
  writeCells(state.knowledge, drawn, prefixOf(group));
}

/** Draws the step that a group has just taken as a trail, between the hexes that it believes it joined. */
export function drawTrail(state: State, group: Group, left: { truly: Hex; drawnAt: Hex }): void {
  const entered = { truly: group.at, drawnAt: group.believed };
  const astray = [left, entered].some(({ truly, drawnAt }) => !sameHex(truly, drawnAt));
  const drawn = [left, entered].map((end) => {
    const replaced = sightingAt(state.knowledge, group, end.drawnAt);
    if (astray) group.misfiled.push({ ...end, familiarity: "visited", replaced: replaced ?? null });
    const exit = 1 << directionTo(end.drawnAt, (end === left ? entered : left).drawnAt);
    return [end.drawnAt, replaced && { ...replaced, trail: replaced.trail | exit }] as const;
  });
  writeCells(state.knowledge, drawn, prefixOf(group));
}

export function lookAround(state: State, group: Group): void {
  if (state.map === null || !state.settings.mapping) return;
  observe(state, group, within(group.at, state.settings.sight), "seen");
  observe(state, group, [group.at], "visited");
}

/** Rubs out what a lost group drew in the wrong places, and draws it in the right ones. */
export function refile(state: State, group: Group): void {
  delete group.believedTrack;
  const misfiled = group.misfiled.splice(0);
  const restored = misfiled
    .toReversed()
    .map(({ drawnAt, replaced }) => [drawnAt, replaced ?? undefined] as const);
  writeCells(state.knowledge, restored, prefixOf(group));
  for (const familiarity of FAMILIARITY) {
    const hexes = misfiled.filter((entry) => entry.familiarity === familiarity).map((entry) => entry.truly);
    learn(state, group, hexes, familiarity);
  }
}

/** The hexes that one group knows better than `ours` has them. */
function newsOf(knowledge: Layer<Sighting>, from: { id: string }, ours: (hex: Hex) => Sighting | undefined) {
  return [...cellsOf(knowledge, prefixOf(from))].filter(([hex, theirs]) => {
    const known = ours(hex);
    return rank(theirs) > rank(known) || (rank(theirs) === rank(known) && known?.site === undefined);
  });
}

/** Gives one group whatever another knows better. */
export function shareKnowledge(state: State, from: Group, to: Group): void {
  const news = newsOf(state.knowledge, from, (hex) => sightingAt(state.knowledge, to, hex));
  writeCells(state.knowledge, news, prefixOf(to));
}

/** One map that has the best of several groups' maps. */
export function jointMap(
  knowledge: Layer<Sighting>,
  [first, ...others]: readonly { id: string }[],
): Layer<Sighting> {
  if (first === undefined) return {};
  const prefix = prefixOf(first);
  const joint = Object.fromEntries(
    Object.entries(knowledge)
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, chunk]) => [key.slice(prefix.length), chunk]),
  );
  for (const other of others)
    writeCells(
      joint,
      newsOf(knowledge, other, (hex) => readCell(joint, hex)),
    );
  // Sorted, so that equal maps are equal text whatever order they were drawn in.
  return Object.fromEntries(Object.entries(joint).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function dropKnowledge(state: State, group: Group): void {
  for (const key of Object.keys(state.knowledge))
    if (key.startsWith(prefixOf(group))) delete state.knowledge[key];
}
