import { z } from "zod";
import { flagField, nameField, pickField, textField, wholeField } from "../../../base/fields";
import { glyphSchema } from "../../../base/glyphs";
import { CHARTED } from "../../../kit/parts/charted-weather";
import { ownRule } from "../../../kit/rules";

const weatherSchema = z.object({
  name: nameField(),
  glyph: glyphSchema.default("sun"),
  text: textField("Words to read aloud"),
  navigation: wholeField("Added to the Difficulty of navigating", 0, -20, 20),
  survival: wholeField("Added to the Difficulty of Survival Actions", 0, -20, 20),
  trouble: wholeField("Added to the Trouble rating", 0, -5, 5),
  blinding: flagField("It hides the country round them"),
  harsh: z.array(pickField("Hardship", "hardships")).max(50).default([]).meta({ title: "Hardships" }),
});
export type Weather = z.infer<typeof weatherSchema>;

/** The text has no weather. These do nothing until the Bearer draws a chart. */
export const weathers = ownRule("Kinds of weather", CHARTED, z.record(z.string(), weatherSchema), {
  fair: { name: "Fair", glyph: "sun", text: "A pale sun, and shadows that point the right way." },
  overcast: { name: "Overcast", glyph: "dust-cloud", text: "The sky is a lid, and noon looks like evening." },
  rain: {
    name: "Rain",
    glyph: "raining",
    text: "It rains as if it had been told to, and nothing will light.",
    survival: 2,
  },
  fog: {
    name: "Fog",
    glyph: "fog",
    text: "The last in the line cannot see the first. You count each other often.",
    navigation: 3,
    blinding: true,
  },
  sleet: {
    name: "Sleet",
    glyph: "snowing",
    text: "Wet ice comes in sideways, and your cloaks stiffen on one side.",
    harsh: ["cold"],
  },
  storm: {
    name: "Storm",
    glyph: "lightning-storm",
    text: "The wind takes the words from your mouths. Even the wolves have gone to ground.",
    navigation: 2,
    survival: 4,
    trouble: -1,
    harsh: ["cold"],
  },
});
