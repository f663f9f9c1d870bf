import { z } from "zod";
import { type Hex, hexSchema, roundHex } from "../../base/hex/hex";
import { certain } from "../../base/result";
import type { Atlas, Ground } from "../map/atlas";
import { type Chunk, cellsOf } from "../map/chunks";
import { regionNamer } from "../map/regions";

/** Where a region's name is written, and how many hexes it has to spread over. */
export const regionNameSchema = z.object({ name: z.string(), hex: hexSchema, hexes: z.int() });
export type RegionName = z.infer<typeof regionNameSchema>;

/** Joins the parts of each region, largest region first. Its name goes on the part that is nearest its middle. */
export function joinedRegions(parts: Iterable<RegionName>): RegionName[] {
  const regions = new Map<string, RegionName[]>();
  for (const part of parts) {
    if (!regions.has(part.name)) regions.set(part.name, []);
    regions.get(part.name)?.push(part);
  }
  return Array.from(regions, ([name, own]) => {
    const hexes = own.reduce((sum, part) => sum + part.hexes, 0);
    const mean = (axis: keyof Hex) => own.reduce((sum, part) => sum + part.hex[axis] * part.hexes, 0) / hexes;
    const middle = roundHex(mean("q"), mean("r"));
    const gap = ({ hex }: RegionName) => {
      const [q, r] = [hex.q - middle.q, hex.r - middle.r];
      return q * q + q * r + r * r;
    };
    const { hex } = own.reduce((best, part) => (gap(part) < gap(best) ? part : best), certain(own[0]));
    return { name, hex: { q: hex.q, r: hex.r }, hexes };
  }).sort((a, b) => b.hexes - a.hexes || (a.name < b.name ? -1 : 1));
}

/** Past this many chunks, each stands for its hexes, so that a vast map is not read whole after every stroke. */
const MOST_READ_WHOLE = 64;
const chunkRegions = new WeakMap<Chunk<Ground>, RegionName[]>();

/** The names of the true map's regions. */
export function regionNames(atlas: Atlas): RegionName[] {
  const chunks = Object.entries(atlas.ground).filter(([, { palette }]) =>
    palette.some(({ region }) => region),
  );
  const hexesIn = (key: string, chunk: Chunk<Ground>) =>
    [...cellsOf({ [key]: chunk })].flatMap(([hex, { region }]) =>
      region ? { name: region, hex, hexes: 1 } : [],
    );
  const parts = chunks.flatMap(([key, chunk]) => {
    if (chunks.length <= MOST_READ_WHOLE) return hexesIn(key, chunk);
    const joined = chunkRegions.get(chunk) ?? joinedRegions(hexesIn(key, chunk));
    chunkRegions.set(chunk, joined);
    return joined;
  });
  const named = regionNamer(atlas);
  return joinedRegions(parts.map((part) => ({ ...part, name: named(part.name) })));
}

/** A rough measure of how far a region runs across, in units. */
export const spanOf = ({ hexes }: RegionName) => Math.sqrt(hexes) * 1.8;
