import { describe, expect, test } from "vitest";
import { sameHex } from "../../../base/hex/hex";
import { commandsOf } from "../../../campaign/commands";
import { runCommand } from "../../../campaign/engine/run";
import { sitAt } from "../../../testing/custom";
import { plain } from "../../../testing/table";
import { isLost } from "../../../world/journey/stretches";
import { sketchAtlas } from "../../../world/map/sketch";

const strip = (row, legend, more = {}) =>
  sketchAtlas({ milesPerHex: 6, legend, rows: Array(10).fill(row), ...more });
const lines = ({ steps }) => steps.flatMap(({ events }) => events.flatMap((event) => event.lines));
const navigating = (navigation) => ({ terrain: "swamp", rules: { navigation: { on: true, ...navigation } } });

describe("being lost", () => {
  test("Cairn: a failed roll truly takes them into the wrong hex, and the next success tells them", () => {
    const table = sitAt("cairn", { terrain: "forest" });
    const { told } = table.play("turn", {}, { navigation: [2], astray: [4] });
    expect(sameHex(table.group().at, table.group().believed)).toBe(false);
    expect(JSON.stringify(told)).not.toMatch(/lost|astray/i);
    expect(JSON.stringify(table.play("turn", {}, { navigation: [3] }).told)).toMatch(/gone astray/);
    expect(isLost(table.group())).toBe(false);
  });

  test("Cairn: those who think that they have arrived find their bearings on the odds of the ground", () => {
    const table = sitAt("cairn", { terrain: "forest", destination: "0305" });
    table.play("turn", {}, { navigation: [2], astray: [4], bearings: [2] });
    expect([table.group().journey.path, isLost(table.group())]).toEqual([[], true]);
    table.play("turn", {}, { bearings: [3] });
    expect(isLost(table.group())).toBe(false);
  });

  test.each([
    ["srd-5-2", true],
    ["basic-fantasy", false],
  ])("with real dice for players, %s waits for the navigator's own: %s", (preset, waits) => {
    const table = sitAt(preset, { terrain: "forest" });
    table.play("settings", { playerDice: "table" });
    const turn = commandsOf(table.game.ruleset).find(({ name }) => name === "turn");
    const { steps, changes } = runCommand(
      table.game,
      turn,
      { name: "turn" },
      { answers: {}, realDice: true },
    );
    expect(changes === null && steps.at(-1).title === "Navigation").toBe(waits);
  });

  test("a veer lasts the day, unless the GM gives them their bearings", () => {
    const veering = () => {
      const table = sitAt("basic-fantasy", { terrain: "clear", party: { Oda: { speed: 40 } } });
      table.play("turn", {}, { navigation: [2], astray: [1] });
      return table;
    };
    const [left, told] = [veering(), veering()];
    told.play("find-bearings");
    for (const each of [left, told]) each.play("turn");
    expect([isLost(left.group()), isLost(told.group())]).toEqual([true, false]);
  });

  test("water that bars a lost group's way gives it its bearings, so that it is never stuck", () => {
    const rows = ["~~~~~~", "......", "......", "......", "......"];
    const atlas = sketchAtlas({ milesPerHex: 6, legend: { ".": "plains", "~": "water" }, rows });
    const table = sitAt("cairn", { atlas, destination: "0202" });
    table.play("correct-group", { group: "1", at: "0202", believed: "0205", reason: "Fog" });
    table.play("orders", { destination: "0203" });
    table.play("turn");
    expect(isLost(table.group())).toBe(false);
  });

  test("a delay costs the rest of the turn, and asking the GM gives the GM's own words", () => {
    const delayed = sitAt("bare", navigating({ failure: "delay" }));
    delayed.play("turn", {}, { navigation: [3] });
    expect(delayed.group().journey.progress).toBe(0);
    const asking = sitAt("bare", navigating({ failure: "ask", ask: "Roll on my bog table." }));
    expect(lines(asking.play("turn", {}, { navigation: [3] }))).toContain("Roll on my bog table.");
  });

  test("a day's roll on easy ground does not carry them through harder ground", () => {
    const atlas = strip("gggfffffffff", { g: "grassland", f: "forest" });
    const table = sitAt("srd-5-2", { atlas, destination: "1205" });
    const { steps } = table.play("turn", {}, { navigation: [5, 15] });
    expect(steps.filter(({ title }) => title === "Navigation").map((step) => step.throw.by)).toEqual([
      "player",
      "app",
    ]);
  });
});

describe("a turn whose ground changes", () => {
  test("each stretch goes at its own speed", () => {
    const table = sitAt("bare", {
      atlas: strip("...fffff", { ".": "plains", f: "forest" }),
      destination: "0805",
    });
    // Half a turn over 6 miles of plains, and the other three halves at 6 miles a turn.
    expect(table.day().miles).toBeCloseTo(15);
  });

  test("its event is rolled for the ground that took longest, even if it ends in a settlement", () => {
    const sites = { "0405": { name: "Home", haven: true } };
    const atlas = strip("..x.", { ".": "plains", x: "wasteland" }, { sites });
    const movement = { miles: 96 };
    const table = sitAt("worlds-without-number", { atlas, destination: "Home", rules: { movement } });
    expect(table.play("turn").step("Event").throw.notation).toBe("1d6");
    expect(table.day().titled("Event")).toEqual([]);
  });

  test("an extra hour counts for an hour, and not for a day", () => {
    const atlas = strip("ggggggffff", { g: "grassland", f: "forest" });
    const table = sitAt("srd-5-2", {
      atlas,
      destination: "1005",
      orders: { push: 2, jobs: { Oda: "forage" } },
      usual: { push: 20 },
    });
    const { step } = table.play("turn", {}, { "job/forage": [1] });
    expect(step("Forage").figures.find(({ label }) => label === "Target").lines[0].label).toBe("Grassland");
  });

  test("a river that they crossed at noon is the day's water, and its toll is paid once", () => {
    const atlas = plain("grassland", 6, { ways: { river: ["0301 0312"] } });
    const table = sitAt("srd-5-2", { atlas, rules: { movement: { ford: { effect: { damage: "2" } } } } });
    table.play("turn");
    expect(table.sheet().hp).toBe(18);
    table.day();
    expect(table.group().supplies.water).toBe(99);
    table.day();
    expect(table.group().supplies.water).toBe(98);
  });
});

test("what is waited out of a turn cannot be travelled", () => {
  const table = sitAt("bare");
  table.play("wait", { hours: 4 });
  expect(table.day().miles).toBeCloseTo(18);
});

test("pushing on costs the same under standing orders as when it is decided at the day's end", () => {
  const [ordered, decided] = [3, 0].map((push) =>
    sitAt("srd-5-2", { terrain: "grassland", orders: { push }, usual: { push: 1 } }),
  );
  ordered.day();
  decided.play("turn");
  expect(decided.attempt("travel").refused).toMatch(/Push on/);
  decided.play("push-on", { times: 3 });
  decided.day();
  expect([decided.sheet(), decided.group().journey]).toEqual([ordered.sheet(), ordered.group().journey]);
  expect(ordered.sheet().tracks.exhaustion).toBe(2);
});

test("hours of pushing on are no rest", () => {
  const table = sitAt("srd-5-2", {
    terrain: "grassland",
    party: { Oda: { hp: 5 } },
    rules: { push: { most: 12 } },
    orders: { push: 9 },
    usual: { push: 20 },
  });
  table.day();
  expect(table.sheet().hp).toBe(5);
});

test("open water needs a boat, and those who have one walk overland at their own speed", () => {
  expect(sitAt("basic-fantasy", { terrain: "ocean" }).day().miles).toBe(0);
  expect(
    sitAt("basic-fantasy", { terrain: "clear", orders: { mode: "sailboat-all-night" } }).day().miles,
  ).toBeCloseTo(18);
});

test("a hazard die's result is a scene in the GM's own words, and takes its effect", () => {
  const results = [
    { upTo: 1, name: "Encounter", encounter: true },
    {
      upTo: 2,
      name: "Rockfall",
      effect: { damage: "3", ask: "Who was in front?" },
      hindrance: { speed: 0.5 },
    },
  ];
  const table = sitAt("bare", { rules: { events: { results } } });
  const day = table.day({ event: [2] });
  const scenes = day.steps.flatMap(({ events }) => events.flatMap(({ scene }) => scene ?? []));
  expect(scenes).toMatchObject([{ title: "Rockfall", secret: "Who was in front?" }]);
  expect([day.miles, table.sheet().hp, table.day().miles]).toEqual([18, 18, 24]);
});
