import { createReadStream, createWriteStream } from "node:fs";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { isRefusal, type Result } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import { isPlain, TELLING_BYTES, whyNotUnpacked } from "../../formats/campaign";
import { LARGEST_CAMPAIGN } from "../../formats/limits";
import { scratchFile } from "../../storage/scratch";
import { startOf } from "../../storage/snapshot";
import { loadChecked } from "./campaign-file";

/** A checked copy of an exported campaign, under a new identity, in a scratch file. */
export interface Exported {
  campaign: Campaign;
  path: string;
  close(): void;
}

/** Passes bytes on, until there have been more than a campaign may have. */
export async function* withinLimit(chunks: AsyncIterable<Uint8Array>) {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LARGEST_CAMPAIGN) throw new RangeError("It is too large");
    yield chunk;
  }
}

/** Opens an export or a backup without holding its file in memory. */
export async function openExported(source: string): Promise<Result<Exported>> {
  const { path, finish } = scratchFile();
  const unpacking = isPlain(startOf(source, TELLING_BYTES)) ? new PassThrough() : createGunzip();
  const campaign = await pipeline(
    createReadStream(source),
    unpacking,
    withinLimit,
    createWriteStream(path),
  ).then(() => loadChecked(path), whyNotUnpacked);
  if (isRefusal(campaign)) {
    finish();
    return campaign;
  }
  function close(opened: Campaign): void {
    opened.store.close();
    finish();
  }
  return { campaign, path, close: () => close(campaign) };
}
