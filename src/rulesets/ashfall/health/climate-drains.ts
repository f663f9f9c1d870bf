import { DAY, HOUR, nextMark, sinceDawn } from "../../../base/clock";
import { isUnderway } from "../../../world/journey/journey";
import { nextStretch, stretchesAhead, surroundings } from "../../../world/journey/stretches";
import type { AshfallGame, Party } from "../schemas";
import { type Climate, isHeat, type Shelter } from "../tables/terms";
import { shelterInCamp } from "../time/elements";
import { marchOf } from "../travel/march";
import { pacing } from "../travel/pacing";

/** Something that may add Exhaustion at set times, from `first` minutes hence until `last`, if it ever ends. */
export interface Drain {
  cause: string;
  treatment: string;
  first: number;
  last?: number;
  every: number;
  levels: number;
}

interface TimeInClimate {
  climate: Climate;
  shelter: Shelter;
  /** In minutes from now. */
  from: number;
  to: number;
  treatment: string;
}

function drainIn(
  { rules }: AshfallGame,
  party: Party,
  { climate, shelter, from, to, treatment }: TimeInClimate,
) {
  if (shelter === "adequate") return [];
  const endured = from === 0 ? party.tally.inClimate : 0;
  const first = from + Math.max(rules.climates[climate].fromHour * HOUR - endured, HOUR - (endured % HOUR));
  const sundown = from + rules.strains.heatHours * HOUR - sinceDawn(party.time + from);
  const [cause, last] = isHeat(climate) ? ["the heat", Math.min(to, sundown)] : ["the cold", to];
  return [{ cause, treatment, first, last, every: shelter === "partial" ? 2 * HOUR : HOUR, levels: 1 }];
}

/** The rest of today's march, for as long as the way ahead keeps to heat or cold. */
function onTheMarch(game: AshfallGame, party: Party): TimeInClimate[] {
  if (nextStretch(game, party)?.features?.climate === undefined) return [];
  const { segments, hours } = game.rules.travelDay;
  const today = (party.orders.hoursPerDay ?? segments * hours) * HOUR - sinceDawn(party.time);
  let climate: Climate | undefined;
  let minutes = 0;
  for (const { terrain, ways, miles, features } of stretchesAhead(game, party)) {
    if (features?.climate === undefined || minutes >= today) break;
    climate ??= features.climate;
    minutes += pacing(game, party).turnsPerMile(terrain, ways) * miles * hours * HOUR;
  }
  if (climate === undefined) return [];
  const shelter = marchOf(game, party).vehicle?.shelter ?? "none";
  const treatment = "Every hour of the march is a save: travel fewer hours a day, or go another way.";
  return [{ climate, shelter, from: 0, to: Math.min(minutes, today), treatment }];
}

/** Today and tomorrow where they stand. A whole day without shelter is more saves than anyone has levels. */
function inCamp(game: AshfallGame, party: Party): TimeInClimate[] {
  const here = surroundings(game.state, party);
  const climate = here.features?.climate;
  if (climate === undefined) return [];
  const dawn = nextMark(party.time, DAY) - party.time;
  const treatment = "They have no adequate shelter: use Make shelter, or move on.";
  const camp = { climate, shelter: shelterInCamp(game, party, here), treatment };
  if (!isHeat(climate)) return [{ ...camp, from: 0, to: Number.POSITIVE_INFINITY }];
  return [0, dawn].map((from) => ({ ...camp, from, to: from + DAY }));
}

/** The hourly saves against heat or cold, if they never find shelter. */
export function climateDrains(game: AshfallGame, party: Party): Drain[] {
  const march = isUnderway(party.journey) ? onTheMarch(game, party) : [];
  return (march.length > 0 ? march : inCamp(game, party)).flatMap((time) => drainIn(game, party, time));
}
