import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import { clamp } from "../../base/numbers";
import type { WorkerPool } from "../../planner/survey";
import { packed } from "./parcels";
import play from "./trials";

/** Each worker holds the rule sets, and beyond this many they gain little on a plan that takes seconds. */
const USUAL_MOST = 8;
const IDLE_MILLISECONDS = 5 * 60_000;

/** As many workers as there are cores, less any that are to be left free. */
export function usualWorkers(spared = 0): number {
  return clamp(availableParallelism() - spared, 1, USUAL_MOST);
}

interface Workers extends WorkerPool {
  /** Starts the first worker ahead of any batch. */
  start(): void;
  close(): Promise<void>;
}

/**
 * Worker threads, each started when it is first needed. One then stays, with the code that it has compiled, and the
 * others end when they are idle. With none, trials are played on the calling thread.
 */
export function startWorkers(workers: number): Workers {
  if (workers === 0) {
    return { size: 1, play: async (batch) => play(batch), start() {}, close: async () => undefined };
  }
  let pool: Tinypool | undefined;
  function start(): Tinypool {
    pool ??= new Tinypool({
      // The worker is a build entry of its own, and lies beside this code in the package.
      filename: new URL("plan-worker.js", import.meta.url).href,
      minThreads: 1,
      maxThreads: workers,
      idleTimeout: IDLE_MILLISECONDS,
    });
    return pool;
  }
  return {
    size: workers,
    play: (batch) => start().run(packed(batch)),
    start,
    close: async () => pool?.destroy(),
  };
}
