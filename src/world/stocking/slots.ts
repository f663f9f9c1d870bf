import { parseDice } from "../../base/dice/notation";
import { isRefusal } from "../../base/result";
import { listed } from "../../base/words";

/** `{town}` is a slot, and `{red|green}` is one of its words. */
export const SLOT = /\{([^{}]*)\}/g;
/** `[2d6]`, as in any table, but no part of a `[[link]]`. */
export const DICE = /(?<!\[)\[(\d*d\d[^[\]]*)\]/g;

const ANYWHERE = ["word", "family", "someone"] as const;
const AT_A_SITE = [...ANYWHERE, "site", "town", "faction"] as const;
const OF_ANOTHER = ["other", "way", "trace", "prize", "keeper", "townsperson"] as const;

/** The slots that each kind of row may use. What players read names no other place, since that may be a secret. */
export const SLOTS = {
  open: ANYWHERE,
  site: AT_A_SITE,
  occupant: [...AT_A_SITE, "person"],
  tie: [...AT_A_SITE, ...OF_ANOTHER, "person"],
  townsfolk: [...AT_A_SITE, "other"],
  faction: [...AT_A_SITE, "other", "rival", "person"],
  rumour: [...AT_A_SITE, ...OF_ANOTHER, "fake", "danger", "seated"],
} as const;
export type Slot = (typeof SLOTS)[keyof typeof SLOTS][number];

/** What is wrong with a row, if anything is. */
export function faultIn(row: string, allowed: readonly string[]): string | undefined {
  if (/[{}]/.test(row.replace(SLOT, ""))) return "has a brace with no partner, or one slot inside another";
  const unknown = Array.from(row.matchAll(SLOT), ([, slot = ""]) => slot).find(
    (slot) => !slot.includes("|") && !allowed.includes(slot),
  );
  if (unknown !== undefined)
    return `has no slot {${unknown}}. It may use ${listed(allowed.map((slot) => `{${slot}}`))}`;
  return Array.from(row.matchAll(DICE), ([, dice = ""]) => parseDice(dice)).find(isRefusal)?.refused;
}
