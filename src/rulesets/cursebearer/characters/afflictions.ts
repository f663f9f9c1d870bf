import type { Adventurer, BearerGame } from "../schemas";
import { rowsOf } from "../tables";

export const afflictionsOf = ({ rules }: BearerGame, { sheet }: Adventurer) =>
  rowsOf(rules.afflictions, sheet.afflictions);

export function barredFrom(game: BearerGame, character: Adventurer, task: "helping" | "navigating"): boolean {
  return character.sheet.afflictions.some((id) => game.rules.afflictions[id]?.bars === task);
}
