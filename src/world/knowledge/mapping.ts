import { type Hex, hasHex, hexKey, sameHex, within } from "../../base/hex/hex";
import { checkTime } from "../../base/time-limit";
import { bareGround, groundAt, WAYS } from "../map/atlas";
import { writeCells } from "../map/chunks";
import { terrainOf } from "../map/terrain";
import type { Country, Group, State } from "../state";
import { bestOf, learn, prefixOf, shownGroups, sight, sightingAt } from "./knowledge";
import { type Drawn, isAstray, joinedUp, takenFor, waysRound } from "./lost-map";
import { FAMILIARITY, type Familiarity, type Sighting, sightingOf } from "./sighting";

// How a group draws its map as it goes, whether or not it knows where it is.

/** The map that a group's players have before them: its own, and those of the others on the screen. */
function playersMap(state: State, group: Group): Drawn {
  const others = shownGroups(state).filter(({ id }) => id !== group.id);
  return (hex) => {
    let sighting = sightingAt(state.knowledge, group, hex);
    for (const other of others) sighting ??= sightingAt(state.knowledge, other, hex);
    return sighting;
  };
}

/** A hex as it truly looks, and where a lost group takes it to be. */
interface Glimpse {
  truly: Hex;
  drawnAt: Hex;
  seen: Sighting;
}

/** Draws glimpses on the blank hexes of a lost group's map, and files each to be put right later. */
function misfile(state: State, group: Group, glimpses: readonly Glimpse[], familiarity: Familiarity): void {
  const earlier = playersMap(state, group);
  const added = new Map<string, [Hex, Sighting]>();
  const drawn: Drawn = (hex) => added.get(hexKey(hex))?.[1] ?? earlier(hex);
  // Two of one site would betray the wrong turn.
  const isDrawn = (name: string, truly: Hex) =>
    drawn(truly)?.site?.name === name ||
    group.misfiled.some((entry) => sameHex(entry.truly, truly) && drawn(entry.drawnAt)?.site?.name === name);

  for (const { truly, drawnAt, seen } of glimpses) {
    const had = drawn(drawnAt);
    const { site } = seen;
    // On ground that they have drawn already, only a search can turn up something new.
    const room = had === undefined || (familiarity === "explored" && had.site === undefined);
    const found = room && site !== undefined && !isDrawn(site.name, truly) ? site : had?.site;
    const replaced = sightingAt(state.knowledge, group, drawnAt) ?? null;
    group.misfiled.push({ drawnAt, truly, familiarity, replaced, kept: had && true });
    const ground = had ?? joinedUp(seen, drawnAt, drawn);
    added.set(hexKey(drawnAt), [drawnAt, sightingOf(bestOf(familiarity, had), ground, found)]);
  }
  writeCells(state.knowledge, added.values(), prefixOf(group));
}

/** What a lost group would draw of a hex, if anything. */
function glimpse(
  { state, rules }: Country,
  group: Group,
  truly: Hex,
  familiarity: Familiarity,
): Glimpse | undefined {
  const drawnAt = takenFor(group, truly);
  const underfoot = groundAt(state, group.at);
  const expected = groundAt(state, drawnAt);
  if (underfoot === undefined || expected === undefined) return undefined;
  const onCourse = hasHex(group.journey.path, drawnAt);
  const real = sight(state, truly, familiarity);
  // A gap in their map would betray them, and so would their token on a lake. There the ground goes on as it is.
  const unlikely = real === undefined || (onCourse && terrainOf(rules.terrains, real.terrain).impassable);
  const seen = unlikely ? sightingOf(familiarity, bareGround(underfoot.terrain)) : real;
  // So would a trail along their own true footsteps, or the sudden end of a road that they think they are on.
  if (sameHex(group.at, truly) || hasHex(group.journey.track, truly)) seen.trail = 0;
  const round = onCourse ? waysRound(drawnAt, playersMap(state, group)) : undefined;
  if (round !== undefined) for (const way of WAYS) if (round[way] > 0) seen[way] = expected[way];
  return { truly, drawnAt, seen };
}

/** Draws what a group sees where it believes that it saw it. */
export function observe(
  country: Country,
  group: Group,
  hexes: readonly Hex[],
  familiarity: Familiarity,
): void {
  if (!isAstray(group)) {
    learn(country.state, group, hexes, familiarity);
    return;
  }
  const glimpses: Glimpse[] = [];
  for (const hex of hexes) {
    const seen = glimpse(country, group, hex, familiarity);
    if (seen !== undefined) glimpses.push(seen);
  }
  misfile(country.state, group, glimpses, familiarity);
}

export function lookAround(country: Country, group: Group, rings = country.state.settings.sight): void {
  const { map, settings } = country.state;
  if (map === null || !settings.mapping) return;
  observe(country, group, within(group.at, rings), "seen");
  observe(country, group, [group.at], "visited");
}

/** Takes hexes off a group's map. They stay off when a lost group redraws, unless it has truly seen them since. */
function rubOut(state: State, group: Group, hexes: readonly Hex[]): void {
  const blanks = hexes.map((hex) => [hex, undefined] as const);
  writeCells(state.knowledge, blanks, prefixOf(group));
  const keys = new Set(hexes.map(hexKey));
  for (const entry of group.misfiled) if (keys.has(hexKey(entry.drawnAt))) entry.replaced = null;
}

/**
 * The GM's own mark on a group's map. "revealed" takes nothing away. A lost group keeps the ground that it has
 * drawn, right or wrong, and gets the true ground of those hexes along with its bearings.
 */
export function redraw(
  state: State,
  group: Group,
  hexes: readonly Hex[],
  as: Familiarity | "revealed" | "unknown",
): void {
  const lost = isAstray(group);
  const had = hexes.map((hex) => [hex, sightingAt(state.knowledge, group, hex)] as const);
  checkTime();
  if (as !== "revealed") rubOut(state, group, hexes);
  if (as === "unknown") return;
  checkTime();
  const familiarity = as === "revealed" ? "seen" : as;
  if (!lost) {
    learn(state, group, hexes, familiarity);
    return;
  }
  if (as !== "revealed") {
    const marked = had.map(([hex, sighting]) => [hex, sighting && { ...sighting, familiarity }] as const);
    writeCells(state.knowledge, marked, prefixOf(group));
  }
  const glimpses = hexes.flatMap((hex) => {
    const seen = sight(state, hex, familiarity);
    return seen === undefined ? [] : { truly: hex, drawnAt: hex, seen };
  });
  misfile(state, group, glimpses, familiarity);
}

/** Rubs out what a lost group drew in the wrong places, and draws it in the right ones. */
export function refile(state: State, group: Group): void {
  group.journey.believedTrack = undefined;
  if (group.misfiled.length === 0) return;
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

/** For each hex that a lost group drew from some other hex, that other hex, by the key of the first. */
export function drawnFrom(groups: readonly Group[]): Map<string, Hex> {
  const entries = groups.flatMap(({ misfiled }) => misfiled).filter(({ kept }) => !kept);
  return new Map(entries.map(({ drawnAt, truly }) => [hexKey(drawnAt), truly]));
}
