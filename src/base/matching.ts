import { trailingOff } from "./words";

/** Text as a search sees it: without case, accents or the width of its letters. */
export function searchable(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toUpperCase();
}

/** What must all be found, anywhere in a text. A script that has no spaces gives one long word, which is as good. */
export function soughtWords(typed: string): string[] {
  return searchable(typed).match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];
}

/** A test of whether a text holds every one of some sought words. */
export function holding(words: readonly string[]): (text: string) => boolean {
  return (text) => {
    const plain = searchable(text);
    return words.every((word) => plain.includes(word));
  };
}

const letters = new Intl.Segmenter();

/** Some letters of a text, from a little before a sought word. */
export function excerpt(text: string, word: string, length: number): string {
  const target = searchable(text).indexOf(word);
  const passed: string[] = [];
  const kept: string[] = [];
  let reached = 0;
  for (const { segment } of letters.segment(text)) {
    if (kept.length > length) break;
    if (reached < target) reached += searchable(segment).length;
    (reached < target ? passed : kept).push(segment);
  }
  const lead = passed.slice(-Math.floor(length / 4));
  const shown = [...lead, ...kept];
  const start = `${lead.length < passed.length ? "…" : ""}${shown.slice(0, length).join("")}`;
  return shown.length > length ? trailingOff(start) : start;
}
