import type { Pieces } from "../../base/pieces";
import type { EntryQuery, LoggedEntry, Store } from "../engine/store";

/** Looking through so many rows of the log for a word takes a few milliseconds. */
const ROWS_AT_ONCE = 5000;

/** As `entries`, in pieces, since a search for a rare word reads the whole journal. */
export function* readBack(store: Store, query: EntryQuery & { limit: number }): Pieces<LoggedEntry[]> {
  const found: LoggedEntry[] = [];
  for (
    let before = Math.min(query.before ?? Number.POSITIVE_INFINITY, store.head() + 1);
    ;
    before -= ROWS_AT_ONCE
  ) {
    const after = before - ROWS_AT_ONCE - 1;
    found.push(...store.entries({ ...query, before, after, limit: query.limit - found.length }));
    if (found.length === query.limit || after <= 0) return found;
    yield;
  }
}
