import { type CompassPoint, nextHexOn } from "../../base/hex/compass";
import { directionTo, distance, type Hex, sameHex, within } from "../../base/hex/hex";
import { sumOf } from "../../base/numbers";
import { atOnce, type Pieces } from "../../base/pieces";
import { isRefusal, type Result, refuse } from "../../base/result";
import { findWay } from "../../world/journey/find-way";
import { type Journey, keepsProgress, setCourse } from "../../world/journey/journey";
import { crossing, milesPerHex } from "../../world/journey/stretches";
import { sightingAt } from "../../world/knowledge/knowledge";
import { isAstray } from "../../world/knowledge/lost-map";
import { groundAt, placeName } from "../../world/map/atlas";
import { terrainOf } from "../../world/map/terrain";
import type { Group } from "../../world/state";
import type { Context, Game } from "../ruleset";
import { type Aversion, cheapestCrossing, costsAlong, expectedCosts, trueCosts } from "./costs";
import * as events from "./events";
import { Wayfinder } from "./wayfinding";

const NO_MAP = refuse("This campaign has no map.");

const noWayTo = ({ state }: Game, stop: Hex) =>
  refuse(`There is no way on foot to ${placeName(state, stop)}. To put them there, make a correction.`);

export const isOpen = (game: Game, from: Hex, to: Hex) =>
  distance(from, to) === 1 && crossing(game, from, directionTo(from, to), to) !== undefined;

const isImpassable = ({ rules }: Game, ground: { terrain: string } | undefined) =>
  ground !== undefined && terrainOf(rules.terrains, ground.terrain).impassable;

/**
 * The way that a group finds through each of `stops`, from where it believes it is and by what it knows. It
 * passes over a stop on the way that turns out to be out of reach, such as one in a lake that it had not seen.
 */
export function plotCourse(game: Game, group: Group, stops: readonly Hex[]): Result<Hex[]> {
  return atOnce(plotCourseInPieces(game, group, stops));
}

/** A way round that meets a course this few hexes further on takes it up from there. */
const MOST_PASSED_OVER = 4;

/** The stop at `at` and the few after it, as far as they are a course that is given hex by hex. */
function hexByHexFrom(stops: readonly Hex[], at: number): Hex[] {
  const next = stops.slice(at, at + 1 + MOST_PASSED_OVER);
  const gap = next.findIndex((stop, step) => distance(stops[at + step - 1] ?? stop, stop) !== 1);
  return gap < 0 ? next : next.slice(0, gap);
}

export function* plotCourseInPieces(game: Game, group: Group, stops: readonly Hex[]): Pieces<Result<Hex[]>> {
  if (game.state.map === null) return NO_MAP;
  const wayfinder = new Wayfinder(game, group);
  const hexes: Hex[] = [];
  let reached = -1;
  for (const [at, stop] of stops.entries()) {
    if (at <= reached) continue;
    const from = hexes.at(-1) ?? group.believed;
    // A course that is given hex by hex is walked as it is given.
    const way = stops.length > 1 && isOpen(game, from, stop) ? [stop] : yield* wayfinder.between(from, stop);
    if (way === undefined) {
      if (at === stops.length - 1 || isImpassable(game, sightingAt(game.state.knowledge, group, stop)))
        return noWayTo(game, stop);
      continue;
    }
    // Those who have gone round a lake do not double back for the hexes that they missed.
    const onward = hexByHexFrom(stops, at);
    for (const hex of way) {
      hexes.push(hex);
      reached = at + onward.findIndex((later) => sameHex(later, hex));
      if (reached >= at) break;
    }
  }
  return hexes;
}

/** The quickest way through each of `stops` for someone who knows the whole map. */
export function* plotTrueCourse(
  game: Game,
  group: Group,
  stops: readonly Hex[],
  aversion?: Aversion,
): Pieces<Result<Hex[]>> {
  if (game.state.map === null) return NO_MAP;
  const pacing = game.ruleset.pacing(game, group);
  const [costs, cheapest] = [trueCosts(game, group, pacing, aversion), cheapestCrossing(game, pacing)];
  const hexes: Hex[] = [];
  for (const stop of stops) {
    const path = yield* findWay(game, hexes.at(-1) ?? group.believed, stop, costs, cheapest);
    if (path === undefined) return noWayTo(game, stop);
    hexes.push(...path.hexes);
  }
  return hexes;
}

/** Straight on from where the group believes it is, up to impassable ground or the edge of the map. */
export function plotHeading(game: Game, group: Group, heading: CompassPoint): Result<Hex[]> {
  const { map } = game.state;
  if (map === null) return NO_MAP;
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

/** Infinite for a course that is blocked. A lost group's course lies over its own map, and not the true one. */
function turnsAlong(game: Game, group: Group, hexes: readonly Hex[]): number {
  const pacing = game.ruleset.pacing(game, group);
  const sumBy = (costs: typeof expectedCosts | typeof trueCosts) =>
    sumOf(costsAlong(costs(game, group, pacing), group.believed, hexes));
  const truly = sumBy(trueCosts);
  const whole = Number.isFinite(truly) || !isAstray(group) ? truly : sumBy(expectedCosts);
  const [next] = hexes;
  const ground = next && crossing(game, group.believed, directionTo(group.believed, next), next);
  return whole - (ground ? pacing.turnsPerMile(ground.terrain, ground.ways) * milesWalked(group, hexes) : 0);
}

/** Whether a group's course crosses ground that nobody can, as one that was plotted while it was lost may. */
export function isBlocked(game: Game, { believed, journey: { path } }: Group): boolean {
  return path.some((to, at) => !isOpen(game, path[at - 1] ?? believed, to));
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
  if (back === undefined || isRefusal(back)) {
    replot(context, group);
    return;
  }
  setCourse(journey, [...back, ...path.slice(from + 1)]);
  if (isAstray(group) || !isBlocked(context, group)) return;
  const round = plotCourse(context, group, journey.path);
  if (isRefusal(round)) replot(context, group);
  else setCourse(journey, round);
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

/** Whether a course passes near impassable ground that the group has yet to see, and so may turn for it. */
export function passesUnseenShore(game: Game, group: Group): boolean {
  const { state } = game;
  const isUnseenShore = (hex: Hex) =>
    isImpassable(game, groundAt(state, hex)) && sightingAt(state.knowledge, group, hex) === undefined;
  return group.journey.path.some((hex) => within(hex, state.settings.sight).some(isUnseenShore));
}

/** Plots the rest of a course by what the group will now see on the way. It keeps its stops, and any crossing that it has begun. */
export function reconsiderCourse(game: Game, group: Group): void {
  const { journey } = group;
  if (journey.heading !== undefined) return;
  const begun = journey.progress > 0 ? journey.path.slice(0, 1) : [];
  const course = plotCourse(game, group, [...begun, ...stopsAhead(journey), ...journey.path.slice(-1)]);
  if (!isRefusal(course) && course.length > 0) journey.path = course;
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

export interface CourseTo {
  hex: Hex;
  path: Hex[];
}

/** The ways to the `most` nearest of some hexes, shortest first, from where the group believes it is. */
export function nearestCourses(
  game: Game,
  group: Group,
  hexes: readonly Hex[],
  most = CONSIDERED,
): CourseTo[] {
  const away = (hex: Hex) => distance(hex, group.believed);
  // There may be thousands, and plain numbers are sorted many times sooner than hexes.
  const farthest = Float64Array.from(hexes.map(away)).sort()[CONSIDERED - 1] ?? Number.POSITIVE_INFINITY;
  const nearest = hexes.filter((hex) => away(hex) <= farthest).sort((a, b) => away(a) - away(b));
  const courses: CourseTo[] = [];
  for (const hex of nearest.slice(0, CONSIDERED)) {
    // No way is shorter than the crow's.
    if (away(hex) >= (courses[most - 1]?.path.length ?? Number.POSITIVE_INFINITY)) break;
    const path = plotCourse(game, group, [hex]);
    if (!isRefusal(path)) courses.push({ hex, path });
    courses.sort((a, b) => a.path.length - b.path.length);
  }
  return courses.slice(0, most);
}
