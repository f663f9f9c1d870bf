import { statSync } from "node:fs";
import { z } from "zod";
import { type PlayersNote, playersNoteSchema } from "../campaign/engine/players-notes";
import { FORMAT_1_IDENTITY } from "./format-2/identity";
import { connect, json, pragma, type Sqlite } from "./sqlite";

/** It names a folder and a file, so it holds nothing that could lead out of them. */
export const identitySchema = z.string().regex(/^[0-9a-f]{16,17}$/);

const aboutSchema = z.object({
  name: z.string(),
  ruleset: z.string(),
  date: z.string(),
  period: z.string(),
  head: z.int(),
});
export type About = z.infer<typeof aboutSchema>;

/** Reads a file of any format without changing it. Gives nothing if it is missing, or cannot answer. */
export function glance<Value>(path: string, read: (sqlite: Sqlite) => Value): Value | undefined {
  let sqlite: Sqlite | undefined;
  try {
    if (!statSync(path).isFile()) return undefined;
    sqlite = connect(path);
    return read(sqlite);
  } catch {
    return undefined;
  } finally {
    sqlite?.close();
  }
}

export function identityIn(path: string): string | undefined {
  return glance(path, (sqlite) => {
    const sql = pragma(sqlite, "user_version") === 1 ? FORMAT_1_IDENTITY : "SELECT id FROM identity";
    return sqlite.column(identitySchema, sql)[0];
  });
}

/** Format 1 has none. */
export function readPlayersNotes(sqlite: Sqlite): PlayersNote[] {
  if (pragma(sqlite, "user_version") === 1) return [];
  return sqlite.column(json(z.array(playersNoteSchema)), "SELECT value FROM players_notes").flat();
}

export const playersNotesIn = (path: string) => glance(path, readPlayersNotes) ?? [];

/** When a campaign was begun, which all its copies share. */
export function begunIn(path: string): string | undefined {
  const sql = "SELECT written FROM log WHERE number = 1";
  return glance(path, (sqlite) => sqlite.column(z.string(), sql)[0]);
}

/** Format 1 calls the world's report its `bulletin`. */
export function aboutFile(path: string): About | undefined {
  const sql = `SELECT settings.value ->> 'name' AS name, settings.value ->> 'ruleset' AS ruleset,
      world.value ->> 'date' AS date, world.value ->> 'period' AS period, (SELECT max(number) FROM log) AS head
    FROM records AS settings, records AS world
    WHERE settings.kind = 'settings' AND world.kind IN ('worldReport', 'bulletin')`;
  return glance(path, (sqlite) => sqlite.all(aboutSchema, sql)[0]);
}
