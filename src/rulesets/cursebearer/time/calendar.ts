import { calendarSchema } from "../../../world/calendar/calendar";
import { evenMonths } from "../../../world/calendar/dates";

/** Cold and heat come with the country and not with the season, so the year only gives the days their names. */
const CALENDAR = calendarSchema.parse({
  months: evenMonths(30, {
    spring: ["Lambing", "Furrow", "Hawthorn"],
    summer: ["Shearing", "Fever", "Sickle"],
    autumn: ["Gleaning", "Tithing", "Slaughter"],
    winter: ["Vigil", "Wolfmoon", "Ember"],
  }),
  weekdays: ["Bellday", "Plowday", "Millday", "Marketday", "Gallowsday", "Fastday", "Graveday"],
  moon: { days: 30 },
  start: { month: 7 },
});

export const calendar = () => CALENDAR;
