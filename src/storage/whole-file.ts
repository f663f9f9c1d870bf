import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { z } from "zod";

export const PARTIAL = "-partial";

/** Where a path leads through any symbolic links, even if the file at the end of them is missing. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const whole = resolve(path);
  if (dirname(whole) === whole) return whole;
  const folder = realPath(dirname(whole));
  try {
    // This throws for a ring of links, as readlink does for anything that is no link.
    statSync(whole, { throwIfNoEntry: false });
    return realPath(resolve(folder, readlinkSync(whole)));
  } catch {
    return join(folder, basename(whole));
  }
}

/**
 * Has `make` build a file beside `path`, and gives it that name only once the disk has all of it. If `make`
 * throws, or the program is killed, whatever was at `path` stays as it was.
 */
export function makeWhole(path: string, make: (partial: string) => void, mode?: number): void {
  const target = realPath(path);
  const partial = target + PARTIAL;
  const permissions = mode ?? statSync(target, { throwIfNoEntry: false })?.mode;
  try {
    rmSync(partial, { force: true });
    writeFileSync(partial, "", { mode });
    make(partial);
    const file = openSync(partial, "r+");
    try {
      if (permissions !== undefined) fchmodSync(file, permissions);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** What a file is to hold. What may be long comes in pieces. */
export type Contents = string | Uint8Array | Generator<string | Uint8Array>;

export function writeContents(path: string, contents: Contents): void {
  const isWhole = typeof contents === "string" || contents instanceof Uint8Array;
  const file = openSync(path, "w");
  try {
    for (const piece of isWhole ? [contents] : contents) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

export function* piecesOf(path: string): Generator<Uint8Array> {
  const file = openSync(path, "r");
  const piece = Buffer.alloc(2 ** 20);
  try {
    for (let size = readSync(file, piece); size > 0; size = readSync(file, piece))
      yield piece.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

/** Writes a file whole or not at all. A pipe or a terminal has nothing to lose, and is simply written to. */
export function writeWhole(path: string, contents: Contents, mode?: number): void {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeContents(path, contents);
  else makeWhole(path, (partial) => writeContents(partial, contents), mode);
}

/** What a small JSON file holds, or nothing if it is missing or does not fit. */
export function readJson<Value>(schema: z.ZodType<Value>, path: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return undefined;
  }
}

/** What is in a folder, or nothing if there is no such folder. */
export function namesIn(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
}
