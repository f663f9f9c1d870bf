import { findEntry } from "../../../base/lookup";
import { refuse } from "../../../base/result";
import { command } from "../../../kit/command";
import { edited } from "../../../kit/events";
import { chartInUse, markerFor } from "../../../kit/parts/charted-weather";
import { SET_WEATHER, weatherChosen } from "../../../kit/parts/chosen-weather";
import type { BearerGame } from "../schemas";
import { NO_CHART, turnTo } from "../weather/weather";

export const setWeather = command({
  ...SET_WEATHER,
  summary: "Puts your own choice in place of today's weather, if you have drawn a weather chart.",
  find: ({ rules }: BearerGame, { weather }) => ({
    weather: chartInUse(rules.weatherChart)
      ? findEntry(rules.weathers, weather, "weather")
      : refuse(NO_CHART),
  }),
  run(context, { weather, held, hex }) {
    const { world } = context.state;
    context.report(edited, weatherChosen(weather, held));
    world.marker = markerFor(chartInUse(context.rules.weatherChart), world, weather.id, hex);
    world.held = held;
    turnTo(context, weather.id);
  },
});
