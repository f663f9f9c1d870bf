import { expect, test } from "vitest";
import { travelling, wasteland } from "../../testing/ashfall";
import { marchOf } from "./travel/march";

const DIRECTIONS = [
  { group: "Joss", into: "The party" },
  { group: "The party", into: "Joss" },
];
const only = (table) => Object.values(table.game.state.groups)[0];
const motorised = () =>
  wasteland({ joss: {}, orders: { vehicle: "truck" }, supplies: { rations: 10, water: 10, fuel: 20 } });

test("a truck and its fuel go with one half of a split", () => {
  for (const vehicles of [[], ["Enclosed truck"]]) {
    const table = motorised();
    table.play("split", { members: ["Joss"], name: "Joss", vehicles });
    const halves = [table.group(), table.group("Joss")].map(({ orders, supplies }) => [
      orders.vehicle,
      supplies.fuel,
    ]);
    const expected = [
      ["truck", 20],
      [null, 0],
    ];
    expect(halves).toEqual(vehicles.length === 0 ? expected : expected.toReversed());
  }
  expect(motorised().attempt("split", { members: ["Joss"], vehicles: ["apc"] }).refused).toMatch(
    /no vehicle "apc"/,
  );
});

test.each(DIRECTIONS)("Ruling (convoys): when $group joins $into, both trucks drive on", (merge) => {
  const table = motorised();
  table.play("split", { members: ["Joss"], name: "Joss" });
  table.play("orders", { group: "Joss", orders: { vehicle: "buggy" } });
  table.play("merge", merge);
  expect(marchOf(table.game, only(table)).vehicle).toMatchObject({
    seats: 8,
    cargo: 1000,
    fuel: 4,
    shelter: "partial",
  });
});

test.each(DIRECTIONS)("Forced March: each hour beyond 8 needs a save, after $group joins $into", (merge) => {
  const table = travelling({ joss: {} });
  table.play("leave-behind", { character: "Joss" });
  table.play("turn");
  table.play("turn");
  table.play("correct-group", { group: "The party", at: "0205", reason: "They came round in a ring" });
  table.play("merge", merge);
  const { steps } = table.play("forced-march", { hours: 4 }, { "forced-march": 20 });
  expect(steps.filter(({ key }) => key.includes("/forced-march/"))).toHaveLength(2 * 4);
});

test.each(DIRECTIONS)("heat, tainted water and each one's job outlast $group joining $into", (merge) => {
  const table = wasteland({ joss: {} });
  table.play("split", { members: ["Joss"], name: "Joss" });
  table.play("orders", { group: "Joss", orders: { activities: { Joss: "forage" } } });
  const tally = { taint: "severe", unsuspected: 1, today: { hot: true } };
  table.play("correct-group", { group: "Joss", supplies: { "tainted-water": 3 }, tally, reason: "Test" });
  table.play("merge", merge);
  expect(only(table)).toMatchObject({
    tally,
    supplies: { "tainted-water": 3 },
    orders: { activities: { 2: "forage" } },
  });
});

test("a group inside a ruin does not merge with one at its door", () => {
  const table = wasteland({ joss: {}, features: { "0205": { ruin: { sections: [{}, {}] } } } });
  table.play("leave-behind", { character: "Joss" });
  table.play("enter-ruin");
  table.play("delve");
  expect(table.attempt("merge", DIRECTIONS[0]).refused).toBe(
    "Joss is outside the ruin, and The party is in room 1 of the ruin.",
  );
});
