import { dice } from "../../core/dice/notation";
import { oddsOf } from "../../core/dice/odds";
import { LONGEST_TEXT } from "../../core/fields";
import { isRefusal } from "../../core/refusal";
import type { RandomTable, Range } from "../../core/tables";
import { some, warningsOf } from "../warnings";
import { likelyDice } from "./table";

type Row = RandomTable["rows"][number];

const holds = ({ min, max }: Range, total: number) => total >= (min ?? total) && total <= (max ?? total);

/** "3, 7–9" */
function spans(totals: readonly number[]): string {
  const starts = totals.filter((total, at) => totals[at - 1] !== total - 1);
  const ends = totals.filter((total, at) => totals[at + 1] !== total + 1);
  return some(starts.map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`)));
}

function cover({ dice: notation, rows }: RandomTable) {
  const read = oddsOf(dice(notation));
  const odds = isRefusal(read)
    ? []
    : [...read].map(([total, chance]) => ({ total, chance, rows: rows.filter((row) => holds(row, total)) }));
  const reached = new Set(odds.flatMap((each) => each.rows));
  const totals = (wanted: (rows: number) => boolean) =>
    odds.flatMap((each) => (wanted(each.rows.length) ? each.total : []));
  return {
    odds,
    gaps: totals((rows) => rows === 0),
    overlaps: totals((rows) => rows > 1),
    // A table with an open end expects a modifier, which brings its other rows into reach.
    unreached:
      odds.length === 0 || rows.some(({ min, max }) => min === null || max === null)
        ? []
        : rows.filter((row) => !reached.has(row)),
  };
}

/** A roll that two rows hold goes to the first, and one that none holds goes to the row before it. */
function evened(table: RandomTable): Row[] {
  const { odds } = cover(table);
  const owners = new Set(odds.map(({ rows }) => rows[0]));
  const rows: Row[] = [];
  for (const { total, rows: holders } of odds) {
    // A row that would be lost altogether is joined to the one that covers it.
    const text = holders
      .flatMap((row, at) => (at === 0 || !owners.has(row) ? row.text : []))
      .join("; ")
      .slice(0, LONGEST_TEXT);
    const last = rows.at(-1);
    if (last !== undefined && (holders.length === 0 || last.text === text)) last.max = total;
    else if (holders.length > 0)
      rows.push({ min: last === undefined ? (odds[0]?.total ?? total) : total, max: total, text });
  }
  const [first, last] = [rows[0], rows.at(-1)];
  if (first !== undefined && table.rows.some(({ min }) => min === null)) first.min = null;
  if (last !== undefined && table.rows.some(({ max }) => max === null)) last.max = null;
  return [...rows, ...table.rows.filter((row) => !odds.some((each) => each.rows.includes(row)))];
}

export interface Review {
  /** The chance of each row. */
  odds: number[];
  faults: string[];
  fix: { text: string; table: RandomTable } | undefined;
}

/** Finds gaps, overlaps and a die of the wrong size, and how to mend them. */
export function review(table: RandomTable): Review {
  const found = cover(table);
  const { gaps, overlaps, unreached } = found;
  const chances = new Map<Row | undefined, number>();
  for (const { chance, rows } of found.odds) chances.set(rows[0], (chances.get(rows[0]) ?? 0) + chance);
  const odds = table.rows.map((row) => chances.get(row) ?? 0);
  const faults = warningsOf(
    gaps.length > 0 && `${table.name} has a gap: no row for ${spans(gaps)} on ${table.dice}.`,
    overlaps.length > 0 && `${table.name} has an overlap: more than one row for ${spans(overlaps)}.`,
    unreached.length > 0 &&
      `${table.name} has rows that ${table.dice} cannot reach: ${some(unreached.map(({ min }) => min ?? ""))}.`,
  );
  if (faults.length === 0) return { odds, faults, fix: undefined };

  const resized = { ...table, dice: likelyDice(table.rows) };
  const after = cover(resized);
  const better = after.gaps.length + after.unreached.length < gaps.length + unreached.length;
  const [base, left] = better ? [resized, after] : [table, found];
  const steps = warningsOf(
    better && `roll ${resized.dice}`,
    left.gaps.length > 0 && "stretch the row before each gap",
    left.overlaps.length > 0 && "give each shared roll to its first row",
  );
  const rows = left.gaps.length + left.overlaps.length > 0 ? evened(base) : base.rows;
  return {
    odds,
    faults,
    fix: steps.length === 0 ? undefined : { text: steps.join(" and "), table: { ...base, rows } },
  };
}
