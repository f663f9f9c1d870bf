import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { isRefusal, type Refusal, refuse } from "../core/refusal";
import { takeLock } from "../storage/lock";

/** Deleted campaigns are moved here, and stay until the GM empties the folder by hand. */
export function openBin(shelfFolder: string) {
  const folder = join(shelfFolder, "deleted");
  const names = () =>
    existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".wayworn")) : [];
  return {
    paths: () => new Map(names().map((name) => [basename(name, ".wayworn"), join(folder, name)])),

    put(path: string): Refusal | undefined {
      const lock = takeLock(path);
      if (isRefusal(lock)) return lock;
      try {
        mkdirSync(folder, { recursive: true });
        renameSync(path, join(folder, `${Date.now()} ${basename(path)}`));
        return undefined;
      } finally {
        lock.release();
      }
    },

    /** `place` gives the path to put it back at, from the id that it had. */
    takeOut(id: string, place: (oldId: string) => string): Refusal | undefined {
      if (!names().includes(`${id}.wayworn`)) return refuse("There is no such deleted campaign.");
      renameSync(join(folder, `${id}.wayworn`), place(id.replace(/^\d+ /, "")));
      return undefined;
    },
  };
}
