import type { z } from "zod";
import type { terrainSchema } from "../../../world/map/terrain";

// How the presets' terrains and weathers look. Each preset adds its own names and numbers.

export const LAND = {
  plains: { colour: "#a9b56c", glyph: "grass", landforms: ["plains", "ruins", "strange"] },
  fields: { colour: "#c2c07a", glyph: "wheat" },
  coast: { colour: "#c9c192", glyph: "seagull", encounters: "coast" },
  desert: { colour: "#d9bd7f", glyph: "desert", landforms: ["desert"] },
  snow: { colour: "#d3dde0", glyph: "snowflake-2", landforms: ["tundra"] },
  woods: { colour: "#6d9a5b", glyph: "forest", landforms: ["forest"] },
  jungle: { colour: "#3f7a4e", glyph: "palm-tree", landforms: ["jungle"] },
  hills: { colour: "#b29a66", glyph: "hills", landforms: ["hills"] },
  mountains: { colour: "#8f8a86", glyph: "peaks", landforms: ["mountains", "volcanic"] },
  swamp: { colour: "#66806a", glyph: "reed", landforms: ["swamp"] },
  waste: { colour: "#9c8470", glyph: "earth-crack", landforms: ["desert"] },
  caves: { colour: "#5c566b", glyph: "cave-entrance", encounters: "caves" },
  town: { colour: "#a79a94", glyph: "village", encounters: "streets" },
  water: { colour: "#5b8fb0", glyph: "waves", landforms: ["water"], afloat: true },
} satisfies Record<
  string,
  Omit<z.input<typeof terrainSchema>, "name"> & { afloat?: boolean; encounters?: string }
>;

export const SKY = {
  clear: { glyph: "sun", text: "The sky is clear from edge to edge." },
  cloud: { glyph: "fog", text: "Low cloud, and a flat grey light." },
  rain: { glyph: "raining", text: "A thin rain sets in, and finds every seam." },
  downpour: { glyph: "heavy-rain", text: "The rain comes down in ropes, and the ground turns to paste." },
  storm: {
    glyph: "lightning-storm",
    text: "The wind gets up, the sky goes black, and the first thunder rolls.",
  },
  heat: { glyph: "heat-haze", text: "By mid-morning the air shakes with heat." },
  snow: { glyph: "snowing", text: "Snow has fallen all night, and is falling still." },
  ruin: { glyph: "tornado", text: "Nothing can stand upright in this. Trees are coming down." },
} as const;

/** A weather table with a face of the die for each entry. */
export const byFace = (...weathers: string[]) =>
  weathers
    .map((weather, at) => ({ upTo: at + 1, weather }))
    .filter(({ weather, upTo }) => weathers[upTo] !== weather);
