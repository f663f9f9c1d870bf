import { isRefusal, type Result, refuse } from "../core/refusal";
import { readHexKey } from "./hex-key";
import type { Imported, ReadOptions } from "./imported";
import type { ImportedMap } from "./imported-map";
import { readDelimited, type Sheet, unclosedQuote } from "./sheets";
import { readFoundry } from "./tables/foundry";
import { readGrid } from "./tables/grid";
import { gathered, isMarkdown, readMarkdown } from "./tables/markdown";
import { isWeighted, readPasted } from "./tables/pasted";
import { isDate, readKey } from "./tables/rolls";
import { type Drafts, finishTables } from "./tables/table";
import { isTextMapper, readTextMapper } from "./text-mapper";
import { unfenced } from "./unfenced";
import { quoted, some } from "./warnings";
import { readWorldographer } from "./worldographer";

const LARGEST_TABLES = 4 * 1024 * 1024;
const MOST_LINES = 100_000;

export const asMap = (map: Result<ImportedMap>): Result<Imported> =>
  isRefusal(map) ? map : { kind: "map", ...map };

function asTables(drafts: Result<Drafts>): Result<Imported> {
  if (!isRefusal(drafts) && drafts.drafts.length === 0)
    return refuse(
      'No line has a roll with its result, or a hex number. A table has lines like "1-3 Wolves", a key has a column headed "Hex", and a Text Mapper map has lines like "0101 forest".',
    );
  const tables = isRefusal(drafts) ? drafts : finishTables(drafts);
  return isRefusal(tables) ? tables : { kind: "tables", ...tables };
}

function keyAmong(sheets: readonly Sheet[], options: ReadOptions): Result<Imported> | undefined {
  for (const sure of options.as === "key" ? [false, true] : options.as === undefined ? [false] : []) {
    for (const sheet of sheets) {
      const key = readHexKey(sheet, options, sure);
      if (key === undefined) continue;
      const others = sheets.filter((each) => each !== sheet && each.rows.length > 0);
      if (!isRefusal(key) && others.length > 0)
        key.warnings.push(
          `Read only ${quoted(sheet.name)}, and left out ${some(others.map(({ name }) => quoted(name)))}.`,
        );
      return asMap(key);
    }
  }
  return undefined;
}

/** Whether cells part the rolls from the results. If not, the delimiter is only punctuation in a pasted text. */
function isGrid({ rows, delimiter }: Sheet): boolean {
  const filled = rows.filter((row) => row.some(Boolean));
  const rolled = filled.filter(
    (row) => row.length > 1 && row.some((cell) => readKey(cell) !== undefined || isDate(cell)),
  );
  const numbered = filled.filter(([first = ""]) => /^\d[\d–-]*[.)]? +\p{L}/u.test(first));
  // A line with no delimiter at all, between rows, has been wrapped.
  const [first, last] = [rolled[0], rolled.at(-1)].map((row) => filled.indexOf(row ?? []));
  const wrapped = filled
    .slice(first, (last ?? 0) + 2)
    .some((row) => row.length === 1 && /^\P{Lu}/u.test(row[0] ?? ""));
  return (
    rolled.length > numbered.length &&
    !(
      wrapped &&
      delimiter !== "|" &&
      rolled.every((row) => readKey(row[0] ?? "") && (delimiter !== "\t" || row.length === 2))
    )
  );
}

/** Tells what kind of thing a text is, and reads it. */
export function readText(raw: string, file: string, name: string, options: ReadOptions): Result<Imported> {
  const text = unfenced(raw.replace(/\r\n?/g, "\n").replaceAll("\u00A0", " "));
  const opening = text.trimStart().slice(0, 2000);
  if (opening === "") return refuse("It is empty.");
  if (opening.includes("\0"))
    return refuse(
      "It holds NUL characters, so it is damaged or is no text. Wayworn reads maps, keys, tables, pictures (PNG, JPEG, WebP) and campaigns.",
    );
  if (/^<(\?xml|map\b)/.test(opening)) return asMap(readWorldographer(text.trimStart()));
  if (/^(\[\s*)?\{/.test(opening) || /\.json$/i.test(file)) return asTables(readFoundry(text, name));
  if (options.as === "text-mapper" || (options.as === undefined && isTextMapper(text)))
    return asMap(readTextMapper(text));

  const tooLong = text.length > LARGEST_TABLES || text.split("\n", MOST_LINES + 1).length > MOST_LINES;
  if (tooLong && keyAmong([readDelimited(text.slice(0, 100_000), name)], options) === undefined)
    return refuse(
      `It is no hex key, and is over the ${LARGEST_TABLES / 2 ** 20} MB or ${MOST_LINES.toLocaleString("en")} lines allowed for tables.`,
    );
  const { joined } = options;
  if (!tooLong && !/\.[ct]sv$/i.test(file) && !isWeighted(text) && isMarkdown(text, file)) {
    const note = readMarkdown(text, name);
    if (isRefusal(note)) return note;
    const grids = () =>
      note.sheets.map(({ rows, name: heading, line }) =>
        readGrid(rows, {
          name,
          title: heading === name ? undefined : heading,
          joined,
          placeOf: (at) => `Line ${line + at}`,
        }),
      );
    if (note.sheets.length > 0) return keyAmong(note.sheets, options) ?? asTables(gathered(grids()));
    // A title with a # before it does not make Markdown of a spreadsheet.
    if (/\.(md|markdown)$/i.test(file) || /\*\*|^##/m.test(text))
      return asTables(readPasted(note.plainText(), name, options.as === "tables"));
  }
  const sheet = readDelimited(text, name);
  const key = isWeighted(text) ? undefined : keyAmong([sheet], options);
  if (key !== undefined) return key;
  const { rows, unclosed, delimiter } = sheet;
  if (unclosed !== undefined && /\.csv$/i.test(file)) return unclosedQuote(unclosed);
  return asTables(
    unclosed === undefined && !isWeighted(text) && isGrid(sheet)
      ? readGrid(rows, { name, joined, delimiter, placeOf: (at) => `Row ${at + 1}` })
      : readPasted(text, name, options.as === "tables"),
  );
}

/** The hex key among a workbook's sheets, or else their tables. */
export function readSheets(sheets: readonly Sheet[], name: string, options: ReadOptions): Result<Imported> {
  const grids = () =>
    sheets
      .filter(({ rows }) => rows.length > 0)
      .map((sheet) =>
        readGrid(sheet.rows, {
          name: /^sheet ?\d+$/i.test(sheet.name) ? name : sheet.name,
          joined: options.joined,
          placeOf: (at) => `${sheet.name}, row ${at + 1}`,
        }),
      );
  return keyAmong(sheets, options) ?? asTables(gathered(grids()));
}
