import { capitalised, count, pluralOf } from "../../../base/words";
import { type Day, dayIn } from "./time";

/** What the GM calls a turn: "watch". */
export const turnOf = (rules: { day: Day }) => dayIn(rules).turnName.toLowerCase() || "turn";

export const turnsOf = (rules: { day: Day }) => pluralOf(turnOf(rules));

/** "2 watches", or with an adjective "2 more watches". */
export const turnsText = (rules: { day: Day }, turns: number, adjective = "") =>
  count(turns, `${adjective} ${turnOf(rules)}`.trim(), `${adjective} ${turnsOf(rules)}`.trim());

/**
 * One of Wayworn's fixed labels or sentences, with the GM's word wherever it says "turn". Where a turn is called a
 * day it is left alone, since those texts set turns against days.
 */
export function inOwnWord(rules: { day: Day }, text: string): string {
  if (turnOf(rules) === "day") return text;
  return text.replace(/\b[Tt]urns?\b(?! is called)/g, (found) => {
    const word = found.endsWith("s") ? turnsOf(rules) : turnOf(rules);
    return found.startsWith("T") ? capitalised(word) : word;
  });
}
