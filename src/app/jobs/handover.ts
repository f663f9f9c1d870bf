import { freeze } from "immer";
import type { Pieces } from "../../base/pieces";
import type { Campaign } from "../../campaign/engine/campaign";
import type { Change } from "../../campaign/engine/records";
import type { Commit, Packed } from "../../campaign/engine/store";
import { packed } from "../../storage/packed-changes";
import type { Unsaved } from "../importing/dry-run";

/** In characters. Reading so much takes a few milliseconds. */
const PIECE = 2 ** 18;

/** What a job came to. Its changes are in the form that the file keeps, so the server has only to write them. */
export interface Handover extends Pick<Unsaved, "picture"> {
  commit?: (Pick<Commit, "head" | "act"> & { packed: Packed }) | undefined;
}

export function handOver({ commit, ...others }: Unsaved): Handover {
  return { ...others, commit: commit && { head: commit.head, act: commit.act, packed: packed(commit) } };
}

/** The changes without what each record was before, which only the log needs. */
export function* changesIn({ records }: Packed): Pieces<Change[]> {
  const changes: Change[] = [];
  let read = 0;
  for (const { kind, id, text } of records) {
    changes.push({ kind, id, after: text === undefined ? undefined : freeze(JSON.parse(text), true) });
    read += text?.length ?? 0;
    if (read < PIECE) continue;
    read = 0;
    yield;
  }
  return changes;
}

/** Reads a handover, and returns the way to save it, in one transaction, in the campaign that it was made for. */
export function* receive({ commit, picture }: Handover) {
  const read = commit && { ...commit, changes: yield* changesIn(commit.packed) };
  return (campaign: Campaign) =>
    (picture && campaign.store.keepPicture(picture.id, picture.bytes)) ?? (read && campaign.takeUp(read));
}
