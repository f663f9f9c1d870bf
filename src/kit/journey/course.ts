import { type CompassPoint, nextHexOn } from "../../base/hex/compass";
import { directionTo, distance, type Hex, sameHex } from "../../base/hex/hex";
import type { StepCost } from "../../base/hex/pathfinding";
import { isRefusal, type Result, refuse } from "../../base/result";
import { findWay } from "../../world/journey/find-way";
import { type Journey, keepsProgress, setCourse } from "../../world/journey/journey";
import { type Crossing, crossing, milesPerHex } from "../../world/journey/stretches";
import { placeName, WAYS } from "../../world/map/atlas";
import type { Group } from "../../world/state";
import type { Context, Game, Pacing } from "../ruleset";
import * as events from "./events";

/** How many times as long again a crossing should count, for a course that is to avoid some ground. */
export type Aversion = (ground: Crossing, to: Hex) => number;

function crossingCosts(game: Game, group: Group, pacing: Pacing, aversion?: Aversion): StepCost {
  const miles = milesPerHex(game.state);
  // A course that bent to join the trail that a lost group has truly left would show where it is.
  const strayedInto = group.misfiled.flatMap(({ truly, familiarity }) =>
    familiarity === "seen" ? [] : truly,
  );
  return (from, direction, to) => {
    const ground = crossing(game, from, direction, to);
    if (ground === undefined) return Number.POSITIVE_INFINITY;
    const strayed = strayedInto.some((hex) => sameHex(hex, to));
    const ways = strayed ? ground.ways.filter((way) => way !== "trail") : ground.ways;
    return pacing.turnsPerMile(ground.terrain, ways) * miles * (1 + (aversion?.(ground, to) ?? 0));
  };
}

/** The quickest way through each of `stops`, from where the group believes it is. */
export function plotCourse(
  game: Game,
  group: Group,
  stops: readonly Hex[],
  aversion?: Aversion,
): Result<Hex[]> {
  const { state, rules } = game;
  if (state.map === null) return refuse("This campaign has no map.");
  const pacing = game.ruleset.pacing(game, group);
  const rates = Object.keys(rules.terrains).flatMap((terrain) =>
    [[], WAYS].map((ways) => pacing.turnsPerMile(terrain, ways)),
  );
  const cheapest = Math.min(...rates) * state.map.milesPerHex;

  const hexes: Hex[] = [];
  for (const stop of stops) {
    const path = findWay(
      game,
      hexes.at(-1) ?? group.believed,
      stop,
      crossingCosts(game, group, pacing, aversion),
      cheapest,
    );
    if (path === undefined) {
      return refuse(
        `There is no way on foot to ${placeName(state, stop)}. To put them there, make a correction.`,
      );
    }
    hexes.push(...path.hexes);
  }
  return hexes;
}

/** Straight on from where the group believes it is, up to impassable ground or the edge of the map. */
export function plotHeading(game: Game, group: Group, heading: CompassPoint): Result<Hex[]> {
  const { map } = game.state;
  if (map === null) return refuse("This campaign has no map.");
  const hexes: Hex[] = [];
  for (let from = group.believed; ; ) {
    const to = nextHexOn(map.layout, from, heading);
    if (crossing(game, from, directionTo(from, to), to) === undefined) break;
    hexes.push(to);
    from = to;
  }
  return hexes.length > 0
    ? hexes
    : refuse(`There is no way ${heading} on foot from ${placeName(game.state, group.believed)}.`);
}

/** The way on from where a group believes it is: along a heading if it holds one, or else to `goal`. */
export function plotOnward(game: Game, group: Group, goal: Hex, heading?: CompassPoint): Result<Hex[]> {
  return heading === undefined ? plotCourse(game, group, [goal]) : plotHeading(game, group, heading);
}

const milesWalked = ({ journey }: Group, hexes: readonly Hex[]) =>
  keepsProgress(journey, hexes[0]) ? journey.progress : 0;

/** Infinite for a course that is blocked. */
function turnsAlong(game: Game, group: Group, hexes: readonly Hex[]): number {
  const cost = crossingCosts(game, group, game.ruleset.pacing(game, group));
  const left = 1 - milesWalked(group, hexes) / milesPerHex(game.state);
  return hexes.reduce((sum, to, index) => {
    const from = hexes[index - 1] ?? group.believed;
    return sum + cost(from, directionTo(from, to), to) * (index === 0 ? left : 1);
  }, 0);
}

/** How far a course is, and how long it takes if nothing goes wrong. */
export function measureCourse(
  game: Game,
  group: Group,
  hexes: readonly Hex[],
): { miles: number; time: string } {
  const turns = turnsAlong(game, group, hexes);
  const pacing = game.ruleset.pacing(game, group);
  return {
    miles: hexes.length * milesPerHex(game.state) - milesWalked(group, hexes),
    time: Number.isFinite(turns) ? pacing.describe(pacing.turnsInAll?.(turns) ?? turns) : "blocked",
  };
}

/** A group that has strayed makes for its course this many hexes on, so as not to double back. */
const REJOINS_AFTER = 2;

/** Takes a group that has found its bearings back to the way that it chose, which may not be the quickest. */
export function rejoin(context: Context, group: Group): void {
  const { journey, believed } = group;
  if (journey.heading !== undefined) {
    replot(context, group);
    return;
  }
  const { path } = journey;
  const gaps = path.map((hex) => distance(hex, believed));
  const from = Math.min(gaps.indexOf(Math.min(...gaps)) + REJOINS_AFTER, path.length - 1);
  const back = (gaps.at(-1) ?? 0) === 0 ? undefined : plotCourse(context, group, path.slice(from, from + 1));
  if (back === undefined || isRefusal(back)) replot(context, group);
  else setCourse(journey, [...back, ...path.slice(from + 1)]);
}

/** Plots a group's course afresh, after it or the map has moved. If there is no way left, it halts. */
export function replot(context: Context, group: Group): void {
  const { destination, heading } = group.journey;
  if (destination === null) return;
  const course = plotOnward(context, group, destination, heading);
  setCourse(group.journey, isRefusal(course) ? [] : course, heading);
  if (!isRefusal(course)) return;
  context.report(events.courseLost, course);
  context.alert();
}

/** The chosen stops that are still to come. They are matched from the end, since a course may cross itself. */
function stopsAhead({ via = [], path }: Journey): Hex[] {
  const ahead: Hex[] = [];
  for (const hex of path.toReversed()) {
    const stop = via[via.length - 1 - ahead.length];
    if (stop !== undefined && sameHex(stop, hex)) ahead.unshift(stop);
  }
  return ahead;
}

/** Sums of the same crossings in another order differ by less than this. */
const ROUNDING = 1e-9;

/**
 * After the map has changed, a group takes any quicker way through its stops, and finds another if its own is
 * blocked. `game` is the map as it now stands.
 */
export function reviewCourse(context: Context, game: Game, group: Group): void {
  const { journey } = group;
  if (journey.destination === null) return;
  const turns = turnsAlong(game, group, journey.path);
  const course =
    journey.heading === undefined
      ? plotCourse(game, group, [...stopsAhead(journey), journey.destination])
      : undefined;
  if (course === undefined || isRefusal(course)) replot(context, group);
  else if (!(turns <= turnsAlong(game, group, course) + ROUNDING)) {
    setCourse(journey, course);
    context.report(events.courseChanged, game.state, group, measureCourse(game, group, course).time);
  }
}

/** Plotting is slow, so only this many of the nearest places, as the crow flies, are tried. */
const CONSIDERED = 4;

/** The way to each of the nearest of some places, shortest first, from where the group believes it is. */
export function nearestCourses<Place extends { hex: Hex }>(
  game: Game,
  group: Group,
  places: readonly Place[],
): (Place & { path: Hex[] })[] {
  return places
    .toSorted((a, b) => distance(a.hex, group.believed) - distance(b.hex, group.believed))
    .slice(0, CONSIDERED)
    .flatMap((place) => {
      const path = plotCourse(game, group, [place.hex]);
      return isRefusal(path) ? [] : [{ ...place, path }];
    })
    .sort((a, b) => a.path.length - b.path.length);
}
