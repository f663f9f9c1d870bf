import { fraction } from "../../base/dice/random";
import { DIRECTIONS, type Hex, hexKey, neighbour, within } from "../../base/hex/hex";
import { groundAt } from "../../world/map/atlas";
import { type Landform, terrainOf } from "../../world/map/terrain";
import type { KindTable } from "../../world/stocking/records";
import type { PlaceKind } from "../../world/stocking/tables";
import { deckOf, type Stocker, usesOf } from "./stocker";

// Which kinds of place can stand in which hexes.

/** A hex off the map has none. A terrain that stands in for nothing counts as plains. */
export function landformsAt({ land, rules }: Stocker, hex: Hex): Landform[] {
  const ground = groundAt(land, hex);
  if (ground === undefined) return [];
  const { landforms } = terrainOf(rules.terrains, ground.terrain);
  return landforms.length === 0 ? ["plains"] : landforms;
}

export function isDry(stocker: Stocker, hex: Hex): boolean {
  const ground = groundAt(stocker.land, hex);
  if (ground === undefined) return false;
  return (
    !terrainOf(stocker.rules.terrains, ground.terrain).impassable &&
    !landformsAt(stocker, hex).includes("water")
  );
}

/** The kinds that suit a hex, with their ids. */
export function kindsFor(stocker: Stocker, table: KindTable, hex: Hex): [string, PlaceKind][] {
  const ground = groundAt(stocker.land, hex);
  const here = landformsAt(stocker, hex);
  const dry = isDry(stocker, hex);
  const beside = {
    anything: true,
    road: Boolean(ground?.road),
    river: Boolean(ground?.river),
    water: DIRECTIONS.some((way) => landformsAt(stocker, neighbour(hex, way)).includes("water")),
  };
  return Object.entries<PlaceKind>(stocker.tables[table]).filter(
    ([, kind]) =>
      beside[kind.beside] &&
      (kind.landforms.length === 0 ? dry : kind.landforms.some((landform) => here.includes(landform))),
  );
}

/** How many sites a kind can make before one of its rows must come again. */
function capacityOf(table: KindTable, { sights, finds, occupants, dangers, prizes }: PlaceKind): number {
  const lengths = [sights, finds, occupants, dangers, prizes].flatMap(({ length }) => length || []);
  return table === "factionKinds" || lengths.length === 0 ? 1 : Math.min(...lengths);
}

/** Two of a kind are kept this many hexes apart where another kind will do. */
const KINDS_APART = 4;

/** A kind for a hex. It favours the little used and the particular. With `fresh`, it has rows that are not in use. */
export function chooseKind(stocker: Stocker, table: KindTable, hex: Hex, fresh: boolean): string | undefined {
  const usesOfKind = (kind: string) => usesOf(stocker, deckOf({ table, kind }));
  const kinds = kindsFor(stocker, table, hex);
  const unspent = kinds.filter(([id, kind]) => usesOfKind(id) < capacityOf(table, kind));
  if (unspent.length === 0 && fresh) return undefined;
  const nearby = new Set(within(hex, KINDS_APART).map((near) => stocker.land.stocked[hexKey(near)]?.kind));
  // A region has few settlements, and players get to know them all, so two are alike only when they must be.
  const unseen = table === "settlementKinds" ? kinds.filter(([id]) => usesOfKind(id) === 0) : [];
  const choices = [unseen, unspent].find(({ length }) => length > 0) ?? kinds;
  const lots = choices.map(([id, { beside, landforms }]) => {
    const particular = (beside === "anything" ? 1 : 4) * (landforms.length === 0 ? 1 : 2);
    const weight = (particular / (1 + usesOfKind(id)) ** 2) * (nearby.has(id) ? 0.01 : 1);
    // The least of these falls to each kind in proportion to its weight.
    return { id, lot: -Math.log(1 - fraction(stocker.random)) / weight };
  });
  return lots.sort((a, b) => a.lot - b.lot)[0]?.id;
}

/** The dry hexes nearest a centre, nearest first. */
export function areaAround(stocker: Stocker, centre: Hex, most: number): Hex[] {
  const reached = new Map([[hexKey(centre), centre]]);
  const dry: Hex[] = [];
  for (const hex of reached.values()) {
    if (isDry(stocker, hex) && dry.push(hex) >= most) break;
    for (const next of DIRECTIONS.map((way) => neighbour(hex, way)))
      if (groundAt(stocker.land, next) !== undefined) reached.set(hexKey(next), next);
  }
  return dry;
}
