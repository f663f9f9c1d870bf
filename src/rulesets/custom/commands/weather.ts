import { findEntry } from "../../../base/lookup";
import { refuse } from "../../../base/result";
import { command } from "../../../kit/command";
import { edited } from "../../../kit/events";
import { markerFor } from "../../../kit/parts/charted-weather";
import { SET_WEATHER, weatherChosen } from "../../../kit/parts/chosen-weather";
import { chartOf } from "../procedure/time";
import type { CustomGame } from "../schemas";
import { announce } from "../weather/weather";

export const setWeather = command({
  ...SET_WEATHER,
  summary: "Puts your own choice in place of today's weather.",
  find: ({ rules }: CustomGame, { weather }) => ({
    weather: rules.weather.on
      ? findEntry(rules.weathers, weather, "weather")
      : refuse("This procedure has no weather. Switch it on under Rules."),
  }),
  run(context, { weather, held, hex }) {
    const { world } = context.state;
    context.report(edited, weatherChosen(weather, held));
    if (world.weather !== weather.id) announce(context, weather.id, weather);
    const marker = markerFor(chartOf(context.rules.weather), world, weather.id, hex);
    Object.assign(world, { weather: weather.id, held, marker });
  },
});
