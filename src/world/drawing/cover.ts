import type { Glyph } from "../../base/glyphs";
import type { Point } from "../../base/hex/layout";
import { lightness } from "./colours";
import { type Motif, reachOf } from "./motifs";
import type { Cell } from "./patch";
import type { CellLook, Stamp } from "./pen";
import { jitter } from "./wobble";

/** What stands on a terrain. */
interface Cover {
  /** One that is listed twice is twice as common. With none, it is the terrain's own icon. */
  motifs: Motif[];
  /** How many places a hex has for them. */
  places: 3 | 7;
  /** The share of those places that are filled. */
  full: number;
  /** It is tall enough to be drawn from far off, and to hide a hex's number. */
  tall?: boolean;
}

const wood = (...motifs: Motif[]): Cover => ({ motifs, places: 7, full: 0.9, tall: true });
const heights = (...motifs: Motif[]): Cover => ({ motifs, places: 3, full: 0.92, tall: true });
const open = (full: number, ...motifs: Motif[]): Cover => ({ motifs, places: 3, full });

const WATER = open(0.4, "wave");
const RUINS = { ...wood("walls", "stump", "walls", "rock", "grit"), full: 0.7 };
const WASTE: Motif[] = ["crack", "grit", "scrub", "rock"];
const SNOW = open(0.7, "drift", "drift", "grit");
const STREETS = wood("house");

/** A terrain's icon chooses its cover, so one that a GM adds is drawn as well as the game's own. */
const COVERS: Partial<Record<Glyph, Cover>> = {
  "ancient-ruins": RUINS,
  "broken-wall": RUINS,
  cactus: open(0.75, "cactus", "grit", "rock"),
  "crystal-growth": { ...heights("shards", "shards", "shards", "grit"), full: 0.85 },
  "dead-wood": { ...wood("snag"), full: 0.66 },
  desert: open(0.75, "dune", "dune", "dune", "grit"),
  "earth-crack": open(0.72, ...WASTE, ...WASTE, ...WASTE, "grit", "ribs"),
  "falling-rocks": open(0.95, "rock", "rock", "grit"),
  forest: wood("oak", "oak", "oak", "pine"),
  "frozen-block": SNOW,
  grass: open(0.72, "tuft", "blades"),
  "high-grass": { ...open(0.7, "tuft", "blades"), places: 7 },
  hills: heights("hill", "knolls"),
  "holy-oak": wood("oak"),
  "medieval-gate": STREETS,
  "palm-tree": wood("palm", "palm", "oak"),
  peaks: heights("peak", "horn"),
  "pine-tree": wood("pine"),
  reed: { ...open(0.6, "reeds", "reeds", "pool", "tuft"), places: 7 },
  road: open(0.5, "grit"),
  seagull: open(0.8, "grit", "grit", "blades", "gull"),
  "snowflake-2": SNOW,
  snowing: SNOW,
  "thorny-vine": { ...wood("bramble", "bramble", "bramble", "snag"), full: 0.72 },
  village: STREETS,
  volcano: heights("volcano", "rock", "crack"),
  "water-drop": WATER,
  waves: WATER,
  wheat: open(0.8, "field", "field", "tuft"),
};
const ICONS = open(0.62);

export const isWater = (look: CellLook | undefined) => look !== undefined && COVERS[look.glyph] === WATER;
export const isTall = (look: CellLook) => COVERS[look.glyph]?.tall === true;

const ring = (count: number, radius: number, turn: number): Point[] =>
  Array.from({ length: count }, (_, at) => {
    const angle = turn + (at / count) * Math.PI * 2;
    return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius };
  });

/** Ways of setting out one, three or seven things in a hex. Neighbours differ, so that no rows appear. */
const PLACES = {
  1: [[{ x: 0, y: 0 }]],
  3: [ring(3, 0.45, 0.5), ring(3, 0.45, 1.55), ring(3, 0.45, 1.1)],
  7: [0, 0.35, 0.7].map((turn) => [{ x: 0, y: 0 }, ...ring(6, 0.59, turn)]),
};

/** Sizes, in pixels to a unit, below which a hex has fewer and larger things on it, and then none. */
const [ALL_FROM, FEW_FROM, ONE_FROM] = [19, 11, 8];

const chosen = <Each>(list: readonly Each[], chance: number) =>
  list[Math.floor(Math.abs(chance) * 997) % list.length];

/** What stands in a hex, clear of its site and of the points of its ways. */
export function coverOf(cell: Cell, ways: readonly Point[], size: number): { stamp: Stamp; at: Point }[] {
  const { look } = cell;
  if (look === undefined) return [];
  const { motifs, places, full, tall } = COVERS[look.glyph] ?? ICONS;
  if (size < (tall ? ONE_FROM : FEW_FROM)) return [];
  const count = size >= ALL_FROM ? places : size >= FEW_FROM && places === 7 ? 3 : 1;
  const enlarged = (places / count) ** 0.38;
  // The darker a wood's colour, the thicker it grows.
  const filled = tall && (count === 1 || lightness(look.colour) < 0.4) ? full + 0.14 : full;
  const chance = (salt: number) => jitter(cell.q, cell.r, salt);

  return (chosen(PLACES[count], chance(0)) ?? []).flatMap((place, index) => {
    const salt = index * 5 + 1;
    if (Math.abs(chance(salt)) > filled) return [];
    const stray = tall ? 0.1 : 0.19;
    const [x, y] = [cell.x + place.x + chance(salt + 1) * stray, cell.y + place.y + chance(salt + 2) * stray];
    const motif = chosen(motifs, chance(salt + 3));
    const scale = enlarged * (chance(salt + 4) > 0 ? 1.16 : 0.94);
    const { side, up } = motif === undefined ? { side: 34, up: 0 } : reachOf(motif);
    const isNear = (point: Point, gap: number) => Math.hypot(point.x - x, point.y - y) < gap;
    if (
      (look.marked && isNear(cell, 0.56)) ||
      ways.some((point) => isNear(point, 0.08 + side * scale * 0.0055))
    )
      return [];
    const stamp = {
      colour: look.colour,
      scale,
      ...(motif === undefined ? { glyph: look.glyph } : { motif }),
    };
    // It stands below its place, so that its middle is there.
    return { stamp, at: { x, y: y + up * scale * (tall ? 0.0036 : 0.001) } };
  });
}

/** The commonest thing on a terrain, sized to fill a hex of some `radius`, for a legend. */
export function coverSample(
  glyph: Glyph,
  colour: string,
  centre: Point,
  radius: number,
): { stamp: Stamp; at: Point } {
  const [motif] = COVERS[glyph]?.motifs ?? [];
  if (motif === undefined) return { stamp: { glyph, colour, scale: radius * 2.4 }, at: centre };
  const scale = (radius * 76) / reachOf(motif).side;
  return {
    stamp: { motif, colour, scale },
    at: { x: centre.x, y: centre.y + radius * (COVERS[glyph]?.tall ? 0.42 : 0.2) },
  };
}
