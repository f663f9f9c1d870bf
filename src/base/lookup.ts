import { closest, distance } from "fastest-levenshtein";
import { type Refusal, type Result, refuse } from "./result";
import { cutShort, listed, sameName } from "./words";

const MOST_LISTED = 12;

/** The known name that a slip of the hand would explain: its letters in another order, or one in three wrong. */
function likelyMeant(text: string, known: readonly string[]): string | undefined {
  const spellings = known.map((name) => name.toLowerCase());
  const typed = text.trim().toLowerCase();
  const letters = (word: string) => [...word].sort().join("");
  const shuffled = spellings.find((name) => name.length === typed.length && letters(name) === letters(typed));
  const nearest = shuffled ?? closest(typed, spellings) ?? "";
  const near = shuffled !== undefined || distance(typed, nearest) * 3 <= nearest.length;
  return near ? known[spellings.indexOf(nearest)] : completed(text, known);
}

const SHORTEST_PART = 3;

/** The one name of which a text is a part, from the start of any of its words: "good luck" for "Good Luck Deep". */
export function completed(text: string, known: readonly string[]): string | undefined {
  const part = text.trim().toLowerCase();
  if (part.length < SHORTEST_PART || !/\p{L}/u.test(part)) return undefined;
  const [only, ...others] = new Set(known.filter((name) => ` ${name.toLowerCase()}`.includes(` ${part}`)));
  return others.length === 0 ? only : undefined;
}

/** The refusal of a name that is not known. It gives the one that was likely meant, and lists up to `most`. */
export function noSuch(what: string, text: string, known: readonly string[], most = MOST_LISTED): Refusal {
  const meant = likelyMeant(text, known);
  const choices =
    known.length === 0 ? "None has been made yet." : `Choose from ${listed(cutShort(known, most))}.`;
  const sentences = [
    `There is no ${what} "${text}".`,
    meant !== undefined && `Did you mean "${meant}"?`,
    most > 0 && (meant === undefined || known.length <= most) && choices,
  ];
  return refuse(sentences.filter(Boolean).join(" "));
}

/** Finds an item by its id, or else by its name in any letter case. */
export function lookup<Item extends { id: string; name: string }>(
  what: string,
  text: string,
  items: readonly Item[],
): Result<Item> {
  const found = items.find(({ id }) => id === text) ?? items.find(({ name }) => sameName(name, text));
  const known = items.map(({ name }) => name);
  return found ?? noSuch(what, text, known);
}

/** As `lookup`, in a table of the rules. The entry is a copy, with its id. */
export function findEntry<Entry extends { name: string }>(
  table: Record<string, Entry>,
  text: string,
  what: string,
): Result<Entry & { id: string }> {
  const entries = Object.entries(table).map(([id, entry]) => ({ ...entry, id }));
  return lookup(what, text, entries);
}

/** Refuses the first of some ids that is not a key of the table. It is for ids that are stored as they were given. */
export function unknownIn(table: object, ids: readonly string[], what: string): Refusal | undefined {
  const unknown = ids.find((id) => !Object.hasOwn(table, id));
  return unknown === undefined ? undefined : noSuch(what, unknown, Object.keys(table));
}
