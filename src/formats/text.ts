import { detect } from "chardet";
import iconv from "iconv-lite";

export const LARGEST_FILE = 64 * 1024 * 1024;

/** A text file in whichever encoding it was saved, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, detect(bytes) ?? "utf-8");
}
