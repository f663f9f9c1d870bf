import { distance, type Hex, hexKey, hexOfKey, within } from "../../base/hex/hex";
import { hexAt, type Layout } from "../../base/hex/layout";
import { type Gazetteer, noGazetteer } from "../../world/gazetteer/records";
import { groundAt, hexLabel } from "../../world/map/atlas";
import { generateGround } from "../../world/map/generate";
import type { Density } from "../../world/stocking/records";
import type { Opening } from "../opening";
import type { Game } from "../ruleset";
import { isDry, kindsFor, landformsAt } from "./placing";
import { stockCountry } from "./stock";
import { type Land, type Stocker, stockerOf } from "./stocker";

const HOME_FROM_MIDDLE = 8;

/** Near the middle, on plains and by a river if it can be, with dry ground about it. */
function homeIn(stocker: Stocker, { first, last, ...layout }: Layout): Hex {
  const cell = { column: (first.column + last.column) >> 1, row: (first.row + last.row) >> 1 };
  const middle = hexAt({ ...layout, first, last }, cell);
  const faults = (hex: Hex) =>
    distance(hex, middle) +
    (landformsAt(stocker, hex).includes("plains") ? 0 : 4) +
    (groundAt(stocker.land, hex)?.river ? 0 : 2) +
    within(hex, 1).filter((near) => !isDry(stocker, near)).length;
  for (let range = HOME_FROM_MIDDLE; range <= 8 * HOME_FROM_MIDDLE; range *= 2) {
    const [home] = within(middle, range)
      .filter((hex) => isDry(stocker, hex) && kindsFor(stocker, "settlementKinds", hex).length > 0)
      .map((hex) => ({ hex, faults: faults(hex) }))
      .sort((a, b) => a.faults - b.faults);
    if (home !== undefined) return home.hex;
  }
  return middle;
}

interface Wanted {
  layout: Layout;
  milesPerHex: number;
  seed: string;
  density?: Density | undefined;
  today?: number;
  /** Records that are kept from before, to which the new are added. */
  gazetteer?: Gazetteer;
}

/** New country, stocked. One seed gives one region. Its first site is its home settlement. */
export function generateRegion(game: Omit<Game, "state">, wanted: Wanted): Land {
  const { layout, milesPerHex, seed, density = "usual", today = 1, gazetteer = noGazetteer() } = wanted;
  const ground = generateGround(layout, milesPerHex, game.rules.terrains, seed);
  const land: Land = { ...ground, ...gazetteer, features: {}, stocked: {} };
  const stocker = stockerOf(game, land, seed);
  stockCountry(stocker, { centre: homeIn(stocker, layout), density, today, founding: true });
  for (const [hex, features] of game.ruleset.stock?.(land, game.rules, seed) ?? [])
    land.features[hexKey(hex)] ??= features;
  return land;
}

/** Stocked country, as a campaign opens in it. */
export function openingIn(land: Land): Required<Pick<Opening, "atlas" | "gazetteer" | "features">> {
  const { map, ground, sites, stocked, features, people, factions, rumours, events, bands } = land;
  return {
    atlas: { map, ground, sites, stocked },
    gazetteer: { people, factions, rumours, events, bands },
    features: Object.fromEntries(
      Object.entries(features).map(([key, each]) => [hexLabel(land, hexOfKey(key)), each]),
    ),
  };
}
