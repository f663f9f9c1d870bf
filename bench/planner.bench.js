import assert from "node:assert";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createCampaign, planCampaign, planTrip } from "../dist/index.js";
import { stockedCampaign } from "./stocked-campaign.js";
import { home, plannerOf, race, serve, wayworn } from "./support.js";

/** Each example's party, on its own map. With no destination, they go where they are bound. */
const TRIPS = [
  { name: "Ashfall, to Highwater", ruleset: "ashfall", question: { destination: "Highwater" }, target: 0.45 },
  { name: "The Polemic", ruleset: "polemic", question: {}, target: 0.42 },
  { name: "Cursebearer", ruleset: "cursebearer", question: {}, target: 1.1 },
];
const TRIALS = 2000;
const ROUNDS = 3;
const TEN_DAYS = readFileSync("ten-days.yaml", "utf8");
const WARM_UP = 10_000;
const TIMED_TRIALS = 15_000;
const MANY_TRIALS = 50_000;
const MOVES = 15_000;

const rounded = (value, places) => Number(value.toFixed(places));

/** Starts the clock again once a share of the trials has been played. `timed` gives the share that came after. */
function timingAfter(share, startClock) {
  let untimed = 0;
  function onProgress(done) {
    if (share === 0 || untimed > 0 || done < share) return;
    untimed = done;
    startClock();
  }
  return { onProgress, timed: () => 1 - untimed };
}

/**
 * Returns the days played on every route. From cold, plotting them, starting a new worker and its compiling are all
 * timed. Warm, the worker first plays as many trials again.
 */
function onTheMap({ game }, question, warm) {
  const trials = warm ? 2 * TRIALS : TRIALS;
  return async (startClock) => {
    const { onProgress, timed } = timingAfter(warm ? 0.5 : 0, startClock);
    const plans = await planCampaign(game, question, {
      trials,
      workers: 1,
      seed: "bench",
      onProgress,
      oddsOnly: true,
    });
    assert(plans.every(({ path, odds }) => path.length > 0 && odds.trials === trials));
    return plans.reduce((days, { odds }) => days + odds.days.mean * trials * timed(), 0);
  };
}

/** Returns the days that one worker played after it had started and warmed up, as the peer has. */
async function tenDays(startClock) {
  const trials = WARM_UP + TIMED_TRIALS;
  const { onProgress, timed } = timingAfter(WARM_UP / trials, startClock);
  const { days } = await planTrip(TEN_DAYS, { trials, workers: 1, seed: "bench", onProgress });
  assert(days.mean > 9.9);
  return days.mean * trials * timed();
}

// The peer skips its development checks only if this is set before it loads.
process.env.NODE_ENV = "production";
const { Client } = createRequire(import.meta.url)("boardgame.io/client");

/** One move throws ten dice and changes four characters. Returns the moves that were made. */
function peer() {
  const game = {
    seed: "bench",
    disableUndo: true,
    setup: () => ({
      miles: 0,
      weather: 1,
      party: Array.from({ length: 4 }, () => ({ exhaustion: 0, water: 0 })),
    }),
    moves: {
      travel({ G, random }) {
        G.weather = random.D8();
        G.miles += random.D20() >= 12 ? 9 : 4;
        for (const who of G.party) {
          who.exhaustion = random.D20() < 10 ? who.exhaustion + 1 : 0;
          who.water += random.D4();
        }
      },
    },
  };
  // A client's log grows with each move and slows it, so each plays a hundred.
  for (let made = 0; made < MOVES; made += 100) {
    const client = Client({ game, numPlayers: 1, debug: false });
    for (let move = 0; move < 100; move++) client.moves.travel();
    assert(client.getState().G.miles >= 400);
  }
  return MOVES;
}

const example = ({ ruleset }) => createCampaign(null, { ruleset, example: true, seed: "bench" });
const rows = [
  ...TRIPS.map((trip) => ({ ...trip, play: onTheMap(example(trip), trip.question, false) })),
  ...TRIPS.map((trip) => ({
    name: `${trip.name}, warm`,
    play: onTheMap(example(trip), trip.question, true),
  })),
  { name: "Ten days with no map, warm", target: 4, play: tenDays },
];
const [moves, ...rates] = await race([peer, ...rows.map(({ play }) => play)], ROUNDS);
console.table(
  Object.fromEntries(
    rows.map(({ name, target }, at) => [
      name,
      {
        "Wayworn, days/s": Math.round(rates[at]),
        "boardgame.io, moves/s": Math.round(moves),
        ratio: rounded(rates[at] / moves, 2),
        ...(target && { target }),
      },
    ]),
  ),
);

/** By the clock, from asking as the GM's page does until the odds are good to three points. */
async function settled(planner, question) {
  const start = performance.now();
  const { odds } = await planner.odds({ question });
  return {
    seconds: rounded((performance.now() - start) / 1000, 1),
    trials: odds.map(({ trials }) => trials).join(" and "),
  };
}

/** Asks one question of a server that has just started. The page warms the planner soon after it opens. */
async function inTheApp(file, question, warm) {
  const { links, stop } = await serve(file);
  const planner = plannerOf(links.GM);
  if (warm) await planner.warm();
  const answer = await settled(planner, question);
  await stop();
  return answer;
}

const waits = {};
for (const { name, ruleset, question } of [{ name: "Ashfall", ruleset: "ashfall", question: {} }, ...TRIPS]) {
  const file = `${Object.keys(waits).length}.wayworn`;
  wayworn("new", file, "--ruleset", ruleset, "--example", "--seed", "bench");
  const [warm, cold] = [await inTheApp(file, question, true), await inTheApp(file, question, false)];
  waits[name] = { trials: warm.trials, "warm, s": warm.seconds, "cold, s": cold.seconds };
}
console.table(waits);

/** By the clock, with the starting of the workers included. */
async function longRun(workers) {
  let most = 0;
  const watching = setInterval(() => {
    most = Math.max(most, process.memoryUsage.rss());
  }, 20);
  const start = performance.now();
  await planTrip(TEN_DAYS, { trials: MANY_TRIALS, workers, seed: "bench" });
  clearInterval(watching);
  return { seconds: rounded((performance.now() - start) / 1000, 1), "peak MB": Math.round(most / 2 ** 20) };
}
console.table({ [`${MANY_TRIALS} trips, one worker`]: await longRun(1), "two workers": await longRun(2) });

/** The odds from cold, and then by the clock each of the Plan page's questions, once the planner is warm. */
async function onAStockedMap(ruleset) {
  const file = `stocked-${ruleset}.wayworn`;
  const campaign = stockedCampaign(join(home, file), ruleset);
  const [rate] = await race([onTheMap(campaign, {}, false)], ROUNDS);
  campaign.store.close();
  const figures = { "days/s": Math.round(rate), ratio: rounded(rate / moves, 2) };

  const { links, stop } = await serve(file);
  const planner = plannerOf(links.GM);
  await planner.warm();
  const questions = {
    odds: {},
    packing: { plan: 0, aim: { confidence: 0.9, mayGoShort: false } },
    reach: {},
  };
  for (const [kind, asked] of Object.entries(questions)) {
    const start = performance.now();
    await planner[kind]({ question: {}, ...asked });
    figures[`${kind}, s`] = rounded((performance.now() - start) / 1000, 1);
  }
  await stop();
  return figures;
}

// These come last, since the peer runs slower in a process that has made them.
const stocked = {};
for (const { ruleset } of TRIPS) stocked[ruleset] = await onAStockedMap(ruleset);
console.table(stocked);
