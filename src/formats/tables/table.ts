import { MOST_SIDES, parseDice } from "../../base/dice/notation";
import { LONGEST_TEXT } from "../../base/fields";
import { sumOf } from "../../base/numbers";
import { certain, isRefusal, type Result, refuse } from "../../base/result";
import { totalsOf } from "../../base/table-odds";
import type { RandomTable, Range } from "../../base/tables";
import { capitalised, quoted } from "../../base/words";
import type { Line, Page } from "../page";
import { runs } from "../warnings";
import { headsRolls } from "./headings";
import { diceIn, digitDice, startOf, topFace } from "./rolls";

/** Beside real tables, one that fits worse than this is taken to be prose or a table for reference. */
export const SOUND = 0.4;
const MOST_ROWS = 10_000;
const MOST_TABLES = 1000;
const LONGEST_STEM = 75;
const COMMON_DICE = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100];

export interface ImportedTable extends RandomTable {
  /** The rolls of the rows that the file has as drawn already. */
  drawn?: string[];
}

export interface ImportedTables {
  tables: ImportedTable[];
  /** The file's name, which tells its tables from others of the same names. */
  from?: string | undefined;
  warnings: string[];
}

/** A table as it was written, before its die is settled. */
export interface Draft {
  name: string | undefined;
  /** What tells it from the other tables under the same name. */
  column?: string | undefined;
  /** Whatever stood over its rolls, which may name the die. */
  heading: string;
  /** The lines over it that it has made use of. */
  over: Line[];
  rows: { line: Line; ranges: Range[]; text: string }[];
  /** Lines with a cell that should have been a row of it, and could not be read. */
  missed?: Line[];
  /** Its die and how sure its reader is, where the reader has worked out the rolls itself. */
  given?: { dice: string; fit: number; warning?: string | undefined };
  /** Its weights may as well be prices, and only the GM can say which. */
  maybePrices?: boolean;
}

/** A single die. It is written with a leading 0 when it has 66 faces, since "d66" means two d6. */
export function oneDie(sides: number, plus = 0): string {
  return `1d${sides === 66 ? "066" : sides}${plus === 0 ? "" : plus > 0 ? `+${plus}` : plus}`;
}

/** The sides of the dice whose faces, side by side, make every one of these rolls. */
function digitSides(bounds: readonly number[]): number[] | undefined {
  const [low, high] = [String(Math.min(...bounds)), String(Math.max(...bounds))];
  const fits = (bound: number) =>
    [...String(bound)].every((digit, at) => digit > "0" && digit <= (high[at] ?? ""));
  const shaped = /^1{2,3}$/.test(low) && low.length === high.length && /^[2-8][468]+$/.test(high);
  return shaped && bounds.every(fits) ? [...high].map(Number) : undefined;
}

export function likelyDice(rows: readonly Range[]): string {
  const bounds = rows.flatMap(({ min, max }) => [min ?? max ?? 1, max ?? min ?? 1]);
  const [low, high] = [Math.min(...bounds), Math.max(...bounds)];
  const digits = digitSides(bounds);
  if (digits !== undefined) return digitDice(digits);
  if (low > 1 && low <= 6 && high / low > 2 && COMMON_DICE.includes(high / low))
    return `${low}d${high / low}`;
  if (low > 1 && COMMON_DICE.includes(high) && !COMMON_DICE.includes(high - low + 1)) return oneDie(high);
  return oneDie(Math.min(high - low + 1, MOST_SIDES), low - 1);
}

function rowsOf({ rows }: Draft) {
  let highest = 0;
  return rows.flatMap((row) =>
    row.ranges.map((written) => {
      const range = topFace(written, highest);
      highest = Math.max(highest, range.max ?? 0);
      return { min: range.min, max: range.max, text: row.text, line: row.line };
    }),
  );
}

function diceFor({ heading }: Draft, rows: readonly Range[]): { dice: string; warning?: string | undefined } {
  const [stated, likely] = [diceIn(heading), likelyDice(rows.slice(0, MOST_ROWS))];
  if (stated === undefined)
    return { dice: likely, warning: `names no die that Wayworn can roll, so it is taken to be ${likely}` };
  const [, modifier] = /d\d+ ?\+ ?((?!\d*d\d)[@\p{L}].*)/iu.exec(heading.slice(0, 200)) ?? [];
  const warning =
    modifier && `is rolled on ${stated} alone; add ${quoted(modifier)} yourself, and pick the row`;
  // The rolls say whether d66 is two digits or one die, and whether 00 is the first face or the last.
  if (/^1d([2-8])\1+$/.test(stated)) {
    const digits = rows.every(({ min }) => (min ?? 1) > 10);
    return {
      dice: digits ? digitDice([...stated.slice(2)].map(Number)) : oneDie(Number(stated.slice(2))),
      warning,
    };
  }
  return { dice: /^1d10+$/.test(stated) && likely === `${stated}-1` ? likely : stated, warning };
}

/**
 * How like a real table a draft is, from 0 to 1.2. Its rows should hold each roll of an ordinary die once, in
 * order. A die that is named, or a range of rolls, leaves little doubt whatever its faults.
 */
export function fitOf(draft: Draft): number {
  if (draft.given !== undefined) return draft.given.fit;
  const rows = rowsOf({ ...draft, rows: draft.rows.slice(0, MOST_ROWS) });
  const { dice } = diceFor(draft, rows);
  const totals = totalsOf({ dice, rows });
  const held = sumOf(totals, ({ chance, rows }) => (rows.length === 1 ? chance : 0));
  const named = draft.over.length > 0 && headsRolls(draft.heading);
  if (named || (rows.length > 1 && rows.some(({ min, max }) => min !== max))) return 0.3 + 0.9 * held;
  const falls = rows.some((row, at) => startOf([row]) < startOf(rows.slice(at - 1, at)));
  // A few numbers in a row may be chance, and most of all if they begin far from 1, as with 1d3+19.
  const enough = /\+\d+$/.test(dice) ? Math.min(rows.length / 16, 0.6) : Math.min((rows.length - 1) / 2, 1);
  return held ** 3 * (falls ? 0.8 : 1) * enough;
}

/** "Line 7", or "Sheet1, row 7". */
export const placeOf = ({ unit, sheet }: Page, { place }: Line) =>
  `${sheet ? `${sheet}, ${unit}` : capitalised(unit)} ${place}`;

/** The refusal of a table that breaks a limit or has a range backwards. */
export function checked<Table extends RandomTable>(
  table: Table,
  place: (row: number) => string,
): Result<Table> {
  const { name, dice, rows } = table;
  if (rows.length > MOST_ROWS)
    return refuse(`${quoted(name)} has over ${MOST_ROWS.toLocaleString("en")} rows. Split it.`);
  for (const [at, { min, max, text }] of rows.entries()) {
    if (text.length > LONGEST_TEXT)
      return refuse(`${place(at)} has over ${LONGEST_TEXT.toLocaleString("en")} characters. Shorten it.`);
    if (min !== null && max !== null && min > max)
      return refuse(`${place(at)}: the range ${min}-${max} runs backwards. Put the lower roll first.`);
  }
  const read = parseDice(dice);
  return isRefusal(read) ? refuse(`${quoted(name)}: ${read.refused}`) : table;
}

/** A draft as a table. What the GM should know of its die is added to `warnings`. */
export function tableOf(
  draft: Draft & { page: Page },
  name: string,
  warnings: string[],
): Result<RandomTable> {
  const rows = rowsOf(draft);
  const { dice, warning } = draft.given ?? diceFor(draft, rows);
  if (warning !== undefined) warnings.push(`${name} ${warning}.`);
  const table = { name, dice, rows: rows.map(({ min, max, text }) => ({ min, max, text })) };
  return checked(table, (at) => placeOf(draft.page, certain(rows[at]).line));
}

/** The name itself, or else the first of "Name 2", "Name 3" and so on that is free. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let copy = 2; isTaken(name); copy++) name = `${wanted.slice(0, LONGEST_STEM).trim()} ${copy}`;
  return name;
}

/** Makes the tables of one file, each under a name of its own. */
export function finishTables<Read extends { name: string }>(
  drafts: readonly Read[],
  finish: (draft: Read, name: string, warnings: string[]) => Result<ImportedTable>,
): Result<ImportedTables> {
  if (drafts.length > MOST_TABLES)
    return refuse(`It has over ${MOST_TABLES.toLocaleString("en")} tables. Split it.`);
  const names = new Set<string>();
  const read: ImportedTables = { tables: [], warnings: [] };
  for (const draft of drafts) {
    const stem = draft.name.slice(0, 500).replace(/\s+/g, " ").trim().slice(0, LONGEST_STEM).trim();
    const name = freeName(stem || "Table", (each) => names.has(each.toLowerCase()));
    names.add(name.toLowerCase());
    const table = finish(draft, name, read.warnings);
    if (isRefusal(table)) return table;
    const blank = table.rows.flatMap(({ min, max, text }) => (text === "" ? (min ?? max ?? []) : []));
    if (blank.length > 0) read.warnings.push(`${name} has no result written for ${runs(blank).join(", ")}.`);
    read.tables.push(table);
  }
  return read;
}
