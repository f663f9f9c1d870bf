import {
  DIRECTIONS,
  directionTo,
  distance,
  type Hex,
  hexKey,
  neighbour,
  sameHex,
  turned,
} from "../../base/hex/hex";
import { findPath } from "../../base/hex/pathfinding";
import { certain } from "../../base/result";
import { groundAt } from "../map/atlas";
import type { Country } from "../state";
import { crossing } from "./stretches";

/** Clockwise or anticlockwise, in sixths of a turn. */
type Hand = 1 | 5;

/**
 * Takes a walker whose course is barred at its first step along the shore, until they meet the course again, and
 * gives the whole of the new course. No step depends on anything but the hexes beside them. The first time that
 * the shore leads to the edge of the map, they go back and try the other way. Undefined if it only leads round.
 */
export function alongShore(country: Country, start: Hex, course: readonly Hex[]): Hex[] | undefined {
  const places = new Map(course.map((hex, at) => [hexKey(hex), at]));
  const barred = directionTo(start, certain(course[0]));

  // A walker can step off a bridge where they could not step back on, and would then be on another shore.
  const isOpen = (from: Hex, side: number, to = neighbour(from, side)) =>
    crossing(country, from, side, to) !== undefined &&
    crossing(country, to, turned(side, 3), from) !== undefined;
  const isEdge = (hex: Hex) =>
    DIRECTIONS.some((side) => groundAt(country.state, neighbour(hex, side)) === undefined);
  const firstOpen = (from: Hex, after: number, hand: Hand) =>
    DIRECTIONS.map((turns) => turned(after, hand * (turns + 1))).find((side) => isOpen(from, side));

  function backFrom(end: Hex, walked: readonly Hex[]): Hex[] {
    const trodden = new Set([start, ...walked].map(hexKey));
    const cost = (from: Hex, side: number, to: Hex) =>
      trodden.has(hexKey(to)) && isOpen(from, side) ? 1 : Number.POSITIVE_INFINITY;
    return certain(findPath(end, start, cost, 1)).hexes;
  }

  function follow(hand: Hand, mayTurnBack: boolean): Hex[] | undefined {
    const walked: Hex[] = [];
    const first = firstOpen(start, barred, hand);
    for (let [from, side] = [start, first]; side !== undefined; ) {
      const to = neighbour(from, side);
      walked.push(to);
      const met = places.get(hexKey(to));
      if (met !== undefined) return walked.concat(course.slice(met + 1));
      if (mayTurnBack && isEdge(to)) {
        const other = follow(hand === 1 ? 5 : 1, false);
        return other && walked.concat(backFrom(to, walked), other);
      }
      [from, side] = [to, firstOpen(to, turned(side, 3), hand)];
      if (side === first && sameHex(from, start)) break;
    }
    return undefined;
  }

  const leftAfter = (hand: Hand) =>
    distance(neighbour(start, firstOpen(start, barred, hand) ?? barred), certain(course.at(-1)));
  return follow(leftAfter(1) <= leftAfter(5) ? 1 : 5, true);
}
