import { z } from "zod";
import { nameField, switchField } from "../../base/fields";
import { glyphSchema } from "../../base/glyphs";
import { directionTo, distance, type Hex, hexKey, hexSchema } from "../../base/hex/hex";
import { labelOf, layoutSchema, readLabel } from "../../base/hex/layout";
import { noSuch } from "../../base/lookup";
import { type Result, refuse } from "../../base/result";
import { listed, sameName } from "../../base/words";
import type { Stocked } from "../stocking/records";
import { type Layer, readCell, writeCells } from "./chunks";
import type { KeyMemory } from "./key-memory";
import { pictureSchema } from "./picture";

export const MOST_HEXES = 1_000_000;

export const WAYS = ["road", "trail", "river"] as const;
export type Way = (typeof WAYS)[number];

/** One bit for each direction in which the way leaves the hex. */
const exits = z.int().min(0).max(63);

export const groundSchema = z.object({
  terrain: z.string(),
  road: exits,
  trail: exits,
  river: exits,
  /** The name of the region that it lies in. */
  region: z.string().optional(),
});
export type Ground = z.infer<typeof groundSchema>;

/** A site's notes may be a whole dungeon, so they may run far longer than other texts. */
export const LONGEST_NOTE = 1_000_000;
const note = z.string().trim().max(LONGEST_NOTE);
const noteField = (title: string, description: string) =>
  note.default("").meta({ title, description, widget: "text" });

export const siteDetailsSchema = z.strictObject({
  name: nameField(),
  glyph: glyphSchema.default("position-marker"),
  hidden: switchField("Hidden", false, "Found only by exploring its hex."),
  haven: switchField("Settlement", false, "Feeds and shelters those who stay there."),
  seen: noteField("Seen from afar", "Players read this once they see the site."),
  found: noteField("Found by exploring", "Players read this once they explore the hex."),
  secret: noteField("For the GM only", "Link to a hex with [[0102]] or [[its name]]."),
  rumours: note.optional().meta({
    title: "Rumours",
    description:
      "One to a line, with (false) or (half true) after any that is. Players read one when they hear it.",
    widget: "text",
  }),
});

export const siteSchema = siteDetailsSchema.extend({ hex: hexSchema });
export type Site = z.infer<typeof siteSchema>;

export const mapSchema = z.object({
  layout: layoutSchema,
  milesPerHex: z.number().positive(),
  picture: pictureSchema.optional(),
  /** The regions whose names players see, over the parts of them that they know. */
  sharedRegions: z.array(z.string()).optional(),
});

/** The true map. A hex with no ground is off it. `map` is null in a campaign played without one. */
export interface Atlas {
  map: z.infer<typeof mapSchema> | null;
  ground: Layer<Ground>;
  sites: Record<string, Site>;
  /** The hex keys that have been imported onto it, by the names of their files. */
  keys?: Record<string, KeyMemory>;
  /** By hex key, what was rolled for each site that the generator made. */
  stocked?: Record<string, Stocked>;
}

export function noMap(): Atlas {
  return { map: null, ground: {}, sites: {} };
}

export function bareGround(terrain: string): Ground {
  return { terrain, road: 0, trail: 0, river: 0 };
}

export function groundAt(atlas: Atlas, hex: Hex): Ground | undefined {
  return readCell(atlas.ground, hex);
}

export function siteAt(atlas: Atlas, hex: Hex): Site | undefined {
  return atlas.sites[hexKey(hex)];
}

export function leads(ground: Ground, way: Way, direction: number): boolean {
  return (ground[way] & (1 << direction)) !== 0;
}

/** Every choice of ways, by a number that has a bit for each. */
const SETS_OF_WAYS = Array.from({ length: 8 }, (_, bits) => WAYS.filter((_, at) => (bits >> at) & 1));

/** The ways that leave a hex in one direction. */
export function waysLeading(ground: Ground, direction: number): readonly Way[] {
  const bit = (exits: number) => (exits >> direction) & 1;
  return SETS_OF_WAYS[bit(ground.road) + 2 * bit(ground.trail) + 4 * bit(ground.river)] ?? [];
}

function withExit({ terrain, road, trail, river, region }: Ground, way: Way, direction: number): Ground {
  const ground: Ground = { terrain, road, trail, river };
  if (region !== undefined) ground.region = region;
  ground[way] |= 1 << direction;
  return ground;
}

/** Draws ways along lines of hexes. A step between hexes that do not touch is left out. */
export function layWays(atlas: Atlas, lines: Iterable<{ way: Way; hexes: readonly Hex[] }>): void {
  const changed = new Map<string, [Hex, Ground]>();
  const open = (hex: Hex, way: Way, direction: number) => {
    const ground = changed.get(hexKey(hex))?.[1] ?? groundAt(atlas, hex);
    if (ground !== undefined && !leads(ground, way, direction))
      changed.set(hexKey(hex), [hex, withExit(ground, way, direction)]);
  };
  for (const { way, hexes } of lines) {
    let from: Hex | undefined;
    for (const to of hexes) {
      if (from !== undefined && distance(from, to) === 1) {
        open(from, way, directionTo(from, to));
        open(to, way, directionTo(to, from));
      }
      from = to;
    }
  }
  writeCells(atlas.ground, changed.values());
}

export function hexLabel(atlas: Atlas, hex: Hex): string {
  return atlas.map === null ? "" : labelOf(atlas.map.layout, hex);
}

/** "Old mill (0403)", or the number alone. For the GM: it names hidden sites too. */
export function placeName(atlas: Atlas, hex: Hex): string {
  const site = siteAt(atlas, hex);
  return site === undefined ? hexLabel(atlas, hex) : `${site.name} (${hexLabel(atlas, hex)})`;
}

/** Finds a hex by its number or by the name of its site. */
export function findPlace(atlas: Atlas, text: string): Result<Hex> {
  if (atlas.map === null) return refuse("This campaign has no map.");
  const numbered = readLabel(atlas.map.layout, text);
  if (numbered !== undefined && groundAt(atlas, numbered) !== undefined) return numbered;

  const [site, ...others] = Object.values(atlas.sites).filter(({ name }) => sameName(name, text));
  if (site === undefined) {
    if (numbered) return refuse(`Hex ${text} is not on the map.`);
    // The planner's answers may be read out to players, so no hidden site is suggested.
    const known = Object.values(atlas.sites).flatMap(({ name, hidden }) => (hidden ? [] : name));
    return noSuch("site or hex", text, known, 0);
  }
  if (others.length === 0) return { q: site.hex.q, r: site.hex.r };
  const labels = [site, ...others].map(({ hex }) => hexLabel(atlas, hex)).sort();
  return refuse(`"${text}" names hexes ${listed(labels)}. Give the number.`);
}
