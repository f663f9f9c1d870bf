/** Does each piece of work that it is given once all those before it have ended, however they ended. */
export function openQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return function inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const done = last.then(work);
    last = done.catch(() => undefined);
    return done;
  };
}
