import { DIRECTIONS, distance, type Hex, neighbour, sameHex, turned } from "../../base/hex/hex";
import { type Path, type StepCost, search } from "../../base/hex/pathfinding";
import type { Pieces } from "../../base/pieces";
import type { Country } from "../state";
import { stepsTo } from "./steps-to";

/** Weighing more hexes than this, which is a journey of months, would keep the table waiting. */
const MOST_WEIGHED = 12_000;
/** Each try at a far place trusts its estimate this much more than the last, and so weighs fewer hexes. */
const BOLDER = 1.3;
const TRIES = 6;

/**
 * The cheapest way between two hexes. Where that would take too long to find, it is a good way: the search is
 * steered by the fewest steps round impassable ground, at about what a step has been costing.
 */
export function* findWay(
  country: Country,
  start: Hex,
  goal: Hex,
  stepCost: StepCost,
  cheapest: number,
  countSteps = () => stepsTo(country, goal),
): Pieces<Path | undefined> {
  const isWayIn = (side: number) => Number.isFinite(stepCost(neighbour(goal, side), turned(side, 3), goal));
  if (!sameHex(start, goal) && !DIRECTIONS.some(isWayIn)) return undefined;
  let costs = 0;
  let crossings = 0;
  const noted: StepCost = (from, direction, to) => {
    const cost = stepCost(from, direction, to);
    if (cost === Number.POSITIVE_INFINITY) return cost;
    costs += cost;
    crossings += 1;
    return cost;
  };
  const best = yield* search(start, goal, noted, {
    estimate: (from) => distance(from, goal) * cheapest,
    most: MOST_WEIGHED,
  });
  if (best !== "gave up") return best;

  const steps = yield* countSteps();
  if (steps(start) === Number.POSITIVE_INFINITY) return undefined;
  let rate = costs / crossings;
  for (let tries = 1; ; tries++, rate *= BOLDER) {
    yield;
    const most = tries < TRIES ? MOST_WEIGHED / 2 : Number.POSITIVE_INFINITY;
    const found = yield* search(start, goal, stepCost, {
      estimate: (from) => steps(from) * rate,
      most,
    });
    if (found !== "gave up") return found;
  }
}
