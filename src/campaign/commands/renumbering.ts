import { current } from "immer";
import type { Layout } from "../../base/hex/layout";
import { relabelled } from "../../world/map/links";
import type { State } from "../../world/state";

/** Rewrites every string within `draft`. It reads `snapshot`, which holds the same and is quicker to read. */
export function rewriteStrings(
  draft: () => object,
  snapshot: object,
  rewrite: (text: string) => string,
): void {
  for (const [key, value] of Object.entries(snapshot)) {
    if (typeof value === "object" && value !== null)
      rewriteStrings(() => Reflect.get(draft(), key), value, rewrite);
    else if (typeof value === "string" && rewrite(value) !== value) Reflect.set(draft(), key, rewrite(value));
  }
}

/** Records hold hexes by their place, but texts hold them by number. Call it before the layout changes. */
export function renumberTexts(state: State, next: Layout): void {
  const before = current(state);
  const rewrite = (text: string) => relabelled(before, next, text);
  for (const kind of ["sites", "features", "pins", "groups", "characters", "world", "houseRules"] as const)
    rewriteStrings(() => state[kind], before[kind], rewrite);
  for (const [id, { palette }] of Object.entries(before.knowledge))
    rewriteStrings(() => state.knowledge[id]?.palette ?? [], palette, rewrite);
}
