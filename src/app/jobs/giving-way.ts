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
