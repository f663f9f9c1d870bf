import { stat } from "node:fs/promises";
import { MessageChannel } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { inPieces } from "./giving-way";

test("what comes in during one piece of work is heard before the next", async () => {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const order = [];
  port2.on("message", (message) => order.push(message));
  function* work() {
    order.push("first piece");
    port1.postMessage("a player's request");
    yield;
    order.push("second piece");
  }
  // Work begins as a request does, on hearing from outside.
  await stat(".");
  await inPieces(work());
  expect(order).toEqual(["first piece", "a player's request", "second piece"]);
});

test("work that nobody is waiting for any longer is put down for good", async () => {
  const asker = new AbortController();
  let pieces = 0;
  function* work() {
    for (;;) {
      if (++pieces === 3) asker.abort();
      yield;
    }
  }
  await expect(inPieces(work(), asker.signal)).rejects.toThrow(/abort/);
  expect(pieces).toBe(3);
});
