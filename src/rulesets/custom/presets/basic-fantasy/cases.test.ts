import { expect, test } from "vitest";
import { chanceOfEncounter, chanceToNavigate, sitAt } from "../../../../testing/custom";

const basic = (setting = {}) => sitAt("basic-fantasy", { terrain: "clear", ...setting });
const fighter = (numbers) => ({ Oda: { speed: 40, numbers: { "death-ray": 12, ...numbers } } });

test.each([
  ["clear", undefined, 18],
  ["forest", undefined, 12],
  ["swamp", undefined, 6],
  ["swamp", "road", 24],
])("Overland Travel: moves of 40′ and 30′ in %s by %s make %i miles", (terrain, way, miles) => {
  expect(basic({ terrain, way, party: { Oda: { speed: 40 }, Bo: { speed: 30 } } }).day().miles).toBeCloseTo(
    miles,
    9,
  );
});

test("Forced march: half as far again, with a save from day 2 and none after one has failed", () => {
  const forced = () => basic({ terrain: "hills", party: fighter({ constitution: 1 }), orders: { push: 1 } });
  const table = forced();
  const days = [
    table.day(),
    table.day({}, { push: [10], "push/damage": [4] }),
    table.day({}, { "push/damage": [3] }),
  ];
  for (const { miles } of days) expect(miles).toBeCloseTo(24, 9);
  // Each of the two nights after a wound heals 1.
  expect(table.sheet().hp).toBe(20 - 4 - 3 + 2);

  const hardy = forced();
  hardy.day();
  hardy.day({}, { push: [11] });
  expect(hardy.sheet().hp).toBe(20);
});

test("Forced march: a day of rest begins the count again", () => {
  const table = basic({ party: fighter({}), orders: { push: 1 } });
  table.day();
  table.play("wait", { hours: 24 });
  expect(
    table
      .day()
      .titled("Pushing on")
      .filter((step) => step.throw),
  ).toEqual([]);
});

test.each([
  [0, 0.55],
  [1, 0.5],
])(
  "Becoming Lost: with Wisdom +%i a first-level fighter is lost with a chance of %f, once a day",
  (wisdom, lost) => {
    const table = basic({ terrain: "forest", party: fighter({ wisdom }) });
    expect(1 - chanceToNavigate(table)).toBeCloseTo(lost);
    expect(table.day().titled("Navigation")).toMatchObject([{ secret: true, throw: { by: "gm" } }]);
  },
);

test("Wilderness Encounters: a day has six checks of 1 in 6", () => {
  const table = basic();
  expect(chanceOfEncounter(table, table.day().titled("Event").length)).toBeCloseTo(31031 / 46656, 9);
});

test("Dungeon Survival: hunger costs 1 HP a day after two days, thirst 1d4 at once, and neither heals", () => {
  const hungry = basic({ supplies: { water: 99 } });
  expect([1, 2, 3, 4, 5].map(() => hungry.day() && hungry.sheet().hp)).toEqual([20, 20, 19, 18, 17]);

  const dry = basic({ supplies: { rations: 99 }, usual: { "need/water/damage": 4 } });
  const days = [1, 2, 3].flatMap(() => dry.day().titled("Lack of water: damage"));
  expect([days.map((step) => step.throw.notation), dry.sheet().hp]).toEqual([["1d4", "1d4", "1d4"], 8]);
});

test.each([
  ["sailboat", 48],
  ["sailboat-all-night", 96],
])("Waterborne Travel: on a wind roll of 75, a %s rated 36 miles makes %i", (mode, miles) => {
  expect(basic({ terrain: "ocean", orders: { mode }, usual: { weather: 75 } }).day().miles).toBeCloseTo(
    miles,
    9,
  );
});
