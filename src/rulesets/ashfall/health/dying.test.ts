import { describe, expect, test } from "vitest";
import { DISADVANTAGE, wasteland } from "../../../testing/ashfall";

const hit = (table, amount, more = {}, given = {}) =>
  table.play("damage", { character: "Mara", amount, ...more }, given);

function dropped(options = {}) {
  const table = wasteland({ joss: {}, ...options });
  hit(table, table.figure("Maximum HP"));
  return table;
}
const saves = (table, faces, given = {}) =>
  faces.map((face) => table.play("round", {}, { "death-save": face, ...given }));

describe("Dying", () => {
  test("three successes stabilize; 1d4 hours later they wake with 1 HP, Wounded", () => {
    const table = dropped();
    saves(table, [10, 9, 10, 19], { wake: 2 });
    table.wait(119 / 60);
    expect(table.sheet().hp).toBe(0);
    table.wait(1 / 60);
    expect([table.sheet().hp, table.conditions()]).toEqual([1, ["wounded"]]);
  });

  test("three failures are death, and a natural 1 is two of them", () => {
    const table = dropped();
    saves(table, [1, 9]);
    expect(table.character("Mara").fate).toBe("fallen");
  });

  test("a natural 20 wakes them with 1 HP", () => {
    const table = dropped();
    saves(table, [20]);
    expect(table.sheet().hp).toBe(1);
  });

  test("damage is one failure, and a critical hit two", () => {
    const [struck, smitten] = [dropped(), dropped()];
    hit(struck, 1);
    hit(smitten, 1, { critical: true });
    expect([struck, smitten].map((table) => table.sheet().clocks.failures)).toEqual([1, 2]);
  });

  test("any healing ends it, and leaves them Wounded", () => {
    const table = dropped();
    saves(table, [5]);
    table.play("heal", { character: "Mara", amount: 3 });
    expect(table.sheet()).toMatchObject({
      hp: 3,
      conditions: [{ condition: "wounded" }],
      clocks: { failures: 0 },
    });
  });

  test("Exhaustion 5 is disadvantage on death saves, and Exhaustion 4 and radiation are not", () => {
    const dice = (mara) => saves(dropped({ mara }), [10])[0].step("Death save").throw.notation;
    expect([dice({ exhaustion: 5 }), dice({ exhaustion: 4, irradiated: 2 })]).toEqual([DISADVANTAGE, "1d20"]);
  });

  test("one hit that takes them to minus their maximum kills outright", () => {
    const fate = (amount) => {
      const table = wasteland();
      hit(table, amount);
      return table.character("Mara").fate;
    };
    expect([fate(79), fate(80)]).toEqual(["alive", "fallen"]);
  });

  test("time that passes over the dying plays the rounds out, with allies helping", () => {
    const table = dropped();
    table.wait(1, { "aid/dying": [9, 10], "death-save": [10], wake: [3] });
    expect(table.conditions()).toEqual(["stabilized", "wounded"]);
  });

  test("a spared character is no longer dying", () => {
    const table = dropped();
    saves(table, [1, 1]);
    table.play("rule-on-death", { character: "Mara", ruling: "alive" });
    expect([table.sheet().hp, table.conditions()]).toEqual([1, ["wounded"]]);
  });
});

describe("Field Medicine", () => {
  test.each([
    [10, "stabilized", 0],
    [6, "dying", 0],
    [5, "dying", 1],
  ])("Emergency Stabilization on a %d leaves them %s, with %d failures", (face, condition, failures) => {
    const table = dropped();
    table.play("aid", { character: "Mara" }, { "aid/dying": [face], wake: 1 });
    expect([table.conditions()[0], table.sheet().clocks.failures]).toEqual([condition, failures]);
  });

  test("Field Surgery: DC 15, ten minutes and a use of a kit, for 4d8 + WIS, once a day", () => {
    const table = wasteland({ mara: { hp: 5 }, joss: { attributes: { WIS: 14 }, gear: ["medical-kit"] } });
    table.play("treat", { character: "Mara" }, { "treat/surgery": [13], surgery: [1, 2, 3, 4] });
    expect([table.sheet().hp, table.sheet("Joss").gear[0].used, table.group().time]).toEqual([17, 1, 10]);
    expect(table.attempt("treat", { character: "Mara" }).refused).toMatch(/once a day/);
  });

  test("Field Surgery needs a kit", () => {
    expect(wasteland({ mara: { hp: 5 } }).attempt("treat", { character: "Mara" }).refused).toMatch(
      /medical kit/,
    );
  });

  test("two stims work in 24 hours; a third heals nothing, and is Fortitude DC 15 or Exhaustion", () => {
    const table = wasteland({
      mara: { hp: 1, gear: [{ item: "basic-stim", count: 4 }] },
      orders: { spendHitDice: false },
    });
    const stim = (given) => table.play("use-item", { character: "Mara" }, given);
    for (const given of [{ stim: [8] }, { stim: [1] }, { overload: [14] }]) stim(given);
    expect(table.sheet()).toMatchObject({ hp: 14, exhaustion: 1 });
    table.wait(24);
    stim({ stim: [3] });
    expect(table.sheet()).toMatchObject({ hp: 20, gear: [] });
  });

  test("an Advanced Stim heals 3d8+2 and ends one condition", () => {
    const table = wasteland({
      mara: {
        hp: 1,
        gear: ["advanced-stim"],
        conditions: [{ condition: "blinded" }, { condition: "prone" }],
      },
    });
    table.play(
      "use-item",
      { character: "Mara", item: "advanced-stim" },
      { stim: [1, 2, 3], "stim-ends": "prone" },
    );
    expect([table.sheet().hp, table.conditions()]).toEqual([9, ["blinded"]]);
  });

  test("Trauma Override masks Wounded for an hour, and then deals 2d6", () => {
    const table = wasteland({ mara: { gear: ["trauma-override"], conditions: [{ condition: "wounded" }] } });
    table.play("use-item", { character: "Mara", item: "trauma-override" });
    expect(table.diceFor("athletics")).toBe("1d20");
    table.wait(1, { "trauma-override": [3, 3] });
    expect([table.diceFor("athletics"), table.sheet().hp]).toEqual([DISADVANTAGE, 34]);
  });
});

describe("Lingering Injuries", () => {
  test.each([
    ["from above half HP", 40, 40, {}, "fractured-skull"],
    ["from below half HP: −20", 19, 19, {}, "broken-arm"],
    ["by ongoing damage: −30", 3, 3, { ongoing: true }, "cracked-ribs"],
    ["by more than their maximum: +20", 40, 41, {}, "lost-eye"],
    ["by half their maximum, still standing", 40, 20, {}, "fractured-skull"],
  ])("a 50, struck %s", (_, hp, amount, harm, injury) => {
    const table = wasteland({ mara: { hp } });
    hit(table, amount, harm, { "injury-offer": "roll", injury: [50] });
    expect(table.sheet().ailments.injuries).toEqual([{ injury, weeks: 0 }]);
  });

  test("a lesser hit offers no roll", () => {
    expect(hit(wasteland(), 19).step("A lingering injury?")).toBeUndefined();
  });

  test("00 is death", () => {
    const table = wasteland();
    table.play("injury", { character: "Mara" }, { injury: [100] });
    expect(table.character("Mara").fate).toBe("fallen");
  });

  test("Internal Bleeding costs 1 HP an hour until Medicine DC 15", () => {
    const table = wasteland({ mara: { gear: ["first-aid-kit"] } });
    table.play("injury", { character: "Mara" }, { injury: [36] });
    table.wait(3);
    table.play("treat", { character: "Mara", treatment: "injury" }, { "treat/injury": [15] });
    table.wait(3);
    expect(table.sheet().hp).toBe(37);
  });

  test("a spell of the listed level cures one outright", () => {
    const table = wasteland({ mara: { ailments: { injuries: [{ injury: "broken-leg" }] } } });
    const order = { character: "Mara", injury: "broken-leg" };
    expect(table.attempt("cure-injury", { ...order, spell: 2 }).refused).toMatch(/level 3/);
    table.play("cure-injury", { ...order, spell: 3 });
    expect(table.figure("Speed")).toBe(30);
  });
});

test("Dying: any healing ends it, though only 1 HP or more wakes them", () => {
  const table = wasteland({ mara: { exhaustion: 4, hp: 0, conditions: [{ condition: "dying" }] } });
  table.play("heal", { character: "Mara", amount: 1 }, { wake: 2 });
  expect([table.sheet().hp, table.conditions()]).toEqual([0, ["stabilized", "wounded"]]);
});
