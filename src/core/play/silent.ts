import { readThrow } from "../dice/faces";
import type { Dice } from "../dice/notation";
import { type Generator, rollDie } from "../dice/random";
import { hexRoute } from "./hex-route";
import type { Context } from "./procedure";
import type { Game } from "./ruleset";

export function rollTotal(dice: Dice, random: Generator): number {
  return readThrow(
    dice,
    dice.sides.map((sides) => rollDie(random, sides)),
  ).total;
}

const ignore = () => undefined;

/** Runs procedures with nobody watching: one stream of dice, every default taken, no text built. */
export function silentContext(game: Game, random: Generator): Context {
  const context: Context = {
    ...game,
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
    actAs: ignore,
    route: (group) => hexRoute(context, group),
  };
  return context;
}
