import { describe, expect, test } from "vitest";
import { measureCourse } from "../../../kit/journey/course";
import { travelling } from "../../../testing/ashfall";
import { marchOf } from "./march";

/** The time for 25 hexes, which are 150 miles. */
function timeFor(options) {
  const table = travelling({ destination: "2705", ...options });
  return measureCourse(table.game, table.group(), table.group().journey.path).time;
}

describe("A course's time", () => {
  // A truck does 28⅛ miles a day of open wasteland on 16 fuel, and walkers 18¾.
  test.each([
    [99, "5 days and 1 segment"],
    [32, "7 days"],
  ])("with %d fuel is %s, since they walk once it runs out", (fuel, time) => {
    expect(timeFor({ orders: { vehicle: "truck" }, supplies: { fuel } })).toBe(time);
  });

  // Thornwall is 12½ miles a day. MIG DC 14 at +0 fails 13 times in 20, and a failure halves the miles.
  test.each([
    [["machete"], "12 days"],
    [[], "18 days"],
  ])("through Thornwall with %j is %s", (gear, time) => {
    expect(timeFor({ terrain: "thornwall", usual: { weather: 3 }, mara: { gear } })).toBe(time);
  });

  test.each([
    [4, "16 days"],
    [16, "4 days"],
  ])("at %d hours a day is %s", (hoursPerDay, time) => {
    expect(timeFor({ orders: { hoursPerDay } })).toBe(time);
  });
});

test("Petrified: whoever is carried weighs ten times as much", () => {
  const table = travelling({ joss: { conditions: [{ condition: "petrified" }] }, supplies: {} });
  expect(marchOf(table.game, table.group()).load).toBe(1700);
});

test("Blinded: sight-based checks fail, so someone else navigates and the scout sees nothing", () => {
  const mara = { skills: ["survival", "stealth"], conditions: [{ condition: "blinded" }] };
  const table = travelling({ mara, joss: {}, orders: { activities: { Mara: "scout-ahead" } } });
  const run = table.play("turn", {}, { "scout-ahead": 19 });
  expect(run.step("Navigate").who).toBe("Joss");
  expect(run.step("Scout Ahead").result.value).toBe("failure");
});
