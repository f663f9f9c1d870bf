export const LONGEST_QUOTE = 40;

/** Fractions are kept in play and rounded only here, for display. */
export function figure(value: number): string {
  return String(Number.isInteger(value) ? value : Math.round(value * 100) / 100);
}

export function signed(value: number): string {
  return value < 0 ? `−${figure(-value)}` : `+${figure(value)}`;
}

const QUARTERS = ["", "¼", "½", "¾"];

/** To the nearest quarter: "9½". */
export function inQuarters(value: number): string {
  const quarters = Math.round(value * 4);
  if (quarters <= 0) return value > 0 ? "under ¼" : figure(value);
  return `${Math.floor(quarters / 4) || ""}${QUARTERS[quarters % 4]}`;
}

/** Miles and hours as they are said at the table: to the nearest quarter, and part of an hour in minutes. */
function said(value: number, one: string, many: string): string {
  const minutes = Math.round(value * 60);
  if (one.endsWith("hour") && minutes < 60)
    return count(Math.max(minutes, 1), one.replace(/hour$/, "minute"));
  return `${inQuarters(value)} ${Math.round(value * 4) <= 4 ? one : many}`;
}

/** The plural of a word that a GM has chosen: "watches", "legs". */
export const pluralOf = (word: string) => `${word}${/(s|x|z|ch|sh)$/.test(word) ? "es" : "s"}`;

export function count(value: number, one: string, many = `${one}s`): string {
  if (value > 0 && value % 1 > 0 && /^(more )?(mile|hour)$/.test(one)) return said(value, one, many);
  const shown = figure(value);
  return `${shown} ${shown === "1" ? one : many}`;
}

const lists = new Intl.ListFormat("en-GB");

export function listed(items: readonly string[]): string {
  return items.length < 2 ? (items[0] ?? "") : lists.format(items);
}

const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** "A, B or C". */
export const anyOf = (items: readonly string[]) => alternatives.format(items);

/** The sentences that apply, run together. It is undefined if none does. */
export function sentences(...texts: (string | false | undefined)[]): string | undefined {
  return texts.filter(Boolean).join(" ") || undefined;
}

/** The first of some items, and then "3 more". One more is shown rather than counted. */
export function cutShort(items: readonly string[], most: number, lead = ""): string[] {
  return items.length > most + 1
    ? [...items.slice(0, most), `${lead}${items.length - most} more`]
    : [...items];
}

/** What stands between a title and what came of it. A second colon on one line would be hard to read. */
export function colonAfter(title: string, text: string): string {
  return /^[^.]*: /.test(title) || /^[^.]*: /.test(text) ? " — " : ": ";
}

export function names(people: readonly { name: string }[]): string {
  return listed(people.map((person) => person.name));
}

/** The start of a text that goes on. The ellipsis takes the place of any space or stop that it was cut at. */
export const trailingOff = (start: string) => `${start.replace(/[\s.,;:…]+$/, "")}…`;

/** A text in no more than so many letters, of which the last is "…" if there were more. */
export function shortened(text: string, most: number): string {
  // No letter takes more than two code units, so the rest of a huge text need not be read.
  const letters = [...text.slice(0, 2 * most + 1)];
  return letters.length > most ? trailingOff(letters.slice(0, most - 1).join("")) : text;
}

/** The same, on one line. */
export const briefly = (text: string, most: number) => shortened(text.replace(/\s+/g, " "), most);

/** The start of somebody's text, for a message. */
export const quoted = (text: string) => `"${briefly(text, LONGEST_QUOTE)}"`;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** The first group's name, where it does not begin a sentence. Any other is the GM's, and stays as it was typed. */
export const midSentence = (name: string) => (name === "The party" ? "the party" : name);

const spelling = new Intl.Collator("en", { sensitivity: "accent" });

export function sameName(a: string, b: string): boolean {
  return spelling.compare(a.trim(), b.trim()) === 0;
}

/** "Old Mill (north)" is "old-mill-north". */
export function idFrom(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

/** Windows keeps these for devices, whatever their extension. */
const DEVICE_NAME = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/;

/** A name that is safe for a file on any system. Many scripts write vowels as marks, so marks are kept. */
export function fileStem(name: string): string {
  const words = name
    .toLowerCase()
    .normalize()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["campaign"];
  const stem = [...words.join("-")].slice(0, 40).join("");
  return DEVICE_NAME.test(stem) ? `${stem}-campaign` : stem;
}

/** A share in words. It never rounds to a certainty that is not one. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${Math.round(share * 100)}%`;
}
