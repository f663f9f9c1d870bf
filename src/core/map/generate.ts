import { createNoise2D } from "simplex-noise";
import { fraction, type Generator, rollDie, seeded } from "../dice/random";
import type { Glyph } from "../glyphs";
import { DIRECTIONS, distance, type Hex, hexKey, neighbour } from "../hex/hex";
import { centreOf, hexAt, hexesOf, type Layout } from "../hex/layout";
import { findPath } from "../hex/pathfinding";
import { certain } from "../refusal";
import { type Atlas, layWays, siteSchema } from "./atlas";
import { blankAtlas } from "./sketch";
import { type Landform, type Terrain, terrainFor } from "./terrain";

const FIRST_HALVES = [
  "Ash",
  "Bitter",
  "Cinder",
  "Dun",
  "Gaunt",
  "Hollow",
  "Mire",
  "Rook",
  "Salt",
  "Tallow",
  "Wether",
];
const TOWN_ENDINGS = ["ford", "gate", "stead", "well", "cross", "hithe"];
const SITE_KINDS: [string, Glyph][] = [
  ["Tower", "watchtower"],
  ["Diggings", "gold-mine"],
  ["Caves", "cave-entrance"],
  ["Stones", "obelisk"],
  ["Ruin", "ancient-ruins"],
  ["Cistern", "well"],
  ["Chapel", "church"],
];
const HEXES_TO_A_SITE = 50;
const MOST_SITES = 60;
const SITES_TO_A_TOWN = 5;

type Field = (hex: Hex) => number;

function noiseField(layout: Layout, random: Generator, scale: number): Field {
  const noise = createNoise2D(() => fraction(random));
  return (hex) => {
    const { x, y } = centreOf(layout.orientation, hex);
    return noise(x / scale, y / scale) * 0.72 + noise((x / scale) * 2.9 + 40, (y / scale) * 2.9) * 0.28;
  };
}

function landformOf(height: number, damp: number, blight: number): Landform {
  if (height < -0.62) return "water";
  if (height > 0.55) return blight > 0.45 ? "volcanic" : "mountains";
  if (height > 0.36) return "hills";
  if (blight > 0.66) return "strange";
  if (blight < -0.55) return "ruins";
  if (damp > 0.3) return height < -0.3 ? "swamp" : "forest";
  return damp < -0.5 ? "desert" : "plains";
}

function riverFrom(source: Hex, height: Field, landform: (hex: Hex) => Landform): Hex[] {
  const course = [source];
  for (let hex = source; landform(hex) !== "water"; course.push(hex)) {
    const around = DIRECTIONS.map((direction) => neighbour(hex, direction));
    const lowest = around.reduce((a, b) => (height(b) < height(a) ? b : a));
    if (height(lowest) >= height(hex)) break;
    hex = lowest;
  }
  return course;
}

/** Country with towns, roads, rivers and sites. The first site is the town nearest the middle. */
export function generateAtlas(
  layout: Layout,
  milesPerHex: number,
  terrains: Record<string, Terrain>,
  seed: string,
): Atlas {
  const random = seeded(`map/${seed}`);
  const pick = <Item>(items: readonly Item[]) => certain(items[rollDie(random, items.length) - 1]);
  const height = noiseField(layout, random, 22);
  const damp = noiseField(layout, random, 15);
  const blight = noiseField(layout, random, 12);
  const landform = (hex: Hex) => landformOf(height(hex), damp(hex), blight(hex));
  const atlas = blankAtlas(layout, milesPerHex, (hex) => terrainFor(terrains, landform(hex)));

  const land = [...hexesOf(layout)].filter((hex) => landform(hex) !== "water");
  if (land.length === 0) return blankAtlas(layout, milesPerHex, () => terrainFor(terrains, "plains"));
  const middle = hexAt(layout, { column: layout.last.column >> 1, row: layout.last.row >> 1 });
  const remoteness = (hex: Hex) => distance(hex, middle) + (landform(hex) === "plains" ? 0 : 4);
  const places = [land.reduce((a, b) => (remoteness(b) < remoteness(a) ? b : a))];
  const wanted = Math.min(Math.ceil(land.length / HEXES_TO_A_SITE), MOST_SITES);
  for (let tries = 0; places.length < wanted && tries < wanted * 20; tries++) {
    const hex = pick(land);
    if (places.every((other) => distance(other, hex) > 3)) places.push(hex);
  }

  const taken = new Set<string>();
  const towns: Hex[] = [];
  places.forEach((hex, index) => {
    const haven = index % SITES_TO_A_TOWN === 0;
    const [kind, glyph] = haven ? ["", "village"] : pick(SITE_KINDS);
    let name = "";
    while (name === "" || taken.has(name)) {
      name = haven
        ? pick(FIRST_HALVES) + pick(TOWN_ENDINGS)
        : `${pick(FIRST_HALVES)} ${pick([kind, `Old ${kind}`])}`;
    }
    taken.add(name);
    atlas.sites[hexKey(hex)] = siteSchema.parse({
      hex,
      name,
      glyph,
      haven,
      hidden: !haven && index % 2 === 0,
    });
    if (haven) towns.push(hex);
  });

  const dry = new Set(land.map(hexKey));
  const toil = (_from: Hex, _direction: number, to: Hex) =>
    dry.has(hexKey(to)) ? 1 + Math.max(height(to), 0) * 8 : Number.POSITIVE_INFINITY;
  const roads = towns.slice(1).map((town, index) => {
    const nearest = towns
      .slice(0, index + 1)
      .reduce((a, b) => (distance(b, town) < distance(a, town) ? b : a));
    return { way: "road" as const, hexes: [town, ...(findPath(town, nearest, toil, 1)?.hexes ?? [])] };
  });
  const sources = land.filter((hex) => landform(hex) === "hills" && fraction(random) < 0.06);
  const rivers = sources.map((source) => ({
    way: "river" as const,
    hexes: riverFrom(source, height, landform),
  }));
  layWays(atlas, [...roads, ...rivers.filter(({ hexes }) => hexes.length > 3)]);
  return atlas;
}
