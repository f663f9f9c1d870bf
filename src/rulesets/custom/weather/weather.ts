import { DAY, dayOf } from "../../../base/clock";
import { dice } from "../../../base/dice/notation";
import { keysOf } from "../../../base/fields";
import { noSuch } from "../../../base/lookup";
import { type Result, refuse } from "../../../base/result";
import { calendarOf } from "../../../kit/calendar";
import { rollChart } from "../../../kit/parts/charted-weather";
import type { AlmanacQuery, WeatherChange } from "../../../kit/ruleset";
import { type Calendar, SEASONS, type Season } from "../../../world/calendar/calendar";
import { seasonOn, USUAL_CALENDAR } from "../../../world/calendar/dates";
import type { Rules } from "../procedure";
import type { WeatherKind } from "../procedure/time";
import type { CustomContext, CustomGame } from "../schemas";
import * as events from "./events";
import { troubles } from "./words";

const YEAR = keysOf(SEASONS);
const REQUEST = { purpose: "weather", title: "Weather", rule: "Weather", by: "weather" } as const;

export function weatherNow({ state, rules }: CustomGame): WeatherKind | undefined {
  return rules.weather.on ? rules.weathers[state.world.weather ?? ""] : undefined;
}

/** The usual calendar, begun on the first day of the campaign's first season. */
export function calendar({ state }: CustomGame): Calendar {
  const month = USUAL_CALENDAR.months.findIndex(({ season }) => season === state.world.season) + 1;
  return { ...USUAL_CALENDAR, start: { ...USUAL_CALENDAR.start, month } };
}

const labelsOf = ({ weathers }: Rules) =>
  Object.fromEntries(Object.entries(weathers).map(([id, { name }]) => [id, name]));

/** A source gives the id of a weather, and nothing more. What that does is under `weathers`. */
type Source = (context: CustomContext, season: Season) => string;

function rolled(context: CustomContext, judge: (total: number) => string | undefined): string {
  const { rules } = context;
  const request = { ...REQUEST, dice: dice(rules.weather.dice), outcomes: () => labelsOf(rules) };
  return context.check<string>({ ...request, judge: (total) => judge(total) ?? "" }).outcome;
}

const SOURCES: Record<Rules["weather"]["source"], Source> = {
  table(context, season) {
    const { weather } = context.rules;
    const rows = weather[season].length > 0 ? weather[season] : weather.table;
    return rolled(context, (total) => (rows.find(({ upTo }) => total <= upTo) ?? rows.at(-1))?.weather);
  },
  ladder(context) {
    const { ladder, worsens, improves } = context.rules.weather;
    const rung = Math.max(ladder.indexOf(context.state.world.weather ?? ""), 0);
    return rolled(
      context,
      (total) => ladder[rung + (total <= worsens ? 1 : total >= improves ? -1 : 0)] ?? ladder[rung],
    );
  },
  chart(context) {
    const { state, rules } = context;
    const chart = rules.weather.chart ?? {};
    const { weather, marker } = rollChart(context, REQUEST, { chart, weathers: rules.weathers }, state.world);
    state.world.marker = marker;
    return weather;
  },
};

function rollWeather(context: CustomContext, season: Season): void {
  const { rules, state } = context;
  const before = state.world.weather;
  if (rules.weather.source !== "chart") state.world.marker &&= undefined;
  const drawn = SOURCES[rules.weather.source](context, season);
  const worse = rules.weathers[drawn]?.repeated;
  const id = worse !== undefined && (before === drawn || before === worse) ? worse : drawn;
  const weather = rules.weathers[id];
  state.world.weather = weather === undefined ? null : id;
  if (weather === undefined) return;
  if (id !== drawn) context.report(events.worsened, weather);
  if (id !== before) announce(context, id, weather);
}

export function announce(context: CustomContext, id: string, weather: WeatherKind): void {
  context.report(events.turned, context.rules, id, weather);
  if (troubles(weather)) context.alert();
}

/** The weather is rolled each dawn, and at once if there has been none. */
export function tick(context: CustomContext): void {
  const { clock, world } = context.state;
  if (!context.rules.weather.on) return;
  if (weatherNow(context) === undefined || (clock.now % DAY === 0 && !world.held))
    rollWeather(context, seasonOn(calendarOf(context), dayOf(clock.now)));
}

export function almanac(context: CustomContext, { days, season }: AlmanacQuery): Result<WeatherChange[]> {
  if (!context.rules.weather.on)
    return refuse("This procedure has no weather. Choose a preset that has some.");
  const held = YEAR.find((each) => each === season?.toLowerCase());
  if (season !== undefined && held === undefined) return noSuch("season", season, YEAR);
  return Array.from({ length: days }, (_, at) => {
    rollWeather(context, held ?? seasonOn(calendarOf(context), at + 1));
    return { day: at + 1, type: context.state.world.weather ?? "", name: weatherNow(context)?.name ?? "" };
  });
}
