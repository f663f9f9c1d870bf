import { isMainThread, MessageChannel, receiveMessageOnPort, Worker, workerData } from "node:worker_threads";

// Most of a short command's time goes in starting the program. So the commands that prepare and inspect a test's
// campaign are run by the built command line on a thread that stays, with the rule sets loaded.

const PROGRAM = new URL("../dist/cli.js", import.meta.url);
/** In milliseconds. Playwright's own limit cannot interrupt this wait. */
const PATIENCE = 120_000;

let thread;

function startThread() {
  const { port1: port, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { port: port2, answered },
    transferList: [port2],
    execArgv: [],
  });
  worker.unref();
  return { port, answered, worker };
}

/** Runs `wayworn` in a folder, which is also its data folder. Like `spawnSync`, it waits for the end. */
export function runWarm(home, words) {
  thread ??= startThread();
  const { port, answered, worker } = thread;
  const folder = process.cwd();
  process.chdir(home);
  try {
    const before = Atomics.load(answered, 0);
    port.postMessage({ home, words });
    while (Atomics.load(answered, 0) === before) {
      if (Atomics.wait(answered, 0, before, PATIENCE) !== "timed-out") continue;
      thread = undefined;
      worker.terminate();
      throw new Error(`wayworn ${words.join(" ")} did not end.`);
    }
    return receiveMessageOnPort(port).message;
  } finally {
    process.chdir(folder);
  }
}

function answerCommands({ port, answered }) {
  let runs = 0;
  // Each run adds the listeners that a program adds once.
  for (const emitter of [process, process.stdout]) emitter.setMaxListeners(0);
  process.exit = (code) => {
    throw new Error(`It would have exited with ${code}.`);
  };
  port.on("message", async ({ home, words }) => {
    const printed = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"])
      process[stream].write = (text) => {
        printed[stream] += text;
        return true;
      };
    process.env.WAYWORN_HOME = home;
    // graceful-fs, which comes with the file readers, replaces this with one that remembers its first answer.
    process.cwd = () => home;
    process.argv = [process.execPath, "wayworn", ...words];
    process.exitCode = 0;
    // Under a new address the entry runs again, and all that it imports is kept.
    await import(`${PROGRAM}?${runs++}`).catch((error) => {
      printed.stderr += error.stack;
      process.exitCode = 1;
    });
    port.postMessage({ status: process.exitCode, ...printed });
    Atomics.add(answered, 0, 1);
    Atomics.notify(answered, 0);
  });
}

if (!isMainThread) answerCommands(workerData);
