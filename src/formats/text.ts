import { detect } from "chardet";
import iconv from "iconv-lite";

export const LARGEST_FILE = 64 * 1024 * 1024;
export const LARGEST_INFLATED = 128 * 1024 * 1024;
export const LARGEST_CAMPAIGN = 512 * 1024 * 1024;
/** Detection takes seconds on a large file, so it reads this much, from the first byte that is not ASCII. */
const SAMPLE = 32 * 1024;

/** A text file in whichever encoding it was saved, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const from = Math.max(bytes.findIndex((byte) => byte > 127) - SAMPLE / 8, 0);
  return iconv.decode(bytes, detect(bytes.subarray(from, from + SAMPLE)) ?? "utf-8");
}

const MOST_LISTED = 10;

/** The start of a list, for a warning. */
export function some(items: readonly (string | number)[]): string {
  return items.slice(0, MOST_LISTED).join(", ") + (items.length > MOST_LISTED ? " and more" : "");
}

/** The start of somebody's text, for a message. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/\s+/g, " ");
  return `"${line.length > 40 ? `${line.slice(0, 40)}…` : line}"`;
}

/** Keeps the warnings whose conditions held. */
export function warningsOf(...warnings: (string | false)[]): string[] {
  return warnings.filter((warning) => warning !== false);
}
