import { count } from "../core/words";
import type { JournalLine } from "./player-view";

/** Lines whose amounts can be added up: "The party travelled 3 miles." */
const MEASURED = /^(.+ (?:travelled|waited)) (\d+(?:\.\d+)?) (mile|Step|hour)s?\.$/;
/** A line that comes up on this many days of the stretch is routine, like making camp. */
const ROUTINE_DAYS = 3;

type Line = Pick<JournalLine, "day" | "text">;

/** Says a run of routine lines once each, with their amounts added up or their times counted. */
function folded(texts: readonly string[]): string[] {
  const tallies = new Map<string, { sum: number; words(sum: number): string }>();
  for (const text of texts) {
    const [, deed, amount = 1, unit = ""] = MEASURED.exec(text) ?? [];
    const key = deed === undefined ? text : `${deed} ${unit}`;
    const words = (sum: number) => {
      if (deed !== undefined) return `${deed} ${count(Math.round(sum * 10) / 10, unit)}.`;
      return sum === 1 ? text : `${text.replace(/\.$/, "")} (${sum === 2 ? "twice" : `${sum} times`}).`;
    };
    tallies.set(key, { sum: (tallies.get(key)?.sum ?? 0) + Number(amount), words });
  }
  return Array.from(tallies.values(), ({ sum, words }) => words(sum));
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
  const routine = ({ text }: Line) => MEASURED.test(text) || (daysOf.get(text)?.size ?? 0) >= ROUTINE_DAYS;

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
