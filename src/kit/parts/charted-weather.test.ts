import { describe, expect, test } from "vitest";
import { importHouseRules } from "../../app/importing/house-rules";
import { almanac } from "../../app/planning/almanac";
import { DAY } from "../../base/clock";
import { seeded } from "../../base/dice/random";
import { certain } from "../../base/result";
import { playerView } from "../../campaign/views/player-view";
import { writeHouseRules } from "../../formats/house-rules";
import { wasteland } from "../../testing/ashfall";
import { campIn, setOut } from "../../testing/cursebearer";
import { sitAt } from "../../testing/custom";
import { campaignOf } from "../../testing/stroll";
import { silentContext } from "../silent";
import { starterChart, withEdge } from "./weather-chart";

/** Fair everywhere but up the middle column: hex 9 is north of the centre, and 8 north of that. */
function chartOf(fair, second, third) {
  const chart = { ...starterChart([fair]), 9: { weather: second }, 8: { weather: third } };
  return withEdge(chart, 8, { direction: 0, rule: "wraps" });
}

const waste = () => wasteland({ usual: { "weather-hours": 1, "weather-start": 1, spoilage: 100 } });
const drawn = (chart) => ({ weatherChart: { on: true, chart } });
const GAMES = [
  { id: "ashfall", sit: () => waste(), ids: ["clear", "fog", "rain"], rules: drawn },
  { id: "cursebearer", sit: () => campIn("heath"), ids: ["fair", "fog", "rain"], rules: drawn },
  {
    id: "custom",
    preset: "srd-5-2",
    sit: () => sitAt("srd-5-2", { terrain: "grassland" }),
    ids: ["clear", "overcast", "rain"],
    rules: (chart) => ({ weather: { on: true, source: "chart", chart } }),
  },
];

const worldOf = (table) => table.game.state.world;
const dawn = (table, face) =>
  table.play(
    "wait",
    { hours: (DAY - (table.game.state.clock.now % DAY)) / 60, regardless: true },
    { weather: [face] },
  );

describe.each(GAMES)("a weather chart in $id", ({ id, preset, sit, ids, rules }) => {
  const [fair, second, third] = ids;
  const own = rules(chartOf(...ids));
  function charted() {
    const table = sit();
    table.play("house-rules", { rules: own }, { weather: 4 });
    table.play("set-weather", { weather: fair, hex: 10 });
    return table;
  }

  test("a d6 moves the marker each dawn, and its hex is the day's weather", () => {
    const table = charted();
    const days = [1, 1, 1].map((face) => {
      dawn(table, face);
      return [worldOf(table).marker.hex, worldOf(table).weather];
    });
    expect(days).toEqual([
      [9, second],
      [8, third],
      [12, fair],
    ]);
  });

  test("weather that the GM chooses takes the marker with it", () => {
    const table = charted();
    table.play("set-weather", { weather: third });
    dawn(table, 4);
    expect(worldOf(table)).toMatchObject({ weather: second, marker: { hex: 9 } });
  });

  test("players know the weather, and not the marker", () => {
    const table = charted();
    table.play("set-weather", { weather: third, ...(id === "ashfall" && { from: 0, hours: 8 }) });
    expect(playerView(table.game.state).weather.name).toBe("Rain");
    expect(table.game.ruleset.known(table.game, table.group()).world.marker).toBeUndefined();
  });

  test("the planner's silent days follow it", () => {
    const table = sit();
    table.play("house-rules", { rules: rules(starterChart([second])) }, { weather: 4 });
    const context = silentContext(
      { ...table.game, state: structuredClone(table.game.state) },
      seeded("chart"),
    );
    context.state.clock.now = DAY;
    context.ruleset.tick(context, []);
    expect(context.state.world.weather).toBe(second);
  });

  test("so does the almanac, in which the worst never comes without its neighbour or an edge before it", () => {
    const types = certain(almanac({ ruleset: id, preset, days: 2000, seed: "chart", rules: own })).map(
      ({ type }) => type,
    );
    expect(new Set(types)).toEqual(new Set(ids));
    expect(types.filter((type, at) => type === third && types[at - 1] === third)).toEqual([]);
  });

  test("it travels in a house-rules file", () => {
    const { game } = charted();
    const other = campaignOf(game.ruleset, game.ruleset.example(), "other");
    certain(importHouseRules(other, new TextEncoder().encode(writeHouseRules(game))));
    const [rule] = Object.keys(own);
    expect(other.game.rules[rule].chart).toEqual(game.rules[rule].chart);
    expect(other.game.rules[rule].chart[8].edges).toEqual({ north: "wraps" });
  });
});

test("a chart that is switched on must be drawn", () => {
  const refusal = waste().attempt("house-rule", { rule: "weatherChart", value: { on: true } });
  expect(refusal.refused).toContain("no chart is drawn");
});

test("Ashfall's forecast walks the marker ahead, and comes true", () => {
  const table = waste();
  table.play("house-rules", { rules: drawn(chartOf("clear", "fog", "rain")) }, { weather: 4 });
  table.play("forecast", { days: 2 }, { weather: [1, 1] });
  expect(worldOf(table).forecast.map(({ weather }) => weather)).toEqual(["fog", "rain"]);
  table.play("wait", { hours: 48, regardless: true });
  expect(worldOf(table)).toMatchObject({ weather: "rain", marker: { hex: 8 } });
});

describe("what the Bearer's weather does", () => {
  function under(weather, table) {
    table.play("house-rules", { rules: drawn(starterChart([weather])) }, { weather: 4 });
    table.play("set-weather", { weather, held: true });
    return table;
  }

  test("there is none without a chart", () => {
    const table = campIn("heath");
    table.play("turn");
    expect(playerView(table.game.state).weather).toBeNull();
    expect(table.attempt("set-weather", { weather: "fog" }).refused).toContain("draw a Hex weather chart");
  });

  test("Fog adds 3 to the Difficulty of navigating", () => {
    const run = under("fog", setOut({ steps: 3, difficulty: 12 })).play("turn", {}, { navigate: 19 });
    expect(run.steps.find(({ key }) => key.includes("navigate")).figures.at(-1).value).toBe(15);
  });

  test("Sleet provokes a Test against Cold", () => {
    const table = under("sleet", setOut({ steps: 3 }));
    table.play("turn", {}, { navigate: 19, cold: 1 });
    expect(Object.values(table.game.state.characters)[0].sheet.afflictions).toContain("frostbite");
  });
});
