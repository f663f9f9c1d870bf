import { z } from "zod";
import type { Hex } from "../../base/hex/hex";
import type { Pieces } from "../../base/pieces";
import type { Refusal } from "../../base/result";
import { groupNewsSchema } from "../../kit/news";
import { stepSchema } from "../../kit/steps";
import { answersSchema } from "./answers";
import type { PlayersNote } from "./players-notes";
import type { Change, Kind, StoredRecord } from "./records";
import { revisionsSchema } from "./revisions";
import { commandCallSchema, runSchema } from "./run";

export const entrySchema = z.object({
  kind: z.enum(["opening", "play", "edit", "prep"]),
  title: z.string(),
  /** The day and the part of it on which the entry began. */
  day: z.int(),
  period: z.string(),
  command: commandCallSchema,
  steps: z.array(stepSchema),
  told: z.array(groupNewsSchema),
});
/** What happened, as results. Nothing here is ever run again. */
export type Entry = z.infer<typeof entrySchema>;

export type LoggedEntry = Entry & { number: number };

export const tellingSchema = entrySchema.pick({ day: true, period: true, told: true });
/** The part of an entry that players may read. */
export type Telling = z.infer<typeof tellingSchema>;

export type NumberedTelling = Telling & { number: number };

export const sceneToldSchema = z.object({
  scene: z.object({ entry: z.int(), index: z.int() }),
  told: entrySchema.shape.told,
});
type SceneTold = z.infer<typeof sceneToldSchema>;

export const proposalSchema = runSchema.extend({
  /** Changes with every edit, so that Accept can name exactly what the GM saw. */
  id: z.string(),
  command: commandCallSchema,
  answers: answersSchema,
  revisions: revisionsSchema.optional(),
  /** The ids of the characters whose players had a seat when it was proposed. */
  seated: z.array(z.string()).optional(),
  /** The names of typed answers that the last run had no use for. */
  dropped: z.array(z.string()),
  /** Why it cannot go ahead, after a change that was made while it waited. */
  blocked: z.string().optional(),
});
export type Proposal = z.infer<typeof proposalSchema>;

export type Act = { entry: Entry } | { undo: number } | { redo: number };

/** A commit's changes in the form that a file keeps. */
export interface Packed {
  /** The JSON of each record afterwards. One that is removed has none. */
  records: { kind: Kind; id: string; text: string | undefined }[];
  /** All of the changes, compressed for the log. An undo or a redo has none of its own. */
  log: Uint8Array | undefined;
}

export interface Commit {
  /** The length of the log that the changes were worked out against. */
  head: number;
  act: Act;
  changes: readonly Change[];
  /** If another process has packed the changes, this is what is written. */
  packed?: Packed | undefined;
  proposal: Proposal | null;
}

/** What another program has done to an open campaign's file. Only "overwritten" destroys the bytes that were open. */
export interface Displacement {
  how: "gone" | "replaced" | "overwritten";
  reason: string;
}

export interface EntryQuery {
  before?: number | undefined;
  after?: number;
  limit?: number;
  kinds?: readonly Entry["kind"][];
  /** Only those that hold each of its words, even inside another. */
  search?: string | undefined;
  /** Only play, notes and whatever told players something. */
  story?: boolean | undefined;
  /** Only those in which something happened there. It stands in place of `search`. */
  hex?: Hex;
}

/** The log, read as a story. Only entries in force are in it. */
export interface Journal {
  /** Newest first. */
  entries(query?: EntryQuery): LoggedEntry[];
  entry(number: number): LoggedEntry | undefined;
  /** The scenes of a run of entries that the GM has since shown or marked as met, with what that told players. */
  scenesTold(first: number, last: number): SceneTold[];
  /** What entries told players, oldest first. With `limit`, the latest that told them anything. */
  tellings(limit?: number): Telling[];
  /** All of `tellings`, read a few at a time. */
  tellingsInPieces(): Pieces<Telling[]>;
  /** Every entry that began on some days or told of them, oldest first. They are read a few at a time. */
  tellingsOn(fromDay: number, toDay: number): Iterable<NumberedTelling>;
  /** The last entry that began by some day and told players anything. */
  lastTelling(toDay: number): Telling | undefined;
  /** The latest entries of some days that hold an encounter, newest first. */
  encountersOn(fromDay: number, toDay: number, limit: number): LoggedEntry[];
  /** By this computer's clock. */
  writtenAt(entry: number): Date;
  firstDayPlayedSince(time: Date): number | undefined;
}

/** Where a campaign is kept. A write returns only once it is durable; a refusal means nothing was written. */
export interface Store extends Journal {
  head(): number;
  records(): StoredRecord[];
  record(kind: Kind, id?: string): unknown;
  commit(commit: Commit): Refusal | undefined;
  proposal(): Proposal | null;
  keepProposal(proposal: Proposal | null): Refusal | undefined;
  /** The entry of some kinds that came into force last, by being written or by being redone. */
  undoable(kinds: readonly Entry["kind"][]): LoggedEntry | undefined;
  /** The row of the log that last wrote, undid or redid an entry. */
  lastMoved(entry: number): number;
  /** The entry undone last, unless play has gone on since. */
  redoable(): LoggedEntry | undefined;
  changesOf(entry: number): Change[];
  /** The bytes that an entry's changes take up in the log. */
  sizeOfChanges(entry: number): number;
  /** The changes made by each row of the log, undos and redos included, oldest first. */
  history(): Iterable<{ number: number; changes: Change[] }>;
  /** Pictures stand outside the log: a record refers to one by its id, and an undo leaves it in place. */
  picture(id: string): Uint8Array | undefined;
  keepPicture(id: string, bytes: Uint8Array): Refusal | undefined;
  /** An identity ties a campaign to its backups and its players' link. It stands outside the log too. */
  keepIdentity(identity: string): Refusal | undefined;
  /** Players' notes stand outside the log, so that no undo takes one back. It is the same list until they change. */
  playersNotes(): readonly PlayersNote[];
  keepPlayersNotes(notes: readonly PlayersNote[]): Refusal | undefined;
  /** While this gives anything, every write is refused. */
  displaced(): Displacement | undefined;
  /** Writes the whole campaign to a file that is empty, or does not exist yet. */
  copyTo(path: string): void;
  /** Damage to the file itself. */
  faults(): string[];
  close(): void;
}
