import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, openAsBlob, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as after } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { readLink } from "../scripts/gm-routes.js";
import { playRequests, sendFar } from "./long-play.js";
import { gmPage, home, isWanted, plannerOf, serve } from "./support.js";

// How long a player waits while the GM asks for something long. Linux only, since memory is read from /proc.
const SIZES = {
  usual: { side: 316, entries: 10_000, groups: 1 },
  "ten times": { side: 999, entries: 100_000, groups: 10 },
};

function worldographer(side) {
  const tile = (column, row) =>
    `${((column >> 3) * 7 + (row >> 2) * 3 + ((column * row) % 5 === 0)) % 4}\t1\t0\t0\t0\tZ`;
  const columns = Array.from({ length: side }, (_, column) =>
    Array.from({ length: side }, (_, row) => tile(column, row)),
  );
  const xml = `<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" hexOrientation="COLUMNS"><gridandnumbering numberSeparator="."/>
<terrainmap>Classic/Flat Marsh\t0\tClassic/Flat Grassland\t1\tClassic/Hills\t2\tClassic/Flat Forest Mixed\t3</terrainmap>
<tiles viewLevel="WORLD">${columns.map((tiles) => `<tilerow>\n${tiles.join("\n")}\n</tilerow>`).join("")}</tiles></map>`;
  return gzipSync(Buffer.from(`\uFEFF${xml}`, "utf16le").swap16());
}

function megabytes(pid, field) {
  try {
    return (
      Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024
    );
  } catch {
    return 0;
  }
}
const childrenOf = (pid) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);

/** Runs one piece of work on a fresh server, while a player asks for their view again and again. */
async function watched(path, { before, work }) {
  const { links, pid, stop } = await serve(path);
  const page = await gmPage(links.GM);
  const ready = await before?.(page, links);
  const player = new Worker(new URL("waiting-player.js", import.meta.url), { workerData: links.Players });
  const [idle] = await once(player, "message");
  const start = performance.now();
  const row = { "idle ms": idle, "worst ms": 0, seconds: 0, "job MB": 0, "server MB": 0 };
  const done = work(page, links, ready).finally(() => (row.seconds = (performance.now() - start) / 1000));
  while (row.seconds === 0) {
    row["job MB"] = Math.max(row["job MB"], ...childrenOf(pid).map((child) => megabytes(child, "VmHWM")));
    await Promise.race([after(20), done]);
  }
  await done;
  player.postMessage("stop");
  [row["worst ms"]] = await once(player, "message");
  await player.terminate();
  row["server MB"] = megabytes(pid, "VmHWM");
  await stop("SIGKILL");
  return Object.fromEntries(
    Object.entries(row).map(([name, value]) => [name, Number(value.toFixed(name === "seconds" ? 1 : 0))]),
  );
}

const plan = (link, destination) => plannerOf(link).odds({ question: { destination }, trials: 100 });

async function download(link, as) {
  const { origin, id, key } = readLink(link);
  const answer = await fetch(`${origin}/api/download`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: JSON.stringify({
      what: "export",
      id,
      as,
      player: false,
    }),
  });
  if (!answer.ok) throw new Error((await answer.json()).refused);
  await answer.body.pipeTo(new WritableStream());
}

const importing =
  (contents, fileName) =>
  async ({ call }) => {
    const file = { ...(await call("upload", await contents())), fileName, choices: {} };
    await call("imports.preview", { ...file, into: { ruleset: "ashfall" } });
    await call("imports.into", file);
  };

/** The requests on a wide map. Each is made on the file as those that `change` it have left it. */
function mapRequests(side) {
  const generate = {
    name: "generate-map",
    input: { seed: "bench", columns: side, rows: side, discard: true },
  };
  const corners = [`4.4`, `${side - 4}.4`, `4.${side - 4}`, `${side - 4}.${side - 4}`];
  // Some corners are in the sea, and so are the places that cannot be reached.
  const eachCorner =
    (ask) =>
    async (page, { GM: link }) => {
      for (const destination of corners)
        await ask(page, destination, link).catch(
          (error) => /no way/.test(error.message) || Promise.reject(error),
        );
    };
  const map = worldographer(side);
  return [
    { title: "Worldographer preview and import", change: true, work: importing(() => map, "world.wxx") },
    { title: "Generate a map", change: true, work: ({ act }) => act({ act: "do", call: generate }) },
    {
      title: "Undo and redo that map",
      work: ({ act }) => act({ act: "undo" }).then(() => act({ act: "redo" })),
    },
    {
      title: "Set a far destination",
      change: true,
      work: eachCorner(({ act }, destination) =>
        act({ act: "do", call: { name: "orders", input: { destination } } }),
      ),
    },
    { title: "Plan to a far place", work: eachCorner((_page, destination, link) => plan(link, destination)) },
    { title: "Export for Text Mapper", work: (_page, { GM }) => download(GM, "text-mapper") },
    { title: "Export the key", work: (_page, { GM }) => download(GM, "csv") },
  ];
}

const journalRequests = (path) => [
  { title: "Recap from day 1", work: ({ call }) => call("recap", { from: 1 }) },
  { title: "Recap of the last week", work: ({ call }) => call("recap", {}) },
  {
    title: "Search the journal",
    async work({ call }) {
      await call("search", { text: "needle" });
      await call("journal", { search: "needle" });
    },
  },
  {
    title: "A player reads the whole journal",
    work: async (_page, { Players }) => (await fetch(`${Players}journal`)).arrayBuffer(),
  },
  { title: "Make a restore point", work: ({ call }) => call("backups.make", { name: "Before the vault" }) },
  { title: "Export the journal", work: (_page, { GM }) => download(GM, "journal") },
  { title: "Export the campaign", work: (_page, { GM }) => download(GM, "campaign") },
  // It is sent from the disk, as a browser sends it.
  { title: "Campaign preview and import", work: importing(() => openAsBlob(path), "long.wayworn") },
];

function makeCampaign(path, settings) {
  rmSync(path, { force: true });
  const campaign = JSON.stringify({ ruleset: "ashfall", columns: 200, rows: 200, groups: 1, ...settings });
  execFileSync(process.execPath, ["long-campaign.js", path, campaign], { stdio: "inherit" });
}

/** Makes a campaign, and measures the requests that are wanted of it. */
async function measure(size, path, settings, requests) {
  const rows = {};
  const last = requests.findLastIndex(({ title }) => isWanted(size, title));
  if (last < 0) return rows;
  makeCampaign(path, settings);
  for (const request of requests.slice(0, last + 1)) {
    if (isWanted(size, request.title)) rows[request.title] = await watched(path, request);
    else if (request.change) await watched(path, request);
  }
  return rows;
}

/** Each of these requests is made on its own copy of a campaign whose groups are all bound for far corners. */
async function measurePlay(size, side, groups) {
  const rows = {};
  const requests = playRequests(side).filter(({ title }) => isWanted(size, title, "in play"));
  if (requests.length === 0) return rows;
  const [original, copy] = [join(home, "far.wayworn"), join(home, "played.wayworn")];
  makeCampaign(original, { columns: side, rows: side, groups, entries: 0 });
  await watched(original, { work: (page) => sendFar(page, side) });
  for (const request of requests) {
    copyFileSync(original, copy);
    rmSync(join(home, "seats"), { recursive: true, force: true });
    rows[request.title] = await watched(copy, request);
  }
  return rows;
}

for (const [size, { side, entries, groups }] of Object.entries(SIZES)) {
  const [wide, long] = [join(home, "wide.wayworn"), join(home, "long.wayworn")];
  const rows = {
    ...(await measure(size, wide, { entries: 0 }, mapRequests(side))),
    ...(await measurePlay(size, side, groups)),
    ...(await measure(size, long, { entries, days: Math.round(entries * 0.11) }, journalRequests(long))),
  };
  if (Object.keys(rows).length === 0) continue;
  console.log(
    `${size}: ${(side * side).toLocaleString("en")} hexes, ${entries.toLocaleString("en")} entries`,
  );
  console.table(rows);
}
