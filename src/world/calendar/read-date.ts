import { noSuch } from "../../base/lookup";
import { type Refusal, type Result, refuse } from "../../base/result";
import { count, sameName } from "../../base/words";
import type { Calendar } from "./calendar";
import { dateOn, dayOfDate } from "./dates";

const AHEAD = /^in (an?|\d+) (day|week)s?$/i;
const CAMPAIGN_DAY = /^(?:day )?(\d+)$/i;
const DAY_FIRST = /^(?:the )?(?<day>\d+)(?:st|nd|rd|th)? (?:of )?(?<rest>.+)$/i;
const MONTH_FIRST = /^(?<name>\D+?) (?<day>\d+)(?:st|nd|rd|th)?(?: (?<year>-?\d+))?$/i;
const WITH_YEAR = /^(?<name>.+?) (?:year )?(?<year>-?\d+)$/i;

export const noSuchDay = ({ name, days }: Calendar["months"][number], day: number): Refusal | undefined =>
  day >= 1 && day <= days
    ? undefined
    : refuse(`There is no ${day} ${name}: that month has ${count(days, "day")}.`);

function partsOf({ months }: Calendar, text: string): Record<string, string | undefined> | undefined {
  const { day, rest } = DAY_FIRST.exec(text)?.groups ?? {};
  if (rest === undefined) return MONTH_FIRST.exec(text)?.groups;
  // A month's own name may end in a number.
  const named = months.some(({ name }) => sameName(name, rest));
  return { day, name: rest, ...(named ? {} : WITH_YEAR.exec(rest)?.groups) };
}

/**
 * The day of the campaign that the GM means by "12 Thaw", "12 Thaw 3", "day 9", "tomorrow" or "in 3 days". A date
 * with no year is the next of that name.
 */
export function readDate(calendar: Calendar, typed: string, today: number): Result<number> {
  const text = typed.replace(/[\s,]+/g, " ").trim();
  if (sameName(text, "today")) return today;
  if (sameName(text, "tomorrow")) return today + 1;
  const [, amount, unit = ""] = AHEAD.exec(text) ?? [];
  if (amount !== undefined)
    return (
      today +
      (/\d/.test(amount) ? Number(amount) : 1) * (sameName(unit, "week") ? calendar.weekdays.length : 1)
    );
  const [, numbered] = CAMPAIGN_DAY.exec(text) ?? [];
  if (numbered !== undefined) return Number(numbered);

  const { months } = calendar;
  const { day, name, year } = partsOf(calendar, text) ?? {};
  if (name === undefined)
    return refuse(`"${typed}" is not a date. Write one as "12 ${months[0]?.name}", "day 9" or "in 3 days".`);
  const month = months.findIndex((each) => sameName(each.name, name));
  const known = months[month];
  if (known === undefined)
    return noSuch(
      "month",
      name,
      months.map((each) => each.name),
    );
  const inYear = (year: number) => dayOfDate(calendar, { day: Number(day), month, year });
  const thisYear = dateOn(calendar, today).year;
  const meant = year !== undefined ? Number(year) : inYear(thisYear) < today ? thisYear + 1 : thisYear;
  return noSuchDay(known, Number(day)) ?? inYear(meant);
}
