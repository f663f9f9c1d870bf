import { type Hex, hexKey } from "../../base/hex/hex";
import type { Layout } from "../../base/hex/layout";
import type { CellLook } from "../../world/drawing/pen";
import { regionNames } from "../../world/drawing/region-names";
import type { Atlas } from "../../world/map/atlas";
import { readCell } from "../../world/map/chunks";
import { type Terrain, terrainOf } from "../../world/map/terrain";
import type { Country, Marker } from "./scene";

/** The true map, shaded by how well each hex is known. */
export function trueCountry(
  layout: Layout,
  atlas: Atlas,
  terrains: Record<string, Terrain>,
  familiarityOf: (hex: Hex) => CellLook["familiarity"],
): Country {
  return {
    layout,
    numbers: true,
    regions: regionNames(atlas),
    cell(hex) {
      const ground = readCell(atlas.ground, hex);
      if (ground === undefined) return undefined;
      const { colour, glyph } = terrainOf(terrains, ground.terrain);
      return {
        ...ground,
        colour,
        glyph,
        familiarity: familiarityOf(hex),
        marked: hexKey(hex) in atlas.sites,
      };
    },
  };
}

/** A site that players have not found is violet, and its name is in brackets. */
export function siteMarkers({ sites }: Atlas, known: (hex: Hex) => boolean): Marker[] {
  return Object.values(sites).map(({ hex, glyph, name }) =>
    known(hex)
      ? { hex, glyph, label: name, tone: "plain", shape: "site" }
      : { hex, glyph, label: `(${name})`, tone: "secret", shape: "site" },
  );
}
