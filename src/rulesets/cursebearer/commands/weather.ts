import { z } from "zod";
import { pickField, switchField } from "../../../base/fields";
import { lookup } from "../../../base/lookup";
import { refuse } from "../../../base/result";
import { command } from "../../../kit/command";
import { edited } from "../../../kit/events";
import { chartInUse, clickedHexField, markerFor } from "../../../kit/parts/charted-weather";
import { rowsIn } from "../../../kit/trips";
import type { BearerGame } from "../schemas";
import { NO_CHART, turnTo } from "../weather/weather";

export const setWeather = command({
  name: "set-weather",
  title: "Set the weather",
  summary: "Puts your own choice in place of today's weather, if you have drawn a weather chart.",
  topic: "Weather",
  kind: "edit",
  input: z.strictObject({
    weather: pickField("Weather", "weathers"),
    held: switchField("Hold it until I say otherwise"),
    hex: clickedHexField,
  }),
  find: ({ rules }: BearerGame, { weather }) => ({
    weather: chartInUse(rules.weatherChart)
      ? lookup("weather", weather, rowsIn(rules.weathers))
      : refuse(NO_CHART),
  }),
  run(context, { weather, held, hex }) {
    const { world } = context.state;
    context.report(edited, {
      title: "Weather",
      gm: `${weather.name}${held ? ", until you change it" : ""}.`,
    });
    world.marker = markerFor(chartInUse(context.rules.weatherChart), world, weather.id, hex);
    world.held = held;
    turnTo(context, weather.id);
  },
});
