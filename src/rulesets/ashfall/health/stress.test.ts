import { describe, expect, test } from "vitest";
import { ADVANTAGE, dcOf, inTown, wasteland } from "../../../testing/ashfall";
import { ashfall } from "..";

const MARA = { character: "Mara" };

describe("Stress", () => {
  test.each([
    ["ally-dies", 12],
    ["atrocity", 10],
    ["broken-oath", 14],
    ["isolation", 8],
    ["backstory", 12],
    ["impossible-choice", 16],
  ])("%s is Will DC %d or a Stress Point", (event, dc) => {
    const table = wasteland();
    expect(
      [dc, dc - 1].map((face) => table.play("stress", { event }, { stress: [face] }) && table.sheet().stress),
    ).toEqual([0, 1]);
  });

  test("the first drop to 0 HP offers a DC 8 check, once", () => {
    const table = wasteland();
    table.play("damage", { ...MARA, amount: 40 }, { "stress-offer": "roll", stress: [7] });
    table.play("heal", { ...MARA, amount: 5 });
    expect(table.sheet().stress).toBe(1);
    expect(
      table
        .play("damage", { ...MARA, amount: 5 })
        .steps.map(({ title }) => title)
        .join(),
    ).not.toMatch(/Stress/);
  });

  test("a bonded ally's death offers each survivor a DC 12 check, once the death is confirmed and only once", () => {
    const table = wasteland({ joss: {} });
    const waiting = () => ashfall.panel(table.game, table.group()).ashfall.unmourned;
    table.play("damage", { character: "Joss", amount: 80 });
    expect(waiting()).toEqual([]);
    table.play("rule-on-death", { character: "Joss", ruling: "dead" });
    expect(waiting()).toEqual(["Joss"]);
    const run = table.play("mourn", {}, { "stress-offer:Mara": "roll", stress: [11] });
    expect([dcOf(run.steps.at(-1)), table.sheet().stress, waiting()]).toEqual([12, 1, []]);
    expect(table.attempt("mourn").refused).toMatch(/nobody to mourn/);
  });

  test("the Strained may be asked to seem fine, at DC 10, once a game night", () => {
    expect(wasteland({ mara: { stress: 2 } }).attempt("seem-fine", MARA).refused).toMatch(/not Strained/);
    const table = wasteland({ mara: { stress: 3 } });
    expect(dcOf(table.play("seem-fine", MARA, { "seem-fine": [9] }).steps[0])).toBe(10);
    expect(table.attempt("seem-fine", MARA).refused).toMatch(/this game night/);
    table.play("new-game-night");
    expect(table.attempt("seem-fine", MARA, { "seem-fine": [9] }).refused).toBeUndefined();
  });

  test("the fifth point is Traumatized; its trigger is Will DC 12 or Frightened for a round", () => {
    const table = wasteland({ mara: { stress: 4 } });
    table.play("stress", {}, { stress: [1] });
    expect(table.sheet().mind.trigger).not.toBe("");
    table.play("trauma-trigger", MARA, { trauma: [11] });
    expect(table.sheet().conditions).toMatchObject([{ condition: "frightened", rounds: 1 }]);
  });

  test("rest does not help the Traumatized, and resolving it returns Stress to 3", () => {
    const table = inTown({ mara: { stress: 5 } });
    expect(
      ["long-rest", "resolve-trauma"].map(
        (name) => table.play(name, name === "long-rest" ? {} : MARA) && table.sheet().stress,
      ),
    ).toEqual([5, 3]);
  });

  test.each([
    [4, 12, 1],
    [4, 11, 2],
    [5, 16, 3],
    [5, 15, 5],
  ])("Psychological First Aid at Stress %d, on a %d, ends the long rest at %d", (stress, face, after) => {
    const table = inTown({ mara: { stress }, joss: { traits: ["pharmacist"] } });
    table.play("long-rest", {}, { "first-aid": [face] });
    expect(table.sheet().stress).toBe(after);
  });

  test("with the option on, a second trauma may become a named one", () => {
    const table = wasteland({ mara: { stress: 4, mind: { breakdowns: 1 } } });
    table.play("house-rule", { rule: "stress", value: { ...table.game.rules.stress, namedTraumas: true } });
    table.play("stress", {}, { stress: [1], "named-trauma": "cold" });
    expect([table.sheet().stress, table.diceFor("will", { about: "fear" })]).toEqual([3, ADVANTAGE]);
  });
});
