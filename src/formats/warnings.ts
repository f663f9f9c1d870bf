import { quoted } from "../base/words";

const MOST_LISTED = 10;
const MOST_QUOTED = 5;

/** Where something stands in a file: the number of its row or line, or else its name. */
export type Place = number | string;

/** The start of a list, for a message. */
export function some(items: readonly Place[]): string {
  return items.slice(0, MOST_LISTED).join(", ") + (items.length > MOST_LISTED ? " and more" : "");
}

/** Keeps the warnings whose conditions held. */
export function warningsOf(...warnings: (string | false)[]): string[] {
  return warnings.filter((warning) => warning !== false);
}

/** Numbers in a row are given by their ends: 3, 7–9. */
export function runs(places: readonly Place[]): Place[] {
  const runsOn = (at: number) => typeof places[at] === "number" && places[at + 1] === places[at] + 1;
  const ends = places.filter((_, at) => !runsOn(at));
  const starts = places.filter((_, at) => !runsOn(at - 1));
  return starts.map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`));
}

/**
 * Collects what a reader leaves out, for warnings that name every place and quote the first few.
 * A reason is written like "row(s) with no hex number".
 */
export function leftOut() {
  const reasons = new Map<string, { count: number; places: Map<Place, string> }>();
  return {
    add(reason: string, place: Place, text = ""): void {
      const { count = 0, places = new Map() } = reasons.get(reason) ?? {};
      reasons.set(reason, { count: count + 1, places: places.set(place, text) });
    },
    warnings: () =>
      Array.from(reasons, ([reason, { count, places }]) => {
        const first = [...places].slice(0, MOST_QUOTED).filter(([, text]) => text !== "");
        const rest = [...places.keys()].filter((place) => !first.some(([each]) => each === place));
        const named = [...first.map(([place, text]) => `${place} (${quoted(text)})`), ...runs(rest)];
        return `Left out ${count} ${reason.replaceAll("(s)", count === 1 ? "" : "s")}: ${named.join(", ")}.`;
      }),
  };
}
export type LeftOut = ReturnType<typeof leftOut>;
