// A command never yields, so the only way to keep a long one from holding up the server is to abandon it. That loses
// nothing, since it works on a draft. Every loop that can be long says where it may be abandoned.

/** Stops work that has run past its time. */
export class OutOfTime {}

let deadline: number | undefined;

/** Does some work, which is stopped at its first `checkTime` from a moment of `performance.now()` on. */
export function byDeadline<Value>(moment: number, work: () => Value): Value {
  deadline = moment;
  try {
    return work();
  } finally {
    deadline = undefined;
  }
}

/** Call it only where nothing that outlives the command is half written. */
export function checkTime(): void {
  if (deadline !== undefined && performance.now() >= deadline) throw new OutOfTime();
}
