import { DIRECTIONS, type Hex, neighbour, STEPS } from "../../base/hex/hex";
import { centreOf, type Point } from "../../base/hex/layout";
import { certain } from "../../base/result";
import { inBox } from "../map/picture";
import { between, type CellLook, type Land, moved } from "./pen";

/** A hex in a drawing. */
export interface Cell extends Hex, Point {
  look: CellLook | undefined;
  pictured: boolean;
  /** Hexes of one kind are drawn as one area. A hex that is blank, pictured or off the map has none. */
  kind: string | undefined;
  /** It is among the hexes being drawn, and not only a neighbour of one. */
  drawn: boolean;
  around: Cell[];
}

/** The points along one side of a hex, clockwise. */
export type Side = (cell: Cell, direction: number) => readonly Point[];

export const next = (cell: Cell, direction: number) => certain(cell.around[direction % 6]);

/** Some hexes of a land, each knowing its neighbours. */
export function patchOf(land: Land, hexes: Iterable<Hex>) {
  const { orientation } = land.layout;
  const found = new Map<number, Cell>();
  function cellAt(hex: Hex): Cell {
    const key = hex.q * 2 ** 21 + hex.r;
    let cell = found.get(key);
    if (cell === undefined) {
      const centre = centreOf(orientation, hex);
      const look = land.cell(hex);
      const pictured = land.picture !== undefined && inBox(land.picture.box, centre);
      const kind = look === undefined || look.blank || pictured ? undefined : look.colour + look.glyph;
      cell = { q: hex.q, r: hex.r, x: centre.x, y: centre.y, look, pictured, kind, drawn: false, around: [] };
      found.set(key, cell);
    }
    return cell;
  }
  const cells = Array.from(hexes, cellAt);
  for (const cell of cells) {
    cell.drawn = true;
    cell.around = DIRECTIONS.map((direction) => cellAt(neighbour(cell, direction)));
  }

  const steps = STEPS.map((step) => centreOf(orientation, step));
  const corners = steps.map((step, at) =>
    between({ x: 0, y: 0 }, moved(step, certain(steps[(at + 5) % 6])), 1 / 3),
  );
  /** The corner at which a side begins. */
  const corner = (cell: Point, direction: number) => moved(cell, certain(corners[direction % 6]));
  const straight: Side = (cell, direction) => [corner(cell, direction), corner(cell, direction + 1)];
  return { cells, corner, straight };
}
export type Patch = ReturnType<typeof patchOf>;

/** The loops that bound some hexes, holes and all. Each ends where it began. */
export function outlinesOf(cells: readonly Cell[], side: Side): Point[][] {
  /** For each hex, a bit for each side that has been traced. */
  const traced = new Map(cells.map((cell) => [cell, 0]));
  const isOpen = (cell: Cell, direction: number) => ((traced.get(cell) ?? 0) & (1 << direction)) === 0;
  const loops: Point[][] = [];
  for (const first of cells) {
    for (const start of DIRECTIONS) {
      if (traced.has(next(first, start)) || !isOpen(first, start)) continue;
      const loop: Point[] = [];
      let cell = first;
      let direction = start;
      while (isOpen(cell, direction)) {
        traced.set(cell, (traced.get(cell) ?? 0) | (1 << direction));
        loop.pop();
        loop.push(...side(cell, direction));
        const ahead = next(cell, direction + 1);
        direction = (direction + (traced.has(ahead) ? 5 : 1)) % 6;
        if (traced.has(ahead)) cell = ahead;
      }
      loops.push(loop);
    }
  }
  return loops;
}

/** Sorts hexes by a key, in the order of the keys. One that has no key is left out. */
export function sorted(
  cells: readonly Cell[],
  keyOf: (cell: Cell) => string | undefined,
): [string, Cell[]][] {
  const groups = new Map<string, Cell[]>();
  for (const cell of cells) {
    const key = keyOf(cell);
    if (key === undefined) continue;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(cell);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}
