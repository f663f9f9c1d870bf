import { z } from "zod";
import { glyphSchema } from "../../base/glyphs";
import { hexSchema } from "../../base/hex/hex";

export const FAMILIARITY = ["seen", "visited", "explored"] as const;
const familiaritySchema = z.enum(FAMILIARITY);
export type Familiarity = z.infer<typeof familiaritySchema>;

/** What a group has drawn on its own map for one hex. Its fields are listed afresh, so none leaks in. */
export const sightingSchema = z.object({
  familiarity: familiaritySchema,
  terrain: z.string().meta({ pick: "terrains" }),
  road: z.int(),
  trail: z.int(),
  river: z.int(),
  site: z.object({ name: z.string(), glyph: glyphSchema, text: z.string() }).optional(),
});
export type Sighting = z.infer<typeof sightingSchema>;

/** A new sighting of some ground, with none of the ground's other fields. */
export function sightingOf(
  familiarity: Familiarity,
  { terrain, road, trail, river }: Omit<Sighting, "familiarity">,
  site?: Sighting["site"],
): Sighting {
  return site === undefined
    ? { familiarity, terrain, road, trail, river }
    : { familiarity, terrain, road, trail, river, site };
}

export function sameSighting(a: Sighting, b: Sighting): boolean {
  return (
    a.familiarity === b.familiarity &&
    a.terrain === b.terrain &&
    a.road === b.road &&
    a.trail === b.trail &&
    a.river === b.river &&
    a.site?.name === b.site?.name &&
    a.site?.glyph === b.site?.glyph &&
    a.site?.text === b.site?.text
  );
}

/** A hex that a lost group saw, with where it took it to be and what its map had there before. */
export const misfiledSchema = z.object({
  drawnAt: hexSchema,
  truly: hexSchema,
  familiarity: familiaritySchema,
  replaced: sightingSchema.nullable(),
  /** The map had that ground already, and it was left as it was. */
  kept: z.literal(true).optional(),
});
