import { keysOf } from "../base/fields";
import type { Glyph } from "../base/glyphs";
import type { Landform } from "../world/map/terrain";

/** Earlier landforms win, so "forest-mountain" is mountains and "fir-hill" is hills. */
const ICON_WORDS: Record<Exclude<Landform, "thicket">, string> = {
  volcanic: "volcano volcanic lava",
  mountains: "mountain mountainous peak alpine",
  hills: "hill hilly foothill highland badland canyon",
  swamp: "swamp swampy marsh marshy marshland wetland mire bog fen moor",
  jungle: "jungle rainforest",
  forest: "forest forested tree fir wood wooded woodland taiga",
  desert: "desert dune cactus oasis",
  tundra: "tundra ice snow snowfield glacier arctic",
  strange: "zone poisoned blight",
  water: "lake sea fin river reef shoal",
  ruins: "rubble",
  plains:
    "clear open lowland grass grassy grassland plain field farmland bush brushland shrubland steppe savanna prairie meadow heath scrub pasture farm cultivated grazing beach barren coast coastal island waste wasteland",
};

/** A background colour says less than an icon drawn on it. Water and ocean are colours. */
const COLOUR_WORDS: Partial<Record<Landform, string>> = {
  water: "water ocean blue",
  mountains: "white rock",
  hills: "grey gray light-grey light-gray",
  swamp: "blue-green dark-grey dark-gray",
  forest: "green dark-green",
  desert: "sand dust",
  plains: "light-green soil light-soil dark-soil default",
};

interface SiteKind {
  glyph: Glyph;
  haven: boolean;
  /** The land round a site that is all that its hex names. */
  landform?: Landform;
}

const SITE_WORDS: [string, SiteKind][] = [
  ["ruin ruined", { glyph: "ancient-ruins", haven: false, landform: "ruins" }],
  ["city capital", { glyph: "village", haven: true, landform: "ruins" }],
  ["thorp settlement village town house hamlet", { glyph: "village", haven: true }],
  ["castle keep fort fortress stronghold", { glyph: "castle", haven: false }],
  ["tower", { glyph: "watchtower", haven: false }],
  ["cave cavern dungeon", { glyph: "cave-entrance", haven: false }],
  ["mine", { glyph: "gold-mine", haven: false }],
  ["shrine church cathedral monastery temple law chaos", { glyph: "church", haven: false }],
  ["pyramid needle", { glyph: "obelisk", haven: false }],
];

/** "Fir_Mountains2" is "fir" and "mountain". */
function stems(word: string): string[] {
  return word
    .toLowerCase()
    .split(/[^a-z]+/)
    .flatMap((part) => [part, part.replace(/s$/, ""), part.replace(/es$/, "")]);
}

export function mentions(word: string, list: string): boolean {
  return stems(word).some((stem) => stem !== "" && list.split(" ").includes(stem));
}

/** Words that a GM puts beside a terrain without making a name of it. */
const QUALIFIERS =
  "and or with a dense light heavy thick thin sparse rolling rocky sandy low high flat broken rough deep shallow frozen salt pine evergreen deciduous mixed terrain ground country land road trail";

const TERRAIN_WORDS = new Set([...Object.values(ICON_WORDS), "water"].flatMap((list) => list.split(" ")));

/** Whether a phrase such as "Rolling hills, road" is a terrain and nothing more. "Black Forest" is a name. */
export function isOnlyTerrain(phrase: string): boolean {
  const words = phrase.split(/[\s,/&+-]+/, 20).filter(Boolean);
  const isTerrain = (word: string) => stems(word).some((stem) => TERRAIN_WORDS.has(stem));
  return words.every((word) => isTerrain(word) || mentions(word, QUALIFIERS)) && words.some(isTerrain);
}

export interface Reading {
  /** The word that settles the terrain. Hexes that share it are matched to a terrain together. */
  word: string;
  landform: Landform | undefined;
  site: (SiteKind & { word: string }) | undefined;
}

/** Makes what it can of the words that another tool or a GM has put on a hex. */
export function readTerrainWords(words: readonly string[]): Reading {
  const [site] = SITE_WORDS.flatMap(([list, kind]) =>
    words.filter((word) => mentions(word, list)).map((word) => ({ ...kind, word })),
  );
  const landforms = keysOf(ICON_WORDS);
  const icons = landforms.flatMap((landform) =>
    words.filter((word) => mentions(word, ICON_WORDS[landform])).map((word) => ({ word, landform })),
  );
  const colours = landforms.flatMap((landform) =>
    words
      .filter((word) => COLOUR_WORDS[landform]?.split(" ").includes(word.toLowerCase()))
      .map((word) => ({ word, landform })),
  );
  const best = icons[0] ?? colours[0] ?? (site && { word: site.word, landform: site.landform ?? "plains" });
  return { word: (best?.word ?? words[0] ?? "").toLowerCase(), landform: best?.landform, site };
}
