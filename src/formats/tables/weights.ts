import { MOST_SIDES } from "../../base/dice/notation";
import { sumOf } from "../../base/numbers";
import { figure } from "../../base/words";
import { cellsAt, columnsOf, isWide, type Line, type Page, textOf } from "../page";
import { FIT } from "../readings";
import { type Block, blocksOf, headOf, resultOf } from "./blocks";
import { WEIGHT_HEADING } from "./headings";
import { isRoll, NONE } from "./rolls";
import { type Draft, oneDie } from "./table";

const WEIGHT = /^(\d{1,6}(?:[.,]\d+)?)(?: ?%|[ -]in[ -]([1-9]\d*))?$/;
/** In a list of goods, figures are prices and "Weight" is in pounds. */
const GOODS = /\b(prices?|costs?|shop|for sale|equipment|lbs?|kg)\b/i;

interface Weighed {
  line: Line;
  weight: number;
  text: string;
}

/** A cell's weight. "1 in 3" is so much of the `whole`. */
function weightIn(cell = "", whole = 1): number {
  const [, weight = "0", of = whole] = WEIGHT.exec(cell) ?? [];
  return (Number(weight.replace(",", ".")) * whole) / Number(of);
}

/** What a column's chances are out of, if it says: 100 for percentages, and 6 for "2 in 6". */
function wholeOf({ headings, lines }: Block, at: number): number | undefined {
  const cells = cellsAt(lines, at);
  if (/(?<!d)%|percent/i.test(`${headings[at]} ${cells}`)) return 100;
  return cells.reduce((most, cell) => Math.max(most, Number(WEIGHT.exec(cell)?.[2] ?? 0)), 0) || undefined;
}

/** Rows on one die that has a face for each unit of weight. A row of no weight is left out. */
function onOneDie(weighed: readonly Weighed[], fit: number, warning?: string): Pick<Draft, "rows" | "given"> {
  const kept = weighed.filter(({ weight }) => weight > 0);
  const sum = sumOf(kept, ({ weight }) => weight);
  const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-6;
  const exact = [1, 10, 100].find(
    (by) => sum * by <= MOST_SIDES && kept.every(({ weight }) => isWhole(weight * by)),
  );
  const scale = exact ?? Math.max(MOST_SIDES - kept.length, 1) / sum;
  let max = 0;
  const rows = kept.map(({ line, weight, text }) => {
    const min = max + 1;
    max += Math.max(Math.round(weight * scale), 1);
    return { line, ranges: [{ min, max }], text };
  });
  const rounded = exact === undefined ? "has had its weights rounded to fit one die" : undefined;
  return { rows, given: { dice: oneDie(max), fit, warning: warning ?? rounded } };
}

/** Chances keep their value, so what they leave of the whole is a row of its own. */
function asChances(weighed: readonly Weighed[], whole: number, fit: number): Pick<Draft, "rows" | "given"> {
  const sum = sumOf(weighed, ({ weight }) => weight);
  const percent = (sum * 100) / whole;
  const added = `has chances that add up to ${figure(percent)}%`;
  if (percent >= 99)
    return onOneDie(
      weighed,
      fit,
      percent > 101 ? `${added}, so they are taken as shares of that` : undefined,
    );
  const rest = weighed.slice(-1).map(({ line }) => ({ line, weight: whole - sum, text: "Nothing" }));
  return onOneDie([...weighed, ...rest], fit, `${added}, so the rest is a row of "Nothing"`);
}

const isWeighed = (line: Line) =>
  isWide(line) &&
  line.cells.some((cell) => WEIGHT.test(cell)) &&
  !line.cells.some((cell) => /^(total|sum):?$/i.test(cell));

function draftOf(block: Block, at: number, results: readonly number[], alone: boolean, file: string): Draft {
  const { above, lines, headings } = block;
  const goods = GOODS.test(`${file} ${above.map(textOf)}`) && /^(weight.*)?$/i.test(headings[at] ?? "");
  const headed = WEIGHT_HEADING.test(headings[at] ?? "") && !goods;
  const whole = wholeOf(block, at);
  // A workbook keeps 50% as 0.5.
  const shares = headed && !whole && lines.every(({ cells }) => weightIn(cells[at]) < 1);
  const weighed = lines.map((line) => ({
    line,
    weight: weightIn(line.cells[at], whole) * (shares ? 100 : 1),
    text: resultOf(block, line, results),
  }));
  const head = headOf(block, { namedBy: alone ? results[0] : at, rolls: at, alone });
  const fit = headed ? (results.length === 1 && alone ? FIT.certain : 1.1) : 0.95;
  // Beside several columns, "2 in 6" is each row's own chance of something.
  if (whole && whole < 100 && results.length > 1) return { ...head, ...onOneDie(weighed, FIT.asked) };
  if (shares || whole) return { ...head, ...asChances(weighed, whole ?? 100, fit) };
  if (headed) return { ...head, ...onOneDie(weighed, fit) };
  // Figures under some other heading, such as Miles, or with pence, are weights only if the GM says so.
  const other =
    goods || headings[at] || results.length > 1 || cellsAt(lines, at).some((cell) => /[.,]\d\d$/.test(cell));
  if (other) return { ...head, ...onOneDie(weighed, FIT.asked) };
  // "5,Wolves" is how Hex Describe writes a weight. "Rope,5" is as often a price.
  if (results.some((column) => column < at))
    return { ...head, ...onOneDie(weighed, 0.38), maybePrices: true };
  return {
    ...head,
    ...onOneDie(weighed, 0.38, "has no heading over its figures, so they are taken as weights"),
  };
}

/** A column of weights or percentages, before the results or after them. */
export function readWeights(page: Page, file: string): Draft[] {
  const isTitle = ({ apart, cells }: Line) => apart || cells.some((cell) => WEIGHT_HEADING.test(cell));
  const ranged = columnsOf(page.lines).filter((at) =>
    cellsAt(page.lines, at).some((cell) => !WEIGHT.test(cell) && isRoll(cell)),
  );
  return blocksOf(page, isWeighed, (_line, _rows, between) => between.some(isTitle)).flatMap((block) => {
    const { lines, headings } = block;
    const columns = columnsOf(lines);
    const figures = columns.filter(
      (at) =>
        !ranged.includes(at) && cellsAt(lines, at).every((cell) => WEIGHT.test(cell) || NONE.test(cell)),
    );
    const marked = figures.filter((at) => WEIGHT_HEADING.test(headings[at] ?? "") || wholeOf(block, at));
    const weights = marked.length > 0 ? marked : figures.slice(0, 1);
    const results = columns.filter((at) => !weights.includes(at));
    const worded = lines.length > 1 && lines.some((line) => /\p{L}/u.test(resultOf(block, line, results)));
    return worded ? weights.map((at) => draftOf(block, at, results, weights.length === 1, file)) : [];
  });
}

/** Hex Describe: a line of ";name", then lines of "weight,text". */
export function readHexDescribe({ lines }: Page): Draft[] {
  const tables: { title: Line; weighed: Weighed[] }[] = [];
  for (const line of lines) {
    const [, weight, text = ""] = /^(\d{1,6}),(.*)$/.exec(textOf(line)) ?? [];
    if (/^;[^;]+$/.test(textOf(line))) tables.push({ title: line, weighed: [] });
    else if (weight !== undefined)
      tables.at(-1)?.weighed.push({ line, weight: Number(weight), text: text.trim() });
  }
  return tables.map(({ title, weighed }) => ({
    name: textOf(title).slice(1),
    heading: "",
    over: [title],
    ...onOneDie(weighed, FIT.certain),
  }));
}
