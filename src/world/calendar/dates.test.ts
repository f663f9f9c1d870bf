import { expect, test } from "vitest";
import { fallsAfter } from "../gazetteer/occurrences";
import { datedEventSchema } from "../gazetteer/records";
import { calendarSchema } from "./calendar";
import { dateOn, dayOfDate, describeDay } from "./dates";
import { readDate } from "./read-date";

/** A year of 45 days. Day 1 is the 8th of Mud, so day 4 is 1 Long Sun, day 34 is 1 Feast and day 39 is 1 Mud. */
const calendar = calendarSchema.parse({
  months: [
    { name: "Mud", days: 10 },
    { name: "Long Sun", days: 30, season: "summer" },
    { name: "Feast", days: 5, season: "winter" },
  ],
  weekdays: ["Ash", "Oak", "Elm"],
  seasons: { summer: "The Dry" },
  moon: { days: 8, fullOn: 4 },
  start: { day: 8, month: 1, year: 212, weekday: 3 },
});

test.each([
  [1, { date: "8 Mud", year: 212, weekday: "Elm", season: "Spring", moon: "Waxing moon" }],
  [4, { date: "1 Long Sun", year: 212, weekday: "Elm", season: "The Dry", moon: "Full moon" }],
  [8, { date: "5 Long Sun", year: 212, weekday: "Ash", season: "The Dry", moon: "Dark moon" }],
  [38, { date: "5 Feast", year: 212, weekday: "Ash", season: "Winter", moon: "Waning moon" }],
  [39, { date: "1 Mud", year: 213, weekday: "Oak", season: "Spring", moon: "Dark moon" }],
])("day %i has its date, weekday, season and moon", (day, described) => {
  expect(describeDay(calendar, day)).toEqual(described);
});

test("every day's date leads back to that day", () => {
  for (let day = -50; day < 200; day++) expect(dayOfDate(calendar, dateOn(calendar, day))).toBe(day);
});

test.each([
  ["today", 5],
  ["Tomorrow", 6],
  ["in 12 days", 17],
  ["in a week", 8],
  ["day 9", 9],
  ["3 long sun", 6],
  [" the 3rd of  Long Sun ", 6],
  ["Feast 2", 35],
  ["1 Long Sun", 49],
  ["2 Mud, 214", 85],
])('on day 5, "%s" is day %i', (typed, day) => {
  expect(readDate(calendar, typed, 5)).toBe(day);
});

test.each([
  ["6 Feast", "There is no 6 Feast: that month has 5 days."],
  ["0 Mud", "There is no 0 Mud"],
  ["3 Fest", "Feast"],
  ["soon", '"soon" is not a date'],
])('"%s" is refused', (typed, why) => {
  expect(readDate(calendar, typed, 5).refused).toContain(why);
});

test.each([
  ["never", [23]],
  ["days", [23, 33, 43, 53]],
  ["week", [23, 26, 29, 32]],
  ["moon", [23, 31, 39, 47]],
  ["year", [23, 68, 113, 158]],
  // The 20th of Long Sun, then the last days of two short months, and then the 20th again.
  ["month", [23, 38, 48, 68]],
])("an event on day 23 that repeats by %s", (repeats, days) => {
  const event = datedEventSchema.parse({ id: "1", title: "Fair", day: 23, repeats });
  const falls = [];
  for (
    let day = fallsAfter(calendar, event, 0);
    day && falls.length < 4;
    day = fallsAfter(calendar, event, day)
  )
    falls.push(day);
  expect(falls).toEqual(days);
});
