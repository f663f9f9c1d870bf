import { z } from "zod";
import { certain } from "../refusal";
import { type Hex, roundHex } from "./hex";

const cellSchema = z.object({ column: z.int(), row: z.int() });
/** A hex by the GM's own column and row numbers. */
export type Cell = z.infer<typeof cellSchema>;

export const layoutSchema = z.object({
  orientation: z.enum(["flat", "pointy"]),
  /** Which of the GM's columns sit lower (flat), or which rows sit to the right (pointy). */
  shifted: z.enum(["odd", "even"]),
  /** The cell at axial 0,0. It never moves, so a map can grow without renumbering. */
  origin: cellSchema,
  first: cellSchema,
  last: cellSchema,
});
export type Layout = z.infer<typeof layoutSchema>;

export interface Point {
  x: number;
  y: number;
}

/** How many whole hexes the axial axis has slanted by the time it reaches this column or row. */
function slant(layout: Layout, line: number, originLine: number): number {
  const lead = layout.shifted === "even" ? 1 : 0;
  return Math.floor((line + lead) / 2) - Math.floor((originLine + lead) / 2);
}

export function hexAt(layout: Layout, { column, row }: Cell): Hex {
  const { origin } = layout;
  const q = column - origin.column;
  const r = row - origin.row;
  return layout.orientation === "flat"
    ? { q, r: r - slant(layout, column, origin.column) }
    : { q: q - slant(layout, row, origin.row), r };
}

export function cellOf(layout: Layout, { q, r }: Hex): Cell {
  const { origin } = layout;
  const column = q + origin.column;
  const row = r + origin.row;
  return layout.orientation === "flat"
    ? { column, row: row + slant(layout, column, origin.column) }
    : { column: column + slant(layout, row, origin.row), row };
}

export function* hexesOf(layout: Layout): Generator<Hex> {
  for (let column = layout.first.column; column <= layout.last.column; column++) {
    for (let row = layout.first.row; row <= layout.last.row; row++) yield hexAt(layout, { column, row });
  }
}

function twoDigits(value: number): string {
  return (value < 0 ? "-" : "") + String(Math.abs(value)).padStart(2, "0");
}

/** "0403"; past 99 the parts are joined by a dot, as in "104.03". */
export function labelOf(layout: Layout, hex: Hex): string {
  const { column, row } = cellOf(layout, hex);
  const wide = Math.abs(column) > 99 || Math.abs(row) > 99;
  return twoDigits(column) + (wide ? "." : "") + twoDigits(row);
}

/** Reads "0403", "403", "04.03" or "4, 3". */
export function readLabel(layout: Layout, label: string): Hex | undefined {
  const text = label.trim();
  const parts = /^(-?\d{1,5})[.,\s]+(-?\d{1,5})$/.exec(text) ?? /^(-?\d{1,2})(-?\d\d)$/.exec(text);
  return parts === null ? undefined : hexAt(layout, { column: Number(parts[1]), row: Number(parts[2]) });
}

const COMPASS = {
  flat: ["north", "north-east", "south-east", "south", "south-west", "north-west"],
  pointy: ["north-west", "north-east", "east", "south-east", "south-west", "west"],
};

export function compass(orientation: Layout["orientation"], direction: number): string {
  return certain(COMPASS[orientation][direction]);
}

const ROOT_3 = Math.sqrt(3);

/** A hex's centre, in units of the distance from a centre to a corner. */
export function centreOf(orientation: Layout["orientation"], { q, r }: Hex): Point {
  return orientation === "flat"
    ? { x: 1.5 * q, y: ROOT_3 * (r + q / 2) }
    : { x: ROOT_3 * (q + r / 2), y: 1.5 * r };
}

export function hexUnder(orientation: Layout["orientation"], { x, y }: Point): Hex {
  return orientation === "flat"
    ? roundHex(x / 1.5, y / ROOT_3 - x / 3)
    : roundHex(x / ROOT_3 - y / 3, y / 1.5);
}

/** The corners of a hex centred on 0,0, clockwise. */
export function cornersOf(orientation: Layout["orientation"]): Point[] {
  const start = orientation === "flat" ? 0 : Math.PI / 6;
  return Array.from({ length: 6 }, (_, corner) => ({
    x: Math.cos(start + (corner * Math.PI) / 3),
    y: Math.sin(start + (corner * Math.PI) / 3),
  }));
}
