import { closeSync, existsSync, openSync, rmSync } from "node:fs";
import type { Commit, Store } from "../campaign/store";
import { type Result, refuse } from "../core/refusal";
import { MIGRATIONS, migrate } from "./migrations";
import { connect, pragma, type Sqlite } from "./sqlite";
import { messageOf, sqliteStore } from "./sqlite-store";

/** "Wayw", in the header field that SQLite keeps for the owning program. */
const APPLICATION_ID = 0x57617977;

function prepare(sqlite: Sqlite): Store {
  // FULL makes each commit wait for the disk, which is what lets Accept promise that a turn is saved.
  sqlite.script("PRAGMA busy_timeout = 3000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  migrate(sqlite);
  return sqliteStore(sqlite);
}

function start(path: string, first: Commit): Result<Store> {
  const sqlite = connect(path);
  sqlite.script(`PRAGMA application_id = ${APPLICATION_ID}`);
  const store = prepare(sqlite);
  const refusal = store.commit(first);
  if (refusal !== undefined) store.close();
  return refusal ?? store;
}

export function memoryStore(first: Commit): Result<Store> {
  return start(":memory:", first);
}

export function createStore(path: string, first: Commit): Result<Store> {
  try {
    closeSync(openSync(path, "wx"));
  } catch (error) {
    return refuse(
      existsSync(path)
        ? `${path} already exists. Choose another name.`
        : `Cannot create ${path}: ${messageOf(error)}`,
    );
  }
  const store = start(path, first);
  if ("refused" in store) rmSync(path);
  return store;
}

/** A file that is not a campaign, or is from a later Wayworn, is refused before anything is written to it. */
export function openStore(path: string): Result<Store> {
  if (!existsSync(path)) return refuse(`${path} does not exist. Make a campaign with "wayworn new".`);
  let sqlite: Sqlite | undefined;
  try {
    sqlite = connect(path);
    sqlite.script("PRAGMA busy_timeout = 3000");
    if (pragma(sqlite, "application_id") !== APPLICATION_ID) throw new Error("it is not a Wayworn campaign");
    if (pragma(sqlite, "user_version") > MIGRATIONS.length) {
      throw new Error("a newer Wayworn saved it; upgrade Wayworn to open it");
    }
    return prepare(sqlite);
  } catch (error) {
    sqlite?.close();
    return refuse(`Cannot open ${path}: ${messageOf(error)}.`);
  }
}
