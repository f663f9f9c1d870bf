import { DAY, HOUR, sinceDawn } from "../../../base/clock";
import { living, people } from "../../../world/groups";
import { provides } from "../base/figures";
import type { AshfallContext, AshfallGame, Party, Place } from "../schemas";
import type { Rules } from "../tables";
import type { Weather } from "../tables/survival";
import { type Climate, isHeat, type Shelter } from "../tables/terms";
import { vehicleOf } from "../travel/vehicles";
import {
  betterShelter,
  endureClimate,
  endureWeather,
  pitchedShelter,
  seekShelter,
} from "../weather/exposure";
import { weatherOf, weatherOver } from "../weather/sky";
import * as events from "./events";
import { isInRuin, keepsToCamp, type Spending } from "./spending";
import { spoil } from "./stores";

/** What the sky and the country are doing to a party at this minute. */
export interface Elements {
  weather: Weather | undefined;
  /** The weather, if it is dangerous and they are out in it. */
  storm: Weather | undefined;
  /** They are waiting out dangerous weather with no shelter fit to rest in. */
  huddled: boolean;
  /** The heat or cold, if they are out in it. */
  climate: Climate | undefined;
  shelter: Shelter;
  /** They are open to a Voidscar's pulses. */
  pulsing: boolean;
  /** The minutes for which all this holds. */
  lasts: number;
}

/** The group's vehicle, which needs no fuel to be slept in, if it has room for everyone. */
function parked({ state, rules }: AshfallGame, party: Party) {
  const vehicle = vehicleOf(rules, party);
  return vehicle !== undefined && vehicle.seats >= people(state, party).length ? vehicle : undefined;
}

/** A settlement, the base or a ruin covers all who keep within it. A lone building or cave covers a camp. */
function isRoofed(party: Party, here: Place, spending: Spending): boolean {
  if (spending.afield !== undefined) return false;
  return provides(here) || isInRuin(party) || (keepsToCamp(spending) && here.features?.shelter === true);
}

/** Ruling: walls or a sealed vehicle keep out a Voidscar's pulse. Canvas does not. */
function openToPulses(context: AshfallContext, party: Party, here: Place, spending: Spending): boolean {
  if (!here.features?.pulses || !context.rules.subsystems.radiation) return false;
  if (isRoofed(party, here, spending)) return false;
  if (spending.shelter === "adequate" && spending.sealed !== false) return false;
  return !keepsToCamp(spending) || !parked(context, party)?.sealed;
}

export function isClearOfRadiation(rules: Rules, { terrain, features }: Place): boolean {
  return features?.radiation === undefined && rules.terrains[terrain]?.radiation === undefined;
}

function campShelter(game: AshfallGame, party: Party, weather: Weather | undefined): Shelter {
  const vehicle = parked(game, party);
  const keepsOut = vehicle !== undefined && (vehicle.sealed || weather?.radiation === undefined);
  return betterShelter(pitchedShelter(game, party), keepsOut ? vehicle.shelter : "none");
}

/** What they would have against heat or cold if they stopped here. */
export function shelterInCamp(game: AshfallGame, party: Party, here: Place): Shelter {
  if (isRoofed(party, here, { effort: "rest" })) return "adequate";
  return betterShelter(party.tally.shelter, campShelter(game, party, undefined));
}

export function elementsAt(context: AshfallContext, party: Party, here: Place, spending: Spending): Elements {
  const { tally } = party;
  const minute = sinceDawn(party.time);
  const dayWeather = weatherOver(context, party);
  const from = dayWeather.from * HOUR;
  const to = from + dayWeather.hours * HOUR;
  const weather = minute >= from && minute < to ? weatherOf(context.rules, dayWeather) : undefined;
  const daylight = context.rules.strains.heatHours * HOUR;
  const keyed = spending.entered === "climate" ? undefined : here.features?.climate;
  const climate = isHeat(keyed) && minute >= daylight ? undefined : keyed;

  const camped = keepsToCamp(spending);
  const leaky = weather?.radiation !== undefined && spending.sealed === false;
  let shelter = isRoofed(party, here, spending) ? "adequate" : leaky ? "none" : (spending.shelter ?? "none");
  if (camped) shelter = betterShelter(shelter, tally.shelter);
  if (camped && shelter !== "adequate" && (climate !== undefined || weather?.dangerous))
    shelter = betterShelter(shelter, campShelter(context, party, weather));
  // Ruling: a party that stops for a storm always gets out of the worst of it, but cannot rest just anywhere.
  const cover = weather?.dangerous === true && !spending.pressingOn;
  const huddled = spending.effort === "rest" && cover && shelter !== "adequate";
  if (cover) shelter = "adequate";
  const open = shelter !== "adequate";
  const storm = open && weather?.dangerous ? weather : undefined;

  let lasts = (minute < from ? from : minute < to ? to : DAY) - minute;
  if (keyed !== undefined && minute < daylight) lasts = Math.min(lasts, daylight - minute);
  if (storm !== undefined) lasts = Math.min(lasts, HOUR - (tally.inStorm % HOUR));
  if (open && climate !== undefined) lasts = Math.min(lasts, HOUR - (tally.inClimate % HOUR));
  if (huddled) lasts = Math.min(lasts, HOUR - (minute % HOUR));
  const pulsing = openToPulses(context, party, here, spending);
  return { weather, storm, huddled, climate: open ? climate : undefined, shelter, pulsing, lasts };
}

function hourOfClimate(context: AshfallContext, party: Party, climate: Climate, shelter: Shelter): void {
  const hour = party.tally.inClimate / HOUR;
  const spared = shelter === "partial" && hour % 2 === 1;
  if (hour < context.rules.climates[climate].fromHour || spared) return;
  context.card(() => {
    context.report(events.hourInTheOpen, climate, hour);
    for (const who of living(context.state, party)) endureClimate(context, who, climate);
  });
  party.tally.unbroken = 0;
}

export function faceElements(
  context: AshfallContext,
  party: Party,
  { weather, storm, huddled, climate, shelter }: Elements,
  minutes: number,
  camped: boolean,
): void {
  const { tally } = party;
  if (isHeat(weather?.climate)) tally.today.hot = true;
  if (weather?.spoils !== undefined && shelter === "none" && !camped && !tally.today.wet) {
    tally.today.wet = true;
    spoil(context, party, weather);
  }
  if (storm !== undefined) endureWeather(context, party, storm, shelter, minutes);
  if (huddled && party.time % HOUR === 0)
    context.card(() => {
      context.report(events.huddled, weather);
      if (seekShelter(context, party, "adequate")) tally.shelter = "adequate";
    });
  // Ruling: adequate shelter stops the clock of heat or cold, and resets it.
  tally.inClimate = climate === undefined ? 0 : tally.inClimate + minutes;
  if (climate === undefined || tally.inClimate % HOUR !== 0) return;
  hourOfClimate(context, party, climate, shelter);
  if (camped && seekShelter(context, party, "adequate")) tally.shelter = "adequate";
}
