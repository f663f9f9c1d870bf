import { glyphSchema } from "../core/glyphs";
import { type Cell, hexAt, type Layout, labelOf, readCellLabel } from "../core/hex/layout";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { count, sameName } from "../core/words";
import { type ImportedHex, type ImportedMap, layoutAround } from "./imported-map";
import { bareLabel, findColumns, type KeyColumn, locates, ROLES, type Role } from "./key-columns";
import { type Sheet, unclosedQuote } from "./sheets";
import { readTerrainWords } from "./terrain-words";
import { quoted, some, warningsOf } from "./warnings";

const NO_NAME = /^(unnamed|untitled|none|n\/a|null|-+|—|–)$/i;
const MAIN_NOTES = /^(|descr.*|desc|notes?|text|details?|contents?|for the gm only)$/i;
const YES = /^(y|yes|true|x|1)$/i;

export interface KeyOptions {
  /** The GM's corrections: a column's heading, or its number from 1, and what it holds. */
  columns?: Record<string, Role> | undefined;
  orientation?: Layout["orientation"] | undefined;
  shifted?: Layout["shifted"] | undefined;
}

function corrected(columns: KeyColumn[], chosen: Record<string, Role>): Result<KeyColumn[]> {
  const result = [...columns];
  for (const [name, role] of Object.entries(chosen)) {
    const at = /^\d+$/.test(name)
      ? Number(name) - 1
      : columns.findIndex(({ heading }) => sameName(heading, name));
    const column = columns[at];
    if (column === undefined)
      return refuse(
        `It has no column ${quoted(name)}. It has ${some(columns.map(({ heading }) => quoted(heading)))}.`,
      );
    result[at] = { ...column, role };
  }
  return result;
}

/** The filled cells of a row that hold one kind of thing, each with its heading. */
function cellsFor(role: Role, columns: readonly KeyColumn[], row: readonly string[]) {
  return columns.flatMap((column, at) => {
    const text = row[at];
    return column.role === role && text ? { heading: column.heading, text } : [];
  });
}

/** A spreadsheet may show hex 1004 as 1,004 or 1004.00. That is so only if no number in the column says otherwise. */
function numberFormat(labels: readonly string[]): (label: string) => string {
  const parted = labels.filter((label) => /\d[.,\s']\d/.test(label));
  if (parted.every((label) => /^\d{3,4}[.,]0+$/.test(label))) return (label) => label.replace(/[.,]0+$/, "");
  const thousands = parted.every((label) => /^[1-9][.,\s']\d{3}$/.test(label));
  return thousands ? (label) => label.replace(/(?<=^\d)[.,\s'](?=\d{3}$)/, "") : (label) => label;
}

function cellIn(
  columns: readonly KeyColumn[],
  row: readonly string[],
  unformatted: (label: string) => string,
): { cell: Cell | undefined; given: string } {
  const first = (role: Role) => cellsFor(role, columns, row)[0]?.text ?? "";
  const [x = "", y = ""] = [first("column"), first("row")].map((part) => part.replace(/[.,]0+$/, ""));
  const label = unformatted(first("hex"));
  const pair = readCellLabel(/^[a-z]/i.test(x) ? x + y : `${x},${y}`);
  // A spreadsheet makes 01.10 into 1.1, and 0005 into 5.
  const bare = bareLabel(label);
  const labelled = readCellLabel(/^\d\d?$/.test(bare) ? bare.padStart(4, "0") : bare);
  return {
    cell: /^\d+\.\d$/.test(bare) ? (pair ?? labelled) : (labelled ?? pair),
    given: label || `${x} ${y}`.trim(),
  };
}

function addRow(hex: ImportedHex, columns: readonly KeyColumn[], row: readonly string[]): void {
  const cells = (role: Role) => cellsFor(role, columns, row);
  const append = (field: "notes" | "seen" | "found", text: string) => {
    hex[field] = hex[field] ? `${hex[field]}\n${text}` : text;
  };
  hex.sourceTerrain ||= cells("terrain")[0]?.text ?? "";
  for (const { text } of cells("region")) hex.region ??= text.slice(0, 80);
  for (const cell of cells("name")) {
    const text = cell.text.replace(/\s+/g, " ");
    if (NO_NAME.test(text) || text === hex.name) continue;
    if (hex.name === undefined) hex.name = text;
    else append("notes", text);
  }
  for (const role of ["seen", "found"] as const) for (const { text } of cells(role)) append(role, text);
  for (const { heading, text } of cells("notes"))
    append("notes", MAIN_NOTES.test(heading) ? text : `${heading}: ${text}`);
  for (const role of ["hidden", "haven"] as const)
    for (const { text } of cells(role)) hex[role] ??= YES.test(text);
  for (const { text } of cells("glyph")) hex.glyph ??= glyphSchema.safeParse(text).data;
}

/** "1.1" beside "1.02" may be 01.01 or what a spreadsheet left of 01.10. */
function ambiguity(placed: readonly { number: number; given: string }[]) {
  const padded = placed.some(({ given }) => /^[1-9]\d*[.,]0\d$/.test(given));
  const short = placed.find(({ given }) => /^\d+[.,]\d$/.test(given));
  if (!padded || short === undefined) return undefined;
  return refuse(
    `Row ${short.number}: hex ${short.given} may have lost a zero from its end. Format the column as text, and type it again.`,
  );
}

/** Undefined if the sheet is not a hex key. With `sure`, the GM has said that it is one. */
export function readHexKey(
  sheet: Sheet,
  options: KeyOptions = {},
  sure = false,
): Result<ImportedMap> | undefined {
  const isTerrain = (text: string) => readTerrainWords(text.split(/\s+/)).landform !== undefined;
  const found = findColumns(sheet.rows, isTerrain, sure);
  if (found === undefined) return undefined;
  if (sheet.unclosed !== undefined) return unclosedQuote(sheet.unclosed);
  const columns = corrected(found.columns, options.columns ?? {});
  if (isRefusal(columns)) return columns;
  if (!locates(columns.map(({ role }) => role)))
    return refuse(
      `No column holds hex numbers. Head one "Hex", or two "${ROLES.column}" and "${ROLES.row}".`,
    );

  const labelsAt = columns.findIndex(({ role }) => role === "hex");
  const unformatted = numberFormat(sheet.rows.slice(found.start).map((row) => row[labelsAt] ?? ""));
  const rows = sheet.rows.flatMap((row, at) =>
    at >= found.start && row.some(Boolean)
      ? { row, number: at + 1, ...cellIn(columns, row, unformatted) }
      : [],
  );
  const placed = rows.flatMap(({ cell, ...rest }) => (cell === undefined ? [] : { cell, ...rest }));
  const rejected = rows.filter(({ cell }) => cell === undefined);
  if (placed.length === 0) {
    const [first] = rejected;
    return refuse(
      first === undefined
        ? "It has headings but no hexes."
        : `Row ${first.number}: ${quoted(first.given)} is not a hex number, and no other row has one. Write them like 0102.`,
    );
  }
  const { orientation = "flat" } = options;
  const around = layoutAround(placed.map(({ cell }) => cell));
  if (isRefusal(around)) return around;
  const fromZero = (orientation === "flat" ? around.first.column : around.first.row) === 0;
  const labels = placed.slice(0, 20).map(({ given }) => bareLabel(given));
  const layout: Layout = {
    ...around,
    orientation,
    shifted: options.shifted ?? (fromZero ? "odd" : "even"),
    origin: fromZero ? { column: 0, row: 0 } : around.origin,
    ...(labels.every((label) => /^[a-z]/i.test(label)) && { numbering: "lettered" }),
    ...(labels.every((label) => /^\d\d?\.\d+$/.test(label)) && { numbering: "dotted" }),
  };

  const hexes = new Map<string, ImportedHex>();
  for (const { cell, row } of placed) {
    const at = hexAt(layout, cell);
    const label = labelOf(layout, at);
    const hex = hexes.get(label) ?? { label, ...at, sourceTerrain: "" };
    addRow(hex, columns, row);
    hexes.set(label, hex);
  }
  const unused = columns.filter(({ role, example }) => role === "none" && example !== "");
  return (
    ambiguity(placed) ?? {
      format: "key",
      layout,
      columns,
      hexes: [...hexes.values()],
      ways: [],
      warnings: warningsOf(
        rejected.length > 0 &&
          `Left out ${count(rejected.length, "row")} with no hex number: ${some(rejected.map(({ number, given }) => (given ? `${number} (${quoted(given)})` : number)))}.`,
        unused.length > 0 &&
          `Left out ${count(unused.length, "column")}: ${some(unused.map(({ heading, example }) => quoted(heading || example)))}.`,
      ),
    }
  );
}
