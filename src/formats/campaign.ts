import { constants, gunzipSync } from "node:zlib";
import { messageOf, type Refusal, type Result, refuse } from "../base/result";
import { LARGEST_CAMPAIGN } from "./limits";

/** How much of a file `holdsCampaign` needs. */
export const TELLING_BYTES = 2048;

export const isPlain = (bytes: Uint8Array) =>
  Buffer.from(bytes.subarray(0, 15)).toString("latin1") === "SQLite format 3";

/** Whether a file begins as a campaign does, or as a backup, which is a gzipped campaign. */
export function holdsCampaign(bytes: Uint8Array): boolean {
  try {
    return (
      isPlain(bytes) ||
      isPlain(gunzipSync(bytes.subarray(0, TELLING_BYTES), { finishFlush: constants.Z_SYNC_FLUSH }))
    );
  } catch {
    return false;
  }
}

/** The campaign file that `holdsCampaign` has found. */
export function readCampaignFile(bytes: Uint8Array): Result<Uint8Array> {
  try {
    return isPlain(bytes) ? bytes : gunzipSync(bytes, { maxOutputLength: LARGEST_CAMPAIGN });
  } catch (error) {
    return whyNotUnpacked(error);
  }
}

export function whyNotUnpacked(error: unknown): Refusal {
  return refuse(
    error instanceof RangeError
      ? `It unpacks to over ${LARGEST_CAMPAIGN / 2 ** 20} MB. Restore it instead, or unpack it with gunzip and open that.`
      : `It is a damaged backup (${messageOf(error)}).`,
  );
}
