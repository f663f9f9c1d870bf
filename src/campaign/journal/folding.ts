import { sumOf } from "../../base/numbers";
import { certain } from "../../base/result";
import { listed } from "../../base/words";
import { changed, measured, type News, type Part, worded } from "../../kit/news";

/** Of more changes than this, each kind is told once. */
const MOST_LISTED = 4;

type Line = News & { day: number };

function kindOf({ text, routine }: News): string {
  if (routine?.fold === "add") return `${routine.lead} ${routine.unit}`;
  return routine?.fold === "list" ? routine.lead : text;
}

/** Says lines of one kind as one: amounts are added up, changes listed, and repeats counted. */
function saidOnce(lines: readonly News[]): Part[] {
  const { text, parts = [text], routine } = certain(lines[0]);
  const marks = lines.map((line) => line.routine);
  if (routine?.fold === "add") {
    const sum = sumOf(marks, (mark) => (mark?.fold === "add" ? mark.amount : 0));
    return sum === 0 ? parts : [measured(routine.lead, Math.round(sum * 10) / 10, routine.unit).text];
  }
  if (routine?.fold === "list") {
    const items = marks.flatMap((mark) => (mark?.fold === "list" ? mark.item : []));
    const long = `${listed([...new Set(items.slice(0, -1))])} by turns, and in the end to ${items.at(-1)}`;
    const sequence = items.length > MOST_LISTED ? long : items.join(", then ");
    return [changed(routine.lead, sequence).text];
  }
  if (lines.length === 1 || routine?.fold === "once") return parts;
  const open = parts.map((part, at) =>
    at === parts.length - 1 && typeof part === "string" ? part.replace(/\.$/, "") : part,
  );
  return [...open, ` (${lines.length === 2 ? "twice" : `${lines.length} times`}).`];
}

/** Splits a list wherever `together` says that an item does not belong with the one before it. */
function* runsOf<Item>(items: Iterable<Item>, together: (a: Item, b: Item) => boolean): Generator<Item[]> {
  let run: Item[] = [];
  for (const item of items) {
    const last = run.at(-1);
    if (last !== undefined && !together(last, item)) {
      yield run;
      run = [];
    }
    run.push(item);
  }
  if (run.length > 0) yield run;
}

const isRoutine = ({ routine }: News) => routine !== undefined;
const daysOf = (lines: Iterable<Line>) => runsOf(lines, (a, b) => a.day === b.day);

/** Routine lines fold together, but never across a line of note, so the order of events is kept. */
function sentencesOf(lines: readonly News[]): Part[][] {
  return [...runsOf(lines, (a, b) => (isRoutine(a) && isRoutine(b)) || a.text === b.text)].flatMap((run) =>
    [...new Set(run.map(kindOf))].map((kind) => saidOnce(run.filter((line) => kindOf(line) === kind))),
  );
}

export function foldedByDay(lines: readonly Line[]): { day: number; parts: Part[] }[] {
  return Array.from(daysOf(lines), (run) => ({
    day: certain(run[0]).day,
    parts: sentencesOf(run).flatMap((parts, at) => (at === 0 ? parts : [" ", ...parts])),
  }));
}

/** What one group did next is said in the same breath: "The party travelled 4 miles and reached Ford." */
function asProse(sentences: readonly string[], groups: readonly string[]): string {
  const subjectOf = (sentence: string) =>
    groups.find(
      (name) => sentence.startsWith(`${name} `) && /^ \p{Ll}[^.,:!?]*\.$/u.test(sentence.slice(name.length)),
    );
  const together = (a: string, b: string) => subjectOf(a) !== undefined && subjectOf(a) === subjectOf(b);
  return Array.from(runsOf(sentences, together), (run) => {
    const subject = subjectOf(certain(run[0]));
    return subject === undefined
      ? run[0]
      : `${subject} ${listed(run.map((each) => each.slice(subject.length + 1, -1)))}.`;
  }).join(" ");
}

/** Days of the story that are told together. */
export interface Paragraph {
  first: number;
  last: number;
  text: string;
}

interface Manner {
  /** The names of the groups that it tells of. */
  groups?: readonly string[];
  /** Days that begin a paragraph, however quiet they were. */
  breaks?: readonly number[] | undefined;
}

/** Of lines that are worded already: a paragraph for each day of note, and one for each run of quiet days. */
export function paragraphsOf(lines: Iterable<Line>, { groups = [], breaks = [] }: Manner = {}): Paragraph[] {
  const quiet = (a: Line[], b: Line[]) =>
    [...a, ...b].every(isRoutine) &&
    !breaks.some((day) => certain(a[0]).day < day && day <= certain(b[0]).day);
  return Array.from(runsOf(daysOf(lines), quiet), (run) => {
    const told = run.flat();
    const [first, last] = [certain(told[0]).day, certain(told.at(-1)).day];
    const prose = asProse(
      sentencesOf(told).map((parts) => worded(parts, undefined)),
      groups,
    );
    return { first, last, text: `${first === last ? `Day ${first}` : `Days ${first}–${last}`}. ${prose}` };
  });
}
