import { describe, expect, test } from "vitest";
import { seeded } from "../../base/dice/random";
import { gameOf } from "../../campaign/engine/game";
import { unplayed } from "../../campaign/engine/opening";
import { stroll } from "../../testing/stroll";
import { isUnderway, setCourse, turnBack } from "../../world/journey/journey";
import { stretchesAhead, surroundings } from "../../world/journey/stretches";
import { milesOf, walk } from "../../world/journey/walk";
import { findPlace, noMap } from "../../world/map/atlas";
import { sketchAtlas } from "../../world/map/sketch";
import { silentContext } from "../silent";

function begin(opening) {
  const state = unplayed(stroll, { name: "Walk", ...opening }, "");
  return { context: silentContext(gameOf(stroll, state), seeded("")), group: state.groups[1] };
}

function overHexes() {
  const sites = { "0103": { name: "Inn", haven: true } };
  const atlas = sketchAtlas({ milesPerHex: 6, legend: { ".": "grass", b: "bog" }, rows: [..."..b"], sites });
  const { context, group } = begin({ atlas });
  const [at, ...path] = ["0101", "0102", "0103"].map((label) => findPlace(atlas, label));
  Object.assign(group, { at, believed: at });
  setCourse(group.journey, path);
  return { context, group };
}

function alongLegs() {
  const leg = { length: 6, ways: [], known: false };
  const legs = [
    { ...leg, to: "the dyke", terrain: "grass", haven: false },
    { ...leg, to: "Inn", terrain: "bog", haven: true },
  ];
  return begin({ atlas: noMap(), place: { name: "Home", terrain: "grass", haven: true }, legs });
}

const speedOn = ({ terrain }) => (terrain === "bog" ? 1 : 3);

describe.each([
  ["over hexes", overHexes],
  ["along legs", alongLegs],
])("six miles of grass and six of bog, %s", (_, setUp) => {
  test("each stretch is walked at its own speed, and the rest of it lies ahead", () => {
    const { context, group } = setUp();
    expect(walk(context.route(group), 4, { speedOn })).toMatchObject([
      { terrain: "grass", miles: 6, time: 2, finished: true },
      { terrain: "bog", miles: 2, time: 2, finished: false },
    ]);
    expect(stretchesAhead(context, group)).toMatchObject([{ terrain: "bog", miles: 4 }]);
  });

  test("fractions that add up to the whole way arrive, and time to spare goes no farther", () => {
    const { context, group } = setUp();
    for (let tenth = 0; tenth < 120; tenth++) walk(context.route(group), 0.1);
    expect([isUnderway(group.journey), surroundings(context.state, group).haven]).toEqual([false, true]);
    expect(walk(context.route(group), 5)).toEqual([]);
  });

  test("a rule may halt the group before it is moved, or after", () => {
    const { context, group } = setUp();
    expect(milesOf(walk(context.route(group), 12, { during: () => "halt" }))).toBe(0);
    expect(milesOf(walk(context.route(group), 12, { after: () => "halt" }))).toBe(6);
  });
});

test("legs that have been walked lead back to where they began", () => {
  const { context, group } = alongLegs();
  walk(context.route(group), 12);
  turnBack(group.journey);
  expect(walk(context.route(group), 12).map(({ terrain }) => terrain)).toEqual(["bog", "grass"]);
  expect(group.journey.place).toMatchObject({ name: "Home", haven: true });
});
