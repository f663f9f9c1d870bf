import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as after } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { knock } from "../scripts/phone.js";
import { fraction, seeded } from "../src/base/dice/random";
import { BIN, gmPage, test } from "./app";
import { RULE_SET_IDS } from "./rule-sets";

// Each of the five tests takes its share. `npm run soak` raises this to 200.
const KILLS = Math.ceil(Number(process.env.WAYWORN_KILLS ?? 10) / 5);

test.describe.configure({ timeout: 60_000 + KILLS * 40_000 });

/** Runs a command, and kills it some milliseconds after it `hasBegun` its work. Resolves to its exit code. */
async function killedAtWork(app, words, hasBegun, delay) {
  const working = spawn(process.execPath, [BIN, ...words], { env: app.env, cwd: app.home, stdio: "ignore" });
  const ended = once(working, "exit");
  while (working.exitCode === null && !hasBegun()) await after(1);
  await after(delay);
  working.kill("SIGKILL");
  const [code] = await ended;
  return code;
}

/** Early moments are the likelier, since the work may be short. */
const momentIn = (most, seed) => fraction(seeded(seed)) ** 2 * most;

/** Writes a map of 3,600 sites, which is slow enough to save that a kill can land in the middle. */
function writeBigMap(app) {
  const two = (number) => String(number + 1).padStart(2, "0");
  const lines = Array.from(
    { length: 60 * 60 },
    (_, at) => `${two(at % 60)}${two(Math.floor(at / 60))} hill "Cairn ${at}"`,
  );
  writeFileSync(join(app.home, "big.txt"), lines.join("\n"));
  return lines;
}

/** Plays until the server dies. Returns the titles of the entries that it had acknowledged. */
async function playUntilKilled(act, round) {
  const acknowledged = [];
  try {
    for (let turn = 0; ; turn++) {
      const { proposal } = await act({
        act: "propose",
        call: { name: turn % 4 === 3 ? "wait" : "turn" },
      });
      if (proposal) acknowledged.push((await act({ act: "accept", proposal: proposal.id })).undo);
      acknowledged.push(
        (await act({ act: "do", call: { name: "note", input: { text: `${round}/${turn}` } } })).undo,
      );
    }
  } catch {
    return acknowledged;
  }
}

test("killed during play, the file opens whole with every acknowledged action in it", async ({ app }) => {
  let checked = 0;
  let midCommit = 0;
  for (let round = 0; round < KILLS; round++) {
    const file = join(app.home, `${round % 12}.wayworn`);
    if (!existsSync(file))
      app.json(
        "new",
        file,
        "--ruleset",
        RULE_SET_IDS[round % RULE_SET_IDS.length],
        "--example",
        "--seed",
        String(round),
      );
    const before = app.json("log", file).length;
    const { act } = await gmPage((await app.serve(file)).GM);
    const first = await act({ act: "do", call: { name: "note", input: { text: "Begin" } } });
    const playing = playUntilKilled(act, round);
    await after(fraction(seeded(`play/${round}`)) * 700);
    await app.kill();
    const acknowledged = [first.undo, ...(await playing)];

    midCommit += Number(existsSync(`${file}-journal`));
    expect(app.json("check", file)).toEqual({ whole: true });
    const titles = app
      .json("log", file)
      .map(({ title }) => title)
      .slice(before);
    expect(titles.slice(0, acknowledged.length)).toEqual(acknowledged);
    expect(titles.length - acknowledged.length).toBeLessThanOrEqual(1);
    checked += acknowledged.length;
  }
  console.log(
    `${KILLS} kills in play, ${midCommit} of them inside a commit; ${checked} acknowledged actions kept.`,
  );
});

test("killed during an import, the file holds the whole new map or the whole old one", async ({ app }) => {
  const lines = writeBigMap(app);
  const outcomes = { old: 0, new: 0, midCommit: 0 };

  for (let round = 0; round < KILLS; round++) {
    const file = join(app.home, `${round}.wayworn`);
    app.json("new", file, "--ruleset", RULE_SET_IDS[round % RULE_SET_IDS.length], "--example");
    const before = app.json("show", file);
    // The journal appears when the commit begins, which is the moment worth killing it in.
    const committing = () => existsSync(`${file}-journal`);
    const code = await killedAtWork(
      app,
      ["import", "big.txt", "--into", file],
      committing,
      momentIn(120, `import/${round}`),
    );

    outcomes.midCommit += Number(existsSync(`${file}-journal`));
    expect(app.json("check", file)).toEqual({ whole: true });
    const shown = app.json("show", file);
    const imported = code === 0 || shown.map.sites.length === lines.length;
    if (imported) expect(shown.map.sites).toHaveLength(lines.length);
    else expect(shown).toEqual(before);
    outcomes[imported ? "new" : "old"] += 1;
    app.json("do", file, "note", '{"text": "No lock is left in the way."}');
  }
  console.log(`${KILLS} kills in an import: ${JSON.stringify(outcomes)}.`);
});

test("killed during a migration, a format-1 campaign opens as if nothing had happened", async ({ app }) => {
  const contentsOf = (file) => [app.json("show", file), app.json("log", file)];
  const expected = new Map();
  let midCommit = 0;
  for (let round = 0; round < KILLS; round++) {
    const ruleset = ["ashfall", "polemic", "cursebearer"][Math.floor(round / 2) % 3];
    const old = gunzipSync(
      readFileSync(new URL(`../src/testing/saved/format-1-${ruleset}.gz`, import.meta.url)),
    );
    const [file, undisturbed] = [round, ruleset].map((name) => join(app.home, `${name}.wayworn`));
    if (!expected.has(ruleset)) {
      writeFileSync(undisturbed, old);
      expected.set(ruleset, contentsOf(undisturbed));
    }
    writeFileSync(file, old);
    await killedAtWork(
      app,
      ["show", file],
      () => existsSync(`${file}-journal`),
      momentIn(150, `migration/${round}`),
    );

    midCommit += Number(existsSync(`${file}-journal`));
    expect(contentsOf(file)).toEqual(expected.get(ruleset));
    expect(app.json("check", file)).toEqual({ whole: true });
    expect(app.json("backups", file)).not.toEqual([]);
  }
  console.log(`${KILLS} kills in a migration, ${midCommit} of them inside its commit.`);
});

test("killed during a backup, no earlier one is lost and the latest on the list restores", async ({
  app,
}) => {
  const file = join(app.home, "kept.wayworn");
  writeBigMap(app);
  app.json("new", file, "--ruleset", "ashfall", "--example");
  app.json("import", "big.txt", "--into", file);
  const shown = app.json("show", file);
  let listed = [app.json("backups", file, "--mark", "First")];
  const files = () => readdirSync(join(app.home, "backups"), { recursive: true }).map(String);
  let unfinished = 0;
  for (let round = 0; round < KILLS; round++) {
    const [before, name] = [files(), `Round ${round}`];
    const compressing = () => files().some((each) => each.endsWith(".gz-partial") && !before.includes(each));
    await killedAtWork(app, ["backups", file, "--mark", name], compressing, momentIn(40, `backup/${round}`));

    const earlier = listed;
    listed = app.json("backups", file);
    expect(listed).toEqual(expect.arrayContaining(earlier));
    unfinished += Number(listed[0].name !== name);
    expect(app.json("check", file)).toEqual({ whole: true });
    app.json("backups", file, "--restore", listed[0].id);
    expect(app.json("show", file)).toEqual(shown);
  }
  console.log(`${KILLS} kills in a backup, ${unfinished} of them before it was finished.`);
});

test("killed during a seat's answer, the roll is either kept or still asked for", async ({ app }) => {
  const file = join(app.home, "seated.wayworn");
  app.json("new", file, "--ruleset", "ashfall", "--example", "--seed", "seated");
  const links = await app.serve(file);
  let gm = await gmPage(links.GM);
  const phone = await knock(links.Players, "Mara");
  await expect.poll(() => gm.view.sharing.seats.seats).toHaveLength(1);
  await gm.call("seats", { ruling: { type: "admit", seat: gm.view.sharing.seats.seats[0].id } });
  const seen = async () => (await phone.reconnect()).view.characters[0];
  const isTaken = (message) =>
    phone.say(message).then(
      ({ status }) => status === 200,
      () => false,
    );
  const outcomes = { acknowledged: 0, keptUnacknowledged: 0, askedAgain: 0 };

  for (let round = 0; round < KILLS; round++) {
    await gm.act({ act: "propose", call: { name: "turn" } });
    const { roll } = await seen();
    const [faces, text] = [roll.sides.map(() => (round % 20) + 1), `Round ${round}`];
    const answer = { type: "roll", id: roll.id, typed: faces };
    const answering = Promise.all([isTaken({ type: "note", text, hex: null }), isTaken(answer)]);
    await after(momentIn(300, `seat/${round}`));
    await app.kill();
    const [noted, acknowledged] = await answering;

    expect(app.json("check", file)).toEqual({ whole: true });
    gm = await gmPage((await app.serve(file)).GM);
    const { rolled, notes } = await seen();
    const kept = rolled.length > 0;
    if (noted) expect(notes.at(-1).text).toBe(text);
    if (acknowledged) expect(kept).toBe(true);
    expect(await isTaken(answer)).toBe(!kept);
    expect((await seen()).rolled).toMatchObject([{ faces }]);
    outcomes[acknowledged ? "acknowledged" : kept ? "keptUnacknowledged" : "askedAgain"] += 1;
    for (const { id } of notes) await phone.say({ type: "unnote", id });
    await gm.act({ act: "discard" });
  }
  console.log(`${KILLS} kills in a seat's answer: ${JSON.stringify(outcomes)}.`);
});
