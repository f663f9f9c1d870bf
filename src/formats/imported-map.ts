import { type Hex, hexKey } from "../core/hex/hex";
import type { Layout } from "../core/hex/layout";
import { type Atlas, bareGround, layWays, type Site, siteSchema, type Way } from "../core/map/atlas";
import { writeCells } from "../core/map/chunks";
import { type Terrain, terrainFor } from "../core/map/terrain";
import { type Result, refuse } from "../core/refusal";
import { capitalised, sameName } from "../core/words";
import { type Reading, readTerrainWords } from "./terrain-words";

export interface ImportedHex extends Hex {
  /** The hex's number as its owner knows it. */
  label: string;
  /** The file's own wording. */
  sourceTerrain: string;
  name?: string;
  notes?: string;
}

/** A map as another tool wrote it, before it is matched to a rule set. */
export interface ImportedMap {
  layout: Layout;
  hexes: ImportedHex[];
  ways: { way: Way; hexes: Hex[] }[];
  warnings: string[];
}

export interface TerrainMatch {
  /** The file's word. */
  word: string;
  terrain: string;
  hexes: number;
  /** False if the word meant nothing, and the terrain is only the rule set's plainest. */
  recognised: boolean;
}

/** A large map repeats a few wordings many times. */
function reader(): (hex: ImportedHex) => Reading {
  const readings = new Map<string, Reading>();
  return ({ sourceTerrain }) => {
    const reading = readings.get(sourceTerrain) ?? readTerrainWords(sourceTerrain.split(/\s+/));
    readings.set(sourceTerrain, reading);
    return reading;
  };
}

/** The best terrain of a rule set for each word of the file, commonest first. */
export function matchTerrains(map: ImportedMap, terrains: Record<string, Terrain>): TerrainMatch[] {
  const read = reader();
  const matches = new Map<string, TerrainMatch>();
  for (const hex of map.hexes) {
    const { word, landform } = read(hex);
    let match = matches.get(word);
    if (match === undefined) {
      const named = Object.keys(terrains).find(
        (id) => id === word || sameName(terrains[id]?.name ?? id, word),
      );
      const terrain = named ?? terrainFor(terrains, landform ?? "plains");
      match = { word, terrain, hexes: 0, recognised: (named ?? landform) !== undefined };
      matches.set(word, match);
    }
    match.hexes += 1;
  }
  return [...matches.values()].sort((a, b) => b.hexes - a.hexes);
}

/** Whatever a file names may be a secret, so every site starts hidden. */
function siteOf({ q, r, name, notes = "" }: ImportedHex, { site }: Reading): Site | undefined {
  const title = name ?? (site && capitalised(site.word.replace(/[-_]/g, " ")));
  if (title === undefined && notes === "") return undefined;
  const short = (title ?? "Notes").slice(0, 80);
  const secret = [short === (title ?? short) ? "" : title, notes].filter(Boolean).join("\n").slice(0, 10_000);
  return siteSchema.parse({
    hex: { q, r },
    name: short,
    glyph: site?.glyph,
    haven: site?.haven,
    hidden: true,
    secret,
  });
}

/** `chosen` puts the GM's own terrain in place of the best match for a word. */
export function atlasOf(
  map: ImportedMap,
  terrains: Record<string, Terrain>,
  milesPerHex: number,
  chosen: Readonly<Record<string, string>> = {},
): Result<Atlas> {
  const unknown = Object.values(chosen).find((id) => !Object.hasOwn(terrains, id));
  if (unknown !== undefined)
    return refuse(`There is no terrain "${unknown}". There is ${Object.keys(terrains).join(", ")}.`);
  const terrainOfWord = new Map([
    ...matchTerrains(map, terrains).map(({ word, terrain }) => [word, terrain] as const),
    ...Object.entries(chosen),
  ]);

  const read = reader();
  const atlas: Atlas = { map: { layout: map.layout, milesPerHex }, ground: {}, sites: {} };
  writeCells(
    atlas.ground,
    map.hexes.map((hex) => [hex, bareGround(terrainOfWord.get(read(hex).word) ?? "")] as const),
  );
  layWays(atlas, map.ways);
  for (const hex of map.hexes) {
    const site = siteOf(hex, read(hex));
    if (site !== undefined) atlas.sites[hexKey(hex)] = site;
  }
  return atlas;
}

/** A warning, if the file has terrain words that mean nothing to any rule set. */
export function unrecognisedWords(map: ImportedMap): string[] {
  const read = reader();
  const words = new Set(
    map.hexes.map(read).flatMap(({ word, landform }) => (landform === undefined ? word || "(none)" : [])),
  );
  return words.size === 0
    ? []
    : [`Unknown terrain, taken as open ground unless matched: ${[...words].slice(0, 20).join(", ")}.`];
}
