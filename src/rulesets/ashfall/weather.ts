import { dice } from "../../core/dice/notation";
import { rowFor } from "../../core/tables";
import type { Rules } from "./rules";
import type { AshfallContext, AshfallGame } from "./shapes";

type Weather = Rules["weathers"][string];

const RULE = "Exploration: Daily Weather Table";
const CALM: Weather = { name: "Clear", glyph: "sun", navigationDc: 0, dangerous: false };

export function todaysWeather({ rules, state }: AshfallGame): Weather {
  return rules.weathers[state.world.weather] ?? CALM;
}

/** How much of the day's weather falls between two hours after dawn. */
export function hoursOfWeather({ state }: AshfallGame, from: number, to: number): number {
  const { world } = state;
  return Math.max(Math.min(to, world.from + world.hours) - Math.max(from, world.from), 0);
}

export function rollWeather(context: AshfallContext): void {
  const { rules, state } = context;
  const { rows } = rules.dailyWeather;
  const { outcome } = context.check({
    purpose: "weather",
    title: "Weather",
    rule: RULE,
    by: "weather",
    dice: dice(rules.dailyWeather.dice),
    outcomes: Object.fromEntries(Object.entries(rules.weathers).map(([id, { name }]) => [id, name])),
    judge: (total) => rows[rowFor(rows, total)]?.weather ?? "clear",
  });
  state.world = { weather: outcome, from: 0, hours: 24 };
  const weather = todaysWeather(context);
  if (weather.hours === undefined) return;

  if (weather.dangerous) context.alert();
  const lasting = { rule: RULE, by: "weather", unit: "hour" } as const;
  state.world.hours = context.roll({
    ...lasting,
    purpose: "weather-hours",
    title: `${weather.name} lasts`,
    dice: dice(weather.hours),
  });
  // Ruling: the text gives weather a length but no start, so a die picks the travel hour.
  const travelHours = rules.travelDay.segments * rules.travelDay.hours;
  const start = context.roll({
    ...lasting,
    purpose: "weather-start",
    title: `${weather.name} begins after`,
    dice: dice(`1d${travelHours}-1`),
  });
  state.world.from = Math.min(start, 24);
}
