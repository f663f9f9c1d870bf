import { randomUUID } from "node:crypto";
import { createWriteStream, readFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { messageOf, type Result, refuse } from "../../base/result";
import { scratchFile } from "../../storage/scratch";
import { withinLimit } from "../campaign-files/exported";

const KEPT_UPLOADS = 3;
const GONE = refuse("Choose the file again.");

/** A file is sent to the app once, and kept in a scratch file while the GM looks over its preview. */
export function openUploads() {
  const uploads = new Map<string, ReturnType<typeof scratchFile>>();

  function drop(ids: string[]): void {
    for (const id of ids) {
      uploads.get(id)?.finish();
      uploads.delete(id);
    }
  }

  return {
    /** Returns the upload's id. */
    async keep(bytes: AsyncIterable<Uint8Array>): Promise<Result<string>> {
      const file = scratchFile();
      try {
        await pipeline(bytes, withinLimit, createWriteStream(file.path));
      } catch (error) {
        file.finish();
        return refuse(`The file could not be taken in: ${messageOf(error)}.`);
      }
      const id = randomUUID();
      uploads.set(id, file);
      drop([...uploads.keys()].slice(0, -KEPT_UPLOADS));
      return id;
    },
    pathOf: (id: string): Result<string> => uploads.get(id)?.path ?? GONE,
    bytesOf(id: string): Result<Uint8Array> {
      const file = uploads.get(id);
      return file === undefined ? GONE : readFileSync(file.path);
    },
    close: () => drop([...uploads.keys()]),
  };
}
