import { DAY, dayOf, HOUR, nextMark, sinceDawn } from "../../../base/clock";
import { keysOf } from "../../../base/fields";
import { certain } from "../../../base/result";
import type { Calendar } from "../../../world/calendar/calendar";
import {
  dateOn,
  dayOfDate,
  dayOfSeason,
  monthsBetween,
  monthsOn,
  phaseOn,
  seasonOn,
  USUAL_CALENDAR,
  USUAL_MONTHS,
} from "../../../world/calendar/dates";
import type { PolemicGame } from "../schemas";
import type { Rules } from "../tables";
import { SEASONS, type Season, USUAL_WATCH } from "../tables/fields";

/** In minutes. */
export const watchLength = ({ watchHours }: Rules) => watchHours * HOUR;
export const watchesADay = (rules: Rules) => DAY / watchLength(rules);

/** Ruling, the length of a watch: daylight and rest keep their hours, to the nearest whole watch. */
export function inWatches({ watchHours }: Rules, fourHourWatches: number): number {
  return fourHourWatches === 0 ? 0 : Math.max(Math.round((fourHourWatches * USUAL_WATCH) / watchHours), 1);
}

/** The minute at which the watch that a group is in will end. */
export const endOfWatch = ({ rules }: PolemicGame, { time }: { time: number }) =>
  nextMark(time, watchLength(rules));

const YEAR = keysOf(SEASONS);

/** Whole days since the first season began. */
const daysIn = ({ state }: PolemicGame, time: number) => dayOf(time) - 1 + state.world.daysGone;
const seasonDays = ({ rules }: PolemicGame) => rules.calendar.monthDays * rules.calendar.seasonMonths;

/** The calendar that the rules and the starting season amount to. One of the GM's own takes the place of both. */
export function calendar({ rules, state }: PolemicGame): Calendar {
  const { monthDays, seasonMonths, moons } = rules.calendar;
  const months = YEAR.flatMap((season) =>
    Array.from({ length: seasonMonths }, (_, at) => {
      const name = USUAL_MONTHS[season][at] ?? `${SEASONS[season]} ${at + 1}`;
      return { name, days: monthDays, season };
    }),
  );
  const gone = YEAR.indexOf(state.world.season) * seasonMonths * monthDays + state.world.daysGone;
  const [day, month] = [gone % monthDays, Math.floor(gone / monthDays)];
  const brightest = Math.floor(((Math.max(moons.indexOf("bright"), 0) + 0.5) * monthDays) / moons.length);
  return {
    ...USUAL_CALENDAR,
    months,
    moon: { days: monthDays, fullOn: brightest + 1 - day },
    start: {
      day: day + 1,
      month: (month % months.length) + 1,
      year: Math.floor(month / months.length) + 1,
      weekday: 1,
    },
  };
}

export function seasonAt(game: PolemicGame, time: number): Season {
  const { calendar: own, world } = game.state;
  if (own !== undefined) return seasonOn(own, dayOf(time));
  const passed = Math.floor(daysIn(game, time) / seasonDays(game));
  return certain(YEAR[(YEAR.indexOf(world.season) + passed) % YEAR.length]);
}

export function dateAt(game: PolemicGame, time: number): string {
  const own = game.state.calendar;
  if (own !== undefined) return `${own.seasons[seasonAt(game, time)]}, day ${dayOfSeason(own, dayOf(time))}`;
  return `${SEASONS[seasonAt(game, time)]}, day ${(daysIn(game, time) % seasonDays(game)) + 1}`;
}

/** Months are counted from 1. */
export function monthAt(game: PolemicGame, time: number): number {
  const own = game.state.calendar;
  if (own !== undefined) return monthsBetween(own, dateOn(own, 1), dateOn(own, dayOf(time))) + 1;
  return Math.floor(daysIn(game, time) / game.rules.calendar.monthDays) + 1;
}

export function nextMonth(game: PolemicGame, time: number): number {
  const months = game.state.calendar ?? calendar(game);
  const first = monthsOn(months, { ...dateOn(months, dayOf(time)), day: 1 }, 1);
  return (dayOfDate(months, first) - 1) * DAY;
}

export function moonAt(game: PolemicGame, time: number) {
  const own = game.state.calendar;
  if (own !== undefined) {
    const phase = phaseOn(own, dayOf(time));
    return phase === "bright" || phase === "dark" ? phase : "quarter";
  }
  const { monthDays, moons } = game.rules.calendar;
  return certain(moons[Math.floor(((daysIn(game, time) % monthDays) * moons.length) / monthDays)]);
}

/** From 0, which opens at dawn. */
export function watchAt({ rules }: PolemicGame, time: number): number {
  return Math.floor(sinceDawn(time) / watchLength(rules));
}

export function daylightAt(game: PolemicGame, time: number): number {
  const { rules } = game;
  return Math.min(inWatches(rules, rules.daylight[seasonAt(game, time)]), watchesADay(rules) - 1);
}

export function isNight(game: PolemicGame, time: number): boolean {
  return watchAt(game, time) >= daylightAt(game, time);
}

/** The coming dusk or dawn, when the weather moves. */
export function nextChange(game: PolemicGame, time: number): { at: number; name: string } {
  const dawn = time - sinceDawn(time);
  return isNight(game, time)
    ? { at: dawn + DAY, name: "dawn" }
    : { at: dawn + daylightAt(game, time) * watchLength(game.rules), name: "dusk" };
}
