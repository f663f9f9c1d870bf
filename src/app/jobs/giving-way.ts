import { setImmediate } from "node:timers/promises";
import type { Pieces } from "../../base/pieces";

/** Lets every request that is waiting be answered. Node may run the first of these before it has looked for any. */
export async function giveWay(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

async function rest<Value>(work: Pieces<Value>, signal?: AbortSignal): Promise<Value> {
  for (;;) {
    await giveWay();
    signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Does some work on this thread, and gives way between its pieces. Work of one piece is done on the spot. */
export function inPieces<Value>(work: Pieces<Value>, signal?: AbortSignal): Value | Promise<Value> {
  const first = work.next();
  return first.done ? first.value : rest(work, signal);
}

/**
 * A test of whether so many milliseconds have been spent since now. Time for which other programs had the processor
 * does not count, since work that was put off for that would only meet the same again.
 */
export function timerFor(milliseconds: number): () => boolean {
  const [began, usage] = [performance.now(), process.cpuUsage()];
  return () => {
    if (performance.now() - began < milliseconds) return false;
    const { user, system } = process.cpuUsage(usage);
    return (user + system) / 1000 >= milliseconds;
  };
}

/** The same work in fewer pieces, each of about so many milliseconds. */
export function* inSlices<Value>(work: Pieces<Value>, milliseconds: number): Pieces<Value> {
  for (let isSpent = timerFor(milliseconds); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (!isSpent()) continue;
    yield;
    isSpent = timerFor(milliseconds);
  }
}
