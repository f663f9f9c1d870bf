import { sumOf } from "../../../base/numbers";
import { living } from "../../../world/groups";
import { terrainOf } from "../../../world/map/terrain";
import { profileOf } from "../characters/profile";
import type { AshfallGame, Party, Place, Survivor } from "../schemas";
import { isHeat } from "../tables/terms";

export const SHARES = { full: 1, half: 0.5, none: 0 };
export type Staple = "rations" | "water";

export function inHeat(
  { rules }: AshfallGame,
  { terrain, features }: Pick<Place, "terrain" | "features">,
): boolean {
  return terrainOf(rules.terrains, terrain).hot || features?.desert || isHeat(features?.climate);
}

/** What one character needs in a day. */
export function needsOf({ rules }: AshfallGame, who: Survivor, hot: boolean): Record<Staple, number> {
  const { needs, subsystems } = rules;
  if (!subsystems.foodAndWater) return { rations: 0, water: 0 };
  const { rations, water } = profileOf(rules, who.sheet);
  return { rations: needs.rations * rations, water: (hot ? needs.waterInHeat : needs.water) * water };
}

/** What the whole party gets through in a day, on its present orders. */
export function dailyNeeds(game: AshfallGame, party: Party, hot: boolean): Record<Staple, number> {
  const needs = living(game.state, party).map((who) => needsOf(game, who, hot));
  return {
    rations: sumOf(needs, ({ rations }) => rations) * SHARES[party.orders.rations],
    water: sumOf(needs, ({ water }) => water) * SHARES[party.orders.water],
  };
}
