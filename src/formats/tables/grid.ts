import { type Result, refuse } from "../../core/refusal";
import { count } from "../../core/words";
import { quoted, some, warningsOf } from "../warnings";
import { withRanges } from "./bounds";
import { diceIn, isDate, readKey } from "./rolls";
import { type Draft, type DraftRow, type Drafts, MOST_TABLES } from "./table";

const NONE = /^[-–—]*$/;
const ROLL_HEADING = /^(roll|dice|die|range|#|no\.?)(\s|:|$)/i;
/** A column under one of these says more about the result before it. Any other is a table of its own. */
const DETAIL =
  /^(|effects?|descriptions?|details?|notes?|meaning|examples?|remarks?|comments?|text|number|no\.?|#|qty|quantity|amount|.*appearing|source|page|value|cost|cr)$/i;
const PLAIN_RESULT = /^(|results?|outcomes?|text|entry|descriptions?)$/i;
const MOST_COLUMNS = 200;

interface Line {
  place: string;
  cells: string[];
}

/** Rows that belong together, with the lines that stood over them. */
interface Block {
  above: Line[];
  lines: Line[];
}

export interface GridOptions {
  /** What to call a table that has no name of its own. */
  name: string;
  /** The heading that the rows stand under, if they have one. */
  title?: string | undefined;
  placeOf(index: number): string;
  /** Several columns of results make one table, and not one each. */
  joined?: boolean | undefined;
  /** What parts the cells, to put back in a result that was cut at it. */
  delimiter?: string | undefined;
}

const cellsAt = (lines: readonly Line[], at: number) => lines.map(({ cells }) => cells[at] ?? "");
const startOf = (cell = "") => readKey(cell)?.[0]?.min ?? Number.NEGATIVE_INFINITY;
const isRoll = (cell = "") => readKey(cell) !== undefined;
const headsRolls = (cell = "") => ROLL_HEADING.test(cell) || (cell.length < 30 && diceIn(cell) !== undefined);

/** Rolls go up from near 1. A column of prices or numbers appearing does not. */
function holdsRolls(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => !NONE.test(cell));
  const starts = filled.map((cell) => startOf(cell));
  const rising = starts.every((start, at) => at === 0 || start === 0 || start > (starts[at - 1] ?? 0));
  return filled.length > 0 && filled.every(isRoll) && rising;
}

/** A new table begins where the rolls start over. */
function blocksOf(lines: readonly Line[], leading: boolean, dropped: string[]): Block[] {
  const blocks: Block[] = [];
  let above: Line[] = [];
  for (const line of lines) {
    const block = blocks.at(-1);
    const last = block?.lines.at(-1);
    const [key = ""] = line.cells;
    if (!(leading ? isRoll(key) : line.cells.slice(1).some(isRoll))) {
      const wrapped = leading && key === "" && above.length === 0 && last !== undefined;
      if (wrapped) last.cells = last.cells.map((cell, at) => `${cell} ${line.cells[at] ?? ""}`.trim());
      else above.push(line);
      continue;
    }
    const opening = startOf(block?.lines[0]?.cells[0]);
    const backAtStart =
      startOf(key) <= opening && (startOf(key) !== 0 || opening === 0) && startOf(last?.cells[0]) > opening;
    const headed =
      above.length > 0 && (!leading || (startOf(key) !== 0 && startOf(key) < startOf(last?.cells[0])));
    if (block === undefined || headed || (leading && backAtStart)) blocks.push({ above, lines: [line] });
    else {
      dropped.push(...above.flatMap(({ place, cells }) => (headsRolls(cells[0]) ? [] : place)));
      block.lines.push(line);
    }
    above = [];
  }
  for (const { place } of blocks.length > 0 ? above : []) dropped.push(place);
  return blocks;
}

function rowsOf(lines: readonly Line[], rolls: number, results: readonly number[], glue: string): DraftRow[] {
  return lines.flatMap(({ place, cells }) => {
    const ranges = readKey(cells[rolls] ?? "");
    const [first = "", ...rest] = results.flatMap((at) => cells[at] || []);
    const text = rest.length === 0 ? first : first + glue + rest.join(glue === ": " ? "; " : glue);
    return ranges === undefined ? [] : { place, ranges, text };
  });
}

function draftsOf({ above, lines }: Block, leading: boolean, options: GridOptions): Draft[] {
  const last = above.at(-1)?.cells ?? [];
  const header = last.filter(Boolean).length > 1 || /^(roll|\d*d[\d%]+)$/i.test(last[0] ?? "") ? last : [];
  const title =
    above
      .at(header === last ? -2 : -1)
      ?.cells.find(Boolean)
      ?.replace(/^#+ +/, "") ?? options.title;
  const columns = (lines[0]?.cells ?? []).map((_, at) => at).filter((at) => cellsAt(lines, at).some(Boolean));
  const named = (at: number, alone: boolean) => {
    const heading = header[at] ?? "";
    const own = PLAIN_RESULT.test(heading) || (headsRolls(heading) && !leading && alone) ? "" : heading;
    return alone ? (title ?? (own || options.name)) : `${title ?? options.name}: ${heading || at}`;
  };

  if (!leading) {
    const rolled = columns.filter((at) => {
      const cells = cellsAt(lines, at).filter((cell) => !NONE.test(cell));
      const [first, second] = cells.map(readKey);
      const runsOn =
        second === undefined
          ? /\d[-–]\d/.test(cells[0] ?? "")
          : second[0]?.min === (first?.at(-1)?.max ?? 0) + 1;
      return holdsRolls(cells) && (headsRolls(header[at]) || (startOf(cells[0]) <= 3 && runsOn));
    });
    const results = columns.filter((at) => !rolled.includes(at));
    return rolled.map((at) => ({
      name: named(at, rolled.length === 1),
      heading: `${header[at] ?? ""} ${header[0] ?? ""}`,
      rows: rowsOf(lines, at, results, ": "),
    }));
  }

  // A book prints a long table in two halves, or two tables, side by side.
  const highest = startOf(lines.at(-1)?.cells[0]);
  const rolled = columns.filter((at) => {
    const cells = cellsAt(lines, at);
    const runsOn =
      header.length === 0 ? startOf(cells[0]) > highest : headsRolls(header[at]) && header[at] !== "#";
    return at === 0 || (at > 1 && at !== columns.at(-1) && holdsRolls(cells) && runsOn);
  });
  const drafts: Draft[] = [];
  rolled.forEach((rolls, index) => {
    const results = columns.filter((at) => at > rolls && at < (rolled[index + 1] ?? MOST_COLUMNS));
    const heads = results.filter(
      (at, place) => place === 0 || !(options.joined || DETAIL.test(header[at] ?? "")),
    );
    const ragged =
      header.filter(Boolean).length <= 2 && (options.delimiter === "," || options.delimiter === ";");
    heads.forEach((head, place) => {
      const own = results.filter((at) => at >= head && at < (heads[place + 1] ?? MOST_COLUMNS));
      const rows = rowsOf(lines, rolls, own, ragged ? `${options.delimiter} ` : ": ");
      const half = index > 0 && startOf(lines[0]?.cells[rolls]) > highest ? drafts[place] : undefined;
      if (half !== undefined) half.rows = half.rows.concat(rows);
      else drafts.push({ name: named(head, heads.length === 1), heading: header[rolls] ?? "", rows });
    });
  });
  return drafts;
}

/** The roll tables in rows of cells, whether their rolls come first or follow the result. */
export function readGrid(cells: readonly string[][], options: GridOptions): Result<Drafts> {
  const rows = withRanges(cells);
  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  if (width > MOST_COLUMNS) return refuse(`It has over ${MOST_COLUMNS} columns.`);
  const used = Array.from({ length: width }, (_, at) => at).filter((at) => rows.some((row) => row[at]));
  const lines = rows.flatMap((row, index) =>
    row.some((cell) => !/^[-: ]*$/.test(cell))
      ? { place: options.placeOf(index), cells: used.map((at) => row[at] ?? "") }
      : [],
  );
  const rollsIn = (at: number) => cellsAt(lines, at).filter((cell) => isRoll(cell) || isDate(cell)).length;
  const headed =
    lines.find(({ cells }) => cells.filter(Boolean).length > 1)?.cells.findIndex(headsRolls) ?? -1;
  const later = headed > 0 && rollsIn(headed) > 0 && rollsIn(headed) >= rollsIn(0);
  const leading = rollsIn(0) > 0 && rollsIn(0) * 2 >= rollsIn(1) && !later;
  const checked = leading ? [0] : used.map((_, at) => at).filter((at) => cellsAt(lines, at).some(isRoll));
  for (const { place, cells } of lines) {
    const date = checked.map((at) => cells[at] ?? "").find(isDate);
    if (date !== undefined && cells.filter(Boolean).length > 1)
      return refuse(
        `${place}: ${quoted(date)} is a date, which a spreadsheet has probably made of a range such as 1-3. Format the column as text, and type the range again.`,
      );
  }
  const dropped: string[] = [];
  const blocks = blocksOf(lines, leading, dropped).slice(0, MOST_TABLES + 1);
  return {
    drafts: blocks
      .flatMap((block) => draftsOf(block, leading, options))
      .filter(({ rows }) => rows.some(({ text }) => text)),
    warnings: warningsOf(
      dropped.length > 0 &&
        `Left out ${count(dropped.length, "row")} with no roll: ${some(dropped).toLowerCase()}.`,
    ),
  };
}
