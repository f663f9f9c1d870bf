import { createHash } from "node:crypto";
import { z } from "zod";
import { certain, messageOf, type Refusal, refuse } from "../base/result";
import type { PlayersNote } from "../campaign/engine/players-notes";
import { kindSchema, reversed, type StoredRecord } from "../campaign/engine/records";
import {
  type Commit,
  type Packed,
  type Proposal,
  proposalSchema,
  type Store,
} from "../campaign/engine/store";
import { readPlayersNotes } from "./glance";
import { indexEntry } from "./journal-index";
import { IN_FORCE, journalQueries, loggedEntries } from "./journal-queries";
import { packed, packedChanges } from "./packed-changes";
import { isDamage, json, type Sqlite } from "./sqlite";
import { DisplacedError } from "./watch";

const HISTORY_PAGE = 200;
/** A whole map is written twice as fast in statements of this many rows as row by row. */
const ROWS_AT_ONCE = 100;
const rowNumber = z.int().nullable();

function writeProposal(sqlite: Sqlite, proposal: Proposal | null): void {
  if (proposal === null) sqlite.run("DELETE FROM proposal");
  else sqlite.run("INSERT OR REPLACE INTO proposal VALUES (1, ?)", [JSON.stringify(proposal)]);
}

/** Runs a statement on some rows. `sql` is given their placeholders, as a list of values. */
function forRows(sqlite: Sqlite, rows: string[][], sql: (values: string) => string): void {
  const row = `(${rows[0]?.map(() => "?").join()})`;
  for (let from = 0; from < rows.length; ) {
    const some = rows.slice(from, from + (rows.length - from < ROWS_AT_ONCE ? 1 : ROWS_AT_ONCE));
    sqlite.run(sql(`VALUES ${some.map(() => row).join()}`), some.flat());
    from += some.length;
  }
}

function writeRecords(sqlite: Sqlite, { records }: Packed): void {
  const removed = records.flatMap(({ kind, id, text }) => (text === undefined ? [[kind, id]] : []));
  const written = records.flatMap(({ kind, id, text }) => (text === undefined ? [] : [[kind, id, text]]));
  forRows(
    sqlite,
    removed,
    (values) => `DELETE FROM records WHERE (kind, id) IN (SELECT column1, column2 FROM (${values}))`,
  );
  forRows(sqlite, written, (values) => `INSERT OR REPLACE INTO records ${values}`);
}

function appendToLog(sqlite: Sqlite, { head, act, changes }: Commit, { log }: Packed): void {
  const number = head + 1;
  const written = new Date().toISOString();
  if ("entry" in act) {
    // Play that goes on from an undo leaves nothing to redo. A note or other prep does not.
    if (act.entry.kind !== "prep")
      sqlite.run("UPDATE log SET standing = 'dropped' WHERE standing = 'undone'");
    sqlite.run(
      "INSERT INTO log (number, written, act, kind, day, standing, entry, changes) VALUES (?, ?, 'entry', ?, ?, 'in-force', ?, ?)",
      [number, written, act.entry.kind, act.entry.day, JSON.stringify(act.entry), Buffer.from(certain(log))],
    );
    indexEntry(sqlite, number, act.entry, () => changes);
    return;
  }
  const [name, target, standing] =
    "undo" in act ? ["undo", act.undo, "undone"] : ["redo", act.redo, "in-force"];
  sqlite.run("INSERT INTO log (number, written, act, target) VALUES (?, ?, ?, ?)", [
    number,
    written,
    name,
    target,
  ]);
  sqlite.run("UPDATE log SET standing = ?, undone_by = ? WHERE number = ?", [standing, number, target]);
}

function whyUnsaved(error: unknown): string {
  if (error instanceof DisplacedError) return `${error.message} Open it again, or save a copy.`;
  const mend = isDamage(error)
    ? "The file is damaged: restore a backup."
    : "Check that the disk has room and that the file is not read-only.";
  return `That change could not be saved (${messageOf(error)}), so it was not made. ${mend}`;
}

/** SQLite checks how its pages link up, and not what they hold. So entries and pictures are read as well. */
function damageIn(sqlite: Sqlite): string[] {
  const found = (sql: string) => sqlite.column(z.string(), sql);
  if (found("PRAGMA file.integrity_check(1)")[0] !== "ok") return ["Some of its pages are damaged."];
  // A picture's id is the start of its hash.
  const isWhole = (id: string) =>
    createHash("sha256")
      .update(certain(pictureIn(sqlite, id)))
      .digest("hex")
      .startsWith(id);
  return [
    ...found(
      "SELECT 'Log row ' || number || ' cannot be read.' FROM log WHERE act = 'entry' AND NOT json_valid(entry)",
    ),
    ...found("SELECT 'The proposal cannot be read.' FROM proposal WHERE NOT json_valid(value)"),
    ...(found("SELECT id FROM pictures").every(isWhole) ? [] : ["A picture is damaged."]),
  ];
}

const recordRow = z.object({ kind: kindSchema, id: z.string(), value: z.string() });

/** Chunks that are written alike are read as one object. Groups that have split share most of their maps. */
function recordsIn(sqlite: Sqlite): StoredRecord[] {
  const chunks = new Map<string, unknown>();
  return sqlite
    .all(recordRow, "SELECT kind, id, value FROM records ORDER BY kind, id")
    .map(({ kind, id, value }) => {
      if (kind !== "knowledge") return { kind, id, value: JSON.parse(value) };
      if (!chunks.has(value)) chunks.set(value, JSON.parse(value));
      return { kind, id, value: chunks.get(value) };
    });
}

function pictureIn(sqlite: Sqlite, id: string): Uint8Array | undefined {
  const [bytes] = sqlite.column(z.instanceof(ArrayBuffer), "SELECT bytes FROM pictures WHERE id = ?", [id]);
  return bytes && new Uint8Array(bytes);
}

export function sqliteStore(sqlite: Sqlite): Store {
  const head = () => sqlite.column(rowNumber, "SELECT max(number) FROM log")[0] ?? 0;
  const logged = (sql: string, values?: (string | number)[]) => loggedEntries(sqlite, sql, values);

  const changesOf = (number: number) =>
    certain(sqlite.column(packedChanges, "SELECT changes FROM log WHERE number = ?", [number])[0]);

  // A proposal is read back several times before it is accepted, and while its text is the same so is it.
  let latest: { text: string; proposal: Proposal } | undefined;

  function readProposal(): Proposal | null {
    const [text] = sqlite.column(z.string(), "SELECT value FROM proposal");
    if (text === undefined) return null;
    if (latest?.text !== text) latest = { text, proposal: proposalSchema.parse(JSON.parse(text)) };
    return latest.proposal;
  }

  // These are held from the start, so that they can be rescued if the file is overwritten.
  let notes: readonly PlayersNote[] = readPlayersNotes(sqlite);

  function write(work: () => Refusal | undefined): Refusal | undefined {
    try {
      return sqlite.transaction(work);
    } catch (error) {
      return { refused: whyUnsaved(error), unsaved: true };
    }
  }

  return {
    head,
    records: () => recordsIn(sqlite),
    record: (kind, id = "") =>
      sqlite.column(json(z.unknown()), "SELECT value FROM records WHERE kind = ? AND id = ?", [kind, id])[0],

    commit: (commit) =>
      write(() => {
        if (head() !== commit.head)
          return refuse("Another program has just changed this campaign. Try again.");
        const ready = commit.packed ?? packed(commit);
        writeRecords(sqlite, ready);
        appendToLog(sqlite, commit, ready);
        writeProposal(sqlite, commit.proposal);
        return undefined;
      }),

    proposal: readProposal,
    keepProposal: (proposal) => write(() => void writeProposal(sqlite, proposal)),

    ...journalQueries(sqlite),
    undoable(kinds) {
      const ofKinds = JSON.stringify(kinds);
      const [newest] = logged(`WHERE ${IN_FORCE} ORDER BY number DESC LIMIT 1`, [ofKinds]);
      if (newest === undefined) return undefined;
      // NOT INDEXED makes SQLite look up these few rows by number, and not read every entry in force.
      const [redone] = logged(
        `NOT INDEXED WHERE number IN (SELECT target FROM log WHERE number > ?) AND ${IN_FORCE} ORDER BY undone_by DESC LIMIT 1`,
        [newest.number, ofKinds],
      );
      return redone ?? newest;
    },
    lastMoved: (entry) =>
      sqlite.column(rowNumber, "SELECT undone_by FROM log WHERE number = ?", [entry])[0] ?? entry,
    redoable: () => logged("WHERE standing = 'undone' ORDER BY undone_by DESC LIMIT 1")[0],
    changesOf,
    sizeOfChanges: (entry) =>
      sqlite.column(rowNumber, "SELECT length(changes) FROM log WHERE number = ?", [entry])[0] ?? 0,

    *history() {
      const row = z.object({ number: z.int(), act: z.string(), changes: packedChanges });
      const sql = `SELECT log.number, log.act, coalesce(log.changes, target.changes) AS changes
        FROM log LEFT JOIN log AS target ON target.number = log.target
        WHERE log.number > ? AND log.number <= ? ORDER BY log.number`;
      for (let from = 0, end = head(); from < end; from += HISTORY_PAGE) {
        for (const { number, act, changes } of sqlite.all(row, sql, [from, from + HISTORY_PAGE])) {
          yield { number, changes: act === "undo" ? reversed(changes) : changes };
        }
      }
    },

    picture: (id) => pictureIn(sqlite, id),
    keepPicture: (id, bytes) =>
      write(() => void sqlite.run("INSERT OR IGNORE INTO pictures VALUES (?, ?)", [id, Buffer.from(bytes)])),
    keepIdentity: (identity) => write(() => void sqlite.run("UPDATE identity SET id = ?", [identity])),
    playersNotes: () => notes,
    keepPlayersNotes(next) {
      const refusal = write(
        () => void sqlite.run("UPDATE players_notes SET value = ?", [JSON.stringify(next)]),
      );
      if (refusal === undefined) notes = next;
      return refusal;
    },
    displaced: () => undefined,
    copyTo: (path) => sqlite.run("VACUUM file INTO ?", [path]),
    faults: () => damageIn(sqlite),
    close: sqlite.close,
  };
}
