import { count, pluralOf } from "../../../base/words";
import { type Day, dayIn } from "./time";

/** What the GM calls a turn: "watch". */
export const turnOf = (rules: { day: Day }) => dayIn(rules).turnName.toLowerCase() || "turn";

export const turnsOf = (rules: { day: Day }) => pluralOf(turnOf(rules));

/** "2 watches", or with an adjective "2 more watches". */
export const turnsText = (rules: { day: Day }, turns: number, adjective = "") =>
  count(turns, `${adjective} ${turnOf(rules)}`.trim(), `${adjective} ${turnsOf(rules)}`.trim());
