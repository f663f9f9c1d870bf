import { expect, test } from "vitest";
import { plain, sitDown } from "../../../testing/table";
import { ashfall } from "..";

const QUIET = { weather: 1, encounter: 1 };

function setOut(terrain, usual = {}) {
  const opening = {
    atlas: plain(terrain, 6),
    start: "0205",
    destination: "3805",
    characters: [{ name: "Mara" }],
  };
  return sitDown(ashfall, opening, { ...QUIET, ...usual });
}

const milesWalked = (table) => (table.group().at.q - 1) * 6 + table.group().progress;

test.each([
  ["open-wasteland", 18.75],
  ["dense-ruins", 12.5],
])("Terrain Modifiers: a day at Normal pace through %s covers %d miles", (terrain, miles) => {
  const table = setOut(terrain, { navigate: 19 });
  table.play("turn");
  table.play("turn");
  expect(milesWalked(table)).toBeCloseTo(miles);
});

test("Getting Lost: failing by less than 5 costs 1d4 hours", () => {
  const table = setOut("open-wasteland");
  table.play("turn", {}, { navigate: [8], delay: [3] });
  expect(milesWalked(table)).toBeCloseTo(18.75 / 8);
});

test("Getting Lost: failing by 10 or more, they wander without knowing it", () => {
  const table = setOut("open-wasteland");
  table.play("turn", {}, { navigate: [2], wander: [4], heading: [4] });
  expect(table.group().at).toEqual({ q: 1, r: 5 });
  expect(table.group().believed.q).toBe(2);
});
