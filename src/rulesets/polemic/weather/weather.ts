import { DAY, sinceDawn } from "../../../base/clock";
import { keysOf } from "../../../base/fields";
import { noSuch } from "../../../base/lookup";
import { add, type Modifier } from "../../../base/modifiers";
import { type Result, refuse } from "../../../base/result";
import { sameName } from "../../../base/words";
import { rollChart } from "../../../kit/parts/charted-weather";
import { HEX_NUMBERS, type Marker, movesFrom, nearestHex } from "../../../kit/parts/weather-chart";
import type { AlmanacQuery, WeatherChange } from "../../../kit/ruleset";
import { activeGroups } from "../../../world/groups";
import { bestAtBushcraft, ratingOf, skillCheck } from "../characters/checks";
import type { Party, PolemicContext, PolemicGame } from "../schemas";
import type { Rules } from "../tables";
import { MOONS, SEASONS, type Season, VISIBILITY } from "../tables/fields";
import { NO_WEATHER, type Weather } from "../tables/weathers";
import { daylightAt, isNight, moonAt, nextChange, seasonAt, watchLength } from "../time/calendar";
import { expectedWeathers, idOf, weatherOn } from "./chart";
import * as events from "./events";

export function weatherNow(game: PolemicGame): Weather {
  if (!game.rules.subsystems.weather) return NO_WEATHER;
  return weatherOn(game.rules, seasonAt(game, game.state.clock.now), game.state.world.marker.hex);
}

/** The next change is rolled on the chart of the season that it falls in, so a forecast outlives a season. */
export function comingSeason(game: PolemicGame): Season {
  return seasonAt(game, nextChange(game, game.state.clock.now).at);
}

export function weatherNext(game: PolemicGame): Weather {
  if (!game.rules.subsystems.weather) return NO_WEATHER;
  const { next, marker, held } = game.state.world;
  return weatherOn(game.rules, comingSeason(game), (held ? marker : (next ?? marker)).hex);
}

/** The watches, this one included, for which a Front is still only rolling in. */
export function graceLeft({ rules, state }: PolemicGame): number {
  return Math.max(rules.frontGrace - state.world.lasted, 0);
}

/** Ruling, Gas Fronts: one that has frozen into the ground leaves only a haze in the air. */
export const skyOf = ({ type, lethal }: Weather) => (type === "gas-front" && !lethal ? "haze" : type);

/** Ruling, Gas Fronts: one that is still rolling in does not yet blind those who run from it. */
const visibilityIn = (game: PolemicGame, weather: Weather) =>
  weather.lethal && graceLeft(game) > 0 ? "hazy" : weather.visibility;

/** Ruling, Seeing in fog. */
export const isFogbound = (game: PolemicGame) => visibilityIn(game, weatherNow(game)) === "foggy";

/** What the weather and the night add to a chance of getting lost or of crashing. */
export function sightModifiers(
  game: PolemicGame,
  weather: Weather,
  table: Rules["lost" | "crashChance"],
): Record<"sky" | "night", Modifier | false> {
  const { now } = game.state.clock;
  const moon = isNight(game, now) && moonAt(game, now);
  const visibility = visibilityIn(game, weather);
  return {
    sky: game.rules.subsystems.weather && add(VISIBILITY[visibility], table[visibility]),
    night: moon && add(`Night, ${MOONS[moon].toLowerCase()}`, table[moon]),
  };
}

function rollChange(context: PolemicContext, season: Season, title: string, from: Marker): Marker {
  const { rules, state } = context;
  // Nobody wants to throw sixty dice for a month in town.
  const skipping = activeGroups(state).every(({ waitUntil }) => waitUntil > state.clock.now + DAY);
  const by = skipping ? "app" : "weather";
  const request = { purpose: "weather", title, rule: events.CHANGE, by, secret: true } as const;
  const charted = { chart: rules.charts[season], weathers: rules.weathers };
  return rollChart(context, request, charted, { marker: from }).marker;
}

function rollAhead(context: PolemicContext): void {
  const { world, clock } = context.state;
  const title = `Weather at ${nextChange(context, clock.now).name}`;
  world.next = world.held ? null : rollChange(context, comingSeason(context), title, world.marker);
}

/** The change was rolled a watch or more ago, so this is the GM's one chance to overrule it as it comes. */
function overruled(context: PolemicContext, rolled: Marker, before: Weather): Marker {
  const { rules, state } = context;
  const season = seasonAt(context, state.clock.now);
  if (weatherOn(rules, season, rolled.hex) === before) return rolled;
  const idAt = (hex: number) => rules.charts[season][hex]?.weather ?? "";
  let marker = rolled;
  context.staging(() => {
    const chosen = context.choose<string>({
      purpose: "weather-comes",
      title: "The weather that comes",
      rule: events.CHANGE,
      options: Object.fromEntries(HEX_NUMBERS.map((hex) => [idAt(hex), weatherOn(rules, season, hex).name])),
      default: idAt(rolled.hex),
      aside: true,
    });
    const hex = nearestHex(rolled.hex, (each) => idAt(each) === chosen);
    if (hex !== undefined && chosen !== idAt(rolled.hex)) marker = { hex, heading: null };
  });
  return marker;
}

/** Puts the marker on a hex and tells the table. `before` is the weather that it replaces. */
export function changeWeather(context: PolemicContext, marker: Marker, before: Weather, title: string): void {
  const { world } = context.state;
  world.marker = marker;
  world.forecast = [];
  const weather = weatherNow(context);
  const same = weather === before;
  if (!same && !(weather.lethal && before.lethal)) world.lasted = 0;
  context.card(() => {
    context.report(same ? events.weatherHeld : events.weatherTurned, title, weather);
    if (!same && (weather.lethal || weather.type === "warning" || weather.type === "storm")) context.alert();
    rollAhead(context);
  });
}

export function tick(context: PolemicContext): void {
  const { world, clock } = context.state;
  const { now } = clock;
  const { weather } = context.rules.subsystems;
  if (weather && now > 0) world.lasted += 1;
  if (weather && world.next === null) rollAhead(context);
  const dawn = sinceDawn(now) === 0;
  if (now === 0 || !(dawn || sinceDawn(now) === daylightAt(context, now) * watchLength(context.rules)))
    return;

  const season = seasonAt(context, now - 1);
  if (season !== seasonAt(context, now)) {
    context.report(events.seasonBegan, context, now);
    context.alert();
  }
  if (!weather) return;
  const before = weatherOn(context.rules, season, world.marker.hex);
  const rolled = world.held ? world.marker : (world.next ?? world.marker);
  context.card(() =>
    changeWeather(context, overruled(context, rolled, before), before, dawn ? "Dawn" : "Dusk"),
  );
}

/** Whether players know for certain what the next weather is, and are right. */
export function isForetold(game: PolemicGame): boolean {
  const { forecast } = game.state.world;
  return forecast.length === 1 && expectedWeathers(game.rules, forecast)[0] === weatherNext(game);
}

/** Whether a group stops at shelter and stays in it. It acts only on what it knows. */
export function seeksShelter(game: PolemicGame, party: Party, weather: Weather): boolean {
  if (weather.lethal) return true;
  return (
    (party.orders.heedWarning || party.tally.sheltering) &&
    (weather.type === "warning" || (isForetold(game) && weatherNext(game).lethal))
  );
}

export function forecast(context: PolemicContext, party: Party): void {
  const { rules, state } = context;
  const who = bestAtBushcraft(context, party);
  if (who === undefined) return;
  if (state.world.next === null) rollAhead(context);
  const sure = skillCheck(
    context,
    { purpose: "forecast", title: "Forecast", rule: "Weather: Forecasting", by: "player", who },
    ratingOf(context, who, "bushcraft"),
    { yes: "They know what is coming", no: "They know only the possibilities" },
  );
  const season = comingSeason(context);
  const possible = movesFrom(rules.charts[season], state.world.marker).map(({ hex }) =>
    weatherOn(rules, season, hex),
  );
  // A weather that the GM has put in by hand is among the possibilities, and sorting hides which it is.
  const options = [...new Set([weatherNext(context), ...(sure ? [] : possible)])]
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((weather) => idOf(rules, weather));
  if (sure || state.world.forecast.length === 0) state.world.forecast = options;
  context.report(events.skyRead, context, who, options);
}

/** With a season, every day is of that season. Without, the year runs from the first day of spring. */
export function almanac(context: PolemicContext, query: AlmanacQuery): Result<WeatherChange[]> {
  const fixed = keysOf(SEASONS).find((id) => sameName(id, query.season ?? ""));
  if (query.season !== undefined && fixed === undefined)
    return noSuch("season", query.season, keysOf(SEASONS));
  if (query.terrain !== undefined)
    return refuse("This weather is the same over every terrain. Leave the terrain out.");
  let { marker } = context.state.world;
  return Array.from({ length: query.days * 2 }, (_, index) => {
    const day = Math.floor(index / 2) + 1;
    const season = fixed ?? seasonAt(context, (day - 1) * DAY);
    marker = rollChange(context, season, "Weather", marker);
    const { type, name } = weatherOn(context.rules, season, marker.hex);
    return { day, type, name };
  });
}
