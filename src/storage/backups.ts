import { createHash } from "node:crypto";
import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import { z } from "zod";

const KEPT_LATEST = 8;
const KEPT_DAYS = 12;

const backupSchema = z.object({
  id: z.string().regex(/^[\w-]+$/),
  /** When it was made, in milliseconds. */
  made: z.number(),
  /** Only backups without a name are ever thrown away. */
  name: z.string().optional(),
  /** The date in the game. */
  date: z.string(),
  /** The length of the log. */
  head: z.int(),
});
export type Backup = z.infer<typeof backupSchema>;

/** The latest few, and the last of each of the most recent days of play. */
export function worthKeeping(newestFirst: readonly Backup[]): Backup[] {
  const automatic = newestFirst.filter(({ name }) => name === undefined);
  const dayOf = ({ made }: Backup) => new Date(made).toDateString();
  const daily = automatic.filter(
    (backup, at) => automatic.findIndex((other) => dayOf(other) === dayOf(backup)) === at,
  );
  const kept = [...automatic.slice(0, KEPT_LATEST), ...daily.slice(0, KEPT_DAYS)];
  return newestFirst.filter((backup) => backup.name !== undefined || kept.includes(backup));
}

/** Copies whole or not at all: the copy takes its name only once it is complete. */
function copyOver(from: string, to: string): void {
  const partial = `${to}-partial`;
  try {
    copyFileSync(from, partial, constants.COPYFILE_FICLONE);
    writeFileSync(partial, "", { flag: "a", flush: true });
    renameSync(partial, to);
  } finally {
    rmSync(partial, { force: true });
  }
}

/**
 * The backups of one campaign file. They are filed by its path, because a damaged file cannot say who it is.
 * Between commits the file is whole, so a backup is a plain copy, made by the program that holds its lock.
 */
export function backupsOf(path: string, root: string) {
  const tag = createHash("sha256").update(resolve(path)).digest("hex").slice(0, 8);
  const folder = join(root, `${basename(path, ".wayworn").slice(0, 60)}-${tag}`);
  const fileOf = ({ id }: Backup) => join(folder, `${id}.wayworn`);
  const noteOf = ({ id }: Backup) => join(folder, `${id}.json`);

  function list(): Backup[] {
    const notes = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
    const backups = notes.flatMap((name) => {
      try {
        return backupSchema.parse(JSON.parse(readFileSync(join(folder, name), "utf8")));
      } catch {
        return [];
      }
    });
    return backups.filter((backup) => existsSync(fileOf(backup))).sort((a, b) => b.made - a.made);
  }

  return {
    folder,
    list,
    fileOf,

    make(details: Omit<Backup, "id" | "made">): Backup {
      const earlier = list();
      const made = Math.max(Date.now(), (earlier[0]?.made ?? 0) + 1);
      const backup = { id: new Date(made).toISOString().replace(/[:.]/g, "-"), made, ...details };
      mkdirSync(folder, { recursive: true });
      copyOver(path, fileOf(backup));
      writeFileSync(noteOf(backup), JSON.stringify(backup), { flush: true });
      const kept = worthKeeping([backup, ...earlier]);
      for (const old of earlier)
        if (!kept.includes(old)) for (const file of [noteOf(old), fileOf(old)]) rmSync(file);
      return backup;
    },

    /** A journal left by a crash belongs to the file that is being replaced, and would damage the copy. */
    putBack(backup: Backup): void {
      rmSync(`${path}-journal`, { force: true });
      copyOver(fileOf(backup), path);
    },
  };
}
