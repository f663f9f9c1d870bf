import { z } from "zod";
import { pickField, switchField } from "../../../base/fields";
import { lookup } from "../../../base/lookup";
import { refuse } from "../../../base/result";
import { command } from "../../../kit/command";
import { edited } from "../../../kit/events";
import { rowsIn } from "../../../kit/trips";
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
  }),
  find: ({ rules }: CustomGame, { weather }) => ({
    weather: rules.weather.on
      ? lookup("weather", weather, rowsIn(rules.weathers))
      : refuse("This procedure has no weather. Switch it on under Rules."),
  }),
  run(context, { weather, held }) {
    const { world } = context.state;
    context.report(edited, {
      title: "Weather",
      gm: `${weather.name}${held ? ", until you change it" : ""}.`,
    });
    if (world.weather !== weather.id) announce(context, weather.id, weather);
    Object.assign(world, { weather: weather.id, held });
  },
});
