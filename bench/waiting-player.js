import { setTimeout as after } from "node:timers/promises";
import { workerData as link, parentPort } from "node:worker_threads";

// A player who asks for their view every 20 ms, until told to stop. They have a thread of their own, as a real one
// has a phone of their own, so that the work of the GM's page is not counted as the server's.
async function ask() {
  const start = performance.now();
  await (await fetch(`${link}view`)).arrayBuffer();
  return performance.now() - start;
}

let stopped = false;
parentPort.once("message", () => (stopped = true));
await ask();
parentPort.postMessage(await ask());
let worst = 0;
while (!stopped) {
  worst = Math.max(worst, await ask());
  await after(20);
}
parentPort.postMessage(worst);
