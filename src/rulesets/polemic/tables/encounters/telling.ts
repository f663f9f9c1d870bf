import { z } from "zod";
import { choiceField, nameField, pickField } from "../../../../base/fields";
import { type Fits, promptFields } from "../../../../base/prompts";
import { markField, prose, WEATHER_TYPES, whole } from "../fields";

const tellingSchema = z.object({
  text: prose("Read aloud"),
  truth: prose("For the GM only").optional(),
  title: nameField("Title").optional(),
  mark: markField.optional(),
  weathers: z
    .array(choiceField("Weather", WEATHER_TYPES))
    .optional()
    .meta({ title: "Only in these weathers" }),
  fits: promptFields.fits,
});
/** Other words for a square of the grid. They change nothing that it does, but for its mark on the map. */
type Telling = z.infer<typeof tellingSchema>;

export const retellingsSchema = z.record(
  z.string(),
  z.object({ name: nameField(), tellings: z.array(tellingSchema).max(200).meta({ title: "Tellings" }) }),
);
export type Retellings = z.input<typeof retellingsSchema>;

const linesField = (title: string, most: number) =>
  z
    .array(z.object({ text: prose("Read aloud") }))
    .min(1)
    .max(most)
    .meta({ title, widget: "folded" });

const beastSchema = z.object({
  name: nameField(),
  row: whole("Its row of the grid"),
  terrains: z
    .array(pickField("Terrain", "terrains"))
    .default([])
    .meta({ title: "Lives in", description: "With none, it is met anywhere." }),
  creature: promptFields.creature,
  truth: prose("For the GM only").default(""),
  outfield: linesField("Outfield: met, its lair, close by, tracks, traces, far off", 6),
  encamped: linesField("Encamped: met, its lair, close by, traces", 4),
});
export type Beast = z.infer<typeof beastSchema>;

export const bestiarySchema = z.record(z.string(), beastSchema);
export type Bestiary = z.input<typeof bestiarySchema>;

export const lines = (...texts: string[]) => texts.map((text) => ({ text }));

type Particulars = Omit<Telling, "text" | "fits"> & Pick<Fits, "terrains" | "time">;

const told =
  (party: Fits["party"]) =>
  (text: string, { terrains, time, ...more }: Particulars = {}): Telling => {
    const fits = { ...(party && { party }), ...(terrains && { terrains }), ...(time && { time }) };
    return { text, ...more, ...(Object.keys(fits).length > 0 && { fits }) };
  };

export const afoot = told("walking");
export const inCamp = told("camped");
export const either = told(undefined);
