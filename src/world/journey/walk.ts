import { sumOf } from "../../base/numbers";
import { NEAR_ENOUGH } from "./journey";
import type { Movement, Stretch } from "./route";

/** As much of one stretch as a walk covers, and the time that it takes. */
export interface Walked<Features = object> extends Stretch<Features> {
  time: number;
  /** It reaches the end of the stretch. */
  finished: boolean;
}

/** A game's part in a walk. Either of its rules may halt the group. */
export interface Going<Features = object> {
  /** Miles in one unit of time. Without it that is 1, so a walk is given in miles. */
  speedOn?(stretch: Stretch<Features>): number;
  /** What happens on the way, before the group is moved. */
  during?(walked: Walked<Features>): "halt" | undefined;
  /** What happens once it has been moved. */
  after?(walked: Walked<Features>): "halt" | undefined;
}

/** Moves a group along its journey, a stretch at a time, until the time is spent or the journey ends. */
export function walk<Features>(
  route: Movement<Features>,
  time: number,
  { speedOn, during, after }: Going<Features> = {},
): Walked<Features>[] {
  const covered: Walked<Features>[] = [];
  for (let left = time; left > 0; ) {
    const stretch = route.ahead();
    if (stretch === undefined) break;
    const speed = speedOn?.(stretch) ?? 1;
    if (speed * left <= NEAR_ENOUGH) break;
    const miles = Math.min(stretch.miles, speed * left);
    const { terrain, features, ways, known, charted } = stretch;
    const finished = miles >= stretch.miles - NEAR_ENOUGH;
    const walked = { terrain, features, ways, known, charted, miles, time: miles / speed, finished };
    if (during?.(walked) === "halt") break;
    route.advance(miles);
    covered.push(walked);
    left -= walked.time;
    if (after?.(walked) === "halt") break;
  }
  return covered;
}

export function milesOf(stretches: readonly Stretch[]): number {
  return sumOf(stretches, ({ miles }) => miles);
}
