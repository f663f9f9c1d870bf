import { DAY, dayOf, HOUR, sinceDawn } from "../../../base/clock";
import { type Dice, dice, die } from "../../../base/dice/notation";
import { noSuch } from "../../../base/lookup";
import { clamp } from "../../../base/numbers";
import { type Result, refuse } from "../../../base/result";
import { rowFor } from "../../../base/tables";
import { draw } from "../../../kit/draw";
import { CHARTED, chartInUse, rollChart } from "../../../kit/parts/charted-weather";
import type { AlmanacQuery, WeatherChange } from "../../../kit/ruleset";
import { anyLiving } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { terrainOf } from "../../../world/map/terrain";
import type { AshfallContext, AshfallGame, DayWeather, Foretold, Party } from "../schemas";
import { WEATHER } from "../sections";
import type { Rules } from "../tables";
import type { Weather } from "../tables/survival";
import * as events from "./events";

const CALM: Weather = { name: "Clear", glyph: "sun" };
export const NO_WEATHER: DayWeather = { weather: "clear", from: 0, hours: 24 };

export function weatherOf(rules: Rules, { weather }: Pick<DayWeather, "weather">): Weather {
  const entry = rules.weathers[weather] ?? CALM;
  return entry.radiation === undefined || rules.subsystems.radiation ? entry : CALM;
}

/** The weather that a group met when it ran on into a day ahead of the clock, if it is still in that day. */
function skyMetAhead({ tally: { skyAhead }, time }: Party): DayWeather | undefined {
  return skyAhead?.day === dayOf(time) ? skyAhead.sky : undefined;
}

export function weatherOver({ state, rules }: AshfallGame, party: Party): DayWeather {
  if (!rules.subsystems.weather) return NO_WEATHER;
  if (dayOf(party.time) > dayOf(state.clock.now)) return skyMetAhead(party) ?? NO_WEATHER;
  return party.tally.sky ?? state.world;
}

/** How much of a day's weather falls between two hours after dawn. */
export function overlap(today: DayWeather, from: number, to: number): number {
  return Math.max(Math.min(to, today.from + today.hours) - Math.max(from, today.from), 0);
}

/** Daily Weather Table: sight is 100 ft in fog, and 30 ft in a dust storm. */
export function isFogbound(game: AshfallGame, party: Party): boolean {
  const today = weatherOver(game, party);
  if (!weatherOf(game.rules, today).blinding) return false;
  const hour = sinceDawn(party.time) / HOUR;
  return hour >= today.from && hour < today.from + today.hours;
}

function namesOf(rules: Rules, ids: readonly string[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, weatherOf(rules, { weather: id }).name]));
}

type Rolled = Pick<Foretold, "weather" | "face" | "marker">;

/** The day's roll: on the table, or on from the day before on the GM's chart, which no region reads in its own way. */
export function rollKind(context: AshfallContext, before: Rolled): Rolled {
  const { weatherChart, weathers } = context.rules;
  const chart = chartInUse(weatherChart);
  if (chart === undefined) return rollTable(context);
  const request = { purpose: "weather", title: "Weather", rule: CHARTED, by: "weather" } as const;
  return rollChart(context, request, { chart, weathers }, before);
}

/** It has no `face` if the GM has put another result in its place. */
function rollTable(context: AshfallContext): Rolled {
  const { rules } = context;
  const { rows } = rules.dailyWeather;
  const judge = (total: number) => rows[rowFor(rows, total)]?.weather ?? "clear";
  const { outcome, total } = context.check({
    purpose: "weather",
    title: "Weather",
    rule: WEATHER,
    by: "weather",
    dice: dice(rules.dailyWeather.dice),
    outcomes: () => namesOf(rules, Object.keys(rules.weathers)),
    judge,
  });
  return { weather: outcome, face: outcome === judge(total) ? total : undefined };
}

export function regional(rules: Rules, terrain: string, face: number | undefined): string | undefined {
  if (face === undefined || !rules.dailyWeather.regional) return undefined;
  return terrainOf(rules.terrains, terrain).weather?.find(({ min, max }) => face >= min && face <= max)
    ?.weather;
}

function rollWhichEvent(context: AshfallContext, id: string): string {
  const { name, events } = weatherOf(context.rules, { weather: id });
  if (events === undefined || events.length === 0) return id;
  return context.check({
    purpose: "weather-event",
    title: name,
    rule: WEATHER,
    by: "weather",
    dice: die(events.length),
    outcomes: () => namesOf(context.rules, events),
    judge: (total) => events[total - 1] ?? id,
  }).outcome;
}

function rollHours(context: AshfallContext, purpose: string, title: string, thrown: Dice): number {
  return context.roll({ purpose, title, rule: WEATHER, by: "weather", unit: "hour", dice: thrown });
}

/** Rolls what is not given of a kind of weather: which event it is, how long it lasts and when it begins. */
export function rollDayWeather(
  context: AshfallContext,
  kind: string,
  given?: Partial<DayWeather>,
): DayWeather {
  const { rules } = context;
  const id = rollWhichEvent(context, kind);
  const weather = weatherOf(rules, { weather: id });
  if (weather === CALM) return NO_WEATHER;
  const { name } = weather;
  context.report(events.weatherDescribed, weather);
  const table = weather.table === undefined ? undefined : rules.tables[weather.table];
  if (table !== undefined) {
    context.alert();
    draw(context, table, { purpose: "anomaly", title: name, rule: WEATHER, by: "app" });
  }
  if (weather.hours === undefined) return { weather: id, from: NO_WEATHER.from, hours: NO_WEATHER.hours };

  const hours = given?.hours ?? rollHours(context, "weather-hours", `${name} lasts`, dice(weather.hours));
  // Ruling: the text gives weather a length but no start, so a die picks the travel hour.
  const start = dice(`1d${rules.travelDay.segments * rules.travelDay.hours}-1`);
  const from = given?.from ?? rollHours(context, "weather-start", `${name} begins after`, start);
  return { weather: id, from: Math.min(from, 24), hours: clamp(hours, 0, 24) };
}

function rollToday(context: AshfallContext, kind: string, given?: Partial<DayWeather>): DayWeather {
  const today = rollDayWeather(context, kind, given);
  context.report(events.weatherComing, weatherOf(context.rules, today), today);
  return today;
}

function setWeather(world: DayWeather, { weather, from, hours }: DayWeather): void {
  world.weather = weather;
  world.from = from;
  world.hours = hours;
}

/** One roll serves the world, and a group in a region with its own table reads it there. */
function rollSkies(
  context: AshfallContext,
  parties: readonly Party[],
  forecast: Foretold | undefined,
  yesterday: Rolled,
): void {
  const { rules, state } = context;
  const { held } = state.world;
  const settled: (Partial<Foretold> & { weather: string }) | undefined =
    held === null ? forecast : { weather: held, marker: yesterday.marker };
  const { weather, face, marker } = settled ?? rollKind(context, yesterday);
  if (marker !== yesterday.marker) state.world.marker = marker;
  if (settled !== undefined) context.report(events.weatherSet, weatherOf(rules, { weather }));
  const regions: { party: Party; terrain: string; local: string }[] = [];
  for (const party of parties) {
    const { terrain } = surroundings(state, party);
    const local = regional(rules, terrain, face);
    if (local !== undefined) regions.push({ party, terrain: terrainOf(rules.terrains, terrain).name, local });
  }
  if (parties.length === 0 || regions.length < parties.length)
    setWeather(state.world, rollToday(context, weather, settled));
  if (regions.length === 0) return;

  const rolled = new Map<string, DayWeather>();
  for (const { party, terrain, local } of regions) {
    if (!rolled.has(local)) {
      context.report(events.regionDiffers, terrain, weatherOf(rules, { weather: local }));
      rolled.set(local, rollToday(context, local));
    }
    party.tally.sky = { ...NO_WEATHER, ...rolled.get(local) };
  }
}

/** Dawn. No weather is rolled for a day that every group has lived through already. */
export function rollWeather(context: AshfallContext, groups: readonly Party[]): void {
  const { rules, state } = context;
  const parties = groups.filter((party) => anyLiving(state, party));
  const yesterday = { weather: state.world.weather, marker: state.world.marker };
  setWeather(state.world, NO_WEATHER);
  for (const party of parties) party.tally.sky = null;
  const forecast = state.world.forecast?.shift();
  const over = parties.length > 0 && parties.every(({ time }) => time >= state.clock.now + DAY);
  const waiting = parties.filter(({ tally }) => tally.skyAhead === undefined);
  if (rules.subsystems.weather && !over) context.card(() => rollSkies(context, waiting, forecast, yesterday));
  for (const { tally } of parties) {
    if (tally.skyAhead === undefined || tally.skyAhead.day > dayOf(state.clock.now)) continue;
    tally.sky = { ...tally.skyAhead.sky };
    tally.skyAhead = undefined;
  }
}

export function almanac(
  context: AshfallContext,
  { days, terrain, season }: AlmanacQuery,
): Result<WeatherChange[]> {
  const { rules } = context;
  if (season !== undefined) return refuse("Ashfall's weather has no seasons. Give a terrain instead.");
  if (terrain !== undefined && !Object.hasOwn(rules.terrains, terrain))
    return noSuch("terrain", terrain, Object.keys(rules.terrains));
  let rolled: Rolled = context.state.world;
  return Array.from({ length: days }, (_, index) => {
    rolled = rollKind(context, rolled);
    const { weather, face } = rolled;
    const type = (terrain === undefined ? undefined : regional(rules, terrain, face)) ?? weather;
    return { day: index + 1, type, name: weatherOf(rules, { weather: rollWhichEvent(context, type) }).name };
  });
}
