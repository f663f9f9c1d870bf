import { clamp, sumOf } from "../base/numbers";
import { addCounts, type Batch, type Counts, noCounts } from "./counts";
import { interval } from "./odds";
import type { Scenario } from "./scenario";

export const MOST_TRIALS = 1_000_000;

/** Batches begin small, so that the first odds come at once, and grow until a message costs little beside one. */
const FIRST_BATCH = 25;
const LARGEST_BATCH = 1000;
/** With a margin, this many trials are played before the odds are first judged. */
const FEWEST_TRIALS = 200;

/** Whatever plays batches: a pool of workers, or the thread in hand. */
export interface WorkerPool {
  /** How many batches it can play at once. */
  size: number;
  play(batch: Batch): Promise<Counts>;
}

export interface SurveyOptions {
  pool: WorkerPool;
  trials: number;
  /** A scenario stops short of `trials` once the 95% interval of each of its chances reaches no further than this. */
  margin?: number | undefined;
  seed: string;
  /** What the first trials of each scenario came to, if they have been played on this seed already. */
  played?: readonly Counts[] | undefined;
  /** When it aborts, no further batch is begun, and the survey throws its reason. */
  signal?: AbortSignal | undefined;
  /** The most trials to a batch. Fewer make progress smoother, and cancelling quicker. */
  batch?: number | undefined;
  /** `done` is the share of the work that is behind it. It never falls, and is 1 only at the end. */
  onProgress?: ((counts: readonly Counts[], done: number) => void) | undefined;
}

/** How many trials a scenario should have in all, to judge by those that it has had. */
function trialsWanted(counts: Counts, { trials: most, margin }: SurveyOptions): number {
  if (margin === undefined) return most;
  const { arrived, everyone, anyDeath, everLost, wentShort } = counts;
  const shares = [arrived, everyone, anyDeath, everLost, ...wentShort.values()].map(
    (times) => times / counts.trials,
  );
  const tooFew = (trials: number) =>
    shares.some((share) => interval(share, trials).some((end) => Math.abs(end - share) > margin));
  let trials = Math.max(counts.trials, FEWEST_TRIALS);
  while (counts.trials > 0 && trials < most && tooFew(trials)) trials += FIRST_BATCH;
  return Math.min(trials, most);
}

/** One scenario's part of a survey. */
interface Run {
  scenario: Scenario;
  id: string;
  counts: Counts;
  /** The trials that have been handed out, and those that are to be. */
  begun: number;
  wanted: number;
}

/** The scenarios take turns, so that all their odds sharpen together. */
function* batchesOf(runs: readonly Run[], { pool, seed, batch = LARGEST_BATCH }: SurveyOptions) {
  while (runs.some(({ begun, wanted }) => begun < wanted)) {
    for (const run of runs) {
      const { scenario, id, counts, begun: from, wanted } = run;
      run.begun = Math.min(from + clamp(Math.ceil(from / pool.size), FIRST_BATCH, batch), wanted);
      if (run.begun > from) yield { counts, batch: { scenario, id, seed, from, to: run.begun } };
    }
  }
}

/**
 * Plays each scenario on the same dice. Only one batch to a worker is in hand at a time. More trials are called
 * for only once all are in, so the odds do not depend on which worker was quickest.
 */
export async function survey(scenarios: readonly Scenario[], options: SurveyOptions): Promise<Counts[]> {
  const { pool, played, signal, onProgress } = options;
  const runs = scenarios.map((scenario, at): Run => {
    const counts = structuredClone(played?.[at]) ?? noCounts();
    return { scenario, id: crypto.randomUUID(), counts, begun: counts.trials, wanted: 0 };
  });
  const totals = runs.map(({ counts }) => counts);
  const sum = (of: (run: Run) => number) => sumOf(runs, of);
  let done = 0;

  async function work(batches: ReturnType<typeof batchesOf>): Promise<void> {
    for (const { counts, batch } of batches) {
      signal?.throwIfAborted();
      addCounts(counts, await pool.play(batch));
      const expected = sum((run) => Math.max(run.wanted, trialsWanted(run.counts, options)));
      done = Math.max(done, sum((run) => run.counts.trials) / expected);
      onProgress?.(totals, done);
    }
  }

  while (totals.some((counts) => counts.trials < trialsWanted(counts, options))) {
    for (const run of runs) run.wanted = trialsWanted(run.counts, options);
    const batches = batchesOf(runs, options);
    await Promise.all(Array.from({ length: pool.size }, () => work(batches)));
  }
  return totals;
}
