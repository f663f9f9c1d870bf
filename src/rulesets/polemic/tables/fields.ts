import { z } from "zod";
import { choiceField, diceField, pickField, switchField, wholeField } from "../../../base/fields";
import type { Glyph } from "../../../base/glyphs";
import { promptFields } from "../../../base/prompts";

// The pieces that several of the hexcrawl's tables are made from.

/** The hours in the rule text's watch. */
export const USUAL_WATCH = 4;

export const SEASONS = { spring: "Spring", summer: "Summer", autumn: "Autumn", winter: "Winter" };
export type Season = keyof typeof SEASONS;

export const WEATHER_TYPES = {
  haze: "Haze",
  "acid-rain": "Acid Rain",
  warning: "The Warning",
  "gas-front": "Gas Front",
  clear: "Clear",
  storm: "Storm",
};
export type WeatherType = keyof typeof WEATHER_TYPES;

export const VISIBILITY = { clear: "Clear weather", hazy: "Hazy", rainy: "Rainy", foggy: "Foggy" };
export const MOONS = { bright: "Bright moon", quarter: "Quarter moon", dark: "Dark moon" };

export const ABILITIES = {
  strength: "Strength",
  dexterity: "Dexterity",
  constitution: "Constitution",
  intelligence: "Intelligence",
  wisdom: "Wisdom",
  charisma: "Charisma",
};

export type Ability = keyof typeof ABILITIES;

export const whole = (title: string, least = 0, most = 1000) => z.int().min(least).max(most).meta({ title });
export const modifier = (title: string) => whole(title, -20, 20);
export const prose = (title: string) => z.string().trim().max(2000).meta({ title, widget: "text" });

export function bySeason<Schema extends z.ZodType>(schema: Schema) {
  return z.object({
    spring: schema.meta({ title: SEASONS.spring }),
    summer: schema.meta({ title: SEASONS.summer }),
    autumn: schema.meta({ title: SEASONS.autumn }),
    winter: schema.meta({ title: SEASONS.winter }),
  });
}

const harmSchema = z.object({
  exhaustion: wholeField("Exhaustion", 0, -20, 20),
  damage: diceField("Damage").optional(),
  notches: wholeField("Notches", 0, 0, 20),
  ability: choiceField("Save vs Doom or lose a point of", ABILITIES).optional(),
  on: choiceField("Falls on", {
    everyone: "Everyone",
    someone: "One of them, at random",
    unlucky: "One of them on a d6, or nobody",
  }).default("everyone"),
});
export type Harm = z.infer<typeof harmSchema>;

export const harmField = (title: string) => harmSchema.optional().meta({ title });

export const markField = z.string().trim().max(80).meta({ title: "Marks the map with" });

const cellSchema = z.object({
  text: prose("What happens"),
  scene: promptFields.scene,
  harm: harmField("Harm"),
  miles: wholeField("Miles lost from this watch's travel", 0, 0, 20),
  weather: wholeField("Times more that the weather strikes", 0, -1, 3),
  mark: markField.default(""),
  shelter: switchField("Makes the hex a Shielded Camp"),
  rations: wholeField("Rations found or lost", 0, -100, 100),
  fits: promptFields.fits.meta({ title: "Its own words are used only when", widget: "rare" }),
  retold: pickField("Retold from", "retellings").optional().meta({
    title: "Retold from",
    pick: "retellings",
    description:
      "Other words, for when its own do not fit or have come up lately. With none, its own are always used.",
  }),
});
/** One square of the encounter grid. */
export type Cell = z.infer<typeof cellSchema>;
export type CellInput = z.input<typeof cellSchema>;

/** A square that does nothing by itself, as with any creature. */
export const BLANK_CELL = cellSchema.parse({ text: "" });

export const WALKING = { party: "walking" } as const;

/** Cells whose words hide nothing, unless they have others for the players. */
export const toReadAloud = (cells: CellInput[]) =>
  cells.map((cell): CellInput => ({ scene: { asWritten: true }, ...cell }));

export const cellsField = (title: string) =>
  z
    .array(cellSchema)
    .max(12)
    .meta({
      title,
      widget: "folded",
      rolledOn: { Outfield: "encounters.outfield", Encamped: "encounters.encamped" },
      mayMiss: true,
    });

export const ACTIVITY_GLYPHS: Record<string, Glyph> = {
  travel: "walking-boot",
  retrace: "trail",
  explore: "magnifying-glass",
  forage: "berries-bowl",
  "set-camp": "camping-tent",
  cook: "cooking-pot",
  forecast: "spyglass",
  repair: "cartwheel",
  rest: "night-sleep",
};
