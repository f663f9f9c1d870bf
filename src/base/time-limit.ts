// A command never yields, so the only way to keep a long one from holding up the server is to abandon it. That loses
// nothing, since it works on a draft. Every loop that can be long says where it may be abandoned.

/** Stops work that has run past its time. */
export class OutOfTime {}

let limit: (() => boolean) | undefined;

/** Does some work, which is stopped at the first `checkTime` at which it `isLate`. */
export function withTimeLimit<Value>(isLate: () => boolean, work: () => Value): Value {
  limit = isLate;
  try {
    return work();
  } finally {
    limit = undefined;
  }
}

/** Call it only where nothing that outlives the command is half written. */
export function checkTime(): void {
  if (limit?.()) throw new OutOfTime();
}
