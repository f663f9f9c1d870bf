import { byName } from "../base/remembered";
import type { State } from "../world/state";

// What has come up lately from a list of prompts. It is kept beside the rows that are set aside, oldest first.

type Drawn = Pick<State, "drawn">;

const NONE: readonly string[] = [];

const keyOf = byName((list) => `lately/${list}`);

export function seenLately({ drawn }: Drawn, list: string): readonly string[] {
  return drawn[keyOf(list)] ?? NONE;
}

export function noteSeen(state: Drawn, list: string, key: string): void {
  const seen = seenLately(state, list).filter((each) => each !== key);
  seen.push(key);
  state.drawn[keyOf(list)] = seen;
}

export function forgetSeen({ drawn }: Drawn, list: string): void {
  delete drawn[keyOf(list)];
}

/** Those that have not been seen. Once all have, the half that were seen longest ago. */
export function freshest<Item>(
  state: Drawn,
  list: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): readonly Item[] {
  const seen = seenLately(state, list);
  if (seen.length === 0) return items;
  const unseen = items.filter((item) => !seen.includes(nameOf(item)));
  if (unseen.length > 0) return unseen;
  return items
    .toSorted((a, b) => seen.indexOf(nameOf(a)) - seen.indexOf(nameOf(b)))
    .slice(0, Math.ceil(items.length / 2));
}
