import type { Catalogue } from "../../../campaign/views/catalogue";
import { ruleIn } from "../../../web/gm/session";
import type { Palette } from "../../../web/gm/weather-chart/palette";
import type { WeatherType } from "../tables/fields";
import { weathersRule } from "../tables/weathers";

const COLOURS: Record<WeatherType, string> = {
  haze: "#959e62",
  "acid-rain": "#6a9490",
  warning: "#c49f43",
  "gas-front": "#cc5a43",
  clear: "#d9d3bd",
  storm: "#a07a58",
};

/** A type of weather has the same colour in every season. */
export function skyPalette(catalogue: Catalogue): Palette {
  const weathers = Object.entries(weathersRule.parse(ruleIn(catalogue, "weathers")));
  return Object.fromEntries(
    weathers.map(([id, { name, glyph, type }]) => [id, { name, glyph, colour: COLOURS[type] }]),
  );
}
