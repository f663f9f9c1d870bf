import { z } from "zod";
import { changeSchema } from "../campaign/engine/records";
import { TO_FORMAT_2 } from "./format-2";
import { completeIndex } from "./journal-index";
import type { Migration } from "./migration";
import { packChanges, unpacked } from "./packed-changes";
import { json, pragma, type Sqlite } from "./sqlite";

/** Forward only. A file's format version is the number of these that it has had. */
export const MIGRATIONS: readonly Migration[] = [
  {
    name: "records, log and proposal",
    sql: `
      CREATE TABLE file.records (kind TEXT NOT NULL, id TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, id));
      CREATE TABLE file.log (
        number INTEGER PRIMARY KEY,
        written TEXT NOT NULL,
        act TEXT NOT NULL CHECK (act IN ('entry', 'undo', 'redo')),
        target INTEGER REFERENCES log,
        kind TEXT,
        day INTEGER,
        standing TEXT CHECK (standing IN ('in-force', 'undone', 'dropped')),
        undone_by INTEGER,
        entry TEXT,
        changes BLOB
      );
      CREATE INDEX file.log_standing ON log (standing, number);
      CREATE INDEX file.log_kind ON log (standing, kind, number);
      CREATE INDEX file.log_day ON log (standing, day);
      CREATE VIRTUAL TABLE file.words USING fts5 (text, content = '', detail = none);
      CREATE TABLE file.pictures (id TEXT PRIMARY KEY, bytes BLOB NOT NULL);
      CREATE TABLE file.proposal (id INTEGER PRIMARY KEY CHECK (id = 1), value TEXT NOT NULL);`,
  },
  TO_FORMAT_2,
];

const anyJson = json(z.unknown());
const entryNumbers = (sqlite: Sqlite) => sqlite.column(z.int(), "SELECT number FROM log WHERE act = 'entry'");

function upgradeEntries(sqlite: Sqlite, upgrade: NonNullable<Migration["entry"]>, map: unknown): void {
  for (const number of entryNumbers(sqlite)) {
    const [old] = sqlite.column(anyJson, "SELECT entry FROM log WHERE number = ?", [number]);
    const entry = JSON.stringify(upgrade(old, map));
    sqlite.run("UPDATE log SET entry = ? WHERE number = ? AND entry <> ?", [entry, number, entry]);
  }
  for (const value of sqlite.column(anyJson, "SELECT value FROM proposal"))
    sqlite.run("UPDATE proposal SET value = ?", [JSON.stringify(upgrade(value, map))]);
}

/** A change as an older format has it, when its kind may be one that is no longer known. */
const oldChange = changeSchema.extend({ kind: z.string() });
const oldChanges = z.array(oldChange);

function upgradeRecords(sqlite: Sqlite, migration: Migration, map: unknown): void {
  const upgrades = new Map(Object.entries(migration.records ?? {}));
  const renamed = (kind: string) => migration.renamed?.[kind] ?? kind;
  const record = oldChange.pick({ kind: true, id: true }).extend({ value: anyJson });
  const records = sqlite.all(record, "SELECT kind, id, value FROM records");
  // A new file goes through every migration before it has any records.
  if (records.length === 0) return;
  const { ruleset } = z
    .object({ ruleset: z.string() })
    .parse(records.find(({ kind }) => kind === "settings")?.value);
  const upgraded = (kind: string, value: unknown) =>
    value === undefined ? value : (upgrades.get(renamed(kind))?.(value, ruleset, map) ?? value);
  const upgradedChanges = (changes: unknown) =>
    oldChanges.parse(changes).map(({ kind, id, before, after }) => ({
      kind: renamed(kind),
      id,
      before: upgraded(kind, before),
      after: upgraded(kind, after),
    }));

  for (const { kind, id, value } of records) {
    sqlite.run("UPDATE records SET kind = ?, value = ? WHERE kind = ? AND id = ?", [
      renamed(kind),
      JSON.stringify(upgraded(kind, value)),
      kind,
      id,
    ]);
  }
  for (const number of entryNumbers(sqlite)) {
    const [old] = sqlite.column(unpacked, "SELECT changes FROM log WHERE number = ?", [number]);
    sqlite.run("UPDATE log SET changes = ? WHERE number = ?", [packChanges(upgradedChanges(old)), number]);
  }
  const waiting = "SELECT value ->> 'changes' AS changes FROM proposal WHERE changes IS NOT NULL";
  for (const changes of sqlite.column(anyJson, waiting)) {
    sqlite.run("UPDATE proposal SET value = json_set(value, '$.changes', json(?))", [
      JSON.stringify(upgradedChanges(changes)),
    ]);
  }
}

/** Brings a file up to date in one transaction, so that a failure leaves it as it was. */
export function migrate(sqlite: Sqlite, migrations = MIGRATIONS): void {
  if (pragma(sqlite, "user_version") >= migrations.length) return;
  sqlite.transaction(() => {
    for (const migration of migrations.slice(pragma(sqlite, "user_version"))) {
      const { sql, renamed, records, entry } = migration;
      if (sql !== undefined) sqlite.script(sql);
      const [map] = sqlite.column(anyJson, "SELECT value FROM records WHERE kind = 'map'");
      if (renamed || records) upgradeRecords(sqlite, migration, map);
      if (entry !== undefined) upgradeEntries(sqlite, entry, map);
    }
    if (migrations.length >= MIGRATIONS.length) completeIndex(sqlite);
    const [stray] = sqlite.column(z.string(), "SELECT name FROM main.sqlite_schema");
    if (stray !== undefined) throw new Error(`A migration must create "file.${stray}", or it is not saved`);
    sqlite.script(`PRAGMA file.user_version = ${migrations.length}`);
  });
}
