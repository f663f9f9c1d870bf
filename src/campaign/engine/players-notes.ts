import { z } from "zod";
import { hexSchema } from "../../base/hex/hex";

export const playersNoteSchema = z.object({
  id: z.string(),
  character: z.string(),
  /** Their name when they wrote it. */
  by: z.string(),
  text: z.string(),
  hex: hexSchema.nullable(),
  /** The id of the held-back group in which it was written. Others see it once that group's news is out. */
  heldBy: z.string().optional(),
});
/** What a player has written from their seat. */
export type PlayersNote = z.infer<typeof playersNoteSchema>;

/** The notes of two versions of a campaign, each once. */
export function joinNotes(first: readonly PlayersNote[], second: readonly PlayersNote[]): PlayersNote[] {
  const had = new Set(first.map(({ id }) => id));
  return [...first, ...second.filter(({ id }) => !had.has(id))];
}

/** Notes are only added at the end or removed, so this changes whenever they do. */
export function stampOfNotes(notes: readonly PlayersNote[]): string | undefined {
  const last = notes.at(-1);
  return last && `${notes.length} ${last.id}`;
}
