import { DIRECTIONS } from "../../base/hex/hex";
import type { Point } from "../../base/hex/layout";
import { WAYS, type Way } from "../map/atlas";
import { INK, mixed } from "./colours";
import { isWater } from "./cover";
import { type Cell, next } from "./patch";
import { along, between, moved, type Stroke, type Style } from "./pen";
import { jitter, wobbled } from "./wobble";

/** How freely each way wanders, and to which side of a hex's edge it keeps, so that a road can run beside a river. */
const HABITS: Record<Way, { wander: number; keeps: number }> = {
  river: { wander: 1.4, keeps: 0.14 },
  road: { wander: 0.6, keeps: -0.1 },
  trail: { wander: 0.8, keeps: -0.04 },
};

/** Where a way crosses a side and how it heads in. Both hexes work out the same, each without the other. */
function crossing(cell: Cell, direction: number, way: Way): { at: Point; inward: Point } {
  const other = next(cell, direction);
  const { wander, keeps } = HABITS[way];
  const chance = (salt: number) =>
    jitter(cell.q + other.q, cell.r + other.r, WAYS.indexOf(way) * 2 + salt) * wander;
  const normal = { x: (cell.x - other.x) / Math.sqrt(3), y: (cell.y - other.y) / Math.sqrt(3) };
  const side = { x: -normal.y, y: normal.x };
  return {
    at: moved(between(cell, other, 0.5), side, (keeps + chance(0) * 0.17) * (direction < 3 ? 1 : -1)),
    inward: moved(normal, side, chance(1) * 0.45),
  };
}

const exitsOf = ({ look }: Cell, way: Way) =>
  DIRECTIONS.filter((direction) => (look?.[way] ?? 0) & (1 << direction));

export const isOpenWater = ({ kind, look }: Cell) => kind !== undefined && isWater(look);

/** A river that ends on a shore is drawn on to the water, by the straightest way. */
function outfallOf(cell: Cell): number[] {
  const [exit, ...others] = exitsOf(cell, "river");
  if (exit === undefined || others.length > 0 || isOpenWater(next(cell, exit))) return [];
  const turns = [3, 2, 4, 1, 5].map((turn) => (exit + turn) % 6);
  return turns.filter((direction) => isOpenWater(next(cell, direction))).slice(0, 1);
}

/** Where a river runs out from a hex of land into open water. It has no banks there, and is soon lost. */
export function mouthsOf(cell: Cell): Point[][] {
  return [...exitsOf(cell, "river"), ...outfallOf(cell)]
    .filter((direction) => isOpenWater(next(cell, direction)))
    .map((direction) => crossing(cell, direction, "river"))
    .map(({ at, inward }) => [at, moved(at, inward, -0.24)]);
}

/** A way that passes through is one curve. One that ends, forks or comes to a site runs to the middle. */
export function wayThrough(cell: Cell, way: Way, pieces: number): Point[][] {
  const exits = [...exitsOf(cell, way), ...(way === "river" ? outfallOf(cell) : [])];
  const ends = exits.map((each) => crossing(cell, each, way));
  const curve = (points: [Point, Point, Point, Point]) =>
    Array.from({ length: pieces + 1 }, (_, piece) =>
      wobbled(
        along(points, piece / pieces),
        Math.sin((piece / pieces) * Math.PI) ** 2 * Math.min(HABITS[way].wander, 1) * 0.6,
      ),
    );
  const [from, to] = ends;
  const visits = cell.look?.marked && way !== "river";
  if (from !== undefined && to !== undefined && ends.length === 2 && !visits) {
    const reach = Math.hypot(to.at.x - from.at.x, to.at.y - from.at.y) * 0.2 + 0.25;
    return [curve([from.at, moved(from.at, from.inward, reach), moved(to.at, to.inward, reach), to.at])];
  }
  const middle = visits ? cell : wobbled(cell, 0.6);
  return ends.map(({ at, inward }) => curve([at, moved(at, inward, 0.35), between(middle, at, 0.3), middle]));
}

/** The strokes that make a way, the lowest first. Far out, a way keeps a pixel or two of width. */
export function strokesOf(way: Way, { size, river, road }: Style): Stroke[] {
  const pixel = 1 / size;
  const edged = (colour: string, edge: string, width: number) => [
    { colour: edge, width: width + Math.max(0.06, 1.2 * pixel) },
    { colour, width },
  ];
  if (way === "river") return edged(river, mixed(river, INK, 0.62), Math.max(0.13, 1.7 * pixel));
  if (way === "road") return edged(road, mixed(road, INK, 0.8), Math.max(0.075, 1.3 * pixel));
  return [
    { colour: road, width: Math.max(0.11, 1.5 * pixel), opacity: 0.45 },
    { colour: mixed(road, INK, 0.85), width: Math.max(0.05, pixel), dash: [0.11, 0.13] },
  ];
}
