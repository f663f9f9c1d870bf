import { expect, test } from "vitest";
import { starterChart } from "../../../kit/parts/weather-chart";
import { sitAt } from "../../../testing/custom";
import { askAbout } from "../../../testing/queries";
import { custom } from "..";

const tryAt = (table, outing) =>
  askAbout(table.game, table.group(), { about: "try-it", rules: {}, seed: "1", ...outing });
const chanceOf = (chances, label) => chances.find((each) => each.label === label).chance;

test("the odds are the rule text's: Cairn's trail through swamp, in spring", () => {
  const { miles, chances, weather } = tryAt(sitAt("cairn"), { terrain: "swamp", way: "trail" });
  expect(miles).toBeCloseTo(6);
  expect(chanceOf(chances, "Getting lost")).toBeCloseTo(0.75, 9);
  expect(chanceOf(weather, "Fair")).toBeCloseTo(2 / 6, 9);
});

test("the odds are the rule text's: Basic Fantasy's six checks, and no getting lost on a road", () => {
  const { chances } = tryAt(sitAt("basic-fantasy"), { terrain: "forest", way: "road" });
  expect(chanceOf(chances, "Encounter")).toBeCloseTo(31031 / 46656, 9);
  expect(chanceOf(chances, "Getting lost")).toBe(0);
});

test("the odds are the rule text's: three extra hours in the SRD, for the party's own numbers", () => {
  const table = sitAt("srd-5-2", { terrain: "grassland", party: { Oda: { numbers: { constitution: 2 } } } });
  const { miles, chances } = tryAt(table, { terrain: "grassland", push: 3 });
  expect(miles).toBeCloseTo(33);
  expect(chanceOf(chances, "Pushing on: someone fails")).toBeCloseTo(1 - 0.165, 9);
});

test("on a hex chart, the moves that lead to one weather are added up", () => {
  const table = sitAt("srd-5-2", { terrain: "grassland" });
  const weather = { ...table.game.rules.weather, source: "chart", chart: starterChart(["rain"]) };
  const [only, ...others] = tryAt(table, { terrain: "grassland", rules: { weather } }).weather;
  expect([only.label, others]).toEqual(["Rain", []]);
  expect(only.chance).toBeCloseTo(1, 9);
});

test("it plays the procedure as it is typed, and one that cannot work is refused with the reason", () => {
  const table = sitAt("bare", { party: {} });
  const day = { ...table.game.rules.day, turns: 4 };
  const { turns } = tryAt(table, { terrain: "plains", rules: { day } });
  expect(turns.map(({ name }) => name)).toEqual(["Watch 1", "Watch 2", "Watch 3", "Watch 4"]);
  expect(turns[0].lines.flatMap(({ said }) => said)).toContain("They cover 12 miles.");
  expect(tryAt(table, { terrain: "plains", rules: { day: { ...day, turns: 7 } } }).refused).toMatch(
    /7 watches/,
  );
});

test.each(custom.presets())(
  "$name can be tried on any ground, and the campaign is not touched",
  ({ preset }) => {
    const table = sitAt(preset, { terrain: preset === "srd-5-2" ? "grassland" : "plains" });
    const before = structuredClone(table.game.state);
    for (const terrain of Object.keys(table.game.rules.terrains))
      expect(tryAt(table, { terrain, seed: terrain, push: 1 }).turns).toHaveLength(
        table.game.rules.day.turns,
      );
    expect(table.game.state).toEqual(before);
  },
);
