import { expect, test } from "vitest";
import { HEX_NUMBERS } from "../../../kit/parts/weather-chart";
import { unreadRules } from "../../../testing/unread-rules";
import { polemic } from "..";
import { MOONS, SEASONS, VISIBILITY, WEATHER_TYPES } from "./fields";

const byKey = [
  ...[SEASONS, VISIBILITY, MOONS, WEATHER_TYPES].flatMap(Object.keys),
  ...HEX_NUMBERS.map(String),
];

test("every number, flag and effect in the rules is read by a procedure, or shown to the GM", () => {
  expect(unreadRules(polemic, { byKey, shown: ["weathers.*.aloud"] })).toEqual([]);
  expect(unreadRules(polemic, {})).toContain("daylight.summer");
});
