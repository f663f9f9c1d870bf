import { isWide, type Line, type Page, textOf } from "../page";
import { CREDIT, headsKeys, headsRolls, isHeading, PLAIN_RESULT, titleOf } from "./headings";
import { diceIn, isRoll } from "./rolls";
import type { Draft } from "./table";

/** Rows that belong together, with the lines that stood over them. Every layout is read by way of these. */
export interface Block {
  page: Page;
  above: Line[];
  header: Line | undefined;
  headings: string[];
  lines: Line[];
}

export function blockOf(page: Page, above: Line[], lines: Line[]): Block {
  const worded = above.filter(
    (line) => isWide(line) && !line.cells.some((cell) => isRoll(cell) || /^[-–—]$/.test(cell)),
  );
  const header = worded.findLast(({ cells }) => cells.some(headsKeys)) ?? worded.at(-1);
  return { page, above, header, headings: header?.cells ?? [], lines };
}

export const inLowerCase = (text: string) => /^\p{Ll}/u.test(text);

/** How many of the lines `below` a table's latest row were wrapped from it by a book or a screen. */
function wrappedOf(
  below: readonly Line[],
  rows: readonly Line[],
  pasted: boolean,
  next: "row" | "table" | undefined,
) {
  const end = below.findIndex((line, at) => {
    const [text, [first, ...rest]] = [textOf(line), line.cells];
    // A spreadsheet gives every row its delimiters.
    if ((first !== "" && rest.length > 0) || isHeading(line) || CREDIT.test(text)) return true;
    if (next === "row" && (pasted || first === "")) return false;
    if (line.apart || /^(roll|1?d\d+)\b|d\d+\)$/i.test(text) || (next && text.endsWith(":"))) return true;
    // After the last row, a capital begins something else, unless the other rows have wrapped too.
    const titlesNext = next !== undefined && at === below.length - 1;
    return !inLowerCase(text) && (titlesNext || !pasted || !rows.some(({ place, last }) => last > place));
  });
  return end < 0 ? below.length : end;
}

/** Each cell is joined only once, since a long key that is tried as a table is all one wrapped row. */
function runOn(row: Line, wrapped: readonly Line[]): Line {
  const last = wrapped.at(-1)?.last;
  if (last === undefined) return row;
  const pieces = row.cells.map((cell) => [cell]);
  for (const { cells } of wrapped) {
    const first = cells.length > 1 ? 0 : pieces.length - 1;
    for (const [at, cell] of cells.entries()) {
      const column = pieces[first + at] ?? [];
      pieces[first + at] = column;
      if (cell !== "") column.push(cell);
    }
  }
  return { ...row, last, cells: pieces.map((column) => column.join(" ").replaceAll("\u00AD ", "").trim()) };
}

/** Cuts a page into blocks of rows, and joins each wrapped line to its row. */
export function blocksOf(
  page: Page,
  isRow: (line: Line) => boolean,
  startsOver: (line: Line, rows: readonly Line[], between: readonly Line[]) => boolean,
): Block[] {
  const blocks: Block[] = [];
  let between: Line[] = [];
  for (const line of [...page.lines, undefined]) {
    if (line !== undefined && !isRow(line)) {
      between.push(line);
      continue;
    }
    const rows = blocks.at(-1)?.lines ?? [];
    const next = line && (rows.length > 0 && !startsOver(line, rows, between) ? "row" : "table");
    const wrapped = wrappedOf(between, rows, page.delimiter === "\t", next);
    const last = rows.pop();
    if (last !== undefined) rows.push(runOn(last, between.splice(0, wrapped)));
    if (line && next === "row") rows.push(line);
    else if (line) blocks.push(blockOf(page, between, [line]));
    between = [];
  }
  return blocks;
}

/** What the lines over a block say of the table that one column makes. `alone` if the block makes no other. */
export function headOf(
  { above, header, headings }: Block,
  { namedBy = -1, rolls = -1, alone = true } = {},
): Omit<Draft, "rows"> {
  // Under the headings, a line with a cell for each of them is a row that lacks its roll or weight.
  const isRow = ({ place, cells }: Line) =>
    header?.cells.some(headsKeys) && place > header.place && cells.length === headings.length;
  const { title, heading, over } = titleOf(above.filter((line) => !isWide(line) && !isRow(line)));
  const written = headings[namedBy] ?? "";
  return {
    name: title ?? (alone && !PLAIN_RESULT.test(written) && !headsRolls(written) ? written : undefined),
    column: alone ? undefined : written || String(namedBy),
    heading:
      [headings[rolls], heading, headings[0]].find((each = "") => diceIn(each)) ?? headings[rolls] ?? "",
    over: header === undefined ? over : [...over, header],
  };
}

/** The cells of some columns as one result: "Wolves: 2d6; hungry". */
export function resultOf(
  { page: { delimiter }, headings }: Block,
  { cells }: Line,
  columns: readonly number[],
): string {
  const [first = "", ...rest] = columns.flatMap((at) => cells[at] || []);
  const cutAtPunctuation = headings.filter(Boolean).length <= 2 && (delimiter === "," || delimiter === ";");
  if (cutAtPunctuation) return [first, ...rest].join(`${delimiter} `);
  return rest.length === 0 ? first : `${first}: ${rest.join("; ")}`;
}
