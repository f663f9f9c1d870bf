import Papa from "papaparse";
import readWorkbookFile from "read-excel-file/node";
import { type Result, refuse } from "../base/result";
import { linesOf, type Page } from "./page";

const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE = 100_000;
/** A hex number or a range of rolls. */
const FIGURE = /^(?:[-\d<>=≤≥][\d .+\-–—]{0,12}|[\d.,]{1,6} ?%|[a-z]{1,2}\d{1,3})$/i;
// An apostrophe keeps a spreadsheet from running a cell as a formula, or making a number, a date or a truth value
// of it. It is put on when a cell is written, and taken off when it is read.
const FORMULA = /^'*[=+\-@\t\r]/;
const VALUE =
  /^'*(?:true|false|(?=.{0,9}\d)(?:[\d\s.,:/%$€£()-]|[eET][+-]?\d|[ap]m$|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]{0,6}){1,30})$/i;

function tidy(cell: string): string {
  const text = cell.trim();
  // A narrow column, or a script, saves 30 as 3.0E+01.
  if (/^\d([.,]\d{1,15})?e[+-]0?\d$/i.test(text)) return String(Number(text.replace(",", ".")));
  return text.startsWith("'") && (FORMULA.test(text) || VALUE.test(text)) ? text.slice(1) : text;
}

/** Title rows and commas in prose mislead a count of cells, so the delimiter is the one that sets figures apart. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, SAMPLE), { delimiter, newline: "\n" });
    return data.filter((row) => row.length > 1 && row.some((cell) => FIGURE.test(tidy(cell)))).length;
  });
  const best = Math.max(...scores);
  return best === 0
    ? Papa.parse(text.slice(0, SAMPLE), { preview: 20, skipEmptyLines: true }).meta.delimiter
    : (DELIMITERS[scores.indexOf(best)] ?? ",");
}

/** CSV, or cells parted by tabs, semicolons or bars. Lines end in \n. */
export function readDelimited(whole: string): Page {
  // Excel takes a first line of "sep=;" to name the delimiter.
  const [hint = "", named] = /^sep=([\t;,|])$/im.exec(whole.slice(0, 6)) ?? [];
  const text = whole.slice(hint.length);
  const delimiter = named ?? delimiterOf(text);
  const { data, errors, meta } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const unclosed = errors.find(({ type }) => type === "Quotes")?.row;
  return {
    unit: "row",
    lines: linesOf(data.map((row) => row.map(tidy))),
    unclosed: unclosed === undefined ? undefined : unclosed + 1,
    delimiter: meta.delimiter,
  };
}

export function unclosedQuote(row: number) {
  return refuse(`Row ${row} has a quotation mark that is not closed. Close it, or write it twice.`);
}

export async function readWorkbook(bytes: Uint8Array): Promise<Result<Page[]>> {
  try {
    const shown = (cell: unknown) =>
      cell instanceof Date
        ? cell.toISOString().slice(0, 10)
        : tidy(String(cell ?? "").replace(/\r\n?/g, "\n"));
    const sheets = await readWorkbookFile(Buffer.from(bytes));
    return sheets
      .map(
        ({ sheet, data }): Page => ({
          unit: "row",
          sheet,
          lines: linesOf(data.map((row) => row.map(shown))),
        }),
      )
      .filter(({ lines }) => lines.length > 0);
  } catch {
    return refuse("It is damaged, or is not an Excel workbook. Save it again as .xlsx or CSV.");
  }
}

/** At the start of a CSV file, it tells Excel that the file is UTF-8. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** The first `figures` columns may be taken for numbers. */
export function csvRows(cells: string[][], figures = 0): string {
  const rows = cells.map((row) =>
    row.map((cell, at) => (at >= figures && !FORMULA.test(cell) && VALUE.test(cell) ? `'${cell}` : cell)),
  );
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: true })}\r\n`;
}
