import { type Result, refuse } from "../../../base/result";
import { CHARTED, chartInUse, rollChart } from "../../../kit/parts/charted-weather";
import type { Chart } from "../../../kit/parts/weather-chart";
import type { AlmanacQuery, WeatherChange } from "../../../kit/ruleset";
import type { BearerContext } from "../schemas";
import { weatherTurned } from "./events";
import { weatherNow } from "./sky";

const REQUEST = { purpose: "weather", title: "Weather", rule: CHARTED, by: "weather" } as const;
export const NO_CHART = "Cursebearer has no weather until you draw a Hex weather chart on the Rules page.";

export function turnTo(context: BearerContext, id: string): void {
  const { state, rules } = context;
  const weather = rules.weathers[id];
  if (weather !== undefined && id !== state.world.weather) context.report(weatherTurned, rules, id, weather);
  state.world.weather = id;
}

function rollWeather(context: BearerContext, chart: Chart): void {
  const { state, rules } = context;
  const { weather, marker } = rollChart(context, REQUEST, { chart, weathers: rules.weathers }, state.world);
  state.world.marker = marker;
  turnTo(context, weather);
}

/** Dawn. */
export function tick(context: BearerContext): void {
  const chart = chartInUse(context.rules.weatherChart);
  if (chart !== undefined && !(context.state.world.held && weatherNow(context)))
    context.card(() => rollWeather(context, chart));
}

/** A chart that has just been drawn does not wait for dawn. */
export function rulesChanged(context: BearerContext): undefined {
  if (weatherNow(context) === undefined) tick(context);
}

export function almanac(
  context: BearerContext,
  { days, season, terrain }: AlmanacQuery,
): Result<WeatherChange[]> {
  const chart = chartInUse(context.rules.weatherChart);
  if (chart === undefined) return refuse(`${NO_CHART} Then give its house-rules file.`);
  if (season !== undefined || terrain !== undefined)
    return refuse("A chart's weather is the same in every season and terrain. Leave those out.");
  return Array.from({ length: days }, (_, at) => {
    rollWeather(context, chart);
    return { day: at + 1, type: context.state.world.weather ?? "", name: weatherNow(context)?.name ?? "" };
  });
}
