import { describe, expect, test } from "vitest";
import { adventurer, campIn, column, faceOf, setOut } from "../../../testing/cursebearer";

const INN = { name: "Inn", haven: true };
const oda = (sheet) => [adventurer("Oda", sheet)];
const tests = (run) => ["Hunger", "Cold"].filter((title) => run.step(title)?.throw);

describe("Survival: a Long Time in a harsh situation provokes a Burden Test", () => {
  test("a Forced March over the tundra is cold, though it ends on heath", () => {
    const run = column(".ttttt.").play(
      "forced-march",
      {},
      { navigate: [15], overexertion: [15], cold: [15] },
    );
    expect(tests(run)).toEqual(["Cold"]);
  });

  test("the last day into a settlement has its actions, its food and its cold, and a scout can decline its Trouble", () => {
    const characters = oda({ action: "scout" });
    const table = setOut({ terrain: "tundra", steps: 1, guide: "road", haven: true }, { characters });
    const run = table.play("turn", {}, { scout: [20], trouble: [1], cold: [15, 15] });
    expect(run.step("Cold").throw.notation).toBe("2d20kh1");
    expect(table.group()).toMatchObject({ supplies: { rations: 19 }, tally: { troubles: [] } });
  });

  test("nobody goes hungry on the night that they reach a settlement", () => {
    expect(tests(setOut({ steps: 1, guide: "road", haven: true }, { supplies: {} }).play("turn"))).toEqual(
      [],
    );
  });

  const leavingTheInn = (more = {}) =>
    column(
      ".tttttt",
      { sketch: { sites: { "0101": INN } }, supplies: {}, ...more },
      { hunger: 15, cold: 15 },
    );

  test("a party that is thrown off course as it leaves an inn is out in the cold until it re-orients", () => {
    const table = leavingTheInn({ destination: "0104" });
    const runs = [
      table.play("turn", {}, { navigate: [2] }),
      table.play("camp"),
      table.play("wait", { hours: 24 }),
      table.play("turn"),
    ];
    expect(runs.map(tests)).toEqual(Array(4).fill(["Hunger", "Cold"]));
  });

  test("a Hidden March's extra Step is not spent at the inn", () => {
    const run = leavingTheInn({ orders: { hidden: true } }).play("turn", {}, { navigate: [15] });
    expect(tests(run)).toEqual(["Hunger", "Cold"]);
  });

  test("a day of near Steps in the cold is not undone by its last hour in a settlement", () => {
    const leg = { terrain: "tundra", steps: 23, near: true, guide: "road", haven: true };
    const table = setOut(leg, { characters: oda({ burden: 4 }) }, { cold: 15 });
    for (let hour = 0; hour < 23; hour++) table.play("turn");
    expect(tests(table.play("wait", { hours: 1 }))).toEqual(["Cold"]);
    expect([table.character("Oda").sheet.burden, table.group().supplies.rations]).toEqual([2, 19]);
  });

  test("a day in a settlement is not undone by its last hour outside", () => {
    const place = { name: "Inn", terrain: "tundra", haven: true };
    const table = setOut({ terrain: "tundra", near: true, guide: "road" }, { place });
    table.play("wait", { hours: 23 });
    expect([tests(table.play("turn")), table.group().supplies.rations]).toEqual([[], 20]);
  });
});

describe("Survival: a proper camp keeps the cold at bay", () => {
  test("though the one who carried the camp kit has died", () => {
    const table = campIn("tundra", { characters: [...oda({ gear: ["camp-kit"] }), adventurer("Fenn")] });
    table.play("after-fight", { casualties: [{ character: "Oda", killed: true }] }, { death: "dead" });
    expect(tests(table.play("camp"))).toEqual([]);
  });

  test("but not on a night when the fuel is gone", () => {
    const noFuel = faceOf("trouble-cold", "The last stick", { terrain: "tundra", camped: true });
    const table = campIn("tundra", { characters: oda({ gear: ["camp-kit"] }) });
    expect(tests(table.play("camp", {}, { trouble: [1], "which-trouble": noFuel, cold: [15] }))).toEqual([
      "Cold",
    ]);
    expect(tests(table.play("camp"))).toEqual([]);
  });
});

test("Survival Actions: they can be taken in safe land once the food runs out", () => {
  const table = setOut({ terrain: "farmland" }, { characters: oda({ action: "scavenge" }), supplies: {} });
  expect(tests(table.play("turn", {}, { scavenge: [10], found: [1] }))).toEqual([]);
});
