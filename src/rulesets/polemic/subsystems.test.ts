import { expect, test } from "vitest";
import { KIT, SPRING, setOut } from "../../testing/polemic";
import { plain } from "../../testing/table";
import { polemic } from ".";
import { panel } from "./views/panel";

function without(subsystem, scene = {}) {
  const table = setOut(scene);
  table.play("house-rule", { rule: "subsystems", value: { [subsystem]: false } });
  return table;
}

test("Subsystems: without weather, a Gas Front harms nobody, hides nothing and is not shown", () => {
  const table = without("weather", { sky: SPRING.gas, sheet: { gear: [] } });
  const run = table.play("travel");
  table.repeat("travel", 1);
  expect(run.step("Getting lost").figures[0].value).toBe(1);
  expect(run.step("Out in Gas Front")).toBeUndefined();
  expect(table.where()).toBe("0509");
  expect(table.character("Ilse").fate).toBe("alive");
  expect(polemic.describeWorld(table.game).weather).toBeNull();
  expect(panel(table.game, table.group())).toMatchObject({ weather: null, threat: null });
  expect(table.attempt("forecast").refused).toMatch(/switched off/);
});

test("Subsystems: without weather, winter does not freeze, and the grid's weather rows are empty", () => {
  const table = without("weather", { world: { season: "winter" } });
  // Row 5, at a severity that would cost a mile.
  table.play("travel", {}, { encounter: [2, 3], severity: 4 });
  expect(table.sheet()).toMatchObject({ hp: 6, exhaustion: 0 });
  expect(table.where()).toBe("0505");
});

test("Subsystems: without weather, the marker is not rolled at dusk", () => {
  const table = without("weather");
  table.play("correct-world", { world: { held: false }, reason: "Test" });
  table.repeat("rest", 4);
  expect(table.game.state.world.marker.hex).toBe(SPRING.warning);
});

test("Subsystems: without getting lost, a 1 does not lose them", () => {
  const table = without("lost");
  expect(panel(table.game, table.group()).chances).toEqual([]);
  expect(table.play("travel", {}, { lost: 1 }).step("Getting lost")).toBeUndefined();
  expect(table.where()).toBe("0505");
});

test("Subsystems: without encounters, none is rolled", () => {
  expect(without("encounters").play("travel").step("Encounter")).toBeUndefined();
});

test("Subsystems: without encumbrance, only Exhaustion slows a walker", () => {
  const table = without("encumbrance", { sheet: { items: 40, exhaustion: 2 } });
  table.play("travel");
  expect(table.where()).toBe("0504");
});

test("Subsystems: without fatigue, six watches awake bring no Exhaustion", () => {
  const table = without("fatigue");
  table.repeat("set-camp", 6);
  expect(table.sheet().exhaustion).toBe(0);
  expect(JSON.stringify(polemic.describeSheet(table.game, table.character("Ilse")))).not.toContain(
    "Needs rest",
  );
});

test("Subsystems: without crashes, a wagon crosses the hills unharmed", () => {
  const table = without("crashes", { atlas: plain("hills", 1), sheet: { gear: KIT, vehicle: {} } });
  expect(panel(table.game, table.group()).chances.map(({ label }) => label)).toEqual(["Getting lost"]);
  table.play("travel");
  expect(table.where()).toBe("0504");
});

test("House rules: the Exhaustion of fatigue, and its weight, can be changed", () => {
  const table = setOut();
  const { rest, load } = table.game.rules;
  table.play("house-rules", {
    rules: { rest: { ...rest, awake: 0, fatigue: 3 }, load: { ...load, exhaustion: 0 } },
  });
  table.repeat("travel", 2);
  expect(table.sheet().exhaustion).toBe(6);
  expect(table.where()).toBe("0509");
});
