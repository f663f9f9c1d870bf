import { distance, type Hex, hexKey } from "../../base/hex/hex";
import { findPath, type StepCost } from "../../base/hex/pathfinding";
import { groundAt, layWays, type Way } from "../../world/map/atlas";
import type { Landform } from "../../world/map/terrain";
import { landformsAt } from "./placing";
import type { Stocker } from "./stocker";

/** How much a road builder would rather go round each landform. */
const TOIL: Partial<Record<Landform, number>> = {
  hills: 3,
  forest: 3,
  swamp: 5,
  mountains: 8,
  thicket: 10,
  volcanic: 10,
  strange: 16,
};

/** Joins each place to the nearest of those that are joined already, by ways that keep inside an area. */
export function joinUp(
  stocker: Stocker,
  way: Way,
  area: readonly Hex[],
  joined: readonly Hex[],
  places: readonly Hex[],
): void {
  const { land } = stocker;
  const inside = new Set(area.map(hexKey));
  const toil: StepCost = (_from, _direction, to) => {
    if (!inside.has(hexKey(to))) return Number.POSITIVE_INFINITY;
    return groundAt(land, to)?.road ? 1 : (TOIL[landformsAt(stocker, to)[0] ?? "plains"] ?? 2);
  };
  const ends = [...joined];
  for (const place of places) {
    const [nearest] = ends.toSorted((a, b) => distance(a, place) - distance(b, place));
    const hexes = [place, ...((nearest && findPath(place, nearest, toil, 1)?.hexes) ?? [])];
    const meets = hexes.findIndex((hex) => groundAt(land, hex)?.road);
    layWays(land, [{ way, hexes: meets < 0 ? hexes : hexes.slice(0, meets + 1) }]);
    ends.push(place);
  }
}
