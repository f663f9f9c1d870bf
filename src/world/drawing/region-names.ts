import { z } from "zod";
import { type Hex, hexSchema, roundHex } from "../../base/hex/hex";
import { sumOf } from "../../base/numbers";
import { remembered } from "../../base/remembered";
import { certain } from "../../base/result";
import type { Atlas, Ground } from "../map/atlas";
import type { Chunk } from "../map/chunk";
import { cellsOf, cornerOf, type Layer, readCell } from "../map/chunks";
import { regionNamer, sameRegion } from "../map/regions";

/** The hexes on which a region's name may be written, the most central first, and how many it has in all. */
export const regionNameSchema = z.object({ name: z.string(), spots: z.array(hexSchema), hexes: z.int() });
export type RegionName = z.infer<typeof regionNameSchema>;

/** Three rings round a region's middle. */
const MOST_SPOTS = 37;

/** One hex of a region, which stands for some `hexes`. */
interface Part {
  name: string;
  hex: Hex;
  hexes: number;
}

/** Joins the parts of each region, largest region first. */
function joinedRegions(parts: Iterable<Part>): RegionName[] {
  const regions = new Map<string, Part[]>();
  for (const part of parts) {
    if (!regions.has(part.name)) regions.set(part.name, []);
    regions.get(part.name)?.push(part);
  }
  return Array.from(regions, ([name, own]) => {
    const hexes = sumOf(own, (part) => part.hexes);
    const mean = (axis: keyof Hex) => sumOf(own, (part) => part.hex[axis] * part.hexes) / hexes;
    const middle = roundHex(mean("q"), mean("r"));
    const gap = (hex: Hex) => {
      const [q, r] = [hex.q - middle.q, hex.r - middle.r];
      return q * q + q * r + r * r;
    };
    const spots = own.map(({ hex }) => hex).sort((a, b) => gap(a) - gap(b));
    return { name, spots: spots.slice(0, MOST_SPOTS), hexes };
  }).sort((a, b) => b.hexes - a.hexes || (a.name < b.name ? -1 : 1));
}

/** Past this many chunks, each stands for its hexes, so that a vast map is not read whole after every change. */
const MOST_READ_WHOLE = 16;

/** The regions in one chunk of ground, among the hexes that are in another. Chunks are never changed in place. */
const regionsIn = remembered((ground: Chunk<Ground>) =>
  remembered((among: Chunk<unknown>) => {
    const hexes = () =>
      [...cellsOf({ "0,0": among })].flatMap(([hex]) => {
        const name = readCell({ "0,0": ground }, hex)?.region;
        return name ? { name, hex, hexes: 1 } : [];
      });
    const joined = joinedRegions(hexes()).map(({ spots, ...part }) => ({ ...part, hex: certain(spots[0]) }));
    return { hexes, joined };
  }),
);

/** The names of a map's regions, each placed among some of its hexes. */
export function regionNames(atlas: Atlas, among: Layer<unknown> = atlas.ground): RegionName[] {
  const chunks = Object.entries(among);
  const named = regionNamer(atlas);
  const parts = chunks.flatMap(([key, chunk]) => {
    const ground = atlas.ground[key];
    if (!ground?.palette.some(({ region }) => region)) return [];
    const { hexes, joined } = regionsIn(ground)(chunk);
    const corner = cornerOf(key);
    return (chunks.length > MOST_READ_WHOLE ? joined : hexes()).map((part) => ({
      ...part,
      name: named(part.name),
      hex: { q: corner.q + part.hex.q, r: corner.r + part.hex.r },
    }));
  });
  return joinedRegions(parts);
}

/** The regions that the GM has shared, placed and sized by the hexes on the players' map alone. */
export function sharedRegionNames(atlas: Atlas, playersMap: () => Layer<unknown>): RegionName[] {
  const shared = atlas.map?.sharedRegions ?? [];
  if (shared.length === 0) return [];
  return regionNames(atlas, playersMap()).filter(({ name }) => shared.some((each) => sameRegion(each, name)));
}

/** A rough measure of how far a region runs across, in units. */
export const spanOf = ({ hexes }: RegionName) => Math.sqrt(hexes) * 1.8;
