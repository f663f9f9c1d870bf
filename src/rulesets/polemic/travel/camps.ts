import { fraction, seeded } from "../../../base/dice/random";
import { distance, type Hex, hexKey, within } from "../../../base/hex/hex";
import type { Atlas } from "../../../world/map/atlas";
import { cellsOf } from "../../../world/map/chunks";
import { terrainOf } from "../../../world/map/terrain";
import { featuresSchema } from "../features";
import type { Polemic } from "../schemas";
import type { Rules } from "../tables";

/** Each camp is a record of its own, so a vast map is stocked only around its first settlement. */
const MOST_STOCKED = 10_000;

/** Ruling, Shielded Camps: new country has one within a short run of every hex that can be walked. */
export function scatterCamps(atlas: Atlas, rules: Rules, seed: string): [Hex, Polemic["features"]][] {
  const random = seeded(`camps/${seed}`);
  const reach = Math.max(Math.floor(rules.campSpacing / (atlas.map?.milesPerHex ?? 1)), 1);
  const havens = Object.values(atlas.sites).flatMap(({ haven, hex }) => (haven ? [hex] : []));
  const [home = { q: 0, r: 0 }] = havens;
  const open = [...cellsOf(atlas.ground)]
    .filter(
      ([hex, { terrain }]) => !terrainOf(rules.terrains, terrain).impassable && !atlas.sites[hexKey(hex)],
    )
    .map(([hex]) => ({ hex, away: distance(hex, home), lot: fraction(random) }))
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_STOCKED)
    .sort((a, b) => a.lot - b.lot);

  const served = new Set(havens.flatMap((hex) => within(hex, reach)).map(hexKey));
  return open.flatMap(({ hex }): [Hex, Polemic["features"]][] => {
    if (served.has(hexKey(hex))) return [];
    for (const near of within(hex, reach)) served.add(hexKey(near));
    return [[hex, featuresSchema.parse({ shielded: true, waymarked: true })]];
  });
}
