import { z } from "zod";
import { choiceField, nameField, switchField } from "../../base/fields";
import { glyphSchema } from "../../base/glyphs";
import { certain } from "../../base/result";

/** The common words through which imported and generated maps reach any rule set's terrains. */
const LANDFORMS = {
  plains: "Plains",
  desert: "Desert",
  tundra: "Tundra",
  forest: "Forest",
  jungle: "Jungle",
  thicket: "Thicket",
  swamp: "Swamp",
  hills: "Hills",
  mountains: "Mountains",
  volcanic: "Volcanic",
  ruins: "Ruins",
  strange: "Strange",
  water: "Water",
};
export type Landform = keyof typeof LANDFORMS;
export const landformField = choiceField("Landform", LANDFORMS);

/** What every rule set's terrains have. Each adds its own effects. */
export const terrainSchema = z.object({
  name: nameField(),
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, "write a colour like #a08c60")
    .meta({ title: "Colour", widget: "colour" }),
  glyph: glyphSchema,
  impassable: switchField("Impassable without a road or trail"),
  landforms: z.array(landformField).default([]).meta({ title: "Stands in for" }),
});
export type Terrain = z.infer<typeof terrainSchema>;

/** The id of the terrain that stands in for a landform; failing that, the one for plains. A thicket may be a forest. */
export function terrainFor(terrains: Record<string, Terrain>, landform: Landform): string {
  const ids = Object.keys(terrains);
  const standingIn = (wanted: Landform) => ids.find((id) => terrains[id]?.landforms.includes(wanted));
  const like = landform === "thicket" ? standingIn("forest") : undefined;
  return certain(standingIn(landform) ?? like ?? standingIn("plains") ?? ids[0], "a terrain");
}

/** A terrain that a house rule has taken away is played as plains, so the campaign stays whole. */
export function terrainOf<Kind extends Terrain>(terrains: Record<string, Kind>, id: string): Kind {
  return terrains[id] ?? certain(terrains[terrainFor(terrains, "plains")]);
}
