import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as after } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { readLink } from "../scripts/gm-routes.js";
import { gmPage, home, plannerOf, serve } from "./support.js";

// How long a player waits while the GM asks for something long. Linux only, since memory is read from /proc.
const SIZES = {
  usual: { side: 316, entries: 10_000 },
  "ten times": { side: 999, entries: 100_000 },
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
async function watched(path, work) {
  const { links, pid, stop } = await serve(path);
  const page = await gmPage(links.GM);
  const ask = async () => {
    const start = performance.now();
    await (await fetch(`${links.Players}view`)).arrayBuffer();
    return performance.now() - start;
  };
  await ask();
  const idle = await ask();
  const start = performance.now();
  const row = { "idle ms": idle, "worst ms": 0, seconds: 0, "job MB": 0, "server MB": 0 };
  const done = work(page, links.GM).finally(() => (row.seconds = (performance.now() - start) / 1000));
  while (row.seconds === 0) {
    row["worst ms"] = Math.max(row["worst ms"], await ask());
    row["job MB"] = Math.max(row["job MB"], ...childrenOf(pid).map((child) => megabytes(child, "VmHWM")));
    await Promise.race([after(20), done]);
  }
  await done;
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
  (bytes, fileName) =>
  async ({ call }) => {
    const file = { ...(await call("upload", bytes)), fileName, choices: {} };
    await call("imports.preview", { ...file, into: { ruleset: "ashfall" } });
    await call("imports.into", file);
  };

for (const [name, { side, entries }] of Object.entries(SIZES)) {
  const rows = {};
  const measure = async (title, path, work) => {
    rows[title] = await watched(path, work);
  };
  const make = (file, size) => {
    const path = join(home, file);
    if (existsSync(path)) rmSync(path);
    const settings = JSON.stringify({ ruleset: "ashfall", columns: 200, rows: 200, groups: 1, ...size });
    execFileSync(process.execPath, ["long-campaign.js", path, settings], { stdio: "inherit" });
    return path;
  };

  const wide = make("wide.wayworn", { entries: 0 });
  const map = worldographer(side);
  await measure("Worldographer preview and import", wide, importing(map, "world.wxx"));
  const generate = {
    name: "generate-map",
    input: { seed: "bench", columns: side, rows: side, discard: true },
  };
  await measure("Generate a map", wide, ({ act }) => act({ act: "do", call: generate }));
  const corners = [`4.4`, `${side - 4}.4`, `4.${side - 4}`, `${side - 4}.${side - 4}`];
  // Some corners are in the sea, and so are the places that cannot be reached.
  const eachCorner = (ask) => async (page, link) => {
    for (const destination of corners)
      await ask(page, destination, link).catch(
        (error) => /no way/.test(error.message) || Promise.reject(error),
      );
  };
  await measure(
    "Set a far destination",
    wide,
    eachCorner(({ act }, destination) =>
      act({ act: "do", call: { name: "orders", input: { destination } } }),
    ),
  );
  await measure(
    "Plan to a far place",
    wide,
    eachCorner((_page, destination, link) => plan(link, destination)),
  );
  await measure("Export for Text Mapper", wide, (_page, link) => download(link, "text-mapper"));
  await measure("Export the key", wide, (_page, link) => download(link, "csv"));

  const long = make("long.wayworn", { entries, days: Math.round(entries * 0.11) });
  const recap =
    (days) =>
    ({ call }) =>
      call("recap", days);
  await measure("Recap from day 1", long, recap({ from: 1 }));
  await measure("Recap of the last week", long, recap({}));
  await measure("Export the journal", long, (_page, link) => download(link, "journal"));
  await measure("Export the campaign", long, (_page, link) => download(link, "campaign"));
  await measure("Campaign preview and import", long, importing(readFileSync(long), "long.wayworn"));
  console.log(
    `${name}: ${(side * side).toLocaleString("en")} hexes, ${entries.toLocaleString("en")} entries`,
  );
  console.table(rows);
}
