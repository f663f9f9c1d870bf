import { addTo } from "../numbers";
import { type Result, refuse } from "../result";
import { valuesOf } from "./faces";
import type { Dice, Pool } from "./notation";

/** The chance of each total. */
export type Odds = Map<number, number>;

/** Multiplications allowed for one answer: about a second's work. */
const MOST_WORK = 3e7;

function convolve(a: Odds, b: Odds): Odds {
  const sum: Odds = new Map();
  for (const [x, p] of a) for (const [y, q] of b) addTo(sum, x + y, p * q);
  return sum;
}

function oddsOfAll(pool: Pool): Odds {
  const values = valuesOf(pool);
  const one: Odds = new Map(values.map((value) => [value, 1 / values.length]));
  let odds = one;
  for (let die = 1; die < pool.count; die++) odds = convolve(odds, one);
  return odds;
}

/**
 * Deals out the values from best to worst. Given that `placed` dice showed a better value, each of the
 * rest shows this one with chance 1 in the values left, so their number is binomial.
 */
function oddsOfKept(pool: Pool): Odds {
  const values = pool.keepLowest ? valuesOf(pool) : valuesOf(pool).reverse();
  const finished: Odds = new Map();
  let byPlaced: Odds[] = [new Map([[0, 1]])];
  values.forEach((value, index) => {
    const p = 1 / (values.length - index);
    const next = Array.from({ length: pool.keep }, (): Odds => new Map());
    byPlaced.forEach((sums, placed) => {
      const free = pool.count - placed;
      let combinations = 1;
      let rest = 1;
      next.slice(placed).forEach((into, showing) => {
        const chance = combinations * p ** showing * (1 - p) ** (free - showing);
        if (chance > 0) for (const [sum, q] of sums) addTo(into, sum + showing * value, q * chance);
        combinations = (combinations * (free - showing)) / (showing + 1);
        rest -= chance;
      });
      const filled = (pool.keep - placed) * value;
      for (const [sum, q] of sums) addTo(finished, sum + filled, q * Math.max(rest, 0));
    });
    byPlaced = next;
  });
  return finished;
}

function workFor(dice: Dice): number {
  let work = 0;
  let totals = 1;
  let span = 1;
  for (const pool of dice.pools) {
    const sides = pool.sides === "d66" ? 66 : pool.sides;
    const sums = pool.keep * sides;
    work +=
      pool.keep === pool.count ? ((pool.count - 1) * sums * sides) / 2 : (sides * sums * pool.keep ** 2) / 4;
    work += totals * sums;
    span += sums * Math.abs(pool.times);
    totals = Math.min(totals * sums, span);
  }
  return work + totals * 20;
}

/** Exact odds, lowest total first. */
export function oddsOf(dice: Dice): Result<Odds> {
  if (workFor(dice) > MOST_WORK) {
    return refuse(`${dice.notation} has too many outcomes for exact odds. Use fewer or smaller dice.`);
  }
  let odds: Odds = new Map([[dice.constant, 1]]);
  for (const pool of dice.pools) {
    const sums = pool.keep === pool.count ? oddsOfAll(pool) : oddsOfKept(pool);
    const term: Odds = new Map();
    for (const [sum, chance] of sums) addTo(term, sum * pool.times, chance);
    odds = convolve(odds, term);
  }
  return new Map([...odds].sort(([a], [b]) => a - b));
}
