import { hexKey } from "../base/hex/hex";
import { certain } from "../base/result";
import { capitalised } from "../base/words";
import { type Atlas, bareGround, layWays, type Site } from "../world/map/atlas";
import { writeCells } from "../world/map/chunks";
import { regionNamer } from "../world/map/regions";
import type { Terrain } from "../world/map/terrain";
import type { ImportedHex, ImportedMap } from "./imported-map";
import { factsInFile, hasSite, siteFrom } from "./keys/facts";
import { siteGlyph } from "./site-words";
import { matchTerrains, terrainReader } from "./terrain-matches";
import { type Reading, readTerrainWords } from "./terrain-words";

export interface AtlasOptions {
  /** The GM's own terrain for some of the file's words. */
  matches?: Readonly<Record<string, string>> | undefined;
  /** Sites can be seen from afar, unless the file keeps them for the GM. */
  inView?: boolean | undefined;
}

/** Whatever a file names may be a secret, so a site starts hidden. One with only an icon is named for that. */
function siteOf(source: ImportedHex, icon: Reading["site"], inView: boolean): Site | undefined {
  const { feature, notes, gmOnly } = source;
  const kind = icon ?? (feature === undefined ? undefined : readTerrainWords(feature.split(" ")).site);
  const name = source.name ?? (kind && capitalised(kind.word.replace(/[-_]/g, " ")));
  if ((name ?? notes) === undefined) return undefined;
  const hidden = !inView || gmOnly === true || name === undefined;
  const facts = factsInFile({ ...kind, ...source, name: name ?? "", hidden });
  return hasSite(facts) ? siteFrom({ ...facts, glyph: facts.glyph || siteGlyph(facts) }, source) : undefined;
}

/** The map that another mapper's file makes, in a rule set's terrains. */
export function atlasOf(
  map: ImportedMap,
  terrains: Record<string, Terrain>,
  milesPerHex: number,
  { matches = {}, inView = false }: AtlasOptions = {},
): Atlas {
  const atlas: Atlas = { map: { layout: map.layout, milesPerHex }, ground: {}, sites: {} };
  const read = terrainReader(map, terrains);
  const regionCalled = regionNamer(atlas);
  const groundOfWord = new Map(
    matchTerrains(map, terrains, matches).map(({ word, terrain }) => [word, bareGround(terrain)]),
  );
  function* cells() {
    for (const hex of map.hexes) {
      const ground = certain(groundOfWord.get(read(hex).word));
      yield [hex, hex.region ? { ...ground, region: regionCalled(hex.region) } : ground] as const;
    }
  }
  writeCells(atlas.ground, cells());
  layWays(atlas, map.ways);
  for (const hex of map.hexes) {
    const site = siteOf(hex, read(hex).site, inView);
    if (site !== undefined) atlas.sites[hexKey(hex)] = site;
  }
  return atlas;
}
