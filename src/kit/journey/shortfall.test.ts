import { expect, test } from "vitest";
import { groupView } from "../../campaign/views/gm-view";
import { wasteland } from "../../testing/ashfall";
import { setOut as onALeg } from "../../testing/cursebearer";
import { setOut } from "../../testing/polemic";

const warning = (table) => groupView(table.game, table.group()).shortfall;

// Normal pace on open wasteland is 18¾ miles a day, so nine hexes of 6 miles take three days, and six take two.
const bound = (water, more = {}) =>
  wasteland({ destination: "1105", supplies: { rations: 9, water }, ...more });

test("Ashfall: three days need three of water", () => {
  expect(warning(bound(2))).toBe("Not enough water (they have 2 and need 3) for 3 days on the way.");
  expect(warning(bound(0))).toBe("Not enough water (they have none) for 3 days on the way.");
  expect(warning(bound(3))).toBeNull();
});

test("Ashfall: a desert ahead doubles the water, though they stand outside it", () => {
  const hexes = Array.from({ length: 9 }, (_, at) => [
    `${String(at + 3).padStart(2, "0")}05`,
    { desert: true },
  ]);
  expect(warning(bound(5, { features: Object.fromEntries(hexes) }))).toMatch(
    /water \(they have 5 and need 6\)/,
  );
});

test("the way is measured only as far as a settlement, where they can stock up", () => {
  const map = { sites: { "0805": { name: "Town", haven: true } } };
  expect(warning(bound(2, { map }))).toBeNull();
  expect(warning(bound(1, { map }))).toBe(
    "Not enough water (they have 1 and need 2) for 2 days on the way to Town.",
  );
});

test("a heading has no end, and so no warning", () => {
  const table = bound(1);
  table.play("orders", { heading: "east" });
  expect(warning(table)).toBeNull();
});

test("Polemic: only the watches of daylight are walked", () => {
  // Eleven miles at 4 a watch are three watches, which is a spring day.
  expect(warning(setOut({ supplies: { rations: 0 } }))).toMatch(/rations .* for 1 day/);
  expect(warning(setOut({ supplies: { rations: 1 } }))).toBeNull();
});

test("Cursebearer: each Step of a planned leg is a day, unless the area is near", () => {
  const leg = { steps: 4, obstacles: [{ name: "Rapids" }] };
  const supplies = { rations: 4 };
  expect(warning(onALeg(leg, { supplies }))).toBe(
    "Not enough rations (they have 4 and need 5) for 5 days on the way.",
  );
  expect(warning(onALeg({ ...leg, near: true }, { supplies }))).toBeNull();
});
