import { copyFileSync, existsSync } from "node:fs";
import { isRefusal, messageOf, type Refusal, type Result, refuse } from "../../base/result";
import { sameName } from "../../base/words";
import { joinNotes } from "../../campaign/engine/players-notes";
import { type Backup, type Backups, backupsIn } from "../../storage/backups";
import { isWhole, openStore, replaceFile } from "../../storage/file";
import { playersNotesIn } from "../../storage/glance";
import { takeLock } from "../../storage/lock";
import { withScratchFile } from "../../storage/scratch";
import { setAside } from "./backups";
import { type Filing, filingOf, recordFiling, writeCard } from "./filing";

/** A backup was whole when it was made, but disks decay, and format 1 did not check its own. */
async function unpackedWhole(backups: Backups, backup: Backup, to: string): Promise<boolean> {
  try {
    await backups.unpack(backup, to);
  } catch (error) {
    // zlib's codes blame the backup. Any other is a fault of the disk that it is being written to.
    if (error instanceof Error && "code" in error && String(error.code).startsWith("Z_")) return false;
    throw error;
  }
  return isWhole(to);
}

/** Finds the newest backup that passes the check, and leaves it unpacked at `to`. */
export async function unpackNewestGood(folder: string, to: string): Promise<Backup | undefined> {
  const backups = backupsIn(folder);
  for (const backup of backups.list()) if (await unpackedWhole(backups, backup, to)) return backup;
  return undefined;
}

export function newestGoodBackup(folder: string): Promise<Backup | undefined> {
  return withScratchFile((scratch) => unpackNewestGood(folder, scratch));
}

/**
 * A backup of an older format is upgraded here, so that the backup itself stays as it was made. Like an undo, going
 * back takes away none of the players' notes.
 */
function putInPlace(unpacked: string, path: string, identity: string): Refusal | undefined {
  const store = openStore(unpacked);
  if (isRefusal(store)) return store;
  const notes = joinNotes(store.playersNotes(), playersNotesIn(path));
  const refusal = store.keepIdentity(identity) ?? store.keepPlayersNotes(notes);
  store.close();
  const lock = refusal ?? takeLock(path);
  if (isRefusal(lock)) return lock;
  try {
    if (existsSync(path)) setAside(path, "Before a restore");
    replaceFile(path, (partial) => copyFileSync(unpacked, partial));
    return undefined;
  } finally {
    lock.release();
  }
}

function restoring<Value>(path: string, work: (scratch: string) => Promise<Result<Value>>) {
  return withScratchFile(work).catch((error) => refuse(`Could not restore ${path}: ${messageOf(error)}.`));
}

/**
 * Puts a backup, given by its id or its name, in a campaign's place. What it replaces is kept too. `close` is
 * called once the backup has proved whole, for a caller who has the campaign open.
 */
export function restoreBackup(path: string, wanted: string, close?: () => void): Promise<Result<Backup>> {
  return restoring(path, async (scratch) => {
    const { folder, identity } = filingOf(path);
    const backups = backupsIn(folder);
    const meant = backups
      .list()
      .filter(({ id, name }) => id === wanted || (name !== undefined && sameName(name, wanted)));
    const backup = meant.find(({ damaged }) => !damaged) ?? meant[0];
    if (backup === undefined) return refuse(`${path} has no backup "${wanted}".`);
    if (!(await unpackedWhole(backups, backup, scratch))) {
      const good = await unpackNewestGood(folder, scratch);
      const instead =
        good === undefined
          ? "So is every other."
          : `The newest good one was made on ${new Date(good.made).toLocaleString()} (${good.id}).`;
      return refuse(`That backup is damaged, so nothing was changed. ${instead}`);
    }
    close?.();
    const refusal = putInPlace(scratch, path, identity);
    if (refusal === undefined) recordFiling(path);
    return refusal ?? backup;
  });
}

/** Makes a new file of the newest good backup of a campaign whose own file is gone. */
export function recover(filing: Omit<Filing, "link">, path: string): Promise<Refusal | undefined> {
  return restoring(path, async (scratch) => {
    if ((await unpackNewestGood(filing.folder, scratch)) === undefined)
      return refuse("Every backup of it is damaged.");
    const refusal = putInPlace(scratch, path, filing.identity);
    if (refusal === undefined) writeCard(filing, path);
    return refusal;
  });
}
