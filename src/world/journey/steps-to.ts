import { type Hex, STEPS, sameHex } from "../../base/hex/hex";
import type { Pieces } from "../../base/pieces";
import { prefixOf } from "../knowledge/knowledge";
import type { Ground } from "../map/atlas";
import { closeCells, type Grid, gridOf } from "../map/chunks";
import { terrainOf } from "../map/terrain";
import type { Country, Group } from "../state";

type HexesToGo = (from: Hex) => number;

const CELLS_IN_A_PIECE = 50_000;

/** The planner plots several courses to one goal, one after another. */
const latest = new WeakMap<object, { terrains: object; goal: Hex; steps: HexesToGo }>();

/** A road or a trail is taken to be a bridge, whichever way it runs. */
const passableIn =
  ({ rules }: Country) =>
  ({ terrain, road, trail }: Ground) =>
    !terrainOf(rules.terrains, terrain).impassable || road + trail > 0;

function* flood({ cells, width, cellAt }: Grid, goal: Hex): Pieces<HexesToGo> {
  const offsets = STEPS.map(({ q, r }) => r * width + q);
  const steps = new Int32Array(cells.length).fill(-1);
  const queue = new Int32Array(cells.length);
  let queued = 0;
  if (cells[cellAt(goal)] === 1) queue[queued++] = cellAt(goal);
  steps[cellAt(goal)] = 0;
  function spread(cell: number): void {
    const further = (steps[cell] ?? 0) + 1;
    for (let side = 0; side < offsets.length; side++) {
      const next = cell + (offsets[side] ?? 0);
      if (steps[next] !== -1) continue;
      // A group may stand on impassable ground, and walk off it.
      steps[next] = further;
      if (cells[next] === 1) queue[queued++] = next;
    }
  }
  function spreadSome(from: number): void {
    for (let at = from; at < queued && at < from + CELLS_IN_A_PIECE; at++) spread(queue[at] ?? 0);
  }
  for (let from = 0; from < queued; from += CELLS_IN_A_PIECE) {
    yield;
    spreadSome(from);
  }
  return (from) => {
    const count = steps[cellAt(from)] ?? -1;
    return count < 0 ? Number.POSITIVE_INFINITY : count;
  };
}

/** The fewest hexes from anywhere to a goal, going round impassable ground. It is infinite where there is no way. */
export function* stepsTo(country: Country, goal: Hex): Pieces<HexesToGo> {
  const { ground } = country.state;
  const { terrains } = country.rules;
  const known = latest.get(ground);
  if (known?.terrains === terrains && sameHex(known.goal, goal)) return known.steps;
  const steps = yield* flood(gridOf(ground, passableIn(country)), goal);
  // Ground that a command is still changing may be other by the next asking.
  if (Object.isFrozen(ground)) latest.set(ground, { terrains, goal, steps });
  return steps;
}

/** As `stepsTo`, by a group's own map, on which the fog is open ground. */
export function knownStepsTo(country: Country, group: Group, goal: Hex): Pieces<HexesToGo> {
  const grid = gridOf(country.state.ground, () => true);
  closeCells(grid, country.state.knowledge, passableIn(country), prefixOf(group));
  return flood(grid, goal);
}
