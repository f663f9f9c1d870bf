import { z } from "zod";
import { choiceField, switchField } from "../base/fields";
import { glyphSchema } from "../base/glyphs";
import { hexSchema } from "../base/hex/hex";

// The shared records that the GM writes for players, beside those that play publishes.

export const PIN_KINDS = { pin: "Pin", rumour: "Rumour" };

export const pinSchema = z.object({
  kind: choiceField("Kind", PIN_KINDS).default("pin"),
  text: z.string().trim().min(1, "cannot be empty").max(500).meta({ title: "What players read" }),
  /** Null for a lead that points nowhere in particular. */
  hex: hexSchema.nullable(),
});
export type Pin = z.infer<typeof pinSchema>;

export const displaySchema = z.strictObject({
  map: switchField("Players see their map", true),
  numbers: switchField("Players see hex numbers", true),
});
export type Display = z.infer<typeof displaySchema>;

/** A picture's bytes are in the store, under the start of their hash. */
export const pictureIdSchema = z.string().regex(/^[0-9a-f]{24}$/, "is no picture of this campaign");

export const spotlightSchema = z.object({
  title: z.string(),
  text: z.string(),
  glyph: glyphSchema,
  picture: pictureIdSchema.optional(),
  /** Numbers to set out large, such as the odds of a trip. */
  figures: z.array(z.object({ label: z.string().max(120), value: z.string().max(60) })).max(8),
});
/** What the GM has put on the players' screen in large type. */
export type Spotlight = z.infer<typeof spotlightSchema>;

/** The GM's own picture belongs to a name, so that it comes up whenever something of that name is shown. */
export const illustrationKey = (title: string) => `of ${title.trim().normalize().toLowerCase()}`;
