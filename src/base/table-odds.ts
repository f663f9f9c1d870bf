import { parseDice } from "./dice/notation";
import { oddsOf } from "./dice/odds";
import { addTo } from "./numbers";
import { isRefusal } from "./result";
import type { Range } from "./tables";

/** No more rows than this are counted for one total, so that thousands which all overlap stay cheap. */
const MOST_SHARING = 100;

interface Ranged<Row> {
  dice: string;
  rows: readonly Row[];
  everyRow?: boolean | undefined;
}

interface Total<Row> {
  total: number;
  chance: number;
  rows: Row[];
}

/** Each total that a table's dice can make, with the rows that hold it. Empty if the dice are too many to work out. */
export function totalsOf<Row extends Range>(table: Ranged<Row>): Total<Row>[] {
  const dice = parseDice(table.dice);
  const odds = isRefusal(dice) ? dice : oddsOf(dice);
  if (isRefusal(odds)) return [];
  const totals = [...odds].map(([total, chance]): Total<Row> => ({ total, chance, rows: [] }));
  const places = new Map(totals.map(({ total }, at) => [total, at]));
  for (const row of table.rows) {
    const { min, max } = row;
    const first = min === null ? 0 : (places.get(min) ?? totals.findIndex(({ total }) => total >= min));
    for (let at = first, each = totals[at]; each && each.total <= (max ?? each.total); each = totals[++at])
      if (each.rows.length < MOST_SHARING) each.rows.push(row);
  }
  return totals;
}

/** The chance that a draw gives each row. Totals in a gap are rolled again, so the rows share their chance. */
export function rowOdds(table: Ranged<Range>): number[] {
  const chances = new Map<Range, number>();
  let held = 0;
  for (const { chance, rows } of totalsOf(table)) {
    if (rows.length > 0) held += chance;
    for (const row of table.everyRow ? rows : rows.slice(0, 1)) addTo(chances, row, chance);
  }
  return table.rows.map((row) => (chances.get(row) ?? 0) / (held || 1));
}
