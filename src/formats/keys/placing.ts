import type { Hex } from "../../base/hex/hex";
import { type Cell, cellOf, type Layout, readLabel } from "../../base/hex/layout";
import { alternates, alternatingLayout } from "../../base/hex/numbering";
import { certain, isRefusal, type Result, refuse } from "../../base/result";
import { capitalised, quoted } from "../../base/words";
import { layoutAround } from "../imported-map";
import type { LeftOut } from "../warnings";
import { cellFrom, labelMender, straysAmong } from "./labels";
import type { KeyOptions, KeyRow, KeyTable } from "./table";

interface Numbered {
  row: KeyRow;
  /** Its hex number, with a spreadsheet's damage undone. */
  label: string;
  cell: Cell;
}

/** The grid of a new map, which a key gives only by the look of its numbers. */
function layoutFor(rows: readonly Numbered[], options: KeyOptions): Result<Layout> {
  const { orientation = "flat" } = options;
  const cells = rows.map(({ cell }) => cell);
  const written = (style: RegExp) => rows.slice(0, 20).every(({ label }) => style.test(label));
  const lettered = written(/^[a-z]/i);
  if (lettered) {
    const [even, odd] = [0, 1].map((parity) =>
      cells.filter(({ column, row }) => (column + row) % 2 === parity),
    );
    const most = [even, odd].find((kind) => (kind?.length ?? 0) * 2 >= cells.length) ?? [];
    // One slip in twenty numbers does not hide the pattern.
    if (options.alternating ?? (most.length >= cells.length * 0.95 && alternates(most)))
      return alternatingLayout(most, orientation);
  }
  const around = layoutAround(cells);
  if (isRefusal(around)) return around;
  const fromZero = (orientation === "flat" ? around.first.column : around.first.row) === 0;
  return {
    ...around,
    orientation,
    shifted: options.shifted ?? (fromZero ? "odd" : "even"),
    origin: fromZero ? { column: 0, row: 0 } : around.origin,
    ...(lettered && { numbering: "lettered" }),
    ...(written(/^\d\d?\.\d+$/) && { numbering: "dotted" }),
  };
}

const hexOn = (layout: Layout, { column, row }: Cell) => readLabel(layout, `${column},${row}`);

/** Finds each row's hex, and the smallest map that holds them: a new one, or `onto` grown. */
export function placeRows(
  { unit, columns, rows }: KeyTable,
  options: KeyOptions,
  onto: Layout | undefined,
  left: LeftOut,
): Result<{ layout: Layout; placed: [Hex, KeyRow][]; strays: number }> {
  const [labelAt, columnAt, rowAt] = ["hex", "column", "row"].map((wanted) =>
    columns.findIndex(({ role }) => role === wanted),
  );
  const under = ({ cells }: KeyRow, at = -1) => cells[at] ?? "";
  const given = (row: KeyRow) => under(row, labelAt) || `${under(row, columnAt)} ${under(row, rowAt)}`.trim();
  const leave = (row: KeyRow, why: string) =>
    left.add(`${unit}(s) ${why}`, row.place, given(row) || row.cells.find(Boolean));
  const named = ({ place }: KeyRow) => `${capitalised(unit)} ${place}`;

  const mended = labelMender(rows.map((row) => under(row, labelAt)));
  const numbered: Numbered[] = [];
  for (const row of rows) {
    const label = mended(under(row, labelAt));
    const cell = cellFrom(label, under(row, columnAt), under(row, rowAt));
    if (cell === undefined) leave(row, "with no hex number");
    else numbered.push({ row, label: label || given(row), cell });
  }
  const [first] = rows;
  if (first === undefined) return refuse("It has headings but no hexes.");
  if (numbered.length === 0)
    return refuse(
      `${named(first)}: ${quoted(given(first))} is not a hex number, and no other ${unit} has one. Write them like 0102.`,
    );
  // "1.1" beside "1.02" may be 01.01, or what a spreadsheet left of 01.10.
  const short = numbered.find(({ row }) => /^\d+[.,]\d$/.test(given(row)));
  if (short !== undefined && numbered.some(({ row }) => /^(0|[1-9]\d*)[.,]0\d$/.test(given(row))))
    return refuse(
      `${named(short.row)}: hex ${short.label} may have lost a zero from its end. Format the column as text, and type it again.`,
    );

  const corners = onto ? [onto.first, onto.last] : [];
  const cells = numbered.map(({ cell }) => {
    const hex = onto && hexOn(onto, cell);
    return onto && hex ? cellOf(onto, hex) : cell;
  });
  const far = straysAmong(cells, corners);
  const near = numbered.filter(({ row }, at) => {
    const isStray = !options.strays && far.has(certain(cells[at]));
    if (isStray) leave(row, "far from the rest of the map");
    return !isStray;
  });
  const grid = onto ?? layoutFor(near, options);
  if (isRefusal(grid)) return grid;
  const placed: [Hex, KeyRow][] = [];
  for (const { row, cell } of near) {
    const hex = hexOn(grid, cell);
    if (hex === undefined) leave(row, "with a number that the map skips");
    else placed.push([hex, row]);
  }
  const around = layoutAround([...corners, ...placed.map(([hex]) => cellOf(grid, hex))]);
  if (isRefusal(around)) return around;
  return { layout: { ...grid, first: around.first, last: around.last }, placed, strays: far.size };
}
