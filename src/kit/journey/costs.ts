import { DIRECTIONS, directionTo, type Hex, hexKey, neighbour, sameHex, turned } from "../../base/hex/hex";
import type { StepCost } from "../../base/hex/pathfinding";
import { type Crossing, crossing, isPassable, milesPerHex } from "../../world/journey/stretches";
import { hasStoodIn, sightingAt } from "../../world/knowledge/knowledge";
import { isAstray } from "../../world/knowledge/lost-map";
import { type Ground, groundAt, leads, WAYS, type Way, waysLeading } from "../../world/map/atlas";
import type { Group, State } from "../../world/state";
import { assumedTerrain } from "../fog";
import type { Game, Pacing } from "../ruleset";

// What it costs a group, in turns, to cross from one hex to the next: as it is, and as the group expects.

/** How many times as long again a crossing should count, for a course that is to avoid some ground. */
export type Aversion = (ground: Crossing, to: Hex) => number;

export function trueCosts(
  game: Game,
  group: Group,
  pacing: Pick<Pacing, "turnsPerMile" | "delay">,
  aversion?: Aversion,
): StepCost {
  const miles = milesPerHex(game.state);
  // A course that bent to join the trail that a lost group has truly left would show where it is.
  const strayedInto = (hex: Hex) =>
    group.misfiled.some(({ truly, familiarity }) => familiarity !== "seen" && sameHex(truly, hex));
  return (from, direction, to) => {
    const ground = crossing(game, from, direction, to);
    if (ground === undefined) return Number.POSITIVE_INFINITY;
    const strayed = ground.ways.includes("trail") && strayedInto(to);
    const ways = strayed ? ground.ways.filter((way) => way !== "trail") : ground.ways;
    const walking = pacing.turnsPerMile(ground.terrain, ways) * miles;
    return walking * (1 + (aversion?.(ground, to) ?? 0)) + (pacing.delay?.(from, to) ?? 0);
  };
}

/** Whether some ways join a hex to any of them that is on the group's map. It is known where those lead. */
function waysKnownTo(state: State, group: Group, ways: readonly Way[]): (hex: Hex) => boolean {
  const known = new Map<string, boolean>();
  return (start) => {
    const settled = known.get(hexKey(start));
    if (settled !== undefined) return settled;
    const joined = new Map([[hexKey(start), start]]);
    let found = false;
    for (const [key, hex] of joined) {
      const drawn = sightingAt(state.knowledge, group, hex);
      found = known.get(key) ?? (drawn !== undefined && ways.some((way) => drawn[way] > 0));
      if (found) break;
      const ground = groundAt(state, hex);
      for (const direction of DIRECTIONS) {
        const next = neighbour(hex, direction);
        if (ground !== undefined && ways.some((way) => leads(ground, way, direction)))
          joined.set(hexKey(next), next);
      }
    }
    for (const key of joined.keys()) known.set(key, found);
    return found;
  };
}

/**
 * Costs by the group's own map, on which the fog is open ground. `sighted` holds the keys of any further hexes
 * that it will have seen by then. Wayworn cannot tell what a group that draws no map knows, and takes it to know all.
 */
export function expectedCosts(
  game: Game,
  group: Group,
  pacing: Pacing,
  sighted: ReadonlySet<string> = new Set(),
): StepCost {
  const { state, rules } = game;
  if (!state.settings.mapping) return trueCosts(game, group, pacing);
  const miles = milesPerHex(state);
  const unseen = assumedTerrain(game);
  // The trail that a lost group has truly left would show where it is.
  const followed: Way[] = isAstray(group) ? ["road"] : ["road", "trail"];
  const isOnKnownWay = waysKnownTo(state, group, followed);
  const drawn = (hex: Hex): Ground | undefined =>
    sighted.size > 0 && sighted.has(hexKey(hex))
      ? groundAt(state, hex)
      : sightingAt(state.knowledge, group, hex);

  return (from, direction, to) => {
    const beyond = groundAt(state, to);
    if (beyond === undefined) return Number.POSITIVE_INFINITY;
    const here = drawn(from);
    const there = drawn(to);
    const back = turned(direction, 3);
    let ways = here === undefined ? waysLeading(there ?? beyond, back) : waysLeading(here, direction);
    if (here === undefined && there === undefined && ways.length > 0)
      ways = ways.filter((way) => followed.includes(way) && isOnKnownWay(to));
    const terrain = there?.terrain ?? unseen;
    if (!isPassable(rules, terrain, ways)) return Number.POSITIVE_INFINITY;
    const delay = pacing.delay?.(from, to) ?? 0;
    const met = delay > 0 && hasStoodIn(sightingAt(state.knowledge, group, to));
    return pacing.turnsPerMile(terrain, ways) * miles + (met ? delay : 0);
  };
}

/** No crossing costs less than this. */
export function cheapestCrossing({ state, rules }: Game, pacing: Pacing): number {
  let rate = Number.POSITIVE_INFINITY;
  for (const terrain in rules.terrains)
    rate = Math.min(rate, pacing.turnsPerMile(terrain, []), pacing.turnsPerMile(terrain, WAYS));
  return rate * milesPerHex(state);
}

/** The cost of each crossing of a course. */
export function costsAlong(cost: StepCost, start: Hex, hexes: readonly Hex[]): number[] {
  return hexes.map((to, at) => {
    const from = hexes[at - 1] ?? start;
    return cost(from, directionTo(from, to), to);
  });
}
