import { count } from "../core/words";
import type { JournalLine } from "./player-view";

/** Lines whose amounts can be added up: "The party travelled 3 miles." */
const MEASURED = /^(.+ (?:travelled|waited)) (an?|\d+(?:\.\d+)?) (mile|Step|hour)s?\.$/;
const WEATHER = "The weather turned to ";
/** A line that comes up on this many days of the stretch is routine, like making camp. */
const ROUTINE_DAYS = 3;

type Line = Pick<JournalLine, "day" | "text">;

/** Says lines of one kind as one: amounts are added up, changes of weather listed, and repeats counted. */
function saidOnce(texts: readonly string[]): string {
  const [first = ""] = texts;
  const [, deed, , unit = ""] = MEASURED.exec(first) ?? [];
  if (deed !== undefined) {
    const sum = texts.reduce(
      (total, text) => total + Number(MEASURED.exec(text)?.[2]?.replace(/an?/, "1")),
      0,
    );
    return `${deed} ${count(Math.round(sum * 10) / 10, unit)}.`;
  }
  if (first.startsWith(WEATHER))
    return `${WEATHER}${texts.map((text) => text.slice(WEATHER.length, -1)).join(", then ")}.`;
  return texts.length === 1
    ? first
    : `${first.replace(/\.$/, "")} (${texts.length === 2 ? "twice" : `${texts.length} times`}).`;
}

function folded(texts: readonly string[]): string[] {
  const kinds = new Map<string, string[]>();
  for (const text of texts) {
    const kind = text.startsWith(WEATHER) ? WEATHER : text.replace(MEASURED, "$1 $3");
    kinds.set(kind, [...(kinds.get(kind) ?? []), text]);
  }
  return Array.from(kinds.values(), saidOnce);
}

/** Splits a list wherever `together` says that an item does not belong with the one before it. */
function runsOf<Item>(items: readonly Item[], together: (a: Item, b: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const last = runs.at(-1)?.at(-1);
    if (last !== undefined && together(last, item)) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** A paragraph for each day on which something happened, and one for each run of quiet days between. */
export function storyOf(lines: readonly Line[]): string[] {
  const daysOf = new Map<string, Set<number>>();
  for (const { day, text } of lines) daysOf.set(text, (daysOf.get(text) ?? new Set<number>()).add(day));
  const routine = ({ text }: Line) =>
    MEASURED.test(text) || text.startsWith(WEATHER) || (daysOf.get(text)?.size ?? 0) >= ROUTINE_DAYS;

  const days = runsOf(lines, (a, b) => a.day === b.day);
  return runsOf(days, (a, b) => a.every(routine) && b.every(routine)).map((run) => {
    const paragraph = run.flat();
    const [first, last] = [paragraph[0]?.day, paragraph.at(-1)?.day];
    const sentences = runsOf(paragraph, (a, b) => (routine(a) && routine(b)) || a.text === b.text).flatMap(
      (alike) => folded(alike.map(({ text }) => text)),
    );
    return `${first === last ? `Day ${first}` : `Days ${first}–${last}`}. ${sentences.join(" ")}`;
  });
}
