import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { RULE_SETS } from "../dist/index.js";
import { gmPage, home, isWanted, percentile, serve } from "./support.js";

const SIZES = {
  "usual, no history": { columns: 200, rows: 200, groups: 1, entries: 0 },
  usual: { columns: 200, rows: 200, groups: 1, entries: 10_000 },
  "ten times": { columns: 800, rows: 500, groups: 10, entries: 100_000 },
};
const OPENINGS = 5;
const WARM_UP = 60;
const TURNS = 300;
const ROUNDS_BEFORE_UNDO = 6;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** From starting the program until a page has all that it needs to draw. */
async function opening(path) {
  let server;
  const ms = await timed(async () => {
    server = await serve(path);
    await gmPage(server.links.GM);
  });
  await server.stop("SIGKILL");
  return ms;
}

/** The same rounds are played and undone again and again, so that supplies last and nobody arrives. */
async function turnTimes(link, groups) {
  const { act } = await gmPage(link);
  const batch = ROUNDS_BEFORE_UNDO * groups;
  const times = [];
  while (times.length < WARM_UP + TURNS) {
    for (let turn = 0; turn < batch; turn++) {
      const play = async () => {
        const { proposal } = await act({ act: "propose", call: { name: "turn" } });
        await act({ act: "accept", proposal: proposal.id });
      };
      times.push(await timed(play));
    }
    for (let turn = 0; turn < batch; turn++) await act({ act: "undo" });
  }
  return times.slice(WARM_UP);
}

function peakMegabytes(pid) {
  return process.platform === "linux"
    ? Math.round(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024)
    : "Linux only";
}

async function measure(ruleset, size) {
  const path = join(home, "long.wayworn");
  // In a process of its own, or this one would be collecting a whole campaign's garbage while it times the server.
  execFileSync(process.execPath, ["long-campaign.js", path, JSON.stringify({ ruleset, ...size })], {
    stdio: "inherit",
  });
  const openings = [];
  while (openings.length < OPENINGS) openings.push(await opening(path));

  const { links, pid, stop } = await serve(path);
  const times = await turnTimes(links.GM, size.groups);
  const { call } = await gmPage(links.GM);
  const row = {
    "file MB": Math.round(statSync(path).size / 2 ** 20),
    "open ms": Math.round(percentile(openings, 0.5)),
    "turn p50 ms": Number(percentile(times, 0.5).toFixed(1)),
    "turn p95 ms": Number(percentile(times, 0.95).toFixed(1)),
    "journal page ms": Math.round(await timed(() => call("journal", { before: size.entries / 2 + 50 }))),
    "search ms": Math.round(await timed(() => call("journal", { search: "needle" }))),
    "peak MB": peakMegabytes(pid),
  };
  await stop("SIGKILL");
  rmSync(path);
  return row;
}

for (const { id: ruleset } of RULE_SETS) {
  const rows = {};
  for (const [name, size] of Object.entries(SIZES))
    if (isWanted(ruleset, name)) rows[name] = await measure(ruleset, size);
  if (Object.keys(rows).length === 0) continue;
  console.log(ruleset);
  console.table(rows);
  if (Object.keys(rows).length < Object.keys(SIZES).length) continue;
  const ratio = (column, a, b) => (rows[a][column] / rows[b][column]).toFixed(2);
  console.log(`Opening with history / without: ${ratio("open ms", "usual", "usual, no history")}`);
  console.log(
    `A turn at ten times / usual, 95th percentile: ${ratio("turn p95 ms", "ten times", "usual")} (target: at most 2)\n`,
  );
}
