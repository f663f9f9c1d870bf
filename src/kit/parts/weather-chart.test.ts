import { describe, expect, test } from "vitest";
import {
  climateOf,
  edgesOf,
  HEX_NUMBERS,
  markerOn,
  movesFrom,
  starterChart,
  withEdge,
} from "./weather-chart";

// Hex 8 is the northernmost, with 9 below it and 12 at the foot of its column. 4 and 13 are its other neighbours.

const PLAIN = starterChart(["fair"]);
const [NORTH, NORTH_EAST, NORTH_WEST] = [0, 1, 5];
const from = (chart, hex, heading = null) => movesFrom(chart, { hex, heading }).map((move) => move.hex);

describe("the edges of a weather chart", () => {
  test("there are thirty on the rim", () => {
    expect(HEX_NUMBERS.flatMap((hex) => edgesOf(PLAIN, hex))).toHaveLength(30);
  });

  test("a plain edge turns the marker back", () => {
    expect(from(PLAIN, 8)).toEqual([9, 4, 13, 9, 4, 13]);
  });

  test("each edge of one hex has its own rule", () => {
    const held = withEdge(PLAIN, 8, { direction: NORTH_EAST, rule: "holds" });
    expect(from(withEdge(held, 8, { direction: NORTH, rule: "wraps" }), 8)).toEqual([12, 8, 13, 9, 4, 13]);
  });

  test("a hex that holds does so on every outer edge, but for one that is then changed", () => {
    const held = { ...PLAIN, 8: { weather: "fair", holds: true } };
    expect(from(held, 8)).toEqual([8, 8, 13, 9, 4, 8]);
    const opened = withEdge(held, 8, { direction: NORTH_WEST, rule: "back" });
    expect(from(opened, 8)).toEqual([8, 8, 13, 9, 4, 13]);
    expect(withEdge(opened, 8, { direction: NORTH_WEST, rule: "holds" })).toEqual(held);
  });

  test("the odds follow them", () => {
    const chart = { ...PLAIN, 8: { weather: "storm", holds: false } };
    const held = withEdge(chart, 8, { direction: NORTH, rule: "holds" });
    expect(climateOf(held).get("storm")).toBeGreaterThan(climateOf(chart).get("storm"));
  });
});

test("a first chart runs from the best weather in the south to the worst in the north", () => {
  const chart = starterChart(["fair", "rain", "storm"]);
  expect([12, 10, 8].map((hex) => chart[hex].weather)).toEqual(["fair", "rain", "storm"]);
});

test("a marker is put on the nearest hex that has the weather, and stays if none has", () => {
  const chart = { ...PLAIN, 1: { weather: "fog" }, 19: { weather: "fog" } };
  expect([
    markerOn(chart, "fog", 18).hex,
    markerOn(chart, "fog", 2).hex,
    markerOn(chart, "snow", 5).hex,
  ]).toEqual([19, 1, 5]);
});
