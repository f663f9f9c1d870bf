import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openTrip, planTrip } from "../app/planning/planning";
import { certain } from "../base/result";
import { percent } from "../base/words";
import { noCounts, playBatch } from "./counts";
import { interval, oddsOf } from "./odds";
import { survey } from "./survey";

const sample = (id: string) => readFileSync(new URL(`../../trips/${id}.yaml`, import.meta.url), "utf8");

test.each(readdirSync(new URL("../../trips", import.meta.url)).map((file) => file.replace(".yaml", "")))(
  "the %s sample has the same odds however its trials are shared out, and in whatever order they return",
  async (id) => {
    const { game, scenario } = certain(openTrip(sample(id)));
    const play = (batch) =>
      new Promise((done) => setTimeout(() => done(playBatch(game, batch)), batch.from % 10));
    const [shared] = await survey([scenario], { pool: { size: 3, play }, trials: 60, seed: "s", batch: 7 });
    const whole = (seed) => oddsOf(game, playBatch(game, { scenario, seed, from: 0, to: 60 }));
    expect(JSON.stringify(oddsOf(game, shared))).toBe(JSON.stringify(whole("s")));
    expect(whole("s")).not.toEqual(whole("t"));
  },
);

test("a survey that goes on from a glance plays only the further trials, and comes to the same", async () => {
  const { game, scenario } = certain(openTrip(sample("ashfall")));
  const firsts = [];
  const play = async (batch) => firsts.push(batch.from) && playBatch(game, batch);
  const options = { pool: { size: 1, play }, seed: "s" };
  const glance = await survey([scenario], { ...options, trials: 10 });
  const [counts] = await survey([scenario], { ...options, trials: 30, played: glance });

  expect([firsts, glance[0].trials]).toEqual([[0, 10], 10]);
  expect(counts).toEqual(playBatch(game, { scenario, seed: "s", from: 0, to: 30 }));
});

describe("with a margin of three points", () => {
  /** A pool whose trials arrive so many times in a hundred, and whose batches come back out of order. */
  const arriving = (size: number) => ({
    size,
    async play({ scenario: inHundred, from, to }) {
      await new Promise((done) => setTimeout(done, from % 3));
      const numbers = Array.from({ length: to - from }, (_, at) => from + at);
      const arrived = numbers.filter((number) => (number * 37) % 100 < inHundred).length;
      return { ...noCounts(), trials: to - from, arrived };
    },
  });
  const settle = (size: number, more = {}) =>
    survey([100, 90, 50], { pool: arriving(size), trials: 5000, margin: 0.03, seed: "s", ...more });

  test("each scenario stops once its own odds are that good, with any number of workers", async () => {
    const totals = await settle(1);
    for (const { arrived, trials } of totals)
      for (const end of interval(arrived / trials, trials))
        expect(Math.abs(end - arrived / trials)).toBeLessThanOrEqual(0.03);
    // An even chance needs (1.96 × 0.5 / 0.03)², or about 1,067.
    expect(totals.map(({ trials }) => trials)).toEqual([200, 500, 1075]);
    expect(await settle(4)).toEqual(totals);
  });

  test("progress never falls and is whole only at the end, and the limit on trials holds", async () => {
    const progress = [];
    const totals = await settle(2, { trials: 600, onProgress: (_, done) => progress.push(done) });
    expect(totals.map(({ trials }) => trials)).toEqual([200, 500, 600]);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.indexOf(1)).toBe(progress.length - 1);
  });
});

test("a plan that is cancelled plays no further", async () => {
  const cancel = new AbortController();
  const progress = [];
  const onProgress = (done) => progress.push(done) && cancel.abort();
  const options = { trials: 1_000_000, workers: 0, signal: cancel.signal, onProgress };
  await expect(planTrip(sample("cursebearer"), options)).rejects.toThrow("abort");
  expect(progress).toHaveLength(1);
});

test("percentiles are nearest-rank", () => {
  const { game } = certain(openTrip(sample("cursebearer")));
  const days = new Map(Array.from({ length: 15 }, (_, at) => [15 - at, 1]));
  expect(oddsOf(game, { ...noCounts(), trials: 15, days }).days).toMatchObject({
    mean: 8,
    p10: 2,
    p50: 8,
    p90: 14,
  });
});

test("intervals are Wilson's, and a share is never rounded to a certainty", () => {
  expect(interval(0.5, 100).map((end) => end.toFixed(4))).toEqual(["0.4038", "0.5962"]);
  expect(interval(0, 100).map((end) => end.toFixed(4))).toEqual(["0.0000", "0.0370"]);
  expect([0, 0.001, 0.42, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "42%", ">99%", "100%"]);
});
