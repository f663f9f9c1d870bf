import { z } from "zod";
import { certain } from "../result";
import { type Hex, roundHex } from "./hex";

const cellSchema = z.object({ column: z.int(), row: z.int() });
/** A hex by the GM's own column and row numbers. */
export type Cell = z.infer<typeof cellSchema>;

export const NUMBERINGS = {
  joined: "0403",
  dotted: "04.03",
  lettered: "D3",
  alternating: "A02, B03: even and odd in turn",
};

export const layoutSchema = z.object({
  orientation: z.enum(["flat", "pointy"]),
  /** Which of the GM's columns sit lower (flat), or which rows sit to the right (pointy). */
  shifted: z.enum(["odd", "even"]),
  /** The cell at axial 0,0. It never moves, so a map can grow without renumbering. */
  origin: cellSchema,
  first: cellSchema,
  last: cellSchema,
  /** How a hex's number is written. With none, it is joined. */
  numbering: z.enum(["joined", "dotted", "lettered", "alternating"]).optional(),
  rowFirst: z.boolean().optional(),
  /** Where numbers alternate, the shifted lines have the odd ones, and not the even. */
  shiftedAreOdd: z.boolean().optional(),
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

export function holds(layout: Layout, hex: Hex): boolean {
  const { column, row } = cellOf(layout, hex);
  const { first, last } = layout;
  return column >= first.column && column <= last.column && row >= first.row && row <= last.row;
}

export function sizeOf({ first, last }: Layout): { columns: number; rows: number } {
  return { columns: last.column - first.column + 1, rows: last.row - first.row + 1 };
}

/** 1 is A and 27 is AA, as in a spreadsheet. */
function letters(value: number): string {
  return value < 1
    ? ""
    : letters(Math.floor((value - 1) / 26)) + String.fromCharCode(65 + ((value - 1) % 26));
}

/** The columns of a flat map, or the rows of a pointy one, are its lines. Every other line is shifted. */
export function axesOf({ orientation }: Pick<Layout, "orientation">) {
  return orientation === "flat"
    ? ({ line: "column", along: "row" } as const)
    : ({ line: "row", along: "column" } as const);
}

export function isShifted({ shifted }: Pick<Layout, "shifted">, line: number): boolean {
  return (line % 2 === 0) === (shifted === "even");
}

/** Alternating numbers count half hexes along a line. This is the number of its hex 0. */
function halfStart(layout: Layout, line: number): number {
  return Number(isShifted(layout, line)) - Number(!layout.shiftedAreOdd);
}

/** A cell's column and row as its label gives them, which differs only where numbers alternate. */
export function asWritten(layout: Layout, cell: Cell): Cell {
  if (layout.numbering !== "alternating") return cell;
  const { line, along } = axesOf(layout);
  return { ...cell, [along]: 2 * cell[along] + halfStart(layout, cell[line]) };
}

function fromWritten(layout: Layout, written: Cell): Cell | undefined {
  if (layout.numbering !== "alternating") return written;
  const { line, along } = axesOf(layout);
  const place = (written[along] - halfStart(layout, written[line])) / 2;
  return Number.isInteger(place) ? { ...written, [along]: place } : undefined;
}

const isLettered = ({ numbering }: Layout) => numbering === "lettered" || numbering === "alternating";

/** With alternating numbers, the letter always names the line. */
function rowLeads({ numbering, orientation, rowFirst = false }: Layout): boolean {
  return numbering === "alternating" ? orientation === "pointy" : rowFirst;
}

/** "0403"; past 99 the parts are joined by a dot, as in "104.03". So are those that have no letter. */
export function labelOf(layout: Layout, hex: Hex): string {
  const { column, row } = asWritten(layout, cellOf(layout, hex));
  const [lead, rest] = rowLeads(layout) ? [row, column] : [column, row];
  const { numbering = "joined" } = layout;
  if (isLettered(layout) && lead > 0 && rest >= 0)
    return letters(lead) + (numbering === "lettered" ? rest : twoDigits(rest));
  const dotted = numbering !== "joined" || Math.abs(column) > 99 || Math.abs(row) > 99;
  return twoDigits(lead) + (dotted ? "." : "") + twoDigits(rest);
}

/** Reads "0403", "403", "04.03", "4, 3" or "D3", column first. */
export function readCellLabel(label: string): Cell | undefined {
  const text = label.trim();
  const [, word, number] = /^([a-z]{1,3})[-. ]?(\d{1,4})$/i.exec(text) ?? [];
  if (word !== undefined) {
    const column = [...word.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    return { column, row: Number(number) };
  }
  const parts = /^(-?\d{1,5})[.,\s]+(-?\d{1,5})$/.exec(text) ?? /^(-?\d{1,2})(-?\d\d)$/.exec(text);
  return parts === null ? undefined : { column: Number(parts[1]) + 0, row: Number(parts[2]) + 0 };
}

/** Letters count only on a lettered map: on any other, "B2" may be the name of a site. */
export function readLabel(layout: Layout, label: string): Hex | undefined {
  const read = !isLettered(layout) && /[a-z]/i.test(label) ? undefined : readCellLabel(label);
  const cell = read && fromWritten(layout, rowLeads(layout) ? { column: read.row, row: read.column } : read);
  return cell && hexAt(layout, cell);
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

/** The corners of the smallest block that holds some cells. There must be at least one. */
export function cornersAround(cells: readonly Cell[]): [least: Cell, most: Cell] {
  const extreme = (pick: (a: number, b: number) => number) =>
    cells.reduce((a, b) => ({ column: pick(a.column, b.column), row: pick(a.row, b.row) }));
  return [extreme(Math.min), extreme(Math.max)];
}
