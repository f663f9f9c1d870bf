import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Campaign } from "../campaign/campaign";
import { bulletinSchema } from "../core/play/summary";
import { isRefusal, messageOf, type Refusal, type Result, refuse } from "../core/refusal";
import { sameName } from "../core/words";
import { type Backup, backupsOf } from "../storage/backups";
import { openStore } from "../storage/file";
import { takeLock } from "../storage/lock";
import { dataFolder } from "./data-folder";

export type { Backup };

const BACKUP_INTERVAL = 10 * 60_000;

export function backupsFor(path: string) {
  return backupsOf(path, join(dataFolder(), "backups"));
}

function trying<Value>(doing: string, work: () => Value): Result<Value> {
  try {
    return work();
  } catch (error) {
    return refuse(`Could not ${doing}: ${messageOf(error)}`);
  }
}

/** With a name it is a restore point, and is kept for good. */
export function backUp(path: string, { game, store }: Campaign, name?: string): Result<Backup> {
  const { date, period } = game.state.bulletin;
  return trying(`back up ${path}`, () =>
    backupsFor(path).make({ name, date: `${date}, ${period}`, head: store.head() }),
  );
}

/** Backs up a campaign that has changed since its last backup, unless that was made within `interval`. */
export function backUpIfDue(
  path: string,
  campaign: Campaign,
  interval = BACKUP_INTERVAL,
): Refusal | undefined {
  const made = trying(`back up ${path}`, () => {
    const [latest] = backupsFor(path).list();
    const due =
      latest === undefined || (latest.head !== campaign.store.head() && Date.now() - latest.made >= interval);
    return due ? backUp(path, campaign) : undefined;
  });
  return isRefusal(made) ? made : undefined;
}

/** What to tell someone whose file will not open. */
export function wayToBackups(path: string): string {
  const { list, folder } = backupsFor(path);
  if (list().length === 0) return "It was left untouched. Wayworn has no backup of a campaign at this path.";
  return `It was left untouched. Its backups are in ${folder}: restore one from the start page, or see "wayworn backups --help".`;
}

function dateIn(path: string): string {
  const store = openStore(path, { readOnly: true });
  if (isRefusal(store)) return "Unreadable";
  const { data } = bulletinSchema.safeParse(store.record("bulletin"));
  store.close();
  return data === undefined ? "Unreadable" : `${data.date}, ${data.period}`;
}

/** Puts a backup, given by its id or its name, in a closed campaign's place. What it replaces is kept too. */
export function restoreBackup(path: string, wanted: string): Result<Backup> {
  const backups = backupsFor(path);
  const backup = backups
    .list()
    .find(({ id, name }) => id === wanted || (name !== undefined && sameName(name, wanted)));
  if (backup === undefined) return refuse(`${path} has no backup "${wanted}".`);
  const copy = openStore(backups.fileOf(backup), { readOnly: true });
  if (isRefusal(copy)) return copy;
  copy.close();

  const date = existsSync(path) ? dateIn(path) : undefined;
  const lock = takeLock(path);
  if (isRefusal(lock)) return lock;
  const restored = trying(`restore ${path}`, () => {
    if (date !== undefined) backups.make({ name: "Before a restore", date, head: 0 });
    backups.putBack(backup);
    return backup;
  });
  lock.release();
  return restored;
}
