import FlatQueue from "flatqueue";
import { atOnce, type Pieces } from "../pieces";
import { certain } from "../result";
import { directionTo, distance, type Hex, STEPS, sameHex } from "./hex";

/** The cost of one step from a hex, or Infinity where there is no way. */
export type StepCost = (from: Hex, direction: number, to: Hex) => number;

export interface Path {
  /** The hexes entered, in order. The start is not among them. */
  hexes: Hex[];
  cost: number;
}

interface Visit extends Hex {
  cost: number;
  from: Visit | undefined;
  /** The cheapest way to it is known. */
  settled: boolean;
}

/** Folds the whole numbers into 0, 1, 2…, so that offsets on either side of the start can index a list. */
const folded = (offset: number) => (offset < 0 ? -2 * offset - 1 : 2 * offset);

/** How a search is steered. */
export interface Steering {
  /** What the rest of the way from a hex should cost. If this is ever too high, the path may not be the best. */
  estimate(from: Hex): number;
  /** It gives up once it has weighed so many hexes. */
  most?: number;
}

/** A*. No step may cost less than `cheapest`, or the path found may not be the best. */
export function findPath(start: Hex, goal: Hex, stepCost: StepCost, cheapest: number): Path | undefined {
  const found = atOnce(
    search(start, goal, stepCost, { estimate: (from) => distance(from, goal) * cheapest }),
  );
  return found === "gave up" ? undefined : found;
}

type Found = Path | "gave up" | undefined;

/** Weighing so many hexes takes a few milliseconds. */
const WEIGHED_IN_A_PIECE = 1000;

/** A search that is under way. */
interface Search extends Pick<Steering, "estimate"> {
  start: Hex;
  goal: Hex;
  stepCost: StepCost;
  /** Lists by row and column are much quicker than a Map, and still need no bounds. */
  rows: Visit[][];
  open: FlatQueue<Visit>;
}

export function* search(
  start: Hex,
  goal: Hex,
  stepCost: StepCost,
  { estimate, most = Number.POSITIVE_INFINITY }: Steering,
): Pieces<Found> {
  const first = { q: start.q, r: start.r, cost: 0, from: undefined, settled: false };
  const open = new FlatQueue<Visit>();
  open.push(first, 0);
  const underWay = { start, goal, stepCost, estimate, rows: [[first]], open };
  for (let left = most; ; left -= WEIGHED_IN_A_PIECE) {
    const found = weigh(underWay, Math.min(left, WEIGHED_IN_A_PIECE));
    if (found !== "gave up" || left <= WEIGHED_IN_A_PIECE) return found;
    yield;
  }
}

/** Carries a search on for so many hexes. If it gives up, it can be carried on again. */
function weigh({ start, goal, stepCost, estimate, rows, open }: Search, most: number): Found {
  function visitAt(q: number, r: number): Visit {
    const down = folded(r - start.r);
    const across = folded(q - start.q);
    rows[down] ??= [];
    const row = rows[down];
    row[across] ??= { q, r, cost: Number.POSITIVE_INFINITY, from: undefined, settled: false };
    return row[across];
  }

  // Among paths of one cost, it prefers the one that keeps nearest the straight line, as a walker would.
  const nudge = 1e-7 / (distance(start, goal) + 1);
  const offLine = ({ q, r }: Hex) =>
    Math.abs((q - goal.q) * (start.r - goal.r) - (start.q - goal.q) * (r - goal.r)) * nudge;

  let weighed = 0;
  for (let visit = open.peek(); visit !== undefined; visit = open.peek()) {
    if (sameHex(visit, goal)) return retrace(visit, stepCost);
    if (!visit.settled && ++weighed > most) return "gave up";
    open.pop();
    if (visit.settled) continue;
    visit.settled = true;
    let direction = -1;
    for (const step of STEPS) {
      direction++;
      const next = visitAt(visit.q + step.q, visit.r + step.r);
      if (next.settled) continue;
      const cost = visit.cost + stepCost(visit, direction, next) + offLine(next);
      if (cost >= next.cost) continue;
      next.cost = cost;
      next.from = visit;
      open.push(next, cost + estimate(next));
    }
  }
  return undefined;
}

/** A line through some hexes, with any gaps bridged as straight as the grid allows. */
export function bridged(points: readonly Hex[], stepCost: StepCost): Hex[] {
  return points.flatMap((hex, index) => {
    const from = points[index - 1];
    return from === undefined ? [hex] : certain(findPath(from, hex, stepCost, 1)).hexes;
  });
}

/** Sums the cost afresh, to leave out the nudges that broke ties. */
function retrace(end: Visit, stepCost: StepCost): Path {
  const hexes: Hex[] = [];
  let cost = 0;
  for (let visit = end; visit.from !== undefined; visit = visit.from) {
    const { q, r, from } = visit;
    const hex = { q, r };
    cost += stepCost(from, directionTo(from, hex), hex);
    hexes.push(hex);
  }
  return { hexes: hexes.reverse(), cost };
}
