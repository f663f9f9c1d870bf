import { closeSync, constants, copyFileSync, openSync, readSync, statSync } from "node:fs";
import { realPath } from "./whole-file";

/** In milliseconds. An older journal was left by a crash, and belongs to no commit. */
const LONGEST_COMMIT = 20_000;

/** The first bytes of a file, or all of a shorter one. */
export function startOf(path: string, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const file = openSync(path, "r");
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** SQLite counts a file's commits in bytes 24 to 27 of its header. */
export const commitsIn = (path: string) => startOf(path, 28).readUInt32BE(24);

/**
 * Copies a campaign that another process is playing, and returns its count of commits. Reading it through SQLite
 * would make that process wait to save. A copy that a commit may have overlapped is made again.
 */
export function takeSnapshot(path: string, to: string): number {
  const journal = `${realPath(path)}-journal`;
  const committing = () =>
    Date.now() - (statSync(journal, { throwIfNoEntry: false })?.mtimeMs ?? 0) < LONGEST_COMMIT;
  for (;;) {
    const commits = commitsIn(path);
    if (committing()) continue;
    copyFileSync(path, to, constants.COPYFILE_FICLONE);
    if (!committing() && commitsIn(path) === commits) return commits;
  }
}
