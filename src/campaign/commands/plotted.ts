import equal from "fast-deep-equal";
import { current, isDraft } from "immer";
import type { Hex } from "../../base/hex/hex";
import type { Pieces } from "../../base/pieces";
import { isRefusal, type Result } from "../../base/result";
import { plotCourseInPieces } from "../../kit/journey/course";
import type { Game } from "../../kit/ruleset";
import type { Group } from "../../world/state";

/** The course that was last ordered on each map, with all that it was plotted from. */
const latest = new WeakMap<object, { from: object; course: Result<Hex[]> }>();

/** A course is plotted once for its preview, its proposal and every edit of that, since all begin from one state. */
export function* orderedCourse(game: Game, group: Group, stops: readonly Hex[]): Pieces<Result<Hex[]>> {
  // Any other state may be changed in place, and so cannot be told from what it was.
  if (!isDraft(game.state)) return yield* plotCourseInPieces(game, group, stops);
  const state = current(game.state);
  const from = { state, group: group.id, stops: stops.map(({ q, r }) => ({ q, r })) };
  const kept = latest.get(state.ground);
  const course =
    kept !== undefined && equal(kept.from, from)
      ? kept.course
      : yield* plotCourseInPieces(game, group, from.stops);
  latest.set(state.ground, { from, course });
  return isRefusal(course) ? course : course.map(({ q, r }) => ({ q, r }));
}
