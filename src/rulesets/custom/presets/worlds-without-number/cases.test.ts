import { expect, test } from "vitest";
import { chanceOfEncounter, sitAt } from "../../../../testing/custom";

const wwn = (setting = {}) => sitAt("worlds-without-number", setting);
const strain = (table) => table.sheet().tracks.strain ?? 0;

test.each([
  ["plains", 30],
  ["light-forest", 20],
  ["dense-forest", 15],
  ["swamp", 10],
  ["mountains", 5],
])("Overland Travel: ten hours in %s make %i miles", (terrain, miles) => {
  expect(wwn({ terrain }).day().miles).toBeCloseTo(miles, 9);
});

test.each([
  ["mountains", "road", "clear", 10],
  ["light-forest", "road", "clear", 30],
  ["dense-forest", undefined, "heavy-rain", 7.5],
  ["plains", undefined, "deep-snow", 3],
])("Overland Travel: %s by %s in %s weather make %f miles", (terrain, way, weather, miles) => {
  expect(wwn({ terrain, way, world: { weather, held: true } }).day().miles).toBeCloseTo(miles, 9);
});

test.each([
  ["plains", 15 / 64],
  ["wasteland", 11 / 36],
])("Wandering Encounters: a day and a night in %s bring one with a chance of %f", (terrain, chance) => {
  const table = wwn({ terrain });
  expect(chanceOfEncounter(table, table.day().titled("Event").length)).toBeCloseTo(chance, 9);
});

test("Foraging: at +1 in woodland a half day needs a 7, a full day a 5, and a second full day there a 6", () => {
  /** Whether the last of some turns of a job finds anything, on a 1 and some other face. */
  function finds(job, turns, total) {
    const usual = { [`job/${job}`]: 1, [`job/${job}/yield`]: 1 };
    const table = wwn({
      terrain: "light-forest",
      party: { Oda: { numbers: { survive: 1 } } },
      orders: { activity: "work", jobs: { Oda: job } },
      usual,
    });
    for (let turn = 1; turn < turns; turn++) table.play("turn");
    const { steps } = table.play("turn", {}, { [`job/${job}`]: [1, total - 1] });
    return steps.some(({ title }) => title.endsWith("how much"));
  }
  // 7 or more on 2d6 is 21 in 36, 5 or more is 30, and 6 or more is 26.
  for (const [job, turns, needed] of [
    ["forage", 1, 7],
    ["forage-all-day", 2, 5],
    ["forage-all-day", 5, 6],
  ])
    expect([finds(job, turns, needed - 1), finds(job, turns, needed)], `${job} ${turns}`).toEqual([
      false,
      true,
    ]);
});

test("Foraging: a 4, with Survive 1 and 0 and two untrained, is three units", () => {
  const party = { Oda: { numbers: { survive: 1 } }, Bo: { numbers: { survive: 0 } }, Cy: {}, Di: {} };
  const table = wwn({ terrain: "light-forest", party });
  table.play("work", { job: "forage" }, { "job/forage": [6, 6], "job/forage/yield": [4] });
  expect(table.group().supplies.forage).toBe(3);
});

test("Privation: no water is Strain 2, 5 and 8, and then a save or death; no food is 0, 1, 2 and 3", () => {
  for (const [face, fate] of [
    [14, "fallen"],
    [15, "alive"],
  ]) {
    const dry = wwn({ supplies: { rations: 99 } });
    expect([1, 2, 3].map(() => dry.day() && strain(dry))).toEqual([2, 5, 8]);
    dry.day({}, {}, { "end/strain": [face] });
    expect(dry.character("Oda").fate).toBe(fate);
  }
  const hungry = wwn({ supplies: { water: 99 } });
  expect([1, 2, 3, 4].map(() => hungry.day() && strain(hungry))).toEqual([0, 1, 2, 3]);
});
