import { describe, expect, test } from "vitest";
import { HOUR } from "../../../base/clock";
import { ADVANTAGE, HERE, inTown, travelling, wasteland } from "../../../testing/ashfall";
import { resting } from "../../../testing/ashfall-home";
import { ashfall } from "..";

const clocks = (table) =>
  ashfall
    .lethalClocks(table.game, table.group())
    .filter(({ minutesLeft }) => minutesLeft <= 24 * HOUR)
    .map(({ cause, minutesLeft }) => [cause, minutesLeft / HOUR]);
const within = (features, options) => wasteland({ features: { [HERE]: features }, ...options });
const COLD = { climate: "harsh-cold" };
const CRAFTER = { level: 4, credits: 500, skills: ["technology"], gear: ["basic-toolkit"] };
const bleeding = (hp) => ({ hp, ailments: { injuries: [{ injury: "internal-bleeding" }] } });

describe("Heat and cold are a save each hour from the second, and six failures are death", () => {
  test.each([
    ["no shelter", COLD, [], [["the cold", 7]]],
    ["a tarp, which halves the saves", COLD, ["tarp"], [["the cold", 12]]],
    ["a tent", COLD, ["tent"], []],
    ["a cave", { ...COLD, shelter: true }, [], []],
    ["no shelter from the heat", { climate: "harsh-heat" }, [], [["the heat", 7]]],
  ])("with %s", (_, features, gear, expected) => {
    expect(clocks(within(features, { mara: { gear } }))).toEqual(expected);
  });

  test("heat that is over for today could kill tomorrow", () => {
    const table = within({ climate: "harsh-heat" }, { usual: { heat: 20, shelter: 1 } });
    table.wait(12);
    expect(clocks(table)).toEqual([["the heat", 12 + 7]]);
  });

  test("a wait in the cold needs the GM's word", () => {
    expect(within(COLD).attempt("wait", { hours: 24 }).refused).toMatch(/the cold.*Make shelter/);
  });

  test.each([
    [["0305"], []],
    [["0305", "0405", "0505"], [["the cold", 7]]],
  ])("a tent is no help on a march over %j", (hexes, expected) => {
    const features = Object.fromEntries(hexes.map((hex) => [hex, COLD]));
    expect(clocks(travelling({ features, mara: { gear: ["tent"] } }))).toEqual(expected);
  });
});

describe("Crafting in the field", () => {
  const ROUNDS = { character: "Mara", item: "tracer-ammunition" };

  test.each([
    [16, /^$/],
    [100, /Mara may die of thirst/],
  ])("%d magazines with no water: days at the bench heed a lethal clock", (count, why) => {
    const table = wasteland({ mara: { ...CRAFTER, credits: 1000 }, supplies: { rations: 20 } });
    expect(table.attempt("craft-ammunition", { ...ROUNDS, count }, { craft: 18 }).refused ?? "").toMatch(why);
  });

  test.each([
    ["a companion would bleed to death", { mara: CRAFTER, joss: bleeding(3) }, /Joss may die/],
    [
      "the crafter cannot act",
      { mara: { ...CRAFTER, conditions: [{ condition: "unconscious" }] } },
      /cannot act/,
    ],
  ])("it is forbidden if %s", (_, party, why) => {
    const refusal = wasteland(party).attempt("craft", { character: "Mara", name: "Lamp", tier: 2 });
    expect(refusal).toMatchObject({ refused: expect.stringMatching(why), overrulable: true });
  });

  test("Shelter Rules: a building keeps the cold off a day's work", () => {
    const table = within({ ...COLD, shelter: true }, { mara: CRAFTER });
    table.play("craft-ammunition", { ...ROUNDS, count: 16 }, { craft: 18, cold: 1 });
    expect([table.group().time / HOUR, table.sheet().exhaustion]).toEqual([8, 0]);
  });
});

test.each([
  [[], "1d20"],
  [["tarp"], ADVANTAGE],
])("Ruling (partial shelter): with %j, shelter from a storm is found on %s", (gear, dice) => {
  const table = travelling({ mara: { gear } });
  table.play("set-weather", { weather: "dust-storm", from: 0, hours: 2 });
  expect(table.play("turn", {}, { shelter: 12 }).step("Find shelter").throw.notation).toBe(dice);
});

test("Irradiated 4 does its damage only without treatment, so not during eight hours at a facility", () => {
  const table = within({ clinic: true }, { mara: { irradiated: 4, hp: 10 }, joss: {} });
  table.play("treat", { character: "Mara", treatment: "decontaminate" }, { "radiation-damage": 6 });
  expect(table.sheet()).toMatchObject({ irradiated: 2, hp: 10 });
  expect(table.group().time).toBe(8 * HOUR);
});

test("Internal Bleeding is treated before a short rest, as before a long one", () => {
  const table = inTown({ mara: { ...bleeding(5), hitDice: 0 }, joss: { gear: ["medical-kit"] } });
  table.play("short-rest", {}, { "treat/injury": [15], "hit-die": 1 });
  expect(table.sheet().ailments.injuries).toEqual([]);
});

test("Fatigue ends with ten minutes' rest, even for those who go without sleep", () => {
  const table = wasteland({ mara: { conditions: [{ condition: "fatigue" }] }, orders: { sleepless: true } });
  table.wait(1);
  expect(table.conditions()).toEqual([]);
});

test("Scout Ahead lasts four hours, and so never into the next day", () => {
  const table = wasteland({ mara: { skills: ["stealth"] } });
  table.play("activity", { character: "Mara", activity: "scout-ahead" }, { "scout-ahead": 19 });
  table.wait(24);
  expect(table.group().tally.scouted).toBeUndefined();
});

test("a group that is days ahead of another meets the weather that the other will", () => {
  const table = resting({ map: {}, joss: {}, supplies: { rations: 20, water: 20 }, usual: { shelter: 20 } });
  table.play("split", { members: ["Joss"], name: "Rear" });
  const storm = { weather: [1, 6], "weather-hours": [4], "weather-start": [1] };
  const { steps } = table.play("downtime", { group: "1", freeDays: 3 }, storm);
  expect(steps.map(({ title }) => title)).toContain("No shelter to rest in");
  table.play("wait", { group: "Rear", hours: 48 });
  expect(table.game.state.world).toMatchObject({ weather: "dust-storm", from: 0, hours: 4 });
});

test("an activity is once a week, however the free days are cut up", () => {
  const table = resting({ usual: { "trade-favors": 15 } });
  const trade = [{ activity: "trade-favors" }];
  table.week(trade, {}, { freeDays: 1 });
  expect(table.whyNot(trade, { freeDays: 1 })).toMatch(/again in 4 days/);
  table.week([], {}, { freeDays: 4 });
  expect(table.whyNot(trade, { freeDays: 1 })).toBe("It was allowed.");
});
