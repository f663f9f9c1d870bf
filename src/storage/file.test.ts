import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { audit } from "../campaign/audit";
import { Campaign } from "../campaign/campaign";
import { certain } from "../core/refusal";
import { stroll, strollCommit } from "../testing/stroll";
import { createStore, openStore } from "./file";
import { MIGRATIONS, migrate } from "./migrations";
import { connect, pragma } from "./sqlite";
import { sqliteStore } from "./sqlite-store";

let folder = "";
let path = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "wayworn-"));
  path = join(folder, "walk.wayworn");
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Saves a campaign with two turns played, one of them undone, and a proposal waiting. */
function played() {
  const campaign = certain(Campaign.open(certain(createStore(path, strollCommit())), stroll));
  campaign.do({ name: "turn" });
  campaign.do({ name: "turn" });
  campaign.undo();
  campaign.propose({ name: "turn" });
  const kept = { state: campaign.game.state, proposal: campaign.proposal };
  campaign.store.close();
  return kept;
}

function tamper(sql) {
  const sqlite = connect(path);
  sqlite.script(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
  sqlite.close();
}

test("the one file, copied after closing, holds the state, the proposal and what can be redone", () => {
  const { state, proposal } = played();
  copyFileSync(path, `${path}.copy`);
  const campaign = certain(Campaign.open(certain(openStore(`${path}.copy`)), stroll));
  expect(campaign.game.state).toEqual(state);
  expect(campaign.proposal).toEqual(proposal);
  expect(campaign.redo().title).toBe("Walk");
  expect(audit(campaign.store)).toEqual([]);
});

test("opening a campaign runs no rules", () => {
  const { state } = played();
  const withoutRules = { schemas: stroll.schemas };
  expect(certain(Campaign.open(certain(openStore(path)), withoutRules)).game.state).toEqual(state);
});

test("a new campaign never overwrites a file", () => {
  writeFileSync(path, "precious");
  expect(createStore(path, strollCommit()).refused).toMatch(/already exists/);
  expect(readFileSync(path, "utf8")).toBe("precious");
});

test.each([
  ["text", () => writeFileSync(path, "Dear diary, ".repeat(50)), /not a database/],
  ["another program's database", () => tamper("CREATE TABLE notes (text)"), /not a Wayworn campaign/],
  ["a campaign from a later Wayworn", () => played() && tamper("PRAGMA user_version = 999"), /newer Wayworn/],
])("%s is refused and left untouched", (_what, make, cause) => {
  make();
  const before = readFileSync(path);
  expect(openStore(path).refused).toMatch(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test.each([
  [`UPDATE records SET value = '{"now":5}' WHERE kind = 'clock'`, /"clock" is not what the log leads to/],
  ["DELETE FROM records WHERE kind = 'characters' AND id = '2'", /"characters 2" is missing/],
  ["UPDATE log SET changes = '[]' WHERE number = 2", /row 3 does not follow on/],
])("the audit notices %s", (sql, fault) => {
  played();
  tamper(sql);
  expect(audit(certain(openStore(path))).join(" ")).toMatch(fault);
});

test("a commit that fails half way leaves the file and the game as they were", () => {
  const { state } = played();
  tamper("CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT RAISE(FAIL, 'disk is full'); END");
  const campaign = certain(Campaign.open(certain(openStore(path)), stroll));
  expect(campaign.accept().refused).toMatch(/could not be saved \(disk is full\)/);
  expect(campaign.game.state).toEqual(state);
  expect(audit(campaign.store)).toEqual([]);
});

test("a migration upgrades the state, the history and the waiting proposal alike", () => {
  played();
  const sqlite = connect(path);
  migrate(sqlite, [
    ...MIGRATIONS,
    { name: "seconds", records: { clock: ({ now }) => ({ seconds: now * 60 }) } },
  ]);
  const store = sqliteStore(sqlite);
  expect(pragma(sqlite, "user_version")).toBe(MIGRATIONS.length + 1);
  expect(store.record("clock")).toEqual({ seconds: 43_200 });
  expect(store.proposal().changes.find(({ kind }) => kind === "clock").after).toEqual({ seconds: 86_400 });
  expect(audit(store)).toEqual([]);
});

test("a migration that fails leaves the file in its old format", () => {
  played();
  const sqlite = connect(path);
  const broken = { name: "broken", sql: "DELETE FROM proposal", records: { world: () => JSON.parse("{") } };
  expect(() => migrate(sqlite, [...MIGRATIONS, broken])).toThrow();
  expect(pragma(sqlite, "user_version")).toBe(MIGRATIONS.length);
  expect(sqliteStore(sqlite).proposal()).not.toBeNull();
});
