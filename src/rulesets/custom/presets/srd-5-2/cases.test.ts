import { expect, test } from "vitest";
import { chanceOf, chanceToNavigate, sitAt } from "../../../../testing/custom";
import { attemptOf } from "../../characters/rolls";

const srd = (setting = {}) => sitAt("srd-5-2", { terrain: "grassland", ...setting });
const numbered = (numbers, sheet = {}) => ({ Oda: { numbers, ...sheet } });
const exhaustion = (table) => table.sheet().tracks.exhaustion ?? 0;
const chanceOfSave = ({ game, character }, roll, repeats = 0) =>
  chanceOf(attemptOf(game.rules, character("Oda"), roll, { ground: game.rules.terrains.grassland, repeats }));

test.each([
  ["grassland", undefined, 30],
  ["forest", undefined, 24],
  ["forest", "road", 30],
  ["mountain", undefined, 18],
  ["mountain", "road", 24],
])("Travel Pace: a Fast day in %s by %s is %i miles", (terrain, way, miles) => {
  expect(srd({ terrain, way, orders: { pace: "fast" } }).day().miles).toBeCloseTo(miles);
});

test("Extended Travel: 11 hours are 33 miles, at DC 11, 12 and 13, and each failure hinders the next save", () => {
  const table = srd({ party: numbered({ constitution: 2 }), orders: { push: 3 } });
  const passAll = [0, 1, 2].reduce(
    (all, hour) => all * chanceOfSave(table, table.game.rules.push.toll.save, hour),
    1,
  );
  expect(passAll).toBeCloseTo(0.165);

  const { steps } = table.play("turn", {}, { push: [8, 11, 15] });
  const saves = steps.filter(({ title }) => title === "Pushing on");
  expect(saves.map(({ figures }) => figures.find(({ label }) => label === "Target").value)).toEqual([
    11, 12, 13,
  ]);
  expect(saves.map((save) => save.throw.total)).toEqual([10, 11, 13]);
  expect(exhaustion(table)).toBe(2);
  expect(table.group().journey.track.length * 6 + table.group().journey.progress).toBeCloseTo(33);
});

test.each([
  ["forest", 5, "normal", 0.45],
  ["forest", 5, "slow", 0.2025],
  ["grassland", 0, "fast", 0.36],
])(
  "Travel Terrain: navigating %s at +%i and a %s pace fails with a chance of %f",
  (terrain, survival, pace, fails) => {
    expect(
      1 - chanceToNavigate(srd({ terrain, party: numbered({ survival }), orders: { pace } })),
    ).toBeCloseTo(fails, 4);
  },
);

test("Dehydration: no water is a level each evening that no rest removes, and death on day 6; half a gallon is none", () => {
  const dry = srd({ supplies: { rations: 99 } });
  const days = [1, 2, 3, 4, 5, 6].map(() => dry.day() && [exhaustion(dry), dry.character("Oda").fate]);
  expect(days).toEqual([...[1, 2, 3, 4, 5].map((level) => [level, "alive"]), [6, "fallen"]]);

  const half = srd({ supplies: { rations: 99, water: 0.5 } });
  half.day();
  expect([exhaustion(half), half.group().supplies.water]).toEqual([0, 0]);
});

test("Malnutrition: no food is a level a day from day 5, and death on day 10; a quarter pound is a DC 10 save", () => {
  const starving = srd({ supplies: { water: 99 }, orders: { activity: "rest" } });
  const levels = Array.from({ length: 10 }, () => starving.day() && exhaustion(starving));
  expect(levels).toEqual([0, 0, 0, 0, 1, 2, 3, 4, 5, 6]);
  expect(starving.character("Oda").fate).toBe("fallen");

  for (const [face, level] of [
    [7, 1],
    [8, 0],
  ]) {
    const scant = srd({ supplies: { water: 99, rations: 0.25 }, party: numbered({ constitution: 2 }) });
    expect(1 - chanceOfSave(scant, scant.game.rules.needs.food.scant.save)).toBeCloseTo(0.35);
    scant.day({}, {}, { "need/food/scant": [face] });
    expect(exhaustion(scant)).toBe(level);
  }
});

test("Exhaustion: level 3 is −6 and half of Speed 30, which forces a Slow pace; level 2 still allows Fast", () => {
  const tired = (level) =>
    srd({ party: numbered({}, { tracks: { exhaustion: level } }), orders: { pace: "fast" } });
  const three = tired(3);
  expect(three.game.ruleset.describeSheet(three.game, three.character("Oda")).figures[0].value).toBe(15);
  const day = three.day();
  expect([day.miles, day.titled("Navigation")[0].throw.bonus]).toEqual([18, -6]);
  expect(tired(2).day().miles).toBeCloseTo(30);
});
