import { describe, expect, test } from "vitest";
import { column, setOut } from "../../../testing/cursebearer";
import { panel } from "../views/panel";

const trackOf = (table) => panel(table.game, table.group()).tracks[0];

describe("Journey: travel through dangerous lands or towards an unknown destination", () => {
  const rolled = (run) => run.steps.filter((step) => step.throw).map(({ title }) => title);
  const usual = { navigate: 12, cold: 15, trouble: 6 };

  test("farmland that the Bearer has made dangerous has navigation, Trouble and cold", () => {
    const table = setOut({ terrain: "farmland", trouble: 5, difficulty: 25, harsh: ["cold"] }, {}, usual);
    expect(rolled(table.play("turn"))).toEqual(["Navigate", "Trouble Check", "Events", "Cold"]);
  });

  test.each([{ pursuers: [{ name: "Riders", bonus: 2 }] }, { alarm: 1 }])(
    "no land is safe with %j",
    (tally) => {
      const table = setOut({ terrain: "farmland" }, { tally }, { navigate: 12 });
      expect(rolled(table.play("turn"))).toEqual(["Navigate", "Trouble Check"]);
    },
  );

  test("an unknown destination takes a Test even in safe land, and the way back from it takes none", () => {
    const table = setOut({ terrain: "farmland", steps: 1, unknown: true }, {}, usual);
    expect(rolled(table.play("turn"))).toEqual(["Navigate"]);
    table.play("turn-back");
    expect(rolled(table.play("turn"))).toEqual([]);
  });

  test("safe land is as safe to camp in as to walk through", () => {
    const table = setOut({ terrain: "mountains", safe: true });
    expect([table.play("turn"), table.play("camp")].flatMap(rolled)).toEqual([]);
  });
});

describe("Journey: failing the Arduous Challenge throws them off course", () => {
  test("Steps by road are no part of it", () => {
    const table = column(".".repeat(19), { sketch: { ways: { road: ["0101 0110"] } } }, { navigate: 2 });
    for (let day = 0; day < 5; day++) table.play("turn");
    expect(table.group().tally.offCourse).toBe(1);
  });

  test("a failed Forced March does not count its Step by road", () => {
    const table = column(".".repeat(13), { sketch: { ways: { road: ["0101 0104"] } } });
    table.play("forced-march", {}, { navigate: [9], overexertion: [15] });
    expect(table.group().tally.progress).toMatchObject({
      failures: 1,
      taken: [{ result: "free" }, { result: "failed" }],
    });
  });

  test.each([
    [{ steps: 3 }, false, 1],
    [{ steps: 3 }, true, 0],
    [{ steps: 4 }, true, 1],
    [{ steps: 4, guide: "road" }, false, null],
  ])("on %j, with Forced March %s, the failures that they can afford are %s", (leg, forced, toSpare) => {
    expect(trackOf(setOut(leg, { orders: { forced } })).toSpare).toBe(toSpare);
  });
});

test.each([
  ["removing", [{ name: "Rapids", after: 1 }], [], 3],
  ["adding", [], [{ name: "Rapids", after: 1 }], 2],
])(
  "Journey: %s an obstacle that is behind them leaves the distance as it was",
  (_, before, obstacles, days) => {
    const table = setOut({ steps: 5, obstacles: before }, {}, { navigate: 12 });
    for (let day = 0; day < days; day++) table.play("turn");
    table.play("change-leg", { to: "the temple", steps: 5, obstacles });
    expect(trackOf(table).stops.slice(days)).toHaveLength(3);
  },
);
