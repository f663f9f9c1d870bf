import { expect, test } from "vitest";
import { SPRING, setOut } from "../../../testing/polemic";
import { plain } from "../../../testing/table";

const ROW = {
  crab: [2, 2],
  weatherEffect: [2, 3],
  terrain: [3, 3],
  hex: [3, 4],
  weatherSpecial: [4, 4],
  rogue: [4, 5],
};

test("Encounters: creatures are a third of the grid, at both ends of the bell curve", () => {
  const { grid } = setOut().game.rules;
  const creatures = grid.filter(({ kind }) => kind === "creature").map(({ min }) => min);
  expect(creatures).toEqual([2, 3, 4, 10, 11, 12]);
  expect(creatures.reduce((ways, total) => ways + 6 - Math.abs(total - 7), 0) / 36).toBeCloseTo(0.33);
});

test("Encounters: every row has six severities, in every terrain and weather", () => {
  const { grid, bestiary, terrainSpecials, weatherSpecials } = setOut().game.rules;
  const own = grid
    .filter(({ kind }) => !["creature", "terrain", "weather-special"].includes(kind))
    .map(({ cells }) => cells);
  own.push(...Object.values(bestiary).map(({ outfield }) => outfield));
  const rows = [...own, ...Object.values(terrainSpecials), ...Object.values(weatherSpecials)];
  expect(rows.length).toBeGreaterThan(3 + 6 + 6);
  expect(rows.filter((cells) => cells.length !== 6)).toEqual([]);
});

test("Encamped Activities: a severity of 7 to 12 is nothing", () => {
  const outcome = (severity) =>
    setOut().play("set-camp", {}, { severity }).step("Severity, encamped").result.value;
  expect([6, 7, 12].map(outcome)).toEqual(["5", "nothing", "nothing"]);
});

test("Weather Effects: meeting a creature stops play and gives the Encounter Conditions, in secret", () => {
  const run = setOut().play("travel", {}, { encounter: ROW.crab, severity: 1 });
  expect(run.step("Mood")).toMatchObject({
    alert: true,
    secret: true,
    text: expect.arrayContaining([expect.stringMatching(/metal strikes metal/)]),
  });
  expect(run.told.map(({ text }) => text)).toEqual(["The party travelled 4 miles."]);
});

test("Weather Effect: doubles the weather", () => {
  const table = setOut({ sky: SPRING.haze });
  table.play("travel", {}, { encounter: ROW.weatherEffect, severity: 1 });
  expect(table.sheet().exhaustion).toBe(2);
});

test("Terrain Special: a fissure in the Hills is added to the map", () => {
  const table = setOut({ atlas: plain("hills", 1) });
  table.play("travel", {}, { encounter: ROW.terrain, severity: 1, "encounter-damage": 2 });
  expect(table.game.state.features["4,-2"].marks).toEqual(["Fissure"]);
  expect(table.sheet().hp).toBe(4);
});

test("Terrain Special: an obstacle costs distance", () => {
  const table = setOut();
  table.play("travel", {}, { encounter: ROW.terrain, severity: 4 });
  expect(table.where()).toBe("0504");
});

test("Hex Special: brings up what is keyed to the hex", () => {
  const table = setOut({ features: { "0501": { special: "The well coughs." } } });
  const run = table.play("travel", {}, { encounter: ROW.hex, severity: 4 });
  expect(run.step("Severity, outfield").text).toContain("In this hex: The well coughs.");
});

test("Weather Special: sometimes the weather lets up", () => {
  const table = setOut({ sky: SPRING.haze });
  table.play("travel", {}, { encounter: ROW.weatherSpecial, severity: 6 });
  expect(table.sheet().exhaustion).toBe(0);
});

test("Rogue Weather: changes the weather for one group and one watch, never to a Gas Front", () => {
  const characters = ["Ilse", "Tam"].map((name) => ({ name, sheet: { barbarian: true } }));
  const table = setOut({ characters, world: { held: false } }, { weather: 1 });
  const before = table.game.state.world;
  table.play("split", { members: ["Tam"] });
  const run = table.play("travel", {}, { encounter: ROW.rogue, severity: 5, rogue: 1 });
  expect(run.step("Rogue Weather").result.options.map(({ label }) => label)).toEqual(["Haze"]);
  table.play("travel");
  table.play("travel");
  expect([table.sheet().exhaustion, table.sheet("Tam").exhaustion]).toEqual([1, 0]);
  expect(table.game.state.world).toMatchObject({ marker: before.marker, next: before.next });
});

test("Shielded Camps: an encounter may be replaced with nothing", () => {
  const hpAfter = (choice) => {
    const table = setOut({ features: { "0501": { shielded: true } } });
    table.play("set-camp", {}, { encounter: ROW.terrain, severity: 1, "encounter-damage": 2, ...choice });
    return table.sheet().hp;
  };
  expect([hpAfter({}), hpAfter({ shielded: "stands" })]).toEqual([6, 4]);
});

test("Encamped Activities: groups at one campsite roll one encounter between them", () => {
  const table = setOut({ characters: [{ name: "Ilse" }, { name: "Tam" }] });
  table.play("split", { members: ["Tam"] });
  const rolls = (activities) =>
    activities.map((activity) => table.play(activity).step("Encounter").throw !== undefined);
  expect(rolls(["set-camp", "rest"])).toEqual([true, false]);
  expect(rolls(["rest", "explore"])).toEqual([true, true]);
});

test.each([
  ["The Warning strikes someone", {}, { hp: 4 }],
  ["Clear tires them, and heals nobody", { sky: SPRING.clear, sheet: { exhaustion: 2 } }, { exhaustion: 3 }],
  ["winter's cold bites twice", { world: { season: "winter" }, sheet: { hp: 9 } }, { hp: 5, exhaustion: 2 }],
])("Weather Effect, no matter the weather: %s", (_, scene, after) => {
  const table = setOut(scene);
  table.play(
    "set-camp",
    {},
    { encounter: ROW.weatherEffect, severity: 1, "effect-damage": 2, "cold-damage": 1 },
  );
  expect(table.sheet()).toMatchObject(after);
});

test("Weather Effect: in a Gas Front they save twice", () => {
  const table = setOut({ sky: SPRING.gas, world: { lasted: 1 } });
  table.play("set-camp", {}, { encounter: ROW.weatherEffect, severity: 1, gas: [20, 1] });
  expect(table.character("Ilse").fate).toBe("fallen");
});
