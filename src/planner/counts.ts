import { seeded } from "../base/dice/random";
import { addTo } from "../base/numbers";
import type { Game } from "../kit/ruleset";
import { silentContext } from "../kit/silent";
import { copiesOf } from "./copies";
import type { Scenario } from "./scenario";
import { playTrial, type Trial } from "./trial";

/** How many trials gave each value. */
export type Histogram<Value = number> = Map<Value, number>;

const FLAGS = ["arrived", "anyDeath", "everLost"] as const;
/** On an `unscathed` trip everyone arrives and nobody goes short. On a `provided` one, their fuel lasts too. */
const TOTALS = [...FLAGS, "trials", "everyone", "unscathed", "provided", "encounters"] as const;

/**
 * What some trials came to. Every figure is a whole number, so batches add up to the same in any order, and
 * its size depends on the values seen but not on the number of trials.
 */
export interface Counts extends Record<(typeof TOTALS)[number], number> {
  days: Histogram;
  turns: Histogram;
  failures: Histogram<string>;
  wentShort: Histogram<string>;
  troubled: Histogram<string>;
  /** By place in the group. */
  died: Histogram;
  /** By character, then by track. */
  tracks: Histogram[][];
  /** By staple, then by day: the stock of the trips that went on, and of those that ended that day. */
  stocks: Histogram[][];
  leftOver: Histogram[][];
}

export function noCounts(): Counts {
  return {
    trials: 0,
    arrived: 0,
    everyone: 0,
    unscathed: 0,
    provided: 0,
    anyDeath: 0,
    everLost: 0,
    encounters: 0,
    days: new Map(),
    turns: new Map(),
    failures: new Map(),
    wentShort: new Map(),
    troubled: new Map(),
    died: new Map(),
    tracks: [],
    stocks: [],
    leftOver: [],
  };
}

export function pour<Value>(into: Histogram<Value>, from: Histogram<Value> | undefined): Histogram<Value> {
  for (const [value, times] of from ?? []) addTo(into, value, times);
  return into;
}

function cell(grid: Histogram[][], row: number, column: number): Histogram {
  grid[row] ??= [];
  grid[row][column] ??= new Map();
  return grid[row][column];
}

function addTrial(counts: Counts, trial: Trial): void {
  counts.trials++;
  for (const flag of FLAGS) if (trial[flag]) counts[flag]++;
  if (trial.failure !== undefined) addTo(counts.failures, trial.failure);
  else counts.everyone++;
  const unscathed = trial.failure === undefined && trial.wentShort.size === 0;
  if (unscathed) counts.unscathed++;
  if (trial.ranDry !== undefined) addTo(counts.wentShort, trial.ranDry);
  else if (unscathed) counts.provided++;
  counts.encounters += trial.encounters;
  addTo(counts.days, trial.days);
  addTo(counts.turns, trial.turns);
  for (const supply of trial.wentShort) addTo(counts.wentShort, supply);
  for (const place of trial.troubled) addTo(counts.troubled, place);
  trial.characters.forEach(({ died, tracks }, who) => {
    if (died) addTo(counts.died, who);
    tracks.forEach((value, track) => {
      addTo(cell(counts.tracks, who, track), value);
    });
  });
  trial.stocks.forEach((stocks, staple) => {
    stocks.forEach((amount, day) => {
      addTo(
        cell(day === stocks.length - 1 ? counts.leftOver : counts.stocks, staple, day),
        Math.round(amount),
      );
    });
  });
}

export function addCounts(counts: Counts, more: Counts): void {
  for (const total of TOTALS) counts[total] += more[total];
  for (const key of ["days", "turns", "died"] as const) pour(counts[key], more[key]);
  for (const key of ["failures", "wentShort", "troubled"] as const) pour(counts[key], more[key]);
  for (const key of ["tracks", "stocks", "leftOver"] as const) {
    more[key].forEach((row, at) => {
      row.forEach((histogram, column) => {
        pour(cell(counts[key], at, column), histogram);
      });
    });
  }
}

/** Some of a scenario's trials, by their numbers. */
export interface Batch {
  scenario: Scenario;
  /** Batches with the same id have the same scenario, which a worker need then make ready only once. */
  id: string;
  seed: string;
  from: number;
  to: number;
}

/** Each trial has dice of its own, from the seed and its number, so it is the same in whatever batch it falls. */
export function playBatch(
  { ruleset, rules }: Omit<Game, "state">,
  { scenario, seed, from, to }: Omit<Batch, "id">,
  freshCopy = copiesOf(scenario, ruleset),
): Counts {
  const counts = noCounts();
  for (let number = from; number < to; number++) {
    const copy = freshCopy();
    const game = { ruleset, rules, state: copy.state };
    addTrial(counts, playTrial(silentContext(game, seeded(`${seed}/${number}`)), copy));
  }
  return counts;
}
