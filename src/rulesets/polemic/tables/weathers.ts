import { z } from "zod";
import { choiceField, nameField, switchField, wholeField } from "../../../base/fields";
import { glyphSchema } from "../../../base/glyphs";
import { certain } from "../../../base/result";
import { chartSchema } from "../../../kit/parts/weather-chart";
import { ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import {
  bySeason,
  harmField,
  prose,
  type Season,
  VISIBILITY,
  WEATHER_TYPES,
  type WeatherType,
} from "./fields";

const weatherSchema = z.object({
  name: nameField(),
  type: choiceField("Type", WEATHER_TYPES),
  glyph: glyphSchema,
  visibility: choiceField("Visibility", VISIBILITY),
  effect: harmField("Effect, on all who are out in it"),
  exposure: harmField("Exposure, without gear and mask"),
  heat: wholeField("Exhaustion for those in heavy gear", 0, 0, 20),
  lethal: switchField("Kills outside a Shielded Camp"),
  aloud: prose("Read aloud when it arrives").default(""),
  conditions: prose("Encounter conditions").default(""),
});
export type Weather = z.infer<typeof weatherSchema>;
type WeatherInput = z.input<typeof weatherSchema>;

const BITE = { notches: 1, on: "unlucky" } as const;
const COUGH = { exhaustion: 1, ability: "constitution" } as const;

/** Spring sets the standard, and each other season varies it. */
const SPRING: Record<WeatherType, Omit<WeatherInput, "type">> = {
  haze: {
    name: "Haze",
    aloud: "A yellow murk comes up out of the ground, and your eyes begin to run.",
    glyph: "fog",
    visibility: "hazy",
    effect: { exhaustion: 1 },
    exposure: { damage: "1d2" },
    conditions: "Streaming eyes give −2 to hit at medium range or beyond.",
  },
  "acid-rain": {
    name: "Acid Rain",
    aloud: "The first drops land, and each one smokes.",
    glyph: "acid",
    visibility: "rainy",
    effect: BITE,
    exposure: { damage: "1d4" },
    conditions: "Flames go out, and a fumble Notches the weapon.",
  },
  warning: {
    name: "The Warning",
    aloud:
      "The air goes tight and still. Lightning walks along the horizon, and every buckle begins to sing.",
    glyph: "lightning-storm",
    visibility: "hazy",
    conditions: "When metal strikes metal, lightning deals 2d6 damage to both fighters.",
  },
  "gas-front": {
    name: "Gas Front",
    aloud:
      "A green wall stands across the world, from the ground to the clouds. It makes no sound, and it is getting taller.",
    glyph: "poison-cloud",
    visibility: "foggy",
    lethal: true,
    conditions: "Sight ends at ten feet. Any wound opens the gear: Save vs Doom or die.",
  },
  clear: {
    name: "Clear",
    aloud: "The murk tears, and there is the sky, just where it used to be.",
    glyph: "sun",
    visibility: "clear",
    effect: { exhaustion: -1 },
    conditions: "Nobody is surprised in the open.",
  },
  storm: {
    name: "Chokestorm",
    aloud: "The wind gets up, thick and brown, and pushes itself down your filters.",
    glyph: "tornado",
    visibility: "foggy",
    effect: { exhaustion: 2 },
    exposure: COUGH,
    conditions: "Half speed, no missile fire, and speech carries five feet.",
  },
};

const VARIANTS: Record<Season, Partial<Record<WeatherType, Partial<WeatherInput>>>> = {
  spring: {},
  summer: {
    haze: {
      name: "Swelter",
      aloud: "The murk heats like a pan. Sweat fills your masks to the chin.",
      glyph: "heat-haze",
      heat: 1,
      conditions: "The swimming air gives −2 to hit with any missile.",
    },
    "acid-rain": {
      name: "Scalding Rain",
      aloud: "It begins to rain, as hot as tea.",
      heat: 1,
      exposure: { damage: "1d6" },
      conditions: "Steam hides all beyond thirty feet, and a fumble Notches the weapon.",
    },
    warning: {
      name: "The Dry Warning",
      aloud: "Sparks crawl in the dust, and lightning cracks from a sky with no cloud in it.",
      conditions:
        "When metal strikes metal, lightning deals 2d6 damage to both fighters and fires the ground.",
    },
    "gas-front": { name: "Boiling Front", aloud: "A green wall is coming, heaving and bubbling like a pot." },
    clear: {
      name: "Glare",
      aloud: "The sky is bare and white, and there is no shade left in the world.",
      effect: undefined,
      heat: 1,
      conditions: "Whoever faces the sun has −2 to hit.",
    },
    storm: {
      name: "Cinderstorm",
      aloud: "The wind turns black, with red specks in it.",
      glyph: "sandstorm",
      heat: 1,
      conditions: "Half speed and no missile fire. Oil and powder catch light on a 1 in 6 each round.",
    },
  },
  autumn: {
    haze: {
      name: "Hissing Rain",
      aloud: "A fine rain sets in, with a noise like a long breath through the teeth.",
      glyph: "raining",
      visibility: "rainy",
      conditions: "The hiss covers all footsteps, so surprise is 1 in 6 likelier for both sides.",
    },
    "acid-rain": {
      name: "Acid Rainstorm",
      aloud: "The clouds let go all at once, and the ground begins to froth.",
      glyph: "heavy-rain",
      exposure: { damage: "1d6" },
    },
    warning: {
      name: "The Wet Warning",
      aloud: "Thunder rolls, and blue light runs from puddle to puddle.",
      conditions: "When metal strikes metal, lightning deals 1d6 damage to all within ten feet.",
    },
    "gas-front": {
      name: "Creeping Front",
      aloud: "Something green is coming along the ground, filling the ditches first.",
    },
    clear: {
      name: "Lull",
      aloud: "The rain stops. Everything drips.",
      conditions: "In the deep mud, whoever charges or flees falls on a 1 in 6.",
    },
    storm: {
      name: "Rotgale",
      aloud: "A wet wind rises, furry with spores, and smelling of cellars.",
      exposure: { exhaustion: 1, ability: "wisdom" },
      conditions: "Half speed and no missile fire. Spores fester in any wound left unwashed.",
    },
  },
  winter: {
    haze: {
      name: "Rime Haze",
      aloud: "A freezing murk settles, and grows yellow whiskers on everything.",
      conditions: "Frosted lenses give −2 to hit until a round is spent wiping them.",
    },
    "acid-rain": {
      name: "Acid Sleet",
      aloud: "Sleet begins to fall. It burns first, and is cold afterwards.",
      conditions: "On the glazed ground, a fumble means a fall, and Notches the weapon.",
    },
    warning: {
      name: "Thundersnow",
      aloud: "Snow is falling, lit violet from within, and each flake snaps as it lands.",
    },
    "gas-front": {
      name: "Frozen Front",
      aloud: "A green wall comes over the horizon, slows, creaks, and sinks into the ground as ice.",
      glyph: "frozen-block",
      visibility: "hazy",
      lethal: false,
      conditions:
        "The gas lies in the ground as green ice. Whoever digs, falls hard or lights a bare fire must Save vs Doom or die.",
    },
    clear: {
      name: "Hard Frost",
      aloud: "The sky clears, and the cold comes down like a lid.",
      effect: undefined,
      conditions: "Every sound carries a mile, and tracks last for days.",
    },
    storm: {
      name: "Needle Blizzard",
      aloud: "The wind rises to a scream, and the snow comes level, point first.",
      glyph: "snowing",
      exposure: { damage: "1d6", ability: "dexterity" },
    },
  },
};

const LETTERS: Record<string, WeatherType> = {
  H: "haze",
  A: "acid-rain",
  W: "warning",
  G: "gas-front",
  C: "clear",
  S: "storm",
};

export const FAIR_WEATHER = weatherSchema.parse({ ...SPRING.clear, type: "clear" });

/** What stands in for the weather at a table that plays without it. */
export const NO_WEATHER = weatherSchema.parse({
  name: "No weather",
  type: "clear",
  glyph: "sun",
  visibility: "clear",
});

export const weathersRule = ownRule(
  "Weather",
  RULINGS.seasonalWeather,
  z.record(z.string(), weatherSchema),
  Object.fromEntries(
    Object.entries(VARIANTS).flatMap(([season, variants]) =>
      Object.values(LETTERS).map((type) => [
        `${season}-${type}`,
        { ...SPRING[type], ...variants[type], type },
      ]),
    ),
  ),
);

/** Columns from west to east, each from north to south. An x marks a hex whose outer edges hold the marker. */
function chart(season: Season, columns: string) {
  const hexes = columns.split(/[ |]+/).map((mark) => ({
    weather: `${season}-${certain(LETTERS[mark.charAt(0)])}`,
    holds: mark.endsWith("x"),
  }));
  return Object.fromEntries(hexes.map((hex, index) => [index + 1, hex]));
}

export const chartsRule = ownRule("Weather charts", RULINGS.weatherChart, bySeason(chartSchema), {
  spring: chart("spring", "Sx Sx A  | Sx H A Cx | Hx H H H A  | H W W H | G  Wx H"),
  summer: chart("summer", "Cx Cx Cx | Cx C C Ax | Sx H C H Ax | W W W H | Gx W G"),
  autumn: chart("autumn", "Ax Ax Hx | Hx A H Ax | Sx H A A C  | W W W A | G  W Gx"),
  winter: chart("winter", "Sx Sx Hx | Sx S H Ax | Hx H H A Cx | W W W H | Gx W G"),
});
