import type { State } from "../world/state";

// What has come up lately from a list of prompts. It is kept beside the rows that are set aside, oldest first.

type Drawn = Pick<State, "drawn">;

const NONE: readonly string[] = [];

export function seenLately({ drawn }: Drawn, list: string): readonly string[] {
  return drawn[`lately/${list}`] ?? NONE;
}

export function noteSeen(state: Drawn, list: string, key: string): void {
  state.drawn[`lately/${list}`] = [...seenLately(state, list).filter((each) => each !== key), key];
}

export function forgetSeen({ drawn }: Drawn, list: string): void {
  delete drawn[`lately/${list}`];
}

/** Those that have not been seen. Once all have, the half that were seen longest ago. */
export function freshest<Item>(
  state: Drawn,
  list: string,
  items: readonly Item[],
  keyOf: (item: Item) => string,
): readonly Item[] {
  const seen = [...seenLately(state, list)];
  if (seen.length === 0) return items;
  const unseen = items.filter((item) => !seen.includes(keyOf(item)));
  if (unseen.length > 0) return unseen;
  return items
    .toSorted((a, b) => seen.indexOf(keyOf(a)) - seen.indexOf(keyOf(b)))
    .slice(0, Math.ceil(items.length / 2));
}
