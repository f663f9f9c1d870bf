import { DAY, dayOf, HOUR, sinceDawn } from "../../../base/clock";
import { hexOfKey } from "../../../base/hex/hex";
import { rememberedIfSaved } from "../../../base/remembered";
import { certain } from "../../../base/result";
import { count, figure, signed } from "../../../base/words";
import { measureCourse, nearestCourses } from "../../../kit/journey/course";
import { surroundings } from "../../../world/journey/stretches";
import { sightingAt } from "../../../world/knowledge/knowledge";
import { hexLabel } from "../../../world/map/atlas";
import { baseIn, provides } from "../base/figures";
import { spanText } from "../health/condition-names";
import type { AshfallGame, Party } from "../schemas";
import { INTENSITIES } from "../tables/terms";
import { pitchedShelter } from "../weather/exposure";
import { FORECAST_DAYS } from "../weather/forecast";
import { overlap, regional, weatherOf, weatherOver } from "../weather/sky";

const SHELTERS_SHOWN = 2;

type Country = AshfallGame["state"];

/** In bad weather every group's panel asks, at every turn of the clock. */
const roofsIn = rememberedIfSaved((sites: Country["sites"]) =>
  rememberedIfSaved((features: Country["features"]) =>
    [...new Set([...Object.keys(sites), ...Object.keys(features)])]
      .filter((key) => sites[key]?.haven || features[key]?.shelter || baseIn({ features: features[key] }))
      .map((key) => ({ key, hex: hexOfKey(key) })),
  ),
);

/** The roofs on the group's own map: a settlement or a building that they know of, and their base. */
function knownShelters(game: AshfallGame, party: Party) {
  const { state } = game;
  const { sites, features } = state;
  const places = roofsIn(sites)(features).flatMap(({ key, hex }) => {
    const base = baseIn({ features: features[key] });
    const drawn = sightingAt(state.knowledge, party, hex);
    const walked = drawn !== undefined && drawn.familiarity !== "seen" && !state.sites[key]?.hidden;
    const label = hexLabel(state, hex);
    const name = base?.name ?? drawn?.site?.name ?? (walked ? `A roof in ${label}` : undefined);
    return name === undefined ? [] : { hex, label, name };
  });
  return nearestCourses(
    game,
    party,
    places.map(({ hex }) => hex),
  )
    .filter(({ path }) => path.length > 0)
    .slice(0, SHELTERS_SHOWN)
    .map(({ hex, path }) => {
      const { label, name } = certain(places.find((place) => place.hex === hex));
      const { miles, time } = measureCourse(game, party, path);
      return { hex: label, name, distance: `${count(miles, "mile")}, ${time}` };
    });
}

function shelterFor(game: AshfallGame, party: Party) {
  const here = surroundings(game.state, party);
  if (provides(here) || here.features?.shelter) return { here: "There is shelter here.", known: [] };
  const pitched = pitchedShelter(game, party);
  const tents = pitched === "adequate";
  return {
    here: tents
      ? "Their tents cover everyone."
      : `Finding shelter here: Survival DC ${game.rules.shelter.adequate.dc}${pitched === "partial" ? ", with advantage for their tarp" : ""}.`,
    known: knownShelters(game, party),
  };
}

/** The days that have been rolled ahead, as they would be in the terrain where the group stands. */
function daysAhead({ state, rules }: AshfallGame, party: Party) {
  const { held, forecast = [] } = state.world;
  if (held !== null) return null;
  const { terrain } = surroundings(state, party);
  const days = forecast.map(({ weather, face, from, hours }, at) => {
    const local = regional(rules, terrain, face);
    const {
      name,
      glyph,
      dangerous = false,
      hours: passing,
    } = weatherOf(rules, { weather: local ?? weather });
    const span = hours === 1 ? `hour ${from + 1}` : `hours ${from + 1}–${from + hours}`;
    const when = local !== undefined ? "here" : passing === undefined ? "" : span;
    return { day: dayOf(state.clock.now) + at + 1, name, glyph, dangerous, when };
  });
  return { days, next: forecast[0]?.marker?.hex, full: days.length >= FORECAST_DAYS };
}

export function sky(game: AshfallGame, party: Party) {
  const { rules } = game;
  if (!rules.subsystems.weather) return null;
  const dayWeather = weatherOver(game, party);
  const {
    name,
    glyph,
    text,
    hours,
    dangerous = false,
    damage,
    climate,
    radiation,
    lightning,
    navigationDc,
    speed,
  } = weatherOf(rules, dayWeather);
  const exposure = radiation && rules.intensities[radiation];
  const effects = [
    text,
    navigationDc && `Navigation DC ${signed(navigationDc)}.`,
    speed && `In the open: speed ×${figure(speed)}.`,
    damage && `In the open: ${damage} damage an hour.`,
    climate && `In the open: Fortitude DC ${rules.climates[climate].dc} each hour, or Exhaustion.`,
    exposure && `${INTENSITIES[radiation]} radiation: DC ${exposure.dc} every ${spanText(exposure.minutes)}.`,
    lightning && `In the open: ${lightning.upTo} in 20 an hour of ${lightning.damage} from lightning.`,
  ];
  const over = overlap(dayWeather, sinceDawn(party.time) / HOUR, DAY / HOUR) === 0;
  const travelHours = party.orders.hoursPerDay ?? rules.travelDay.segments * rules.travelDay.hours;
  return {
    name,
    glyph,
    dangerous: dangerous && !over,
    /** It has yet to begin, so the player screen still shows a clear sky. */
    unseen: hours !== undefined && sinceDawn(game.state.clock.now) < dayWeather.from * HOUR,
    shelter: dangerous && !over ? shelterFor(game, party) : null,
    effects: over ? [] : effects.flatMap((effect) => effect || []),
    forecast: daysAhead(game, party),
    /** The day from dawn, an hour at a time. */
    hours: Array.from({ length: DAY / HOUR }, (_, hour) => ({
      travel: hour < travelHours,
      weather: hours !== undefined && overlap(dayWeather, hour, hour + 1) > 0,
      now: hour === Math.floor(sinceDawn(party.time) / HOUR),
    })),
  };
}
