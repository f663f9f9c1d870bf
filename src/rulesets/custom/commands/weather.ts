import { z } from "zod";
import { pickField, switchField } from "../../../base/fields";
import { lookup } from "../../../base/lookup";
import { refuse } from "../../../base/result";
import { command } from "../../../kit/command";
import { edited } from "../../../kit/events";
import { clickedHexField, markerFor } from "../../../kit/parts/charted-weather";
import { rowsIn } from "../../../kit/trips";
import { chartOf } from "../procedure/time";
import type { CustomGame } from "../schemas";
import { announce } from "../weather/weather";

export const setWeather = command({
  name: "set-weather",
  title: "Set the weather",
  summary: "Puts your own choice in place of today's weather.",
  topic: "Weather",
  kind: "edit",
  input: z.strictObject({
    weather: pickField("Weather", "weathers"),
    held: switchField("Hold it until I say otherwise"),
    hex: clickedHexField,
  }),
  find: ({ rules }: CustomGame, { weather }) => ({
    weather: rules.weather.on
      ? lookup("weather", weather, rowsIn(rules.weathers))
      : refuse("This procedure has no weather. Switch it on under Rules."),
  }),
  run(context, { weather, held, hex }) {
    const { world } = context.state;
    context.report(edited, {
      title: "Weather",
      gm: `${weather.name}${held ? ", until you change it" : ""}.`,
    });
    if (world.weather !== weather.id) announce(context, weather.id, weather);
    const marker = markerFor(chartOf(context.rules.weather), world, weather.id, hex);
    Object.assign(world, { weather: weather.id, held, marker });
  },
});
