import { type Cell, readCellLabel } from "../../base/hex/layout";

/** It is written as a lettered hex is. */
export const DIE = /^d(2|3|4|6|8|10|12|20|66|100)$/i;

/** "Hex 0102", "#0102" and "(1, 2)" are all hex numbers. */
export function bareLabel(cell: string): string {
  return cell
    .slice(0, 40)
    .normalize("NFKC")
    .replace(/^(hex\b|[\s#'([])+|[)\]:.\s]+$/gi, "");
}

/** Undoes what a spreadsheet has done to a column of hex numbers, which only the whole column can tell. */
export function labelMender(labels: readonly string[]): (label: string) => string {
  const parted = labels.filter((label) => /\d[.,\s']\d/.test(label));
  const all = (pattern: RegExp) => parted.length > 0 && parted.every((label) => pattern.test(label));
  // It may show 1004 as 1004.00 or 1,004.
  const format = all(/^\d{3,4}[.,]0+$/)
    ? /[.,]0+$/
    : all(/^[1-9][.,\s']\d{3}$/)
      ? /(?<=^\d)\D(?=\d{3}$)/
      : "";
  // It makes 3 of both 0003 and 03.00.
  const dotted = format === "" && parted.length > 0 && !labels.some((label) => /^\d{3,4}$/.test(label));
  return (label) => {
    const bare = bareLabel(label.replace(format, ""));
    if (!/^\d\d?$/.test(bare)) return bare;
    return dotted ? `${bare}.00` : bare.padStart(4, "0");
  };
}

/** The hex that a row gives by its number, or by its column and row. */
export function cellFrom(label: string, column: string, row: string): Cell | undefined {
  const [x = "", y = ""] = [column, row].map((part) => part.normalize("NFKC").replace(/[.,]0+$/, ""));
  const pair = readCellLabel(/^[a-z]/i.test(x) ? x + y : `${x},${y}`);
  // A spreadsheet makes 01.10 into 1.1, so a column and row are surer than that.
  return /^\d+\.\d$/.test(label) ? (pair ?? readCellLabel(label)) : (readCellLabel(label) ?? pair);
}

/** A key may be sparse, but a hex this many columns or rows beyond all the others is likelier a slip. */
const WIDEST_GAP = 30;

/** The few cells that lie far from the rest, and from the corners of the map that they are for. */
export function straysAmong(cells: readonly Cell[], corners: readonly Cell[]): Set<Cell> {
  // 9999 is what people type for "nowhere yet".
  const isNowhere = ({ column, row }: Cell) => column === 99 && row === 99;
  const somewhere = cells.filter((cell) => !isNowhere(cell));
  const beyond = (["column", "row"] as const).map((side) => {
    const lines = somewhere.map((cell) => cell[side]).sort((a, b) => a - b);
    const middle = lines[(lines.length - 1) >> 1] ?? 99;
    let [first = middle, last = middle] = corners.map((corner) => corner[side]);
    for (const line of lines) if (line > last && line <= last + WIDEST_GAP) last = line;
    for (const line of lines.reverse()) if (line < first && line >= first - WIDEST_GAP) first = line;
    return (cell: Cell) => cell[side] < first || cell[side] > last + (isNowhere(cell) ? 2 : 0);
  });
  const far = cells.filter((cell) => beyond.some((isBeyond) => isBeyond(cell)));
  const near = cells.length - far.length + corners.length;
  const few = far.length < near && far.length <= Math.max(3, near / 10);
  return new Set(few ? far : far.filter(isNowhere));
}
