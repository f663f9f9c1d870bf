import { MOST_SIDES, parseDice } from "../../core/dice/notation";
import { LONGEST_TEXT } from "../../core/fields";
import { isRefusal, type Result, refuse } from "../../core/refusal";
import type { RandomTable, Range } from "../../core/tables";
import { quoted, some } from "../warnings";
import { diceIn, digitDice } from "./rolls";

const MOST_ROWS = 10_000;
export const MOST_TABLES = 1000;
const COMMON_DICE = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100];

export interface ImportedTables {
  tables: RandomTable[];
  warnings: string[];
}

export interface DraftRow {
  /** "Row 7" or "Line 7", for a message. */
  place: string;
  ranges: Range[];
  text: string;
}

/** A table as it was written, before its die is settled. */
export interface Draft {
  name: string;
  /** Whatever stood over its rolls, which may name the die. */
  heading: string;
  /** A formula that the file gives as such. */
  formula?: string | undefined;
  rows: DraftRow[];
}

export interface Drafts {
  drafts: Draft[];
  warnings: string[];
}

/** A 0 that follows higher rolls is the die's top face: 10, 100 or 1000. */
export function topFace(range: Range, highest: number): Range {
  const top = (above: number) => 10 ** String(above).length;
  if (range.max !== 0 || range.min === null) return range;
  if (range.min > 0) return { min: range.min, max: top(range.min) };
  return range.min === 0 && highest > 0 ? { min: top(highest), max: top(highest) } : range;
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

function diceFor(
  { name, heading, formula }: Draft,
  rows: readonly Range[],
  warn: (text: string) => void,
): string {
  const given = formula !== undefined && !isRefusal(parseDice(formula)) ? formula : undefined;
  const stated = given?.trim().replace(/^d/i, "1d") ?? diceIn(heading) ?? diceIn(name);
  const likely = likelyDice(rows);
  if (stated === undefined) {
    warn(`names no die that Wayworn can roll, so it is taken to be ${likely}`);
    return likely;
  }
  const [, modifier] = /d\d+ ?[+-] ?((?!\d*d\d)[@\p{L}].*)/iu.exec(heading.slice(0, 200)) ?? [];
  if (modifier !== undefined)
    warn(`is rolled on ${stated} alone; type over the roll to add ${quoted(modifier)}`);
  const lowest = Math.min(...rows.map(({ min }) => min ?? 1));
  // The rolls say whether d66 is two digits or one die, and whether 00 is the first face or the last.
  if (/^1d([2-8])\1+$/.test(stated))
    return lowest > 10 ? digitDice([...stated.slice(2)].map(Number)) : oneDie(Number(stated.slice(2)));
  return /^1d10+$/.test(stated) && lowest === 0 && likely === `${stated}-1` ? likely : stated;
}

function finish(draft: Draft, name: string, warnings: string[]): Result<RandomTable> {
  const rows: RandomTable["rows"] = [];
  let highest = 0;
  for (const { place, ranges, text } of draft.rows) {
    if (text.length > LONGEST_TEXT)
      return refuse(`${place} has over ${LONGEST_TEXT.toLocaleString("en")} characters. Shorten it.`);
    for (const range of ranges) {
      const { min, max } = topFace(range, highest);
      if (min !== null && max !== null && min > max)
        return refuse(`${place}: the range ${min}-${max} runs backwards. Put the lower roll first.`);
      if (rows.push({ min, max, text }) > MOST_ROWS)
        return refuse(`${quoted(name)} has over ${MOST_ROWS.toLocaleString("en")} rows. Split it.`);
      highest = Math.max(highest, max ?? 0);
    }
  }
  const blank = rows.flatMap(({ min, max, text }) => (text === "" ? (min ?? max ?? []) : []));
  if (blank.length > 0) warnings.push(`${name} has no result written for ${some(blank)}.`);
  const dice = diceFor(draft, rows, (text) => warnings.push(`${name} ${text}.`));
  const read = parseDice(dice);
  return isRefusal(read) ? refuse(`${quoted(name)}: ${read.refused}`) : { name, dice, rows };
}

/** Settles each table's die, and gives each a name of its own. */
export function finishTables({ drafts, warnings: earlier }: Drafts): Result<ImportedTables> {
  if (drafts.length > MOST_TABLES)
    return refuse(`It has over ${MOST_TABLES.toLocaleString("en")} tables. Split it.`);
  const warnings = [...earlier];
  const uses = new Map<string, number>();
  const tables: RandomTable[] = [];
  for (const draft of drafts) {
    const stem = draft.name.slice(0, 500).replace(/\s+/g, " ").trim().slice(0, 75).trim() || "Table";
    const use = (uses.get(stem.toLowerCase()) ?? 0) + 1;
    uses.set(stem.toLowerCase(), use);
    const table = finish(draft, use === 1 ? stem : `${stem} ${use}`, warnings);
    if (isRefusal(table)) return table;
    tables.push(table);
  }
  return { tables, warnings };
}
