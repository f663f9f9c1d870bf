import {
  appendFileSync,
  closeSync,
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip, gzipSync } from "node:zlib";
import { z } from "zod";
import { makeWhole, namesIn, PARTIAL, readJson, writeWhole } from "./whole-file";

const KEPT_LATEST = 8;
const KEPT_DAYS = 12;
const PIECE_SIZE = 8 * 2 ** 20;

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
  /** The stamp of the players' notes, which are not in the log. */
  notes: z.string().optional(),
  /** It was set aside before a restore or an upgrade, and did not pass the check. */
  damaged: z.literal(true).optional(),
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

/** Gzip files may be joined end to end, so a campaign of any size is compressed a piece at a time. */
function compress(from: string, to: string): void {
  const [source, piece] = [openSync(from, "r"), Buffer.allocUnsafe(PIECE_SIZE)];
  try {
    for (let size = readSync(source, piece); size > 0; size = readSync(source, piece))
      appendFileSync(to, gzipSync(piece.subarray(0, size)));
  } finally {
    closeSync(source);
  }
}

/** The backups in one campaign's folder. Each is a compressed copy of its file, and a note that describes it. */
export function backupsIn(folder: string) {
  const noteOf = ({ id }: Backup) => join(folder, `${id}.json`);

  /** Format 1's backups are not compressed. */
  function fileOf({ id }: Backup): string {
    const plain = join(folder, `${id}.wayworn`);
    return existsSync(plain) ? plain : `${plain}.gz`;
  }

  function list(): Backup[] {
    return namesIn(folder)
      .filter((name) => name.endsWith(".json"))
      .flatMap((name) => readJson(backupSchema, join(folder, name)) ?? [])
      .filter((backup) => existsSync(fileOf(backup)))
      .sort((a, b) => b.made - a.made);
  }

  return {
    folder,
    list,
    fileOf,

    /** Nothing may write to `source` meanwhile. Older backups go only once the disk has this one. */
    add(source: string, details: Omit<Backup, "id" | "made">): Backup {
      const earlier = list();
      const made = Math.max(Date.now(), (earlier[0]?.made ?? 0) + 1);
      const backup = { id: new Date(made).toISOString().replace(/[:.]/g, "-"), made, ...details };
      mkdirSync(folder, { recursive: true });
      for (const name of namesIn(folder))
        if (/^\d/.test(name) && name.endsWith(PARTIAL)) rmSync(join(folder, name), { force: true });
      // A note without its file counts for nothing, and takes no room. A file without its note would never go.
      writeWhole(noteOf(backup), JSON.stringify(backup));
      try {
        makeWhole(fileOf(backup), (partial) => compress(source, partial));
      } catch (error) {
        rmSync(noteOf(backup));
        throw error;
      }
      const kept = worthKeeping([backup, ...earlier]);
      for (const old of earlier)
        if (!kept.includes(old)) for (const file of [fileOf(old), noteOf(old)]) rmSync(file);
      return backup;
    },

    /** Writes a backup out as an ordinary campaign file. */
    unpack(backup: Backup, to: string): Promise<void> {
      const file = fileOf(backup);
      const [from, into] = [createReadStream(file), createWriteStream(to)];
      return file.endsWith(".gz") ? pipeline(from, createGunzip(), into) : pipeline(from, into);
    },
  };
}
export type Backups = ReturnType<typeof backupsIn>;
