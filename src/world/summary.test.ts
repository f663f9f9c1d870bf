import { expect, test } from "vitest";
import { daysText, pairedBadges } from "./summary";

test("part of a day's supply is not a day, and is not nothing", () => {
  expect([0, 0.75, 1.9, 7].map(daysText)).toEqual(["0 days", "under a day", "1 day", "7 days"]);
});

test("a badge with an id stays the same badge when its label changes, and is not taken for its namesake", () => {
  const [once, twice] = ["Bleeding", "Bleeding ×2"].map((label) => ({ id: "bleeding", label, tone: "bad" }));
  const track = { label: "Bleeding", level: 1, tone: "bad" };
  expect(pairedBadges([once], [twice, track]).map(({ was, now }) => [was, now])).toEqual([
    [once, twice],
    [undefined, track],
  ]);
});
