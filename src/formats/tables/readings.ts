import { sumOf } from "../../base/numbers";
import { isRefusal, type Result, refuse } from "../../base/result";
import { isWide, type Line, type Page, textOf } from "../page";
import { FIT, type Reader, type Reading } from "../readings";
import { leftOut } from "../warnings";
import { readFoundry } from "./foundry";
import { readRollsAfter, readRollsFirst } from "./grid";
import { areHeadings } from "./headings";
import { readColumns, readLists } from "./lists";
import { type Part, partsOf } from "./parts";
import { readPasted } from "./pasted";
import { fromAcross, fromBounds, fromFigures, fromRunIn, fromTops } from "./reshape";
import { type Draft, finishTables, fitOf, type ImportedTables, SOUND, tableOf } from "./table";
import { readHexDescribe, readWeights } from "./weights";

const LAYOUTS = {
  "hex-describe": "Hex Describe's weights",
  bounds: "Lowest and highest rolls, then results",
  rolls: "Rolls, then results",
  "rolls-after": "Results, then rolls",
  across: "Rolls along the top",
  "run-in": "Several rows to a line",
  lines: "Lines that begin with a roll",
  "up-to": "The highest roll of each result",
  weights: "Weights or percentages",
  list: "A list, with equal chances",
  columns: "A list in each column",
  mixed: "Each table in the way that fits it",
  foundry: "Foundry's JSON",
};
type Layout = keyof typeof LAYOUTS;

/** A reading that fits worse than this is taken only if the GM asks for it. */
const DOUBTFUL = 0.15;
const NUMBERED = /^\(?[<>≤≥=-]{0,2}\d[\d–-]*(?![\p{L}\d])/u;

/** The page puts this question with a button for each answer. */
const WEIGHTS_OR_PRICES = {
  ...refuse(
    "Its figures have no heading. If they are weights, give --reading weights. If they are prices or amounts, give --reading list.",
  ),
  asks: "weights-or-prices",
};

/** The tables that a part has, if it is taken to be of one layout. */
interface Found {
  layout: Layout;
  page: Page;
  drafts: Draft[];
  fit: number;
}

/**
 * Every layout that a part may have, best first. Its fit is that of its tables, lowered by the numbered lines that
 * it makes no row of, and by a `trust` below 1 where another layout would explain the same lines more simply.
 */
function layoutsOf({ text, cells, isSheet }: Part, name: string, joined: boolean): Found[] {
  const numbered = text.lines.filter((line) => NUMBERED.test(textOf(line))).length;
  const attempt = (layout: Layout, page: Page | undefined, read: (page: Page) => Draft[], trust = 1) => {
    const drafts = page ? read(page).filter(({ rows }) => rows.some((row) => row.text !== "")) : [];
    const sum = (each: (draft: Draft) => number) => sumOf(drafts, (draft) => each(draft) * draft.rows.length);
    const rows = sum(() => 1);
    // Results with no words may be another column of rolls.
    const sound = sum(
      (draft) => fitOf(draft) * (draft.rows.some((row) => /\p{L}/u.test(row.text)) ? 1 : 0.6),
    );
    const fit = (sound / rows) * Math.sqrt(Math.min(rows / numbered, 1)) * trust;
    return page && rows > 0 ? { layout, page, drafts, fit } : [];
  };
  const rolls = (page: Page) => readRollsFirst(page, joined);
  const weights = (page: Page) => readWeights(page, name);
  const figures = isSheet ? undefined : fromFigures(text);
  return [
    attempt("hex-describe", text, readHexDescribe),
    attempt("bounds", cells && fromBounds(cells), rolls),
    attempt("rolls", cells, rolls),
    attempt("across", cells && fromAcross(cells), rolls),
    attempt("run-in", fromRunIn(text), rolls),
    attempt("rolls-after", cells, readRollsAfter, 0.85),
    attempt("lines", text, readPasted, isSheet ? 0.5 : 0.9),
    attempt("up-to", cells && fromTops(cells), rolls, 0.7),
    attempt("rolls", figures, rolls, 0.5),
    attempt("weights", cells, weights),
    attempt("weights", figures, weights, 0.5),
    attempt("list", text, readLists),
    attempt("columns", isSheet ? cells : undefined, readColumns),
  ]
    .flat()
    .sort((a, b) => b.fit - a.fit);
}

/** The tables that were chosen for each part, with a warning of every line that is in none of them. */
function finish(
  parts: readonly Part[],
  choice: readonly (Found | undefined)[],
  file: string,
): Result<ImportedTables> {
  const drafts = choice
    .flatMap((found) => found ?? [])
    .flatMap(({ page, drafts }) => {
      const untitled = page.sheet && !/^sheet ?\d+$/i.test(page.sheet) ? page.sheet : file;
      return drafts.map(({ name = untitled, column, ...draft }) => ({
        ...draft,
        page,
        name: column ? `${name}: ${column}` : name,
      }));
    });
  // A note's lists are found apart from its tables, and go back among them.
  if (!drafts[0]?.page.sheet)
    drafts.sort((a, b) => (a.rows[0]?.line.place ?? 0) - (b.rows[0]?.line.place ?? 0));
  const read = finishTables(drafts, tableOf);
  if (isRefusal(read)) return read;

  const names = read.tables.map(({ name }) => name);
  const placesOf = ({ sheet }: Page, lines: readonly Line[]) =>
    lines.flatMap(({ place, last }) =>
      Array.from({ length: last - place + 1 }, (_, more) => `${sheet} ${place + more}`),
    );
  const heeded = (line: Line) => !isWide(line) || areHeadings(line.cells, names);
  const taken = new Set(
    drafts.flatMap(({ page, over, rows }) =>
      placesOf(page, [...over.filter(heeded), ...rows.map(({ line }) => line)]),
    ),
  );
  for (const { page, missed = [] } of drafts) for (const place of placesOf(page, missed)) taken.delete(place);
  const left = leftOut();
  const lines = parts.flatMap(({ text }, at) => {
    const page = choice[at]?.page ?? text;
    return page.lines.map((line) => ({ ...page, line }));
  });
  for (const { sheet, unit, line } of lines.sort((a, b) => a.line.place - b.line.place)) {
    const reason = `${unit}(s) ${sheet ? `of ${sheet} ` : ""}with no place in a table`;
    if (!taken.has(`${sheet} ${line.place}`)) left.add(reason, line.place, textOf(line));
    taken.add(`${sheet} ${line.place}`);
  }
  return { ...read, warnings: [...read.warnings, ...left.warnings()] };
}

/** First each part in its own best layout, and then each layout that some part allows, wherever it can be used. */
export const tableReadings: Reader = (source, { joined = false, reading }) => {
  const { file, name, text } = source;
  const offer = (id: Layout, fit: number, read: () => Result<ImportedTables>): Reading => ({
    id,
    kind: "tables",
    title: LAYOUTS[id],
    fit: fit < DOUBTFUL ? FIT.asked : fit,
    read() {
      const tables = read();
      return isRefusal(tables) ? tables : { kind: "tables", ...tables, from: file && name };
    },
  });
  if (/^\s*(\[\s*)?\{/.test(text) || /\.json$/i.test(file))
    return [offer("foundry", FIT.certain, () => readFoundry(text, name))];
  const parts = partsOf(source);
  if (isRefusal(parts)) return [offer("rolls", DOUBTFUL, () => parts)];

  const found = parts.map((part) => (part.unread ? [] : layoutsOf(part, name, joined)));
  const ranked = found.flat().sort((a, b) => b.fit - a.fit);
  const [top] = ranked;
  if (top === undefined) return [];
  const bar = top.fit >= SOUND ? SOUND : Math.min(top.fit, DOUBTFUL);
  const best = found.map(([first]) => (first && first.fit >= bar ? first : undefined));
  const isMixed = best.some((each) => each && each.layout !== top.layout);
  const maybePrices = best.some((each) => each?.drafts.some((draft) => draft.maybePrices));
  if (maybePrices && reading === undefined) return [offer("weights", top.fit, () => WEIGHTS_OR_PRICES)];
  const first = maybePrices ? "weights" : isMixed ? "mixed" : top.layout;
  const choices = new Map([[first, { fit: top.fit, choice: best }]]);
  for (const { layout, fit } of ranked) {
    const usable = (each: Found) => each.layout === layout && each.fit >= Math.min(fit, DOUBTFUL);
    if (!choices.has(layout))
      choices.set(layout, { fit, choice: found.map((all, at) => all.find(usable) ?? best[at]) });
  }
  // Two layouts that give the same rows are one reading.
  const seen = new Set<string>();
  return [...choices].flatMap(([id, { fit, choice }]) => {
    const rows = JSON.stringify(
      choice.map((each) => each?.drafts.map(({ rows }) => rows.map(({ ranges, text }) => [ranges, text]))),
    );
    return seen.size < seen.add(rows).size ? offer(id, fit, () => finish(parts, choice, name)) : [];
  });
};
