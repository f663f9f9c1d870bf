import assert from "node:assert";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { planTrip } from "../dist/index.js";
import { percentile, race } from "./support.js";

const TRIALS = 10_000;
const MANY_TRIALS = 100_000;
const WARM_UP = 10_000;
const TIMED_TRIALS = 30_000;
const MOVES = 20_000;
const TEN_DAYS = readFileSync("ten-days.yaml", "utf8");
const SAMPLE = readFileSync("../trips/ashfall.yaml", "utf8");

/** Returns the days of travel that one worker played after it had started and warmed up, as the peer has. */
async function plan(trip, startClock) {
  const trials = WARM_UP + TIMED_TRIALS;
  let untimed = 0;
  function onProgress(done) {
    if (untimed > 0 || done * trials < WARM_UP) return;
    untimed = done;
    startClock();
  }
  const { days } = await planTrip(trip, { trials, workers: 1, seed: "bench", onProgress });
  assert(trip !== TEN_DAYS || days.mean > 9.9);
  return days.mean * trials * (1 - untimed);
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

const [moves, ...rates] = await race([
  peer,
  ...[TEN_DAYS, SAMPLE].map((trip) => (startClock) => plan(trip, startClock)),
]);
const [tenDays, sample] = rates.map((days) => ({
  "Wayworn, days/s": Math.round(days),
  "boardgame.io, moves/s": Math.round(moves),
  ratio: Number((days / moves).toFixed(1)),
}));
console.table({ "Ten days": tenDays, "The sample trip": sample });

/** By the clock, with the starting of the workers included. */
async function timed(workers, trials) {
  let most = 0;
  const watching = setInterval(() => {
    most = Math.max(most, process.memoryUsage.rss());
  }, 20);
  const start = performance.now();
  await planTrip(TEN_DAYS, { trials, workers, seed: "bench" });
  clearInterval(watching);
  return { seconds: (performance.now() - start) / 1000, megabytes: most / 2 ** 20 };
}

const rows = {};
for (const [trials, rounds] of [
  [TRIALS, 3],
  [MANY_TRIALS, 1],
]) {
  const runs = [];
  for (let round = 0; round < rounds; round++) runs.push([await timed(1, trials), await timed(2, trials)]);
  const median = (at, figure) =>
    percentile(
      runs.map((run) => run[at][figure]),
      0.5,
    );
  rows[`${trials} trips`] = {
    "one worker, s": Number(median(0, "seconds").toFixed(2)),
    "two, s": Number(median(1, "seconds").toFixed(2)),
    gain: Number((median(0, "seconds") / median(1, "seconds")).toFixed(2)),
    "peak memory on one, MB": Math.round(median(0, "megabytes")),
  };
}
console.table(rows);
