import { closeSync, existsSync, openSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { certain, isRefusal, messageOf, type Refusal, type Result, refuse } from "../base/result";
import { audit } from "../campaign/engine/audit";
import type { Commit, LoggedEntry, Proposal, Store } from "../campaign/engine/store";
import { glance } from "./glance";
import { type Lock, takeLock } from "./lock";
import type { Migration } from "./migration";
import { MIGRATIONS, migrate } from "./migrations";
import { scratchFile } from "./scratch";
import { connect, pragma, type Sqlite } from "./sqlite";
import { sqliteStore } from "./sqlite-store";
import { watched } from "./watch";
import { makeWhole, PARTIAL, realPath } from "./whole-file";

/** "Wayw", in the header field that SQLite keeps for the owning program. */
const APPLICATION_ID = 0x57617977;
/** Every page of a file up to this size is checked on opening. A larger one waits for its next backup. */
const CHECKED_SIZE = 16 * 2 ** 20;

/** The store of the one writer. It knows the length of the log without asking a file that may no longer be its own. */
function holding(lock: Lock, connection: Sqlite, path: string): Store {
  const { sqlite, displaced } = watched(connection, path);
  const store = sqliteStore(sqlite);
  let head = store.head();
  // Every look at the GM's screen asks for these several times, and only a commit changes them.
  const undoables = new Map<string, LoggedEntry | undefined>();
  // So it does for the proposal, which is as long as a turn.
  let waiting: Proposal | null | undefined;
  return {
    ...store,
    displaced,
    head: () => head,
    commit(commit) {
      const refusal = store.commit(commit);
      if (refusal === undefined) head += 1;
      undoables.clear();
      waiting = undefined;
      return refusal;
    },
    proposal() {
      if (waiting === undefined) waiting = store.proposal();
      return waiting;
    },
    keepProposal(proposal) {
      waiting = undefined;
      return store.keepProposal(proposal);
    },
    undoable(kinds) {
      const key = kinds.join();
      if (!undoables.has(key)) undoables.set(key, store.undoable(kinds));
      return undoables.get(key);
    },
    close() {
      store.close();
      lock.release();
    },
  };
}

function reading(store: Store, why = "This campaign was opened only for reading."): Store {
  const refused = () => refuse(why);
  return {
    ...store,
    commit: refused,
    keepProposal: refused,
    keepPicture: refused,
    keepIdentity: refused,
    keepPlayersNotes: refused,
  };
}

/** Makes a campaign of an empty file. */
function start(path: string, first: Commit): Store {
  const sqlite = connect(path);
  try {
    sqlite.script(`PRAGMA file.application_id = ${APPLICATION_ID}`);
    migrate(sqlite);
    const store = sqliteStore(sqlite);
    const refusal = store.commit(first);
    return certain(refusal ?? store);
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

export function memoryStore(first: Commit): Store {
  return start(":memory:", first);
}

/** Has `make` build a campaign's file, whole or not at all. It never overwrites. */
export function createFile(path: string, make: (partial: string) => void): Refusal | undefined {
  const taken = refuse(`${path} already exists. Choose another name.`);
  if (existsSync(path)) return taken;
  if (!existsSync(dirname(path))) return refuse(`Cannot create ${path}: its folder does not exist.`);
  const lock = takeLock(path);
  if (isRefusal(lock)) return lock;
  try {
    if (existsSync(path)) return taken;
    replaceFile(path, make);
    return undefined;
  } catch (error) {
    return refuse(`Cannot create ${path}: ${messageOf(error).replace(/\.$/, "")}.`);
  } finally {
    lock.release();
  }
}

/** Clears away what a `createFile` that was killed has left. */
export function clearUnfinished(path: string): void {
  const lock = takeLock(path);
  if (isRefusal(lock)) return;
  for (const left of [PARTIAL, `${PARTIAL}-journal`]) rmSync(path + left, { force: true });
  lock.release();
}

/** For the holder of the lock. A journal left by a crash belongs to an earlier file, and would damage this one. */
export function replaceFile(path: string, make: (partial: string) => void): void {
  makeWhole(path, (partial) => {
    make(partial);
    rmSync(`${realPath(path)}-journal`, { force: true });
  });
}

/** `finish` may add to the new campaign before its file takes its name. */
export function createStore(
  path: string,
  first: Commit,
  finish?: (store: Store) => Refusal | undefined,
): Result<Store> {
  const refusal = createFile(path, (partial) => {
    const store = start(partial, first);
    const unfinished = finish?.(store);
    store.close();
    if (unfinished !== undefined) throw new Error(unfinished.refused);
  });
  return refusal ?? openStore(path);
}

export interface Access {
  /** A reader takes no lock, so it can look at a campaign that is being played. */
  readOnly?: boolean | undefined;
  /** Called with the lock held, before a file in an older format is changed. It may throw to stop that. */
  beforeMigrating?(format: number): void;
  migrations?: readonly Migration[];
}

/** The file itself is at fault, so a backup may help. */
export interface Unreadable extends Refusal {
  unreadable: true;
}

export function unreadable(path: string, cause: string): Unreadable {
  return { ...refuse(`Cannot open ${path}: ${cause.replace(/\.$/, "")}.`), unreadable: true };
}

function strangeness(sqlite: Sqlite, latest = MIGRATIONS.length): string | undefined {
  if (pragma(sqlite, "application_id") !== APPLICATION_ID) return "it is not a Wayworn campaign";
  if (pragma(sqlite, "user_version") > latest) return "a newer Wayworn saved it. Upgrade Wayworn to open it";
  return undefined;
}

function faultIn(sqlite: Sqlite, path: string, latest?: number): string | undefined {
  const strange = strangeness(sqlite, latest);
  if (strange !== undefined || statSync(path).size > CHECKED_SIZE) return strange;
  return sqlite.column(z.string(), "PRAGMA file.quick_check(1)")[0] === "ok" ? undefined : "it is damaged";
}

/** Whether a file passes the checks that opening makes. */
export function seemsWhole(path: string): boolean {
  return glance(path, (sqlite) => faultIn(sqlite, path) === undefined) === true;
}

/** An older format has other kinds of record, so it is audited as the copy that opening it would make. */
function addsUp(sqlite: Sqlite): boolean {
  const store = sqliteStore(sqlite);
  if (pragma(sqlite, "user_version") >= MIGRATIONS.length) return audit(store).length === 0;
  if (store.faults().length > 0) return false;
  const copy = upgradedCopy(sqlite, MIGRATIONS);
  const faults = audit(copy);
  copy.close();
  return faults.length === 0;
}

/** Reads all of a file, of any size or format, without changing it. */
export function isWhole(path: string): boolean {
  return glance(path, (sqlite) => strangeness(sqlite) === undefined && addsUp(sqlite)) === true;
}

function isWritable(path: string): boolean {
  try {
    closeSync(openSync(path, "r+"));
    return true;
  } catch {
    return false;
  }
}

/** A read-only file of an older format cannot be upgraded, so it is read through a copy that is. */
function upgradedCopy(original: Sqlite, migrations: readonly Migration[]): Store {
  const { path, finish } = scratchFile();
  original.run("VACUUM file INTO ?", [path]);
  const sqlite = connect(path);
  migrate(sqlite, migrations);
  return {
    ...reading(sqliteStore(sqlite), "This campaign's file is read-only, so nothing can be saved to it."),
    close() {
      sqlite.close();
      finish();
    },
  };
}

/** A file that is damaged, is not a campaign or is from a later Wayworn is refused with nothing written to it. */
export function openStore(
  path: string,
  { readOnly, beforeMigrating, migrations = MIGRATIONS }: Access = {},
): Store | Refusal | Unreadable {
  if (!existsSync(path)) return refuse(`${path} does not exist. Make a campaign with "wayworn new".`);
  if (statSync(path).isDirectory()) return refuse(`${path} is a folder. Name a campaign's file.`);
  if (path.endsWith(".wayworn.gz"))
    return refuse(`${path} is a compressed backup. Restore it, or import it into a new file.`);
  let sqlite: Sqlite | undefined;
  let lock: Result<Lock> | undefined;
  const giveUp = (refusal: Refusal) => {
    sqlite?.close();
    if (!isRefusal(lock)) lock?.release();
    return refusal;
  };
  try {
    sqlite = connect(path);
    const fault = faultIn(sqlite, path, migrations.length);
    if (fault !== undefined) return giveUp(unreadable(path, fault));

    const format = pragma(sqlite, "user_version");
    if (readOnly && format === migrations.length) return reading(sqliteStore(sqlite));
    if (format < migrations.length && !isWritable(path)) {
      const copy = upgradedCopy(sqlite, migrations);
      sqlite.close();
      return copy;
    }
    lock = takeLock(path);
    if (isRefusal(lock)) return giveUp(lock);
    if (format < migrations.length) beforeMigrating?.(format);
    migrate(sqlite, migrations);
    return holding(lock, sqlite, path);
  } catch (error) {
    return giveUp(unreadable(path, messageOf(error)));
  }
}
