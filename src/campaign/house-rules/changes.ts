import { at, shown } from "../../base/field-words";
import { saidOf } from "../../base/mistakes";
import { opened, partSchema, type Schema } from "../../base/schema-parts";
import { rollsText } from "../../base/tables";
import type { Mistake } from "../../base/typed-input";
import { briefly, cutShort } from "../../base/words";
import { alike, hasParts, isOpenSet, keysOfAll, partTitle, titlesAlong } from "../../kit/rule-parts";

const LONGEST_VERSION = 120;
const MOST_LINES_IN_A_VERSION = 5;

/** One part of a rule that differs, in words. An entry or a row is absent from the side that lacks it. */
interface Difference {
  titles: string[];
  before: string | undefined;
  after: string | undefined;
}

function inWords(schema: Schema, value: unknown, rules: object): string {
  const [min, max, text] = ["min", "max", "text"].map((key) => at(value, key));
  const bound = (each: unknown) => (typeof each === "number" ? each : null);
  const isTableRow = typeof text === "string" && min !== undefined;
  const words = isTableRow
    ? `(${rollsText({ min: bound(min), max: bound(max) })}) ${text}`
    : shown(schema, value, rules);
  return briefly(words, LONGEST_VERSION);
}

function differing(schema: Schema, before: unknown, after: unknown, rules: object): Difference[] {
  if (alike(before, after)) return [];
  const within = (key: string | number, was: unknown, now: unknown, mayLack: boolean): Difference[] => {
    if (alike(was, now)) return [];
    const part = partSchema(schema, key);
    const words = (value: unknown) => (value === undefined ? undefined : inWords(part, value, rules));
    const found =
      mayLack && (was === undefined || now === undefined)
        ? [{ titles: [], before: words(was), after: words(now) }]
        : differing(part, was, now, rules);
    const title = partTitle(schema, key, was ?? now, rules);
    return found.map((each) => ({ ...each, titles: [title, ...each.titles] }));
  };
  if (hasParts(schema, before) && hasParts(schema, after))
    return keysOfAll(before, after).flatMap((key) =>
      within(key, at(before, key), at(after, key), isOpenSet(schema)),
    );
  if (
    Array.isArray(before) &&
    Array.isArray(after) &&
    [before[0], after[0]].some((row) => row instanceof Object)
  )
    return (before.length > after.length ? before : after).flatMap((_, row) =>
      within(row, before[row], after[row], true),
    );
  return [{ titles: [], before: inWords(schema, before, rules), after: inWords(schema, after, rules) }];
}

const placeOf = (titles: readonly string[]) => titles.join(" › ").replace(/\bRows › Row/, "Row");

/** A line for each part of a rule that changes: "Forest › Speed: 1 → 2", "Crabs: added". */
export function changeLines(schema: Schema, before: unknown, after: unknown, rules: object): string[] {
  return differing(schema, before, after, rules).map(({ titles, before, after }) => {
    const change = before === undefined ? "added" : after === undefined ? "removed" : `${before} → ${after}`;
    return titles.length === 0 ? change : `${placeOf(titles)}: ${change}`;
  });
}

/** What is wrong with a rule, and where, as the Rules page names it: "Tables › Finds › Dice is needed." */
export function mistakeLine(
  schema: Schema,
  value: unknown,
  { path, mistake }: Mistake,
  rules: object,
): string {
  const titles = [String(opened(schema).meta.title), ...titlesAlong(schema, value, path, rules)];
  return `${saidOf(placeOf(titles), mistake)}.`;
}

/** As `cutShort`, for lines that are not joined by "and". */
export const firstLines = (lines: readonly string[], most: number) => cutShort(lines, most, "and ");

/** Two versions of one thing, each told only by where it differs from the other. */
export function versionsOf(schema: Schema, campaign: unknown, file: unknown, rules: object) {
  const found = differing(schema, campaign, file, rules);
  const version = (side: "before" | "after") =>
    firstLines(
      found.map(({ titles, [side]: words = "none" }) =>
        titles.length === 0 ? words : `${placeOf(titles)}: ${words}`,
      ),
      MOST_LINES_IN_A_VERSION,
    ).join("\n");
  return { campaign: version("before"), file: version("after") };
}
