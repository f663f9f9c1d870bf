import { z } from "zod";
import { choiceField, nameField, wholeField } from "../../base/fields";

export const SEASONS = { spring: "Spring", summer: "Summer", autumn: "Autumn", winter: "Winter" };
export type Season = keyof typeof SEASONS;

const monthSchema = z.strictObject({
  name: nameField("Month"),
  days: wholeField("Days", 30, 1, 999),
  season: choiceField("Season", SEASONS).default("spring"),
});

export const calendarSchema = z.strictObject({
  months: z.array(monthSchema).min(1).max(100).meta({ title: "Months", widget: "folded" }),
  weekdays: z.array(nameField("Weekday")).min(1).max(30).meta({ title: "Weekdays", widget: "folded" }),
  /** Rules know the four seasons by their ids, whatever the GM calls them. */
  seasons: z
    .strictObject({
      spring: nameField("Spring").default("Spring"),
      summer: nameField("Summer").default("Summer"),
      autumn: nameField("Autumn").default("Autumn"),
      winter: nameField("Winter").default("Winter"),
    })
    .prefault({})
    .meta({ title: "What the seasons are called" }),
  moon: z
    .strictObject({
      days: wholeField("Days from one full moon to the next", 28, 1, 999),
      fullOn: wholeField("A day of the campaign on which it is full", 15, -9999),
    })
    .prefault({})
    .meta({ title: "The moon" }),
  start: z
    .strictObject({
      day: wholeField("Day of the month", 1, 1, 999),
      month: wholeField("Number of the month", 1, 1, 100),
      year: wholeField("Year", 1, -99_999, 99_999),
      weekday: wholeField("Number of the weekday", 1, 1, 30),
    })
    .prefault({})
    .meta({ title: "The date of day 1" }),
});
export type Calendar = z.infer<typeof calendarSchema>;
