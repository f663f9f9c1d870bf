import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";
import { type Change, changeSchema } from "../campaign/engine/records";
import type { Commit, Packed } from "../campaign/engine/store";

const LARGEST_UNPACKED = 2 ** 28;

// A record after a change is much like the same record before it, so deflating makes the log several times smaller.
export function packChanges(changes: readonly object[]): Buffer {
  const text = JSON.stringify(changes);
  // The GM waits while a whole map is packed, so that is done the quick way.
  return deflateRawSync(text, { level: text.length > 1_000_000 ? 1 : undefined });
}

const recordsAfter = (changes: readonly Change[]) =>
  changes.map(({ kind, id, after }) => ({
    kind,
    id,
    text: after === undefined ? undefined : JSON.stringify(after),
  }));

export function packedEntry(changes: readonly Change[]): Packed {
  return { log: packChanges(changes), records: recordsAfter(changes) };
}

export function packed({ act, changes }: Pick<Commit, "act" | "changes">): Packed {
  return "entry" in act ? packedEntry(changes) : { log: undefined, records: recordsAfter(changes) };
}

export const unpacked = z
  .instanceof(ArrayBuffer)
  .transform((bytes): unknown =>
    JSON.parse(inflateRawSync(bytes, { maxOutputLength: LARGEST_UNPACKED }).toString()),
  );

export const packedChanges = unpacked.pipe(z.array(changeSchema));
