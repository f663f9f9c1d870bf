import { expect, test } from "vitest";
import { DAY } from "../../../base/clock";
import { calendarOf } from "../../../kit/calendar";
import { setOut } from "../../../testing/polemic";
import { monthAt, moonAt, seasonAt } from "./calendar";

const year = (game) =>
  Array.from({ length: 400 }, (_, day) => [seasonAt, monthAt, moonAt].map((read) => read(game, day * DAY)));

test.each([
  ["spring", 0],
  ["autumn", 0],
  ["winter", 17],
])(
  "The calendar: from %s with %i days gone, the default has the rules' seasons, months and moons",
  (season, daysGone) => {
    const { game } = setOut({ world: { season, daysGone } });
    const adopted = { ...game, state: { ...game.state, calendar: calendarOf(game) } };
    expect(year(adopted)).toEqual(year(game));
  },
);

test("The calendar: the GM's own months give the rules their season", () => {
  const table = setOut();
  table.play("calendar", {
    months: [
      { name: "Mud", days: 3 },
      { name: "Ice", days: 5, season: "winter" },
    ],
  });
  expect([2, 3, 7, 8].map((day) => seasonAt(table.game, day * DAY))).toEqual([
    "spring",
    "winter",
    "winter",
    "spring",
  ]);
});
