import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PREFIX = "wayworn-scratch-";
const NAME = "campaign.wayworn";
/** In bytes. Deleting a file much larger than this takes long enough for the table to notice. */
const LARGE = 16 * 2 ** 20;

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether there is such a process.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "ESRCH";
  }
}

const WHOLLY = { recursive: true, force: true };

/** A large file is deleted in the background, unless that must be done `now`. */
async function clear(folder: string, now = false): Promise<void> {
  try {
    const size = statSync(join(folder, NAME), { throwIfNoEntry: false })?.size ?? 0;
    if (now || size <= LARGE) rmSync(folder, WHOLLY);
    else await rm(folder, WHOLLY);
  } catch {
    // It is another user's, or a virus scanner has it open. A later run will try again.
  }
}

/** A folder is named for its process, so that one left by a Wayworn that was killed is cleared by the next. */
function newFolder(): string {
  for (const name of readdirSync(tmpdir()))
    if (name.startsWith(PREFIX) && hasEnded(Number.parseInt(name.slice(PREFIX.length), 10)))
      void clear(join(tmpdir(), name));
  return mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
}

const unfinished = new Set<string>();
process.on("exit", () => {
  for (const folder of unfinished) void clear(folder, true);
});

/** The path of a file that does not exist yet. It goes at `finish`, or else when the program ends. */
export function scratchFile() {
  const folder = newFolder();
  unfinished.add(folder);
  const finish = () => void clear(folder).then(() => unfinished.delete(folder));
  return { path: join(folder, NAME), finish };
}

/** Lends a scratch file until `work` returns, or its promise settles. */
export function withScratchFile<Value>(work: (path: string) => Value): Value {
  const { path, finish } = scratchFile();
  let value: Value | undefined;
  try {
    value = work(path);
    return value;
  } finally {
    if (value instanceof Promise) value.then(finish, finish);
    else finish();
  }
}
