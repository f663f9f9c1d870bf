import { parseDice } from "../../core/dice/notation";
import { isRefusal } from "../../core/refusal";
import type { Range } from "../../core/tables";

const LONGEST_KEY = 60;
const NUMBER = String.raw`[+-]?\d{1,6}`;
const SINGLE = new RegExp(`^(${NUMBER})$`);
const SPAN = new RegExp(String.raw`^(${NUMBER}) ?(?:--?|to|\.\.) ?(${NUMBER})$`);
const AT_MOST = new RegExp(
  `^(?:(?:<=|≤|up to) ?(${NUMBER})|(${NUMBER}) ?(?:-|or (?:less|lower|under|below|fewer)))$`,
);
const AT_LEAST = new RegExp(
  String.raw`^(?:(?:>=|≥) ?(${NUMBER})|(${NUMBER}) ?(?:\+|or (?:more|higher|over|above)))$`,
);
const BEYOND = new RegExp(`^([<>]) ?(${NUMBER})$`);
const MONTH = String.raw`(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?`;
const DATE = new RegExp(
  String.raw`^(?:\d{1,2}[-./ ]+${MONTH}(?:[-/ ]\d{2,4})?|${MONTH}[-/ ]\d{1,4}(?:, \d{4})?|\d{1,4}[-./]\d{1,2}[-./]\d{2,4}(?:[ t][\d:]+)?|\d{1,2}/\d{1,2}/\d{1,4})$`,
  "i",
);

export function isDate(key: string): boolean {
  return DATE.test(key);
}

function readRange(text: string): Range | undefined {
  const [, low, high = low] = SPAN.exec(text) ?? SINGLE.exec(text) ?? [];
  if (low !== undefined) return { min: Number(low), max: Number(high) };
  const [, sign, edge] = BEYOND.exec(text) ?? [];
  if (sign !== undefined)
    return sign === "<" ? { min: null, max: Number(edge) - 1 } : { min: Number(edge) + 1, max: null };
  const [most, least] = [AT_MOST, AT_LEAST].map((pattern) => pattern.exec(text)?.slice(1).find(Boolean));
  if (most !== undefined) return { min: null, max: Number(most) };
  return least === undefined ? undefined : { min: Number(least), max: null };
}

/** "3-6;1-2" is a range on each of two dice that are read as digits. */
function readDigits(text: string): Range[] | undefined {
  const [first, second, ...more] = text.split(";").map((part) => readRange(part.trim()));
  const [a, b, c, d] = [first?.min, first?.max, second?.min, second?.max];
  if (!a || !b || !c || !d || more.length > 0 || a > b || b > 10 || d > 10) return undefined;
  return Array.from({ length: b - a + 1 }, (_, at) => ({ min: (a + at) * 10 + c, max: (a + at) * 10 + d }));
}

/** Reads 7, 01–03, 98-00, "1, 3, 5", <=1, 12+ and the like. Undefined if it is no roll. */
export function readKey(cell: string): Range[] | undefined {
  if (cell.length > LONGEST_KEY) return undefined;
  const text = cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u2010-\u2015−]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/(?<=\d)\.0+$/, "")
    .replace(/^[('*]+|[.):%*]+$/g, "")
    .trim();
  if (text.includes(";")) return readDigits(text);
  const parts = text.split(/ ?(?:,|&| or (?=\d)) ?/).map(readRange);
  if (!parts.every((part) => part !== undefined)) return undefined;
  const ranges: Range[] = [];
  for (const part of parts) {
    const last = ranges.at(-1);
    if (last !== undefined && last.max !== null && part.min === last.max + 1) last.max = part.max;
    else ranges.push(part);
  }
  return ranges;
}

/** Dice that are read as digits, such as d66 and d888. A d66 is the only one that has a notation of its own. */
export function digitDice(sides: readonly number[]): string {
  if (sides.join() === "6,6") return "1d66";
  return sides
    .map((each, at) => `1d${each}${at < sides.length - 1 ? `x${10 ** (sides.length - 1 - at)}` : ""}`)
    .join("+");
}

/** The dice named in a heading, such as "d20", "Roll (2d6)" or "dice: 1d6;1d6". */
export function diceIn(heading: string): string | undefined {
  const text = heading.slice(0, 200).toLowerCase();
  const [, tens, units] = /d(\d+) ?; ?1?d(\d+)/.exec(text) ?? [];
  if (tens !== undefined) return digitDice([Number(tens), Number(units)]);
  const [found] =
    /(?<![\p{L}\d])\d{0,3}d(?:\d+|%)(?:k[hl]?\d+)?(?: ?[+-] ?(?:\d*d)?\d+)*(?![\p{L}\d])/u.exec(text) ?? [];
  const notation = found
    ?.replace(/ /g, "")
    .replace(/(?<!\d)d/g, "1d")
    .replace(/d(%|00)/g, "d100");
  return notation === undefined || isRefusal(parseDice(notation)) ? undefined : notation;
}
