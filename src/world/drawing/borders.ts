import type { Point } from "../../base/hex/layout";
import { type Cell, next, type Patch, type Side } from "./patch";
import { along, between, moved } from "./pen";
import { wobbled } from "./wobble";

/** How far a corner is drawn in toward the hex that it belongs to alone, which takes the zigzag out of a border. */
const ROUNDING = 0.17;

export const isBorder = (cell: Cell, other: Cell) =>
  cell.kind !== other.kind && cell.kind !== undefined && other.kind !== undefined;

/**
 * Sides as they are drawn: where two terrains meet, a wandering line of `pieces` pieces. A corner that touches a blank
 * hex stays put, and so a border never strays into what is unknown.
 */
export function naturalSides({ corner, straight }: Patch, pieces: number): Side {
  /** One end of a border, which leaves it toward `far`. */
  function end(at: Point, far: Point, cell: Cell, other: Cell, third: Cell) {
    const alone = third.kind === cell.kind ? other : third.kind === other.kind ? cell : undefined;
    const loose = third.kind === undefined ? 0 : 1;
    if (alone === undefined) return { at, handle: between(at, far, 0.3), loose };
    const inward = { x: alone.x - at.x, y: alone.y - at.y };
    const onward = Math.sign((far.x - at.x) * -inward.y + (far.y - at.y) * inward.x);
    const rounded = moved(at, inward, ROUNDING);
    return { at: rounded, handle: moved(rounded, { x: -inward.y, y: inward.x }, onward * 0.3), loose };
  }

  const drawn = new Map<Cell, Point[][]>();
  return (cell, direction) => {
    const other = next(cell, direction);
    if (pieces === 0 || !isBorder(cell, other)) return straight(cell, direction);
    const known = drawn.get(cell)?.[direction] ?? drawn.get(other)?.[(direction + 3) % 6]?.toReversed();
    if (known !== undefined) return known;
    const [start, finish] = [corner(cell, direction), corner(cell, direction + 1)];
    const from = end(start, finish, cell, other, next(cell, direction + 5));
    const to = end(finish, start, cell, other, next(cell, direction + 1));
    const points: Point[] = [];
    for (let piece = 0; piece <= pieces; piece++) {
      const share = piece / pieces;
      const strength = Math.min(from.loose + share * 1.5, to.loose + (1 - share) * 1.5, 1);
      points.push(wobbled(along([from.at, from.handle, to.handle, to.at], share), strength));
    }
    const sides = drawn.get(cell) ?? [];
    sides[direction] = points;
    drawn.set(cell, sides);
    return points;
  };
}
