import { z } from "zod";
import { pickField, switchField } from "../../base/fields";
import type { Glyph } from "../../base/glyphs";
import { changed } from "../news";
import { clickedHexField } from "./charted-weather";

// What games share whose weather is one of their `weathers` at a time, which the GM may choose.

/** All of the `set-weather` command but its summary and its work. */
export const SET_WEATHER = {
  name: "set-weather",
  title: "Set the weather",
  topic: "Weather",
  kind: "edit",
  input: z.strictObject({
    weather: pickField("Weather", "weathers"),
    held: switchField("Hold it until I say otherwise"),
    hex: clickedHexField,
  }),
} as const;

export const weatherChosen = ({ name }: { name: string }, held: boolean) => ({
  title: "Weather",
  gm: `${name}${held ? ", until you change it" : ""}.`,
});

/** The words for a change of weather. `details` say what it does, and weather that `matters` is a scene. */
export function weatherTurnedTo(
  { name, glyph, text }: { name: string; glyph: Glyph; text?: string | undefined },
  details: string[],
  matters: boolean,
) {
  return {
    players: changed("The weather turned to", name),
    gm: details,
    scene: matters ? { kind: "weather" as const, title: name, glyph, aloud: text, details } : undefined,
  };
}
