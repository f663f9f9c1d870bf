import { current, isDraft } from "immer";
import type { State } from "../../world/state";

/** Reading a draft is slow, and a fill or a course may read the whole map. */
export function settled(state: State): State {
  return isDraft(state) ? current(state) : state;
}
