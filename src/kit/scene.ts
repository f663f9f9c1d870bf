import { z } from "zod";
import { type Glyph, glyphSchema } from "../base/glyphs";
import { hexSchema } from "../base/hex/hex";

/** Something that the GM runs at the table. Players can be shown its title, glyph and `aloud`, and no more. */
export const sceneSchema = z.object({
  kind: z.enum(["encounter", "site", "weather", "fall", "shortage", "date", "rumour", "room"]),
  title: z.string(),
  glyph: z.string().optional(),
  /** Words to read aloud. */
  aloud: z.string().optional(),
  /** Short facts to run it by, such as "120 yards off" or a stat line. */
  details: z.array(z.string()).optional(),
  /** What only the GM knows. It may hold [[links]]. */
  secret: z.string().optional(),
  /** It is only colour, so a run of quiet turns goes on past it. */
  passing: z.boolean().optional(),
  /** Even its title would give something away, so it cannot be shown to players. */
  gmOnly: z.boolean().optional(),
  /** Where it truly is. */
  hex: hexSchema.optional(),
});
export type Scene = z.infer<typeof sceneSchema>;

export function shortageScene(supply: "food" | "water", details?: string[], gone = false): Scene {
  const thirst = gone
    ? "You upend every canteen, and not a drop falls."
    : "You tip the last of the water into one cup, and look at each other.";
  return {
    kind: "shortage",
    title: `Not enough ${supply}`,
    glyph: supply === "food" ? "meal" : "water-drop",
    aloud: supply === "food" ? "You turn out every pack, and it will not go round." : thirst,
    details,
  };
}

const USUAL_GLYPHS: Record<Scene["kind"], Glyph> = {
  encounter: "footprint",
  site: "position-marker",
  weather: "heavy-rain",
  fall: "death-skull",
  shortage: "meal",
  date: "hourglass",
  rumour: "beer-stein",
  room: "dungeon-gate",
};

export const glyphOf = ({ kind, glyph }: Scene): Glyph =>
  glyphSchema.safeParse(glyph).data ?? USUAL_GLYPHS[kind];
