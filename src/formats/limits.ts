import { refuse } from "../base/result";

// In bytes.
export const LARGEST_FILE = 64 * 2 ** 20;
export const TOO_LARGE = refuse(`It is over ${LARGEST_FILE / 2 ** 20} MB.`);
export const LARGEST_INFLATED = 128 * 2 ** 20;
/** The command line and the library hold an import in memory, and Node reads no file of 2,048 MB in one piece. */
export const LARGEST_CAMPAIGN = 2000 * 2 ** 20;
export const LARGEST_YAML = 16 * 2 ** 20;
/** A file of house rules, or a trip, can hold every table of a campaign. */
export const LARGEST_RULES = 512 * 2 ** 20;
