import { z } from "zod";
import { atOnce } from "../../base/pieces";
import { certain, isRefusal, type Result } from "../../base/result";
import { readInput } from "../../base/schemas";
import { gameOf } from "../../campaign/engine/game";
import { unplayed } from "../../campaign/engine/opening";
import { readTrip } from "../../formats/trip";
import type { Game } from "../../kit/ruleset";
import { adviceOf, bestPlan, goesShort } from "../../planner/guide";
import { interval, type Odds } from "../../planner/odds";
import { type Aim, pack } from "../../planner/packing";
import { assumptionsOf, questionSchema } from "../../planner/question";
import { wayInWords } from "../../planner/routes";
import { partyOf, type Scenario, shortPortionsOf, staplesOf } from "../../planner/scenario";
import { ifSupplied, TOP_UP_TRIALS, topUp } from "../../planner/top-up";
import { RULE_SETS } from "../../rulesets";
import { noMap } from "../../world/map/atlas";
import { confidenceSchema, settingsSchema } from "./plan-settings";
import { oddsOfEach, plansToCompare, type Trials } from "./planner";
import { startWorkers, usualWorkers } from "./workers";

/** A packing list tries dozens of loads, and so gives each of them fewer trials. */
const PACKING_TRIALS = 1000;
/** A worker takes about as long to start as it does to play this many trials. */
const TRIALS_TO_A_WORKER = 2000;

export interface PlanOptions extends z.input<typeof settingsSchema> {
  signal?: AbortSignal;
  /** Is told the share of the trials that have been played. */
  onProgress?(done: number): void;
}

/** A trip file as a game, and the scenario that is played on it. */
export function openTrip(source: string | object): Result<{ game: Game; scenario: Scenario }> {
  const trip = readTrip(typeof source === "string" ? source : JSON.stringify(source, null, 1), RULE_SETS);
  if (isRefusal(trip)) return trip;
  const { ruleset, opening, moment, maxDays } = trip;
  const houseRules = Object.fromEntries(
    Object.entries(trip.houseRules).map(([id, value]) => [id, { value }]),
  );
  const blank = unplayed(ruleset, { ...opening, name: "A trip", atlas: noMap() }, "");
  const { sight, mapping } = moment ?? blank.settings;
  const state = { ...blank, ...moment?.state, settings: { ...blank.settings, sight, mapping }, houseRules };
  const scenario = { state, unbegun: moment === undefined, returning: moment?.returning ?? false, maxDays };
  return { game: gameOf(ruleset, state), scenario };
}

/** Does some work with workers of its own, and ends them after. */
async function withWorkers<Value>(
  { signal, onProgress, ...given }: PlanOptions,
  work: (options: Trials) => Promise<Value>,
): Promise<Result<Value>> {
  const settings = readInput(settingsSchema, given);
  if (isRefusal(settings)) return settings;
  const {
    trials,
    seed,
    workers = Math.min(usualWorkers(), Math.ceil(trials / TRIALS_TO_A_WORKER)),
  } = settings;
  const pool = startWorkers(workers);
  try {
    return await work({ pool, trials, seed, signal, onProgress: (done) => onProgress?.(done) });
  } finally {
    await pool.close();
  }
}

/** Odds as `wayworn plan --json` prints them: each track is a field of its character. */
function published({ characters, trouble: _, ...odds }: Odds) {
  const { arrived, everyoneArrived, anyDeath, everLost, trials } = odds;
  return {
    ...odds,
    characters: characters.map(({ tracks, ...who }): typeof who & Record<string, unknown> => ({
      ...who,
      ...tracks,
    })),
    intervals: {
      arrived: interval(arrived, trials),
      everyoneArrived: interval(everyoneArrived, trials),
      anyDeath: interval(anyDeath, trials),
      everLost: interval(everLost, trials),
    },
  };
}

/** The settings for the quick searches behind a sentence of advice. They are no part of the progress. */
const quickly = (settings: Trials) => ({
  ...settings,
  trials: Math.min(settings.trials, TOP_UP_TRIALS),
  onProgress: undefined,
});

async function topUpIfShort(game: Game, scenario: Scenario, odds: Odds, settings: Trials) {
  return goesShort(odds) ? topUp({ ...game, state: scenario.state }, scenario, quickly(settings)) : undefined;
}

/** The odds of an opened trip, and with an aim its packing list. */
export function surveyTrip(
  { game, scenario }: { game: Game; scenario: Scenario },
  options: PlanOptions,
  aim?: Aim,
) {
  return withWorkers(options, async (settings) => {
    const odds = certain((await oddsOfEach(game, [scenario], settings))[0]);
    const trials = Math.min(settings.trials, PACKING_TRIALS);
    const packing = aim && (await pack(game, scenario, aim, { ...settings, trials, onProgress: undefined }));
    const assumptions = assumptionsOf(game, scenario);
    const advice = adviceOf({
      odds,
      staples: staplesOf(game),
      portions: shortPortionsOf(game),
      topUp: await topUpIfShort(game, scenario, odds, settings),
      way: wayInWords(game, partyOf(game).journey.path),
      returning: scenario.returning,
    }).join("");
    const json = {
      advice,
      ...published(odds),
      seed: settings.seed,
      assumptions,
      packing: packing && { ...packing, odds: published(packing.odds) },
    };
    return { odds, packing, assumptions, json };
  });
}

/** The odds of a trip, given as the text of a trip file or as its value. `pack` asks for a packing list too. */
export async function planTrip(
  source: string | object,
  {
    pack: confidence,
    mayGoShort = false,
    ...options
  }: PlanOptions & { pack?: number; mayGoShort?: boolean } = {},
) {
  const trip = openTrip(source);
  if (isRefusal(trip)) return trip;
  const asked = readInput(z.object({ pack: confidenceSchema.optional() }), { pack: confidence });
  if (isRefusal(asked)) return asked;
  const found = await surveyTrip(
    trip,
    options,
    confidence === undefined ? undefined : { confidence, mayGoShort },
  );
  return isRefusal(found) ? found : found.json;
}

/**
 * The odds of each way in which one of a campaign's groups could make a trip, and which is best. The campaign is only
 * read. With `oddsOnly`, no trials are played to find what more they should carry.
 */
export async function planCampaign(
  game: Game,
  asked: z.input<typeof questionSchema>,
  { oddsOnly = false, ...options }: PlanOptions & { oddsOnly?: boolean } = {},
) {
  const question = readInput(questionSchema, asked);
  if (isRefusal(question)) return question;
  const found = atOnce(plansToCompare(game, question));
  if (isRefusal(found)) return found;
  const { plans, scenarios } = found;
  return withWorkers(options, async (settings) => {
    const odds = await oddsOfEach(game, scenarios, settings);
    const supplied = oddsOnly ? [] : await ifSupplied(game, scenarios, odds, quickly(settings));
    const advised = [];
    for (const [at, plan] of plans.entries()) {
      const own = certain(odds[at]);
      const best = at === bestPlan({ plans, odds, supplied }, plan.returning);
      const advice = adviceOf({
        ...plan,
        odds: own,
        pace: question.paces.length > 0 ? plan.pace : null,
        best,
        topUp:
          best && !oddsOnly ? await topUpIfShort(game, certain(scenarios[at]), own, settings) : undefined,
      }).join("");
      advised.push({ ...plan, best, advice, odds: published(own) });
    }
    return advised;
  });
}
