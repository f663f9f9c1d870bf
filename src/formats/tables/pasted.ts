import type { Range } from "../../core/tables";
import { count } from "../../core/words";
import { some, warningsOf } from "../warnings";
import { diceIn, readKey } from "./rolls";
import { type Draft, type Drafts, oneDie, topFace } from "./table";

const PART = String.raw`[<>≤≥]?=? ?[-−+]?\d{1,6}(?: ?(?:--|[-‐-―−]|to) ?[-−]?\d{1,6}(?![\p{L}\d]))?(?:\+| or (?:less|lower|more|higher))?`;
const KEYED = new RegExp(
  String.raw`^\(?(${PART}(?:, ?\d{1,4}(?=[,.):\s]|$))*)([.):,;](?!\d)|\s+[-–—:|=](?=\s)|\t|\s|$)\s*(.*)$`,
  "u",
);
const BULLET = /^[-*•+]\s+(?=\S)/;
const LOOK_AHEAD = 4;

interface Line {
  number: number;
  text: string;
  /** An empty line stands before it. */
  apart: boolean;
  keyed?: { ranges: Range[]; mark: string; rest: string; start: number } | undefined;
}
type Keyed = NonNullable<Line["keyed"]>;

function linesOf(text: string): Line[] {
  return text.split("\n").flatMap((raw, index, all) => {
    const line = raw.trim();
    if (!/[\p{L}\p{N}]/u.test(line)) return [];
    const [, key = "", mark = "", rest = ""] = KEYED.exec(line.replace(BULLET, "")) ?? [];
    const ranges = readKey(key);
    const start = ranges?.[0]?.min ?? ranges?.[0]?.max ?? 0;
    return {
      number: index + 1,
      text: line,
      apart: all[index - 1]?.trim() === "",
      keyed: ranges && { ranges, mark, rest, start },
    };
  });
}

function endOf({ ranges, start }: Keyed): number {
  const last = ranges.at(-1);
  return (last && topFace(last, 0).max) ?? start;
}

/** On two dice read as digits 21 follows 16, and on percentile dice 00 follows 99. */
function follows(next: Keyed | undefined, end: number): boolean {
  if (next === undefined) return false;
  const carried =
    end > 10 &&
    /[468]$/.test(String(end)) &&
    next.start ===
      Number(
        String(end).replace(/(\d)([468])\2*$/, (run, lead) => Number(lead) + 1 + "1".repeat(run.length - 1)),
      );
  return next.start === end + 1 || carried || (next.start === 0 && /^9+$/.test(String(end)));
}

/** A wrapped line may begin with a number too. It is a row only if it fits between its neighbours. */
function startsRow(line: Keyed, last: Keyed, ahead: readonly Keyed[]): boolean {
  const end = endOf(last);
  const runsOn = /^\p{Ll}/u.test(line.rest) && !/^\p{Ll}/u.test(last.rest);
  if (follows(line, end)) return !(ahead[0]?.start === line.start && (runsOn || line.mark !== last.mark));
  const marked = line.mark === last.mark && line.mark !== " ";
  if (marked && line.rest !== "") return true;
  if (runsOn || line.mark !== last.mark) return false;
  if (line.start >= last.start && line.start <= end) return true;
  return (
    !ahead.some((next) => follows(next, end)) &&
    line.start > end &&
    (ahead[0]?.start ?? line.start) >= line.start
  );
}

function headed(above: readonly Line[], fallback: string): Pick<Draft, "name" | "heading"> {
  const texts = above.slice(-3).map(({ text }) => text);
  const titles = texts
    .map((text) =>
      text
        .slice(0, 200)
        .replace(/\(?\b(roll )?\d*d(\d+\b|%)\)?/i, "")
        .replace(/^[\s:#–—-]+|[\s:–—-]+$/g, ""),
    )
    .filter((text) => text !== "" && text.length <= 80 && !/^(roll\s*)?(results?)?$/i.test(text));
  return {
    name: titles.find((text) => !text.endsWith(".")) ?? fallback,
    heading: texts.findLast(diceIn) ?? "",
  };
}

/** Hex Describe: a line of ";name", then lines of "weight,text". */
function readWeighted(lines: readonly Line[]): Draft[] {
  const drafts: Draft[] = [];
  for (const { number, text } of lines) {
    const draft = drafts.at(-1);
    const [, weight, result = ""] = /^([1-9]\d{0,3}),(.*)$/.exec(text) ?? [];
    if (text.startsWith(";")) drafts.push({ name: text.slice(1), heading: "", rows: [] });
    if (draft === undefined || weight === undefined) continue;
    const from = draft.rows.at(-1)?.ranges[0]?.max ?? 0;
    draft.rows.push({
      place: `Line ${number}`,
      ranges: [{ min: from + 1, max: from + Number(weight) }],
      text: result.trim(),
    });
    draft.formula = oneDie(from + Number(weight));
  }
  return drafts.filter(({ rows }) => rows.length > 0);
}

export function isWeighted(text: string): boolean {
  return /^;[^;\n]+\n(?:(?:#.*)?\n){0,20}\d+,/m.test(text);
}

/** A list with no numbers is a table if it has bullets, stands under a die of its length, or is said to be one. */
function readList(lines: readonly Line[], name: string, sure: boolean): Draft[] {
  const bulleted = lines.filter(({ text }) => BULLET.test(text));
  const underDie = diceIn(lines[0]?.text ?? "") === `1d${lines.length - 1}`;
  const items = bulleted.length > 1 ? bulleted : underDie ? lines.slice(1) : sure ? lines : [];
  const rows = items.map(({ number, text }, at) => ({
    place: `Line ${number}`,
    ranges: [{ min: at + 1, max: at + 1 }],
    text: text.replace(BULLET, ""),
  }));
  const above = lines.filter(({ number }) => number < (items[0]?.number ?? 0));
  return rows.length === 0 ? [] : [{ ...headed(above, name), formula: oneDie(rows.length), rows }];
}

/** Tables as they are copied from a book or a web page, with wrapped lines and rolls on lines of their own. */
export function readPasted(text: string, name: string, sure = false): Drafts {
  const lines = linesOf(text);
  if (isWeighted(text)) return { drafts: readWeighted(lines), warnings: [] };
  const keys = lines.flatMap(({ keyed }) => keyed ?? []);
  const drafts: Draft[] = [];
  const dropped: number[] = [];
  let loose: Line[] = [];
  let seen = 0;
  let first: Keyed | undefined;
  let last: Keyed | undefined;
  /** The first `most` loose lines run on from the row before them. */
  const runOn = (most: number) => {
    const row = drafts.at(-1)?.rows.at(-1);
    for (const line of row === undefined ? [] : loose.splice(0, most))
      if (row) row.text = `${row.text} ${line.text}`.replace(/(\p{Ll})\u00AD /gu, "$1").trim();
  };
  /** Where the last row of a table ends and what follows it begins. */
  const endOfRow = (next: boolean) => {
    const from = drafts.at(-1)?.rows.at(-1)?.text === "" ? 1 : 0;
    const titled = (line: Line) => next && /^\d*d\d+\b|\(\d*d\d+\)$|:$|^#/i.test(line.text);
    const at = loose.findIndex((line, index) => index >= from && (line.apart || titled(line)));
    return at < 0 ? loose.length : at;
  };

  for (const line of lines) {
    const { keyed } = line;
    if (keyed !== undefined) seen += 1;
    const ahead = keys.slice(seen, seen + LOOK_AHEAD);
    const leads =
      keyed !== undefined &&
      ahead.some(
        (next) =>
          next.start > keyed.start &&
          next.mark === keyed.mark &&
          (follows(next, endOf(keyed)) || keyed.start <= 3),
      );
    const continues = last !== undefined && (follows(keyed, endOf(last)) || follows(ahead[0], endOf(last)));
    const opens =
      keyed !== undefined &&
      leads &&
      (first === undefined
        ? !((ahead[0]?.start ?? 0) <= keyed.start)
        : !continues && keyed.start <= Math.max(first.start, 3) && keyed.start < (last?.start ?? 0));
    if (keyed === undefined || !(opens || (last !== undefined && startsRow(keyed, last, ahead)))) {
      loose.push(line);
      continue;
    }
    runOn(opens ? endOfRow(true) : loose.length);
    if (opens) {
      drafts.push({ ...headed(loose, name), rows: [] });
      first = keyed;
    }
    drafts.at(-1)?.rows.push({ place: `Line ${line.number}`, ranges: keyed.ranges, text: keyed.rest });
    loose = [];
    last = keyed;
  }
  runOn(endOfRow(false));
  for (const { number } of loose) dropped.push(number);
  const tables = drafts.filter(({ rows }) => rows.length > 1 && rows.some((row) => row.text !== ""));
  if (tables.length === 0) return { drafts: readList(lines, name, sure), warnings: [] };
  return {
    drafts: tables,
    warnings: warningsOf(
      dropped.length > 0 && `Left out ${count(dropped.length, "line")} after the last row: ${some(dropped)}.`,
    ),
  };
}
