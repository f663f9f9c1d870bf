import FlatQueue from "flatqueue";
import { certain } from "../refusal";
import { DIRECTIONS, distance, type Hex, neighbour, sameHex } from "./hex";

/** The cost of one step from a hex, or Infinity where there is no way. */
export type StepCost = (from: Hex, direction: number, to: Hex) => number;

export interface Path {
  /** The hexes entered, in order. The start is not among them. */
  hexes: Hex[];
  cost: number;
}

interface Visit {
  hex: Hex;
  cost: number;
  from: Visit | undefined;
}

const idOf = (hex: Hex) => hex.q * 0x8000 + hex.r;

/** Among paths of one cost, prefers the one that keeps nearest the straight line, as a walker would. */
function offLine(hex: Hex, start: Hex, goal: Hex): number {
  const area = (hex.q - goal.q) * (start.r - goal.r) - (start.q - goal.q) * (hex.r - goal.r);
  return (Math.abs(area) / (distance(start, goal) + 1)) * 1e-7;
}

/** A*. No step may cost less than `cheapest`, or the path found may not be the best. */
export function findPath(start: Hex, goal: Hex, stepCost: StepCost, cheapest: number): Path | undefined {
  const first: Visit = { hex: start, cost: 0, from: undefined };
  const best = new Map([[idOf(start), first]]);
  const open = new FlatQueue<Visit>();
  open.push(first, 0);

  for (let visit = open.pop(); visit !== undefined; visit = open.pop()) {
    if (best.get(idOf(visit.hex)) !== visit) continue;
    if (sameHex(visit.hex, goal)) return retrace(visit, stepCost);
    for (const direction of DIRECTIONS) {
      const hex = neighbour(visit.hex, direction);
      const cost = visit.cost + stepCost(visit.hex, direction, hex) + offLine(hex, start, goal);
      if (cost >= (best.get(idOf(hex))?.cost ?? Number.POSITIVE_INFINITY)) continue;
      const next = { hex, cost, from: visit };
      best.set(idOf(hex), next);
      open.push(next, cost + distance(hex, goal) * cheapest);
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
    const { hex, from } = visit;
    const direction = DIRECTIONS.find((each) => sameHex(neighbour(from.hex, each), hex));
    cost += stepCost(from.hex, certain(direction), hex);
    hexes.push(hex);
  }
  return { hexes: hexes.reverse(), cost };
}
