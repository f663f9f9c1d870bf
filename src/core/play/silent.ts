import { readThrow } from "../dice/faces";
import type { Dice } from "../dice/notation";
import { type Generator, rollDie } from "../dice/random";
import { hexRoute } from "./hex-route";
import type { Context } from "./procedure";
import type { Game } from "./ruleset";

/** Throws the dice for their total alone. Pools that keep every die, or just one, need no list of faces. */
export function rollTotal(dice: Dice, random: Generator): number {
  let total = dice.constant;
  for (const pool of dice.pools) {
    const { count, sides, keep, keepLowest, times } = pool;
    if (sides === "d66" || (keep > 1 && keep < count)) {
      const faces = Array.from({ length: sides === "d66" ? count * 2 : count }, () =>
        rollDie(random, sides === "d66" ? 6 : sides),
      );
      total += readThrow({ constant: 0, pools: [pool] }, faces).total;
      continue;
    }
    let kept = rollDie(random, sides);
    for (let thrown = 1; thrown < count; thrown++) {
      const face = rollDie(random, sides);
      if (keep === count) kept += face;
      else kept = keepLowest ? Math.min(kept, face) : Math.max(kept, face);
    }
    total += kept * times;
  }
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
    note: ignore,
    say: ignore,
    tell: ignore,
    alert: ignore,
    headline: ignore,
    book: ignore,
    incident: ignore,
    actAs: ignore,
    route: (group) => hexRoute(context, group),
  };
  return context;
}
