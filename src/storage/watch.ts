import { statSync } from "node:fs";
import { z } from "zod";
import { stampOfNotes } from "../campaign/engine/players-notes";
import type { Displacement } from "../campaign/engine/store";
import { glance, readPlayersNotes } from "./glance";
import type { Sqlite } from "./sqlite";

/** The last thing written. Two copies that were played apart differ in this, even with as many entries. */
function tipOf(sqlite: Sqlite): string {
  const sql = `SELECT number || written || coalesce(entry, '') || coalesce((SELECT value FROM proposal), '') AS tip
    FROM log WHERE number = (SELECT max(number) FROM log)`;
  return [...sqlite.column(z.string(), sql), stampOfNotes(readPlayersNotes(sqlite))].join();
}

function stampOf(path: string) {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  return found && { file: found.ino, written: `${found.size} ${found.mtimeNs}` };
}

export class DisplacedError extends Error {}

/**
 * The lock keeps out only other Wayworns. This notices anything else that moves or replaces an open file, and
 * stops the next write, which would be worked out from a state that the file no longer holds.
 */
export function watched(sqlite: Sqlite, path: string) {
  let stamp = stampOf(path);
  let tip = tipOf(sqlite);

  function displaced(): Displacement | undefined {
    const now = stampOf(path);
    const said = (how: Displacement["how"], what: string) => ({
      how,
      reason: `${path} was ${what} while it was open, so Wayworn has stopped saving to it.`,
    });
    if (now === undefined) return said("gone", "moved or deleted");
    if (now.file === stamp?.file && now.written === stamp.written) return undefined;
    if (glance(path, tipOf) !== tip)
      return said(now.file === stamp?.file ? "overwritten" : "replaced", "replaced by another program");
    // A sync tool has only touched it, or has put back what was there.
    sqlite.reopen();
    stamp = now;
    return undefined;
  }

  function transaction<Value>(work: () => Value): Value {
    const found = displaced();
    if (found !== undefined) throw new DisplacedError(found.reason);
    try {
      const done = sqlite.transaction(() => ({ value: work(), tip: tipOf(sqlite) }));
      tip = done.tip;
      return done.value;
    } finally {
      stamp = stampOf(path);
    }
  }

  return { sqlite: { ...sqlite, transaction }, displaced };
}
