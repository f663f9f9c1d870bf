import { checkTime } from "./time-limit";

/** Long work that yields wherever it may be put down for a moment. */
export type Pieces<Value> = Generator<void, Value, void>;

export function atOnce<Value>(work: Pieces<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    checkTime();
  }
}
