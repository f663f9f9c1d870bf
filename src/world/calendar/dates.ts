import { z } from "zod";
import { sumOf, wrapped } from "../../base/numbers";
import { certain } from "../../base/result";
import { type Calendar, calendarSchema, type Season } from "./calendar";

/** A day as a calendar has it. `month` is a place in its list of months, from 0. */
export interface CalendarDate {
  day: number;
  month: number;
  year: number;
}

const daysIn = (months: Calendar["months"]) => sumOf(months, ({ days }) => days);

export const yearLength = ({ months }: Calendar) => daysIn(months);
export const monthOf = ({ months }: Calendar, { month }: Pick<CalendarDate, "month">) =>
  certain(months[month]);

const intoYear = ({ months }: Calendar, { day, month }: Omit<CalendarDate, "year">) =>
  daysIn(months.slice(0, month)) + day - 1;
const firstDay = (calendar: Calendar) =>
  intoYear(calendar, { day: calendar.start.day, month: calendar.start.month - 1 });

/** The date of a day of the campaign. */
export function dateOn(calendar: Calendar, day: number): CalendarDate {
  const passed = firstDay(calendar) + day - 1;
  const length = yearLength(calendar);
  let left = wrapped(passed, length);
  let month = 0;
  for (const { days } of calendar.months) {
    if (left < days) break;
    left -= days;
    month++;
  }
  return { day: left + 1, month, year: calendar.start.year + Math.floor(passed / length) };
}

/** The day of the campaign on which a date falls. It is 0 or less for one before the campaign began. */
export function dayOfDate(calendar: Calendar, date: CalendarDate): number {
  const years = date.year - calendar.start.year;
  return years * yearLength(calendar) + intoYear(calendar, date) - firstDay(calendar) + 1;
}

/** The same day of a later or an earlier month, or the last day of one that is too short to have it. */
export function monthsOn(calendar: Calendar, date: CalendarDate, months: number): CalendarDate {
  const { length } = calendar.months;
  const month = wrapped(date.month + months, length);
  const year = date.year + Math.floor((date.month + months) / length);
  return { day: Math.min(date.day, monthOf(calendar, { month }).days), month, year };
}

export function monthsBetween({ months }: Calendar, from: CalendarDate, to: CalendarDate): number {
  return (to.year - from.year) * months.length + to.month - from.month;
}

export const seasonOn = (calendar: Calendar, day: number) => monthOf(calendar, dateOn(calendar, day)).season;

/** From 1, on the first day of the run of months that have this day's season. */
export function dayOfSeason(calendar: Calendar, day: number): number {
  const date = dateOn(calendar, day);
  const { months } = calendar;
  const earlier = [...months.slice(date.month + 1), ...months.slice(0, date.month)];
  const other = earlier.findLastIndex(({ season }) => season !== monthOf(calendar, date).season);
  return date.day + daysIn(other < 0 ? months.slice(0, date.month) : earlier.slice(other + 1));
}

/** A place in the list of weekdays, from 0. */
export function weekdayOn({ start, weekdays }: Calendar, day: number): number {
  return wrapped(start.weekday - 1 + day - 1, weekdays.length);
}

const PHASES = ["bright", "waning", "dark", "waxing"] as const;

/** Each phase lasts a quarter of the cycle, and the full moon is in the middle of the bright one. */
export function phaseOn({ moon }: Calendar, day: number) {
  const age = wrapped(day - moon.fullOn + moon.days / 8, moon.days);
  return certain(PHASES[Math.floor((age * PHASES.length) / moon.days)]);
}

export const isFullMoon = ({ moon }: Calendar, day: number) => wrapped(day - moon.fullOn, moon.days) === 0;

/** "12 Thaw", or with `withYear` "12 Thaw, year 3". */
export function dateText(calendar: Calendar, day: number, withYear = false): string {
  const date = dateOn(calendar, day);
  return `${date.day} ${monthOf(calendar, date).name}${withYear ? `, year ${date.year}` : ""}`;
}

/** "today", "tomorrow", "in 3 days" */
export function countdown(days: number): string {
  return days <= 0 ? "today" : days === 1 ? "tomorrow" : `in ${days} days`;
}

export const todaySchema = z.object({
  /** "12 Thaw" */
  date: z.string(),
  year: z.int(),
  weekday: z.string(),
  season: z.string(),
  moon: z.string(),
});
/** A day in the calendar's words. */
export type Today = z.infer<typeof todaySchema>;

const MOONS = { bright: "Bright moon", waning: "Waning moon", dark: "Dark moon", waxing: "Waxing moon" };

export function describeDay(calendar: Calendar, day: number): Today {
  return {
    date: dateText(calendar, day),
    year: dateOn(calendar, day).year,
    weekday: certain(calendar.weekdays[weekdayOn(calendar, day)]),
    season: calendar.seasons[seasonOn(calendar, day)],
    moon: isFullMoon(calendar, day) ? "Full moon" : MOONS[phaseOn(calendar, day)],
  };
}

/** Months of one length, named season by season. */
export function evenMonths(days: number, names: Record<Season, readonly string[]>): Calendar["months"] {
  return (["spring", "summer", "autumn", "winter"] as const).flatMap((season) =>
    names[season].map((name) => ({ name, days, season })),
  );
}

export const USUAL_MONTHS = {
  spring: ["Thaw", "Sowing", "Blossom"],
  summer: ["Haying", "Highsun", "Harvest"],
  autumn: ["Vintage", "Leaffall", "Mists"],
  winter: ["Frost", "Longnight", "Hunger"],
};

/** For a game that has none of its own. */
export const USUAL_CALENDAR: Calendar = calendarSchema.parse({
  months: evenMonths(30, USUAL_MONTHS),
  weekdays: ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"],
});
