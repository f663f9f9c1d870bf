import { calendarSchema } from "../../../world/calendar/calendar";
import { evenMonths } from "../../../world/calendar/dates";

/** Every month is four weeks of downtime. The weather table has no seasons, so these promise no weather. */
const CALENDAR = calendarSchema.parse({
  months: evenMonths(28, {
    spring: ["Thaw", "Silt", "Seed"],
    summer: ["Glare", "Tinder", "Reap"],
    autumn: ["Rust", "Cinder", "Smoke"],
    winter: ["Shutter", "Candle", "Crumb"],
  }),
  weekdays: ["Pumpday", "Sieveday", "Swapday", "Mendday", "Haulday", "Countday", "Stillday"],
  seasons: { spring: "Planting", summer: "Trading", autumn: "Stocking", winter: "Rationing" },
});

export const calendar = () => CALENDAR;
