import { directionTo, type Hex, hasHex } from "../../base/hex/hex";
import { hasStoodIn, sightingAt } from "../knowledge/knowledge";
import { isAstray } from "../knowledge/lost-map";
import { groundAt, siteAt, type Way, waysLeading } from "../map/atlas";
import { featuresAt } from "../map/features";
import { terrainOf } from "../map/terrain";
import type { Country, GameTypes, Group, State } from "../state";
import type { Leg } from "./journey";
import type { Stretch, Surroundings } from "./route";

// Reading a journey: where a group is, and what lies ahead of it. Nothing here changes anything.

export function isLost(group: Group): boolean {
  return group.journey.veering !== null || isAstray(group);
}

/** Whether a group is somewhere that no hex describes. */
export function isOffMap({ map }: State, { journey }: Group): boolean {
  return journey.onLeg || map === null;
}

/** The site in a hex, unless it is hidden and the group has not found it. */
export function knownSite(state: State, group: Group, hex: Hex) {
  const site = siteAt(state, hex);
  return site?.hidden && sightingAt(state.knowledge, group, hex)?.site?.name !== site.name ? undefined : site;
}

/** Where a group truly stands. */
export function surroundings<T extends GameTypes>(
  state: State<T>,
  group: Group<T>,
): Surroundings<T["features"]> {
  const { legs, onLeg, place, spot, progress } = group.journey;
  if (isOffMap(state, group)) {
    const { terrain, features } = (onLeg && legs[0]) || place;
    const haven = !onLeg && place.haven;
    return { terrain, features: spot ?? features, haven, landmark: haven || (!onLeg && place.name !== "") };
  }
  const site = knownSite(state, group, group.at);
  return {
    terrain: groundAt(state, group.at)?.terrain ?? "",
    features: featuresAt(state, group.at),
    // A group that has set out and is part of the way to the next hex has left the settlement.
    haven: site?.haven === true && progress <= 0,
    landmark: site !== undefined,
  };
}

/** The ground that lies between two hexes: the terrain entered, and the ways that lead into it. */
export interface Crossing {
  terrain: string;
  ways: readonly Way[];
}

/** Undefined where nobody can cross: off the map, or into impassable terrain with no road or trail. */
export function crossing(
  { state, rules }: Country,
  from: Hex,
  direction: number,
  to: Hex,
): Crossing | undefined {
  const here = groundAt(state, from);
  const there = groundAt(state, to);
  if (there === undefined) return undefined;
  const ways = here === undefined ? [] : waysLeading(here, direction);
  return isPassable(rules, there.terrain, ways) ? { terrain: there.terrain, ways } : undefined;
}

/** A road or a trail bridges impassable terrain. */
export function isPassable(rules: Country["rules"], terrain: string, ways: readonly Way[]): boolean {
  return !terrainOf(rules.terrains, terrain).impassable || ways.includes("road") || ways.includes("trail");
}

export function milesPerHex({ map }: State): number {
  return map?.milesPerHex ?? 1;
}

/** The stretch that leads into a hex, of which `walked` miles are behind the group. */
export function stretchInto<T extends GameTypes>(
  state: State<T>,
  group: Group<T>,
  { terrain, ways }: Crossing,
  to: Hex,
  walked: number,
): Stretch<T["features"]> {
  const drawn = sightingAt(state.knowledge, group, to);
  // A group that draws no map still remembers the way that it came.
  const remembered = !state.settings.mapping && hasHex(group.journey.track, to);
  return {
    terrain,
    ways,
    features: featuresAt(state, to),
    miles: milesPerHex(state) - walked,
    known: remembered || hasStoodIn(drawn),
    charted: drawn && (drawn.site === undefined ? "ground" : "landmark"),
    endsInHaven: knownSite(state, group, to)?.haven || undefined,
  };
}

export function stretchOf<Features>(leg: Leg<Features>, walked: number): Stretch<Features> {
  const { terrain, ways, features, length, known } = leg;
  return { terrain, ways, features, miles: length - walked, known };
}

/**
 * The stretches that a group means to walk: its legs if it has any, or else its course as far as it is open. A course
 * is followed only until some `miles` are covered.
 */
export function stretchesAhead<T extends GameTypes>(
  country: Country<T>,
  group: Group<T>,
  miles = Number.POSITIVE_INFINITY,
): Stretch<T["features"]>[] {
  const { legs, along, path, progress } = group.journey;
  if (legs.length > 0)
    return legs.flatMap((leg, at) => (leg.length > 0 ? stretchOf(leg, at === 0 ? along : 0) : []));
  const stretches: Stretch<T["features"]>[] = [];
  let from = group.believed;
  let left = miles;
  for (const to of path) {
    const ground = crossing(country, from, directionTo(from, to), to);
    if (ground === undefined) break;
    const stretch = stretchInto(country.state, group, ground, to, stretches.length === 0 ? progress : 0);
    stretches.push(stretch);
    left -= stretch.miles;
    if (left <= 0) break;
    from = to;
  }
  return stretches;
}

export const nextStretch = <T extends GameTypes>(country: Country<T>, group: Group<T>) =>
  stretchesAhead(country, group, 0).at(0);
