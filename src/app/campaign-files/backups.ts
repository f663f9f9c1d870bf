import { statSync } from "node:fs";
import { messageOf, type Refusal, refuse } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import { stampOfNotes } from "../../campaign/engine/players-notes";
import { type Backup, backupsIn } from "../../storage/backups";
import { isWhole } from "../../storage/file";
import { aboutFile, playersNotesIn } from "../../storage/glance";
import { type Filing, filingOf, recordFiling } from "./filing";

export type { Backup };

const BACKUP_INTERVAL = 10 * 60_000;

/** The campaign's own file failed the check, so playing on in it is unwise. */
export interface BackupRefusal extends Refusal {
  damaged?: true;
}

export interface BackupJob {
  /** The campaign's file, as the GM knows it. */
  path: string;
  /** That file or a copy of it, which nothing is writing to. */
  source: string;
  /** Where the backup goes. Without this, the file is only checked. */
  folder?: string | undefined;
  /** With a name it is a restore point, and is kept for good. */
  name?: string | undefined;
}

export function backupsFor(path: string) {
  return backupsIn(filingOf(path).folder);
}

function described(path: string) {
  const about = aboutFile(path);
  return {
    notes: stampOfNotes(playersNotesIn(path)),
    date: about === undefined ? "Unreadable" : `${about.date}, ${about.period}`,
    head: about?.head ?? 0,
  };
}

export function backupFailure(path: string, error: unknown): Refusal {
  return refuse(`Could not back up ${path}: ${messageOf(error)}.`);
}

/** All of the file is read first, so that a damaged copy never counts as a backup, nor displaces a good one. */
export function runBackup({ path, source, folder, name }: BackupJob): Backup | BackupRefusal | undefined {
  if (!isWhole(source))
    return {
      refused: `${path} is damaged, so it was not backed up. Its earlier backups are kept.`,
      damaged: true,
    };
  try {
    return folder === undefined ? undefined : backupsIn(folder).add(source, { name, ...described(source) });
  } catch (error) {
    return backupFailure(path, error);
  }
}

/** Whether a campaign has changed since its last backup, unless that was made within `interval`. */
export function isDue({ folder }: Filing, { store }: Campaign, interval = BACKUP_INTERVAL): boolean {
  const latest = backupsIn(folder)
    .list()
    .find(({ damaged }) => !damaged);
  if (latest === undefined) return true;
  const changed = latest.head !== store.head() || latest.notes !== stampOfNotes(store.playersNotes());
  return changed && Date.now() - latest.made >= interval;
}

/** Keeps a file that is about to be changed or replaced, whatever state it is in. The caller holds its lock. */
export function setAside(path: string, name: string): void {
  const { list, add } = backupsIn(recordFiling(path).folder);
  const details = { name, ...described(path), ...(!isWhole(path) && { damaged: true as const }) };
  // A damaged file may fail its upgrade at every try.
  const [latest] = list();
  const keptAlready =
    details.damaged && latest?.damaged && latest.name === name && latest.made > statSync(path).mtimeMs;
  if (!keptAlready) add(path, details);
}

/** What to tell someone whose file will not open. */
export function wayToBackups(path: string): string {
  const { list, folder } = backupsFor(path);
  if (list().length === 0) return "It was left untouched. Wayworn has no backup of it.";
  return `It was left untouched. Its backups are in ${folder}: restore one from the start page, or see "wayworn backups --help".`;
}
