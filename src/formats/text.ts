import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { LARGEST_INFLATED } from "./limits";

// The whole file is looked at, since a long map may have its only accent in its last line.
const UNMARKED = { includeEncodings: ["utf-8", "windows-1252"], maxBytes: LARGEST_INFLATED };

/** A text file in whichever encoding it was saved, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, chardet.detect(bytes, UNMARKED).encoding ?? undefined);
}
