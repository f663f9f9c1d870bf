import { expect, test } from "vitest";
import { chanceOfEncounter, chanceToNavigate, sitAt } from "../../../../testing/custom";

const cairn = (setting = {}) => sitAt("cairn", setting);
const HEX = 6;
const fatigue = (table) => table.sheet().tracks.fatigue ?? 0;

test("Difficulty: two watches on a road over plains cross four hexes, with no roll to get lost", () => {
  const day = cairn({ way: "road" }).day();
  expect([day.miles, day.titled("Navigation")]).toEqual([4 * HEX, []]);
});

test("Difficulty: a trail through swamp is Perilous, one hex in two watches, and lost at least once 75% of the time", () => {
  const table = cairn({ terrain: "swamp", way: "trail" });
  const keeps = chanceToNavigate(table);
  const day = table.day();
  expect([day.miles, 1 - keeps ** day.titled("Navigation").length]).toEqual([HEX, 0.75]);
});

test("Weather: a 3 in winter is Inclement, which makes a forest trail Perilous and costs a Fatigue or a watch", () => {
  const wintry = () =>
    cairn({ terrain: "forest", way: "trail", world: { season: "winter" }, usual: { weather: 3 } });
  const table = wintry();
  expect([table.game.state.world.weather, chanceToNavigate(table)]).toEqual(["inclement", 0.5]);
  table.play("turn");
  expect([table.group().journey.progress, fatigue(table)]).toEqual([HEX / 2, 1]);

  const waiting = wintry();
  waiting.play("turn", {}, { "weather-cost/choice": "second" });
  expect([waiting.group().journey.progress, fatigue(waiting)]).toEqual([0, 0]);
});

test("Weather: Extreme twice running is Catastrophic, and nobody travels; that is 1 in 9 in winter and 1 in 36 in spring", () => {
  const table = cairn({ world: { season: "winter" }, usual: { weather: 5 } });
  expect(table.game.state.world.weather).toBe("extreme");
  table.day({}, {}, { weather: [6] });
  expect([table.game.state.world.weather, table.day().miles]).toEqual(["catastrophic", 0]);

  const extremes = (season) =>
    [1, 2, 3, 4, 5, 6].filter(
      (weather) => cairn({ world: { season }, usual: { weather } }).game.state.world.weather === "extreme",
    );
  expect([extremes("winter"), extremes("spring")]).toEqual([[5, 6], [6]]);
});

test.each([
  [3, "1d8"],
  [5, "1d12"],
  [6, "1d12"],
])("Supply: %i foragers roll %s, and a 5 is five rations of three uses", (foragers, notation) => {
  const party = Object.fromEntries([..."ABCDEF"].slice(0, foragers).map((name) => [name, {}]));
  const table = cairn({ party, supplies: {} });
  const { step } = table.play("work", { job: "supply" }, { "job/supply/yield": [5] });
  expect([step("Supply: how much").throw.notation, table.group().supplies.rations]).toEqual([notation, 15]);
});

test("Night and Sleep: a night's march is two event rolls and a Fatigue, and makes the next day's Easy road Tough", () => {
  const table = cairn({ way: "road", orders: { push: 1 } });
  table.play("turn");
  table.play("turn");
  const night = table.day().titled("Event");
  expect(chanceOfEncounter(table, night.length)).toBeCloseTo(11 / 36, 9);
  expect([fatigue(table), table.sheet().counters.sleep.count]).toEqual([1, 1]);
  expect(table.day().miles).toBe(3 * HEX);
});
