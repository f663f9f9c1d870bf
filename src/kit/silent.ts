import { dayOf } from "../base/clock";
import { readThrow } from "../base/dice/faces";
import type { Dice, Pool } from "../base/dice/notation";
import { type Generator, rollDie } from "../base/dice/random";
import { routeOf } from "./journey/route";
import type { Context, Game } from "./ruleset";

function sortedOut(pool: Pool, random: Generator): number {
  const [count, sides] = pool.sides === "d66" ? [pool.count * 2, 6] : [pool.count, pool.sides];
  const faces = Array.from({ length: count }, () => rollDie(random, sides));
  return readThrow({ constant: 0, pools: [pool] }, faces).total;
}

/** A pool that keeps every die, or just one, needs no list of faces. */
function rollPool(pool: Pool, random: Generator): number {
  const { count, sides, keep, keepLowest, times } = pool;
  if (typeof sides !== "number" || (keep > 1 && keep < count)) return sortedOut(pool, random);
  if (count === 1) return rollDie(random, sides) * times;
  let sum = 0;
  let lowest = sides;
  let highest = 1;
  for (let thrown = 0; thrown < count; thrown++) {
    const face = rollDie(random, sides);
    sum += face;
    lowest = Math.min(lowest, face);
    highest = Math.max(highest, face);
  }
  return (keep === count ? sum : keepLowest ? lowest : highest) * times;
}

/** Throws the dice for their total alone. */
export function rollTotal(dice: Dice, random: Generator): number {
  let total = dice.constant;
  for (const pool of dice.pools) total += rollPool(pool, random);
  return total;
}

const ignore = () => undefined;

/** Runs procedures with nobody watching: one stream of dice, every default taken, no text built. */
export function silentContext({ state, rules, ruleset }: Game, random: Generator): Context {
  const context: Context = {
    state,
    rules,
    ruleset,
    roll: ({ dice, bonus }) => rollTotal(dice, random) + (bonus?.value ?? 0),
    check({ dice, bonus, judge }) {
      const natural = rollTotal(dice, random);
      const total = natural + (bonus?.value ?? 0);
      return { outcome: judge(total, natural), total, natural };
    },
    choose: (request) => request.default,
    figure: ({ value }) => value.value,
    write: ({ text }) => text,
    report: ignore,
    card: (rules) => rules(),
    staging: ignore,
    alert: ignore,
    today: () => dayOf(state.clock.now),
    actAs: ignore,
    route: (group) => routeOf(context, group),
  };
  return context;
}
