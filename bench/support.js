import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createTRPCClient, httpBatchStreamLink } from "@trpc/client";
import { gmPage as openPage, readLink } from "../scripts/gm-routes.js";

const BIN = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
export const home = mkdtempSync(join(tmpdir(), "wayworn-bench-"));
const options = { cwd: home, env: { ...process.env, WAYWORN_HOME: home } };
process.on("exit", () => rmSync(home, { recursive: true, force: true }));

/** Runs the built program in a folder that is thrown away afterwards. */
export function wayworn(...words) {
  return execFileSync(process.execPath, [BIN, ...words], {
    ...options,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

/** Starts a server in a process of its own, and returns the "Name: URL" lines that it prints. */
export async function startServer(script, ...words) {
  const child = spawn(process.execPath, [script, ...words], {
    ...options,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const end = () => child.kill();
  process.on("exit", end);
  child.on("exit", () => process.off("exit", end));
  const [printed] = await once(child.stdout, "data");
  const lines = String(printed).trim().split("\n");
  return {
    links: Object.fromEntries(lines.map((line) => line.split(": "))),
    pid: child.pid,
    stop: (signal) => Promise.all([once(child, "exit"), child.kill(signal)]),
  };
}

export const serve = (file) => startServer(BIN, "serve", file, "--port", "0", "--no-open");

/** Whether a row is to be measured: each of the benchmark's arguments must be part of one of its names. */
export const isWanted = (...names) =>
  process.argv
    .slice(2)
    .every((words) => names.some((name) => name.toLowerCase().includes(words.toLowerCase())));

/** By nearest rank. */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** The GM's page. A refusal is thrown, so that no benchmark times one by mistake. */
export async function gmPage(link) {
  const page = await openPage(link);
  const unrefused =
    (send) =>
    async (...request) => {
      const answer = await send(...request);
      if (answer?.refused) throw new Error(answer.refused);
      return answer;
    };
  return {
    call: unrefused(page.call),
    act: unrefused(page.act),
    get view() {
      return page.view;
    },
    async until(isShown) {
      while (!isShown()) await once(page.socket, "message");
    },
  };
}

/** The planner's routes, as the GM's page calls them. A question resolves to the last of each thing that it was told. */
export function plannerOf(link) {
  const { origin, id, key } = readLink(link);
  const headers = { authorization: `Bearer ${key}` };
  const api = createTRPCClient({
    links: [httpBatchStreamLink({ url: `${origin}/api`, headers, methodOverride: "POST" })],
  });
  const answerTo = (kind) => async (asked) => {
    const news = {};
    for await (const piece of await api.planner[kind].query({ id, ...asked })) Object.assign(news, piece);
    if (news.refused) throw new Error(news.refused);
    return news;
  };
  return {
    warm: () => api.planner.warm.query({ id }),
    odds: answerTo("odds"),
    packing: answerTo("packing"),
    reach: answerTo("reach"),
  };
}

/**
 * The median rate of each contender, which does some work and returns how much. They take turns, so that all
 * meet the same load, and the first round only warms them up. A rate is by the second of processor time.
 * A contender is handed a way to start its clock afresh, if it must do something first that is not counted.
 */
export async function race(contenders, rounds = 5) {
  const rates = contenders.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [at, work] of contenders.entries()) {
      let before = process.cpuUsage();
      const done = await work(() => {
        before = process.cpuUsage();
      });
      const { user, system } = process.cpuUsage(before);
      if (round > 0) rates[at].push(done / ((user + system) / 1e6));
    }
  }
  return rates.map((each) => percentile(each, 0.5));
}
