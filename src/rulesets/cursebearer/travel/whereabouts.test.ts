import { describe, expect, test } from "vitest";
import { adventurer, campIn, column } from "../../../testing/cursebearer";

// Where the token is, where the party is, and what the world does meanwhile.

const pair = { characters: [adventurer("Oda"), adventurer("Fenn")] };
const inn = (hex) => ({ sites: { [hex]: { name: "Inn", haven: true } } });
const scenes = ({ steps }) =>
  steps.flatMap(({ events }) => events.flatMap(({ scene }) => scene?.title ?? []));

describe("Off course: a party that is thrown off as it leaves an inn is not at the inn", () => {
  test("so it cannot join those who stayed there", () => {
    const table = column("....", { ...pair, sketch: inn("0101") });
    table.play("split", { members: ["Fenn"], name: "Rear" });
    table.play("turn", { group: "1" }, { navigate: [9] });
    table.play("camp", { group: "Rear" });
    expect(table.attempt("merge", { group: "Rear", into: "1" }).refused).toMatch(/out in the wild/);
  });

  test("so it hears none of the night's talk", () => {
    const table = column("....", { sketch: inn("0101") });
    table.play("add-rumour", { text: "The abbot has not aged" });
    table.play("turn", {}, { navigate: [9], rumour: 1 });
    expect(table.game.state.rumours[1].heard).toBe(false);
  });
});

describe("Using Hexes: a party that stops at a site suffers nothing of the ground beyond it", () => {
  const stopping = (command) => {
    const table = column("..ttttt", { sketch: { sites: { "0102": { name: "Shrine" } } } }, { navigate: 15 });
    return table.play(command, {}, { site: "stop", cold: 15, overexertion: 15 });
  };

  test("on one Step", () => {
    expect(stopping("turn").step("Cold")).toBeUndefined();
  });

  test("or on a Forced March, whose second Step is never taken", () => {
    const { steps } = stopping("forced-march");
    expect(steps.filter(({ who, title }) => who && title !== "Navigate")).toEqual([]);
  });
});

test("Forced March: one that the Bearer allows over a single Step still Tests against Exhaustion", () => {
  const run = column("..").play("forced-march", {}, { navigate: 15, overexertion: [15] }, "Hounds");
  expect(run.step("Forced March", "Oda").throw.total).toBe(15);
});

test("Using Hexes: a party that is days along a planned leg cannot explore the hex that it left", () => {
  const table = column("....", {}, { navigate: 12 });
  table.play("add-leg", { to: "the mine", steps: 3 });
  table.play("turn");
  expect(table.attempt("explore").refused).toMatch(/away from its hex/);
});

test("Off course: planning a leg and dropping it does not wipe the failures of a course on the map", () => {
  const table = column(".".repeat(13));
  table.play("turn", {}, { navigate: [9] });
  table.play("add-leg", { to: "the mine" });
  table.play("drop-leg");
  expect(table.group().tally.progress.failures).toBe(1);
});

test("Hidden March: it hides nobody who camps without having spent its Step", () => {
  const table = campIn("heath", { orders: { hidden: true } });
  table.play("turn", {}, { trouble: [1], pursuit: 2 });
  expect(table.group().tally.troubles).toHaveLength(1);
});

test("a band that crosses their way in the middle of a Step is met", () => {
  const table = column("....", { sketch: { rows: Array(4).fill("....") } }, { navigate: 12 });
  table.play("add-band", { name: "Drovers", stops: ["0302", "0102"], milesPerDay: 18 });
  expect(scenes(table.play("turn")).join()).toContain("Drovers");
});

test("a dated event comes once, on its day, though one group is a day ahead of the other", () => {
  const table = column(".".repeat(10), pair, { navigate: 12 });
  table.play("split", { members: ["Fenn"], name: "Rear" });
  table.play("schedule", { title: "The eclipse", date: "in 1 day" });
  const turns = ["1", "Rear", "1", "Rear"].map((group) => scenes(table.play("turn", { group })));
  expect(turns.map((titles) => titles.includes("The eclipse"))).toEqual([false, true, false, false]);
});

describe("pack animals", () => {
  const mule = (sheet) => ({ name: "Mule", role: "animal", sheet });

  test("Journey: an Adventurer has to navigate, so one that is left alone goes nowhere", () => {
    const table = column("....", { characters: [mule({})] });
    const { at } = table.group();
    table.play("turn");
    expect(table.group().at).toEqual(at);
  });

  test("Rest and Downtime: one regains its HP, and has its Wounds treated", () => {
    const table = campIn("heath", { characters: [adventurer("Oda"), mule({ damage: 2, wounds: 1 })] });
    table.play("rest");
    expect(table.character("Mule").sheet.damage).toBe(0);
    table.play("downtime", {}, { treat: [12] });
    expect(table.character("Mule").sheet.wounds).toBe(0);
  });
});
