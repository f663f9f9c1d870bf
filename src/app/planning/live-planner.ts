import { randomUUID } from "node:crypto";
import { ReadableStream } from "node:stream/web";
import type { Hex } from "../../base/hex/hex";
import { remembered } from "../../base/remembered";
import { isRefusal, type Result, refuse } from "../../base/result";
import { policyOf, whyNoPlanner } from "../../kit/planner";
import type { Game } from "../../kit/ruleset";
import type { TopUp } from "../../planner/guide";
import type { Odds } from "../../planner/odds";
import { type Aim, type PackingList, pack, verdictOf } from "../../planner/packing";
import { pacesOf, type Question, questionSchema } from "../../planner/question";
import { type Patch, reachFor } from "../../planner/reach";
import { MOST_TRIALS, survey } from "../../planner/survey";
import { ifSupplied, TOP_UP_TRIALS, topUp } from "../../planner/top-up";
import { findGroup } from "../../world/groups";
import { inPieces } from "../jobs/giving-way";
import { oddsOfEach, type PlanView, plansToCompare } from "./planner";
import { startWorkers, usualWorkers } from "./workers";

/** Unless a number of trials is asked for, they go on until every chance is good to three points. */
const UNTIL_SETTLED = { trials: MOST_TRIALS, margin: 0.03 };
/** After this many trials, the rules run at nearly their full speed. */
const WARMING_TRIALS = 1000;
const PACKING_TRIALS = 500;
const REACH_TRIALS = 100;
/** Small batches keep a cancelled plan from holding a worker for long. */
const BATCH = 200;
const MILLISECONDS_BETWEEN_REPORTS = 150;
/** The planner has dice of its own, and the same each time, so that a change in the odds comes from the plan. */
const SEED = "plan";

export type PlanNews = {
  to?: string;
  plans?: PlanView[];
  odds?: (Odds | null)[];
  supplied?: (Odds | null)[];
  done?: number;
};
export type ReachNews = { start?: Hex; assumptions?: string[]; patches?: Patch[]; done?: number };
export type PackingNews = { tried?: number; list?: PackingList; verdict?: string };

/** One of the plans that a question gives, by its place among them. */
interface Chosen {
  question: Question;
  plan: number;
}

/** A record is replaced when it changes, and never changed in place. */
const stampOf = remembered((_record: object) => ({ id: randomUUID() }));

/** It changes with anything that trials are played on, and not with a note or with what is on the player screen. */
function versionOf({ state }: Game): string {
  const { settings, clock, world, groups, characters, houseRules, drawn, calendar } = state;
  const { map, ground, sites, features, knowledge, lastSeen } = state;
  const country = [map, ground, sites, features, knowledge, lastSeen];
  return [settings, clock, world, groups, characters, houseRules, drawn, calendar, ...country]
    .map((record) => record && stampOf(record).id)
    .join();
}

/** What may be asked of the planner for a group. */
export function describePlanner(game: Game, name: string | undefined) {
  const group = whyNoPlanner(game.ruleset) ?? findGroup(game.state, name);
  if (isRefusal(group)) return group;
  const { tracks } = policyOf(game);
  const { destination, heading, legs } = group.journey;
  return {
    paces: pacesOf(game, group).map(({ name, standing }) => ({ name, standing })),
    tracks: tracks.map(({ id, name }) => ({ id, name })),
    version: versionOf(game),
    bound: (destination !== null && heading === undefined) || legs.length > 0,
  };
}
export type PlannerView = Exclude<ReturnType<typeof describePlanner>, { refused: string }>;

async function choose(campaign: Game, { question, plan }: Chosen, signal?: AbortSignal) {
  const found = await inPieces(plansToCompare(campaign, question), signal);
  if (isRefusal(found)) return found;
  const scenario = found.scenarios[plan];
  if (scenario === undefined) return refuse("That plan is out of date. Ask again.");
  return { game: { ...campaign, state: scenario.state }, scenario };
}

export async function asTripFile(campaign: Game, wanted: Chosen): Promise<Result<string>> {
  const { writeTrip } = await import("../../formats/saved-trip");
  const chosen = await choose(campaign, wanted);
  return isRefusal(chosen) ? chosen : writeTrip(chosen.game, chosen.scenario);
}

/** Each piece of news that some work sends, until it ends. Work that is stopped has not failed. */
function newsOf<News>(
  signal: AbortSignal | undefined,
  work: (send: (news: Result<News>) => void) => Promise<void>,
): AsyncIterable<Result<News>> {
  return new ReadableStream({
    start: (stream) =>
      work((news) => stream.enqueue(news))
        .catch((error) => (signal?.aborted ? undefined : Promise.reject(error)))
        .then(() => stream.close()),
  });
}

/** The planner of the GM's page. It keeps its workers between questions, and gives odds while they sharpen. */
export function openLivePlanner() {
  // One core is left to the server and the browser, so that play goes on meanwhile.
  const pool = startWorkers(usualWorkers(1));
  const settings = { pool, seed: SEED, batch: BATCH };

  const warmed = new Set<string>();

  return {
    /** Readies one worker before it is needed, by playing the trip that the party is on. Once serves for a rule set. */
    async warm(game: Game): Promise<void> {
      if (warmed.has(game.ruleset.id) || whyNoPlanner(game.ruleset)) return;
      pool.start();
      const found = await inPieces(plansToCompare(game, questionSchema.parse({})));
      if (isRefusal(found)) return;
      warmed.add(game.ruleset.id);
      const oneWorker = { ...pool, size: 1 };
      const options = { ...settings, pool: oneWorker, trials: WARMING_TRIALS };
      // Quitting cuts this short, which is no fault. Any other fault is met again by the first question.
      await survey(found.scenarios.slice(0, 1), options).catch(() => undefined);
    },

    odds: (
      game: Game,
      { question, trials }: { question: Question; trials?: number | undefined },
      signal?: AbortSignal,
    ) =>
      newsOf<PlanNews>(signal, async (send) => {
        const found = await inPieces(plansToCompare(game, question), signal);
        if (isRefusal(found)) return send(found);
        send({ to: found.to, plans: found.plans });
        warmed.add(game.ruleset.id);
        let reported = 0;
        const odds = await oddsOfEach(game, found.scenarios, {
          ...settings,
          ...(trials === undefined ? UNTIL_SETTLED : { trials }),
          signal,
          onProgress(done, oddsSoFar) {
            if (done < 1 && performance.now() - reported < MILLISECONDS_BETWEEN_REPORTS) return;
            reported = performance.now();
            send({ odds: oddsSoFar(), done });
          },
        });
        const options = { ...settings, trials: TOP_UP_TRIALS, signal };
        const supplied = await ifSupplied(game, found.scenarios, odds, options);
        if (supplied.some(Boolean)) send({ supplied });
      }),

    topUp: (campaign: Game, wanted: Chosen, signal?: AbortSignal) =>
      newsOf<{ topUp?: TopUp }>(signal, async (send) => {
        const chosen = await choose(campaign, wanted, signal);
        if (isRefusal(chosen)) return send(chosen);
        const options = { ...settings, trials: TOP_UP_TRIALS, signal };
        send({ topUp: await topUp(chosen.game, chosen.scenario, options) });
      }),

    reach: (campaign: Game, question: Question, signal?: AbortSignal) =>
      newsOf<ReachNews>(signal, async (send) => {
        const reach = await inPieces(reachFor(campaign, question), signal);
        if (isRefusal(reach)) return send(reach);
        send({ start: reach.start, assumptions: reach.assumptions });
        const patches: Patch[] = [];
        let reported = 0;
        await reach.play({ ...settings, trials: REACH_TRIALS, signal }, (patch, done) => {
          patches.push(patch);
          if (performance.now() - reported < MILLISECONDS_BETWEEN_REPORTS) return;
          reported = performance.now();
          send({ patches: [...patches], done });
        });
        send({ patches, done: 1 });
      }),

    packing: (campaign: Game, { aim, ...wanted }: Chosen & { aim: Aim }, signal?: AbortSignal) =>
      newsOf<PackingNews>(signal, async (send) => {
        const chosen = await choose(campaign, wanted, signal);
        if (isRefusal(chosen)) return send(chosen);
        const onLoad = (tried: number) => send({ tried });
        const options = { ...settings, trials: PACKING_TRIALS, signal, onLoad };
        const list = await pack(chosen.game, chosen.scenario, aim, options);
        send({ list, verdict: verdictOf(list) });
      }),

    close: pool.close,
  };
}
