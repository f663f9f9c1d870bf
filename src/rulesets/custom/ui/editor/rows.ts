import { rowOdds } from "../../../../base/table-odds";

/** The chance of each row, where each takes the totals past the row before it. A total past the last takes none. */
export function chancesOfRows(dice: string, rows: readonly { upTo: number }[]): number[] {
  const ranges = rows.map(({ upTo }) => ({ min: null, max: upTo }));
  return rowOdds({ dice, rows: [...ranges, { min: null, max: null }] });
}
