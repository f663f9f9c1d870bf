import { createNoise2D } from "simplex-noise";
import { fraction, type Generator, rollDie, seeded } from "../../base/dice/random";
import { distance, type Hex, hexKey } from "../../base/hex/hex";
import { centreOf, hexAt, hexesOf, holds, type Layout, sizeOf } from "../../base/hex/layout";
import { findPath, type StepCost } from "../../base/hex/pathfinding";
import { certain } from "../../base/result";
import { type Atlas, layWays } from "./atlas";
import { blankAtlas } from "./sketch";
import { type Landform, type Terrain, terrainFor } from "./terrain";

const HEXES_TO_A_RIVER = 150;
const MOST_RIVERS = 60;
const SHORTEST_RIVER = 4;
const SAMPLE = 2000;

type Field = (hex: Hex) => number;

function noiseField(layout: Layout, random: Generator, scale: number): Field {
  const noise = createNoise2D(() => fraction(random));
  return (hex) => {
    const { x, y } = centreOf(layout.orientation, hex);
    return noise(x / scale, y / scale) * 0.8 + noise((x / scale) * 2.9 + 40, (y / scale) * 2.9) * 0.2;
  };
}

/** All of a small map, or some hexes of a large one, which would take much memory to list. */
function sampleOf(layout: Layout, random: Generator): Hex[] {
  const { columns, rows } = sizeOf(layout);
  if (columns * rows <= SAMPLE) return [...hexesOf(layout)];
  const { column, row } = layout.first;
  return Array.from({ length: SAMPLE }, () => {
    const place = rollDie(random, columns * rows) - 1;
    return hexAt(layout, { column: column + Math.floor(place / rows), row: row + (place % rows) });
  });
}

/** A field as its rank on the map, from 0 to 1, so that any seed gives a like share of each landform. */
function ranked(field: Field, sample: readonly Hex[]): Field {
  const values = sample.map(field).sort((a, b) => a - b);
  const steps = Array.from({ length: 100 }, (_, at) => values[Math.floor((at * values.length) / 100)] ?? 0);
  return (hex) => {
    const value = field(hex);
    return (
      Math.max(
        steps.findLastIndex((step) => step <= value),
        0,
      ) / 100
    );
  };
}

/** A blight has a strange heart in a scorched ring. Ruins stand where it never reached, and the dampest wood is a thicket. */
function landformOf(height: number, damp: number, blight: number): Landform {
  if (height < 0.07) return "water";
  if (blight >= 0.98) return "strange";
  if (height >= 0.89) return "mountains";
  if (blight >= 0.91) return "volcanic";
  if (blight < 0.08) return "ruins";
  if (height >= 0.78) return "hills";
  if (damp >= 0.94) return "thicket";
  if (damp >= 0.76) return height < 0.3 ? "swamp" : "forest";
  return damp < 0.16 ? "desert" : "plains";
}

/** Each river takes the lowest ground to the nearest water, and ends where it meets another. */
function riversFrom(sources: readonly Hex[], water: readonly Hex[], toil: StepCost): Hex[][] {
  const flowing = new Set(water.map(hexKey));
  return (water.length === 0 ? [] : sources).flatMap((source) => {
    const mouth = water.reduce((a, b) => (distance(b, source) < distance(a, source) ? b : a));
    const course = [source, ...(findPath(source, mouth, toil, 1)?.hexes ?? [])];
    const river = course.slice(0, course.findIndex((hex) => flowing.has(hexKey(hex))) + 1);
    if (river.length < SHORTEST_RIVER) return [];
    for (const hex of river) flowing.add(hexKey(hex));
    return [river];
  });
}

/** Empty country, with its terrain and its rivers. */
export function generateGround(
  layout: Layout,
  milesPerHex: number,
  terrains: Record<string, Terrain>,
  seed: string,
): Atlas {
  const random = seeded(`map/${seed}`);
  const pick = <Item>(items: readonly Item[]) => certain(items[rollDie(random, items.length) - 1]);
  const sample = sampleOf(layout, random);
  const field = (scale: number) => ranked(noiseField(layout, random, scale), sample);
  const [height, damp, blight] = [field(24), field(17), field(15)];
  const heights: Hex[] = [];
  const water: Hex[] = [];
  let land = 0;
  const atlas = blankAtlas(layout, milesPerHex, (hex) => {
    const high = height(hex);
    const form = landformOf(high, damp(hex), blight(hex));
    if (form === "water") water.push(hex);
    else land++;
    if (high >= 0.8) heights.push(hex);
    return terrainFor(terrains, form);
  });
  if (land === 0) return blankAtlas(layout, milesPerHex, () => terrainFor(terrains, "plains"));
  const wantedRivers = heights.length === 0 ? 0 : Math.min(Math.ceil(land / HEXES_TO_A_RIVER), MOST_RIVERS);
  const sources = Array.from({ length: wantedRivers }, () => pick(heights));
  const bends = noiseField(layout, random, 4);
  const downhill: StepCost = (_from, _direction, to) =>
    holds(layout, to) ? 1 + height(to) * 6 + (bends(to) + 1) ** 3 * 3 : Number.POSITIVE_INFINITY;
  const rivers = riversFrom(sources, water, downhill).map((hexes) => ({ way: "river" as const, hexes }));
  layWays(atlas, rivers);
  return atlas;
}
