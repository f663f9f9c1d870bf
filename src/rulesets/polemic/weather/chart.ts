import type { Rules } from "../tables";
import type { Season } from "../tables/fields";
import { FAIR_WEATHER, type Weather } from "../tables/weathers";

export function idOf(rules: Rules, weather: Weather): string {
  return Object.keys(rules.weathers).find((id) => rules.weathers[id] === weather) ?? weather.name;
}

/** The weathers that players expect next. A forecast that was saved in format 1 gives names in place of ids. */
export function expectedWeathers({ weathers }: Rules, forecast: readonly string[]): Weather[] {
  return forecast.map(
    (id) => weathers[id] ?? Object.values(weathers).find(({ name }) => name === id) ?? FAIR_WEATHER,
  );
}

export function weatherOn(rules: Rules, season: Season, hex: number): Weather {
  return rules.weathers[rules.charts[season][hex]?.weather ?? ""] ?? FAIR_WEATHER;
}
