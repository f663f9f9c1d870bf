import { z } from "zod";
import { type Glyph, glyphSchema } from "../../../base/glyphs";
import type { Catalogue } from "../../../campaign/views/catalogue";
import { ruleIn } from "../session";

/** How a weather is drawn on a chart. */
export interface Look {
  name: string;
  glyph: Glyph;
  colour: string;
}

/** By the id of each weather. */
export type Palette = Record<string, Look>;

const BY_GLYPH: Partial<Record<Glyph, string>> = {
  sun: "#d9d3bd",
  fog: "#949a94",
  "dust-cloud": "#bdb9aa",
  raining: "#86a9b5",
  "heavy-rain": "#6a8fae",
  snowing: "#c9dbe3",
  "heat-haze": "#dba55c",
  sandstorm: "#b8946a",
  "lightning-storm": "#c49f43",
  tornado: "#cc6a53",
  radioactive: "#a9b550",
  acid: "#6fa58a",
  vortex: "#a48bc4",
};
const OTHERS = ["#c7c08a", "#9db87f", "#7fb3a6", "#8ea2cc", "#b493bf", "#d193a0", "#d49a72"];

const weathersSchema = z.record(z.string(), z.object({ name: z.string(), glyph: glyphSchema }));

/** Each weather takes the colour of its icon, unless an earlier one has. */
export function paletteOf(weathers: z.infer<typeof weathersSchema>): Palette {
  const palette: Palette = {};
  let others = 0;
  for (const [id, { name, glyph }] of Object.entries(weathers)) {
    const taken = Object.values(palette).some((look) => look.glyph === glyph);
    const colour = (taken ? undefined : BY_GLYPH[glyph]) ?? OTHERS[others++ % OTHERS.length] ?? "";
    palette[id] = { name, glyph, colour };
  }
  return palette;
}

export const paletteIn = (catalogue: Catalogue) =>
  paletteOf(weathersSchema.parse(ruleIn(catalogue, "weathers")));

export const lookOf = (palette: Palette, id = ""): Look =>
  palette[id] ?? { name: id, glyph: "hazard-sign", colour: "#a3a69c" };
