import { z } from "zod";
import { choiceField, diceField, flagField, LONGEST_NAME, LONGEST_TEXT, pickField } from "./fields";
import { type Glyph, glyphSchema } from "./glyphs";
import { byName, remembered } from "./remembered";

// What a table's row may say beyond its result, so that it is ready to run. A row with none of it is a secret.

const phrase = (title: string, description?: string) =>
  z.string().trim().max(LONGEST_NAME).optional().meta({ title, description });
const words = (title: string) =>
  z.string().trim().max(LONGEST_TEXT).optional().meta({ title, widget: "text" });

const shownSchema = z.object({
  title: phrase("Title", "Players can be shown it."),
  glyph: glyphSchema.optional(),
  aloud: words("Read aloud"),
  asWritten: flagField("Read the result itself aloud"),
});

const creatureSchema = z.object({
  number: diceField("How many").optional(),
  temper: z.int().min(-12).max(12).optional().meta({ title: "Added to the roll for mood" }),
  near: flagField("It is already upon them", "Neither distance nor surprise is rolled."),
  stats: words("Stat line"),
  lair: phrase("Word for its lair", "It may come from a nearby site whose name or GM's text has this word."),
  faction: flagField("May belong to the nearest faction"),
});
export type Creature = z.infer<typeof creatureSchema>;

export const TIMES = { day: "By day", night: "By night" };

const fitsSchema = z.object({
  terrains: z.array(pickField("Terrain", "terrains")).optional().meta({ title: "Terrains" }),
  party: choiceField("The party is", { walking: "Walking", camped: "Camped" }).optional(),
  time: choiceField("Time", TIMES).optional(),
});
export type Fits = z.infer<typeof fitsSchema>;

export const promptFields = {
  scene: shownSchema.optional().meta({ title: "What players see", widget: "rare" }),
  creature: creatureSchema.optional().meta({ title: "Creature", widget: "rare" }),
  fits: fitsSchema.optional().meta({ title: "Comes up only when", widget: "rare" }),
};

/** Something to run. Its `text` is the GM's alone unless its scene says otherwise. */
export interface Prompt extends z.infer<z.ZodObject<typeof promptFields>> {
  text: string;
}

/** A short way to write rows: a title, an icon, the words to read aloud, and then what only the GM knows. */
export const promptsFor =
  (fits?: Fits) =>
  (title: string, glyph: Glyph, aloud: string, text: string, creature?: Creature): Prompt => ({
    text,
    scene: { title, glyph, aloud },
    ...(creature && { creature }),
    ...(fits && { fits }),
  });

/** Where and how a party is. What is left out could be either. */
export interface Circumstances {
  terrain: string;
  night?: boolean | undefined;
  camped?: boolean | undefined;
}

export function fitsTime(time: keyof typeof TIMES | undefined, night: boolean | undefined): boolean {
  return time === undefined || night === undefined || night === (time === "night");
}

export function fitsIn({ fits }: Pick<Prompt, "fits">, { terrain, night, camped }: Circumstances): boolean {
  if (fits === undefined) return true;
  const { terrains, party, time } = fits;
  return (
    (!terrains?.length || terrains.includes(terrain)) &&
    (party === undefined || camped === undefined || camped === (party === "camped")) &&
    fitsTime(time, night)
  );
}

const fittingIn = remembered((_rows: object) =>
  byName((_terrain): (readonly Pick<Prompt, "fits">[])[] => []),
);
const caseOf = (value: boolean | undefined) => (value === undefined ? 0 : 1 + Number(value));

/** The rows that fit. They are sorted out once for each terrain, time of day and state of the party. */
export function rowsFitting<Row extends Pick<Prompt, "fits">>(
  rows: readonly Row[],
  where: Circumstances,
): readonly Row[];
export function rowsFitting(rows: readonly Pick<Prompt, "fits">[], where: Circumstances) {
  const known = fittingIn(rows)(where.terrain);
  const at = 3 * caseOf(where.night) + caseOf(where.camped);
  known[at] ??= rows.filter((row) => fitsIn(row, where));
  return known[at];
}
