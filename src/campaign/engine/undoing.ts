import type { Campaign } from "./campaign";
import { revisionsOf } from "./revisions";

/** What the GM's Undo or Redo would do next. Entries and the edits of a waiting proposal share one order. */
export interface Move {
  title: string;
  /** The number of the entry, if it is one that would be undone or redone. */
  entry?: number;
  /** Returns the refusal, if it cannot be done. */
  make(): unknown;
}

/** Undo works back through a proposal's edits, and then the proposal, before it reaches the turn before. */
export function nextUndo(campaign: Campaign): Move | undefined {
  const { proposal, store } = campaign;
  const entry = campaign.undoable();
  const ofEntry = entry && { title: entry.title, entry: entry.number, make: () => campaign.undo() };
  if (proposal === null) return ofEntry;
  const { since, undo } = revisionsOf(proposal, store.head());
  const edit = undo.at(-1);
  if (entry !== undefined && store.lastMoved(entry.number) > (edit?.head ?? since)) return ofEntry;
  return edit === undefined
    ? { title: "This proposal", make: () => campaign.discard() }
    : { title: edit.title, make: () => campaign.revise("undo") };
}

export function nextRedo(campaign: Campaign): Move | undefined {
  const { proposal, store } = campaign;
  const entry = store.redoable();
  const ofEntry = entry && { title: entry.title, entry: entry.number, make: () => campaign.redo() };
  if (proposal === null) return ofEntry;
  const { since, undo, redo } = revisionsOf(proposal, store.head());
  const edit = redo.at(-1);
  if (edit === undefined && undo.length === 0) return ofEntry;
  // A turn that was undone before this was proposed would sweep away its edits, so it waits for a discard.
  if (entry !== undefined && store.lastMoved(entry.number) > (edit?.head ?? since)) return ofEntry;
  return edit && { title: edit.title, make: () => campaign.revise("redo") };
}
