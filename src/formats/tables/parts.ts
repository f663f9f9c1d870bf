import { type Result, refuse } from "../../base/result";
import { quoted } from "../../base/words";
import { textOfHtml } from "../html";
import { FRONT_MATTER, unmarked } from "../markdown";
import { cellsAt, columnsOf, isWide, linesOfText, type Page, recut, textOf } from "../page";
import type { Source } from "../readings";
import { unclosedQuote } from "../sheets";
import { headsRolls, isHeading } from "./headings";
import { isKeyed } from "./pasted";
import { isDate, isRoll, NONE } from "./rolls";
import { placeOf } from "./table";

const LARGEST_TABLES = 4 * 1024 * 1024;
const MOST_LINES = 100_000;
const MOST_COLUMNS = 200;

/** A part of a source that is read by itself, as lines of text and as rows of cells. */
export interface Part {
  text: Page;
  cells?: Page | undefined;
  /** Its cells are real, and not just what lies between the commas of its sentences. */
  isSheet?: boolean;
  /** It holds no table, whatever it looks like. */
  unread?: boolean;
}

/** Without a margin of empty columns. A spreadsheet may save 40 as 40.0, or in full-width digits. */
function tidied(page: Page): Page {
  const [margin = 0] = columnsOf(page.lines.filter(isWide));
  const plain = (cell: string) =>
    /^\p{Nd}+(\.0+)?$/u.test(cell) ? cell.normalize("NFKC").replace(/\.0+$/, "") : cell;
  return recut(page, (line) =>
    line.cells.slice(0, margin).some(Boolean) ? [textOf(line)] : line.cells.slice(margin).map(plain),
  );
}

function sheetPart(written: Page): Part {
  const cells = tidied(written);
  const glue = cells.delimiter === "," || cells.delimiter === ";" ? `${cells.delimiter} ` : ": ";
  return {
    text: recut(cells, (line) => [line.cells.filter(Boolean).join(glue)]),
    cells,
    isSheet: cells.lines.some(isWide),
  };
}

/** Markdown as plain words. Obsidian's links to tables and its dice become calls. */
function inWords(markdown: string): string {
  const words = unmarked(markdown.replace(/^(> ?)+(?![\d=])/, ""))
    .replace(/`dice: ?(?:\[\[([^[\]`^|]+)[^[\]`]*\]\]|([^`]+))`/g, (_, table, dice) => `[${table ?? dice}]`)
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]+)\]\]/g, "[$1]")
    .replace(/!?\[([^[\]]*)\]\([^()]*\)|`([^`]+)`/g, "$1$2")
    .replace(/ {2,}/g, " ");
  return /<\/?[a-z][^<>]*>|&#?\w+;/i.test(words) ? textOfHtml(words.replaceAll("\n", "<br>")) : words;
}

/** A note's tables, each with the heading and the line that stand over it, and then the rest of its text. */
function noteParts({ text, grids }: Source): Part[] {
  const plain = (page: Page) => recut(page, ({ cells }) => cells.map(inWords));
  const [matter = ""] = FRONT_MATTER.exec(text) ?? [];
  const inTables = new Set(grids.flatMap(({ lines }) => lines.map(({ place }) => place)));
  const body = matter.replace(/.+/g, "") + text.slice(matter.length);
  const rest = plain({ unit: "line", lines: linesOfText(body).filter(({ place }) => !inTables.has(place)) });
  const tables = grids.map(plain).map((table) => {
    const first = table.lines[0]?.place ?? 0;
    const above = rest.lines.filter(({ place }) => place < first);
    const heading = above.findLast(isHeading);
    const over = above.filter(
      (line) => line === heading || (line === above.at(-1) && line.place >= first - 4 && !isKeyed(line)),
    );
    return sheetPart({ ...table, lines: [...over, ...table.lines] });
  });
  return [...tables, { text: rest }, { text: { unit: "line", lines: linesOfText(matter) }, unread: true }];
}

/** A spreadsheet makes a date of a range such as 1-3, and nothing can tell which range it was. */
function dateAmongRolls(page: Page): string | undefined {
  const lines = page.lines.filter(isWide);
  for (const at of columnsOf(lines)) {
    const cells = cellsAt(lines, at);
    const line = lines[cells.findIndex(isDate)];
    const rolled = () => cells.slice(1).every((cell) => isRoll(cell) || isDate(cell) || NONE.test(cell));
    if (line !== undefined && (headsRolls(cells[0]) || (cells.some(isRoll) && rolled())))
      return `${placeOf(page, line)}: ${quoted(line.cells[at] ?? "")} is a date, which a spreadsheet has probably made of a range such as 1-3. Format the column as text, and type the range again.`;
  }
  return undefined;
}

function cut(source: Source): Part[] {
  const { file, grids } = source;
  const [grid] = grids;
  if (source.text === "" || (/\.[ct]sv$/i.test(file) && grid?.unclosed === undefined))
    return grids.map(sheetPart);
  // Markdown numbers the items itself, so a list may be typed with 1 on every line.
  const text = source.text.replace(/(?:^1[.)] .*\n?){2,}/gm, (list) =>
    list.split(/^1/m).reduce((done, item, at) => done + at + item),
  );
  // Hex Describe begins its comments with # too.
  const isNote = grid?.unit !== "row" || /^(##|---)|\*\*\w/m.test(text);
  if (isNote && !/^;\S.*\n(#.*\n)*\d+,/m.test(text))
    return noteParts({ ...source, text, grids: grids.filter(({ unit }) => unit === "line") });
  const cells = grid && grid.unclosed === undefined ? tidied(grid) : undefined;
  const isSheet = cells?.delimiter === "\t" && cells.lines.filter(isWide).length * 2 > cells.lines.length;
  return [{ text: { unit: "line", lines: linesOfText(text) }, cells, isSheet }];
}

/** A workbook's sheets, a note's tables and its other text, or any other text whole. */
export function partsOf(source: Source): Result<Part[]> {
  const { text, file, grids } = source;
  if (text.length > LARGEST_TABLES || text.split("\n", MOST_LINES + 1).length > MOST_LINES)
    return refuse(
      `It is no hex key, and is over the ${LARGEST_TABLES / 2 ** 20} MB or ${MOST_LINES.toLocaleString("en")} lines allowed for tables.`,
    );
  if (grids[0]?.unclosed !== undefined && /\.csv$/i.test(file)) return unclosedQuote(grids[0].unclosed);
  const parts = cut(source);
  if (parts.some(({ cells }) => cells && columnsOf(cells.lines).length > MOST_COLUMNS))
    return refuse(`It has over ${MOST_COLUMNS} columns.`);
  const date = parts.map(({ cells }) => cells && dateAmongRolls(cells)).find(Boolean);
  return date === undefined ? parts : refuse(date);
}
