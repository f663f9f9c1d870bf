import type { Calendar } from "../calendar/calendar";
import { dateOn, dayOfDate, monthsBetween, monthsOn, yearLength } from "../calendar/dates";
import { type DatedEvent, type Gazetteer, REPEATS } from "./records";

/** The first day later than `after` on which an event falls, if there is one. */
export function fallsAfter(calendar: Calendar, event: DatedEvent, after: number): number | undefined {
  const { day, repeats } = event;
  if (day > after) return day;
  if (repeats === "never") return undefined;
  if (repeats === "month") {
    const first = dateOn(calendar, day);
    const passed = monthsBetween(calendar, first, dateOn(calendar, after));
    return [passed, passed + 1]
      .map((months) => dayOfDate(calendar, monthsOn(calendar, first, months)))
      .find((each) => each > after);
  }
  const period = {
    days: event.every,
    week: calendar.weekdays.length,
    moon: calendar.moon.days,
    year: yearLength(calendar),
  }[repeats];
  return day + (Math.floor((after - day) / period) + 1) * period;
}

/** The day on which it is next to come. That is in the past if the GM has set the date beyond it. */
export const dueDay = (calendar: Calendar, event: DatedEvent) => fallsAfter(calendar, event, event.came ?? 0);

/** The events that have yet to come, from the soonest. */
export function upcoming({ events }: Pick<Gazetteer, "events">, calendar: Calendar) {
  return Object.values(events)
    .flatMap((event) => {
      const day = dueDay(calendar, event);
      return day === undefined ? [] : { event, day };
    })
    .sort((a, b) => a.day - b.day);
}

/** "Every 10 days". It is empty for an event that comes once. */
export function repeatText({ repeats, every }: DatedEvent): string {
  if (repeats === "days") return every === 1 ? "Every day" : `Every ${every} days`;
  return repeats === "never" ? "" : REPEATS[repeats];
}
