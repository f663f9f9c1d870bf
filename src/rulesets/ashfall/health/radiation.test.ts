import { describe, expect, test } from "vitest";
import { ADVANTAGE, DISADVANTAGE, dcOf, HERE, inTown, travelling, wasteland } from "../../../testing/ashfall";

const expose = (table, input, radiation) =>
  table.play("radiation", input, { radiation }).steps.filter((step) => step.throw);

describe("Gaining Radiation Levels", () => {
  test.each([
    ["mild", 120, 12],
    ["moderate", 20, 15],
    ["severe", 2, 18],
    ["extreme", 0.2, 22],
  ])("%s for %d minutes is two saves at DC %d", (intensity, minutes, dc) => {
    const table = wasteland({ mara: { attributes: { END: 14 } } });
    expect(expose(table, { intensity, minutes }, 20).map(dcOf)).toEqual([dc, dc]);
  });

  test.each([
    [15, 0],
    [6, 1],
    [5, 2],
  ])("a %d against DC 15 gives %d levels", (face, levels) => {
    const table = wasteland();
    expose(table, {}, [face]);
    expect(table.sheet().irradiated).toBe(levels);
  });

  test("part intervals carry over", () => {
    const table = wasteland();
    expect([1, 2].map(() => expose(table, { minutes: 5 }, 20).length)).toEqual([0, 1]);
  });

  test.each([
    [{ gear: ["hazmat-suit"] }, "mild", false, undefined],
    [{ gear: ["hazmat-suit"] }, "moderate", false, ADVANTAGE],
    [{ gear: ["hazmat-suit"] }, "severe", false, "1d20"],
    [{ gear: ["hazmat-suit"] }, "mild", true, "1d20"],
    [{ gear: ["radiation-lined-clothing"] }, "mild", false, ADVANTAGE],
    [{ gear: ["radiation-lined-clothing"] }, "mild", true, "1d20"],
    [{ traits: ["mutation-resilience"] }, "extreme", true, ADVANTAGE],
    [{ build: { augmentations: ["kethara-biofilter"] } }, "severe", true, ADVANTAGE],
  ])("Radiation Protection: %j against %s, swallowed: %s", (mara, intensity, internal, dice) => {
    expect(expose(wasteland({ mara }), { intensity, internal }, 20)[0]?.throw.notation).toBe(dice);
  });

  test("RadBlock gives advantage for 8 hours", () => {
    const table = wasteland({ mara: { gear: ["radblock"] } });
    table.play("use-item", { character: "Mara", item: "radblock" });
    expect([7, 1].map((hours) => table.wait(hours) && expose(table, {}, 20)[0].throw.notation)).toEqual([
      ADVANTAGE,
      "1d20",
    ]);
  });
});

describe("Irradiated Levels", () => {
  test.each([
    [1, "1d20", 100],
    [2, DISADVANTAGE, 90],
    [3, DISADVANTAGE, 75],
    [4, DISADVANTAGE, 50],
  ])("level %d: INT checks on %s, and %d of 100 HP", (irradiated, dice, most) => {
    const table = wasteland({ mara: { irradiated, maxHp: 100 } });
    expect([table.diceFor("endurance"), table.diceFor("science"), table.figure("Maximum HP")]).toEqual([
      DISADVANTAGE,
      dice,
      most,
    ]);
  });

  test("Irradiated 3 with Exhaustion 3 leaves 56 of 100 HP, and healing cannot pass that", () => {
    const table = wasteland({ mara: { irradiated: 3, exhaustion: 3, maxHp: 100 } });
    table.play("heal", { character: "Mara", amount: 99 });
    expect(table.sheet().hp).toBe(56);
  });

  test("level 3 is a level of Exhaustion a day, and a rest in which it comes removes none", () => {
    const table = inTown({ mara: { irradiated: 3, gear: ["radpurge"], clocks: { atDose: 120 } } });
    table.wait(96);
    table.play("use-item", { character: "Mara", item: "radpurge" });
    table.play("long-rest");
    expect(table.sheet().exhaustion).toBe(4);
  });

  test("level 4 is 1d6 an hour, and a level of Exhaustion every 12", () => {
    const table = wasteland({ mara: { irradiated: 4 } });
    table.wait(12, { "radiation-damage": 1 });
    expect(table.sheet()).toMatchObject({ hp: 20 - 12, exhaustion: 1 });
  });

  test("72 hours at level 4 are fatal, with no death saves", () => {
    const table = wasteland({ mara: { irradiated: 4, clocks: { atDose: 71 * 60 } } });
    expect(table.wait(1).step("Death").text.join()).toMatch(/Organ failure/);
  });
});

describe("Reducing Radiation Levels", () => {
  test.each([
    ["radpurge", 3],
    ["anti-rad-serum", 2],
  ])("%s takes level 4 to %d", (item, level) => {
    const table = wasteland({ mara: { irradiated: 4, gear: [item] } });
    table.play("use-item", { character: "Mara", item });
    expect(table.sheet().irradiated).toBe(level);
  });

  test("a day of clean rest removes a level at 1 or 2, but not at 3, nor a day of travel", () => {
    const tables = [
      wasteland({ mara: { irradiated: 2 } }),
      wasteland({ mara: { irradiated: 3 } }),
      travelling({ mara: { irradiated: 1 } }),
    ];
    for (const table of tables) table.finishDay();
    expect(tables.map((table) => table.sheet().irradiated)).toEqual([1, 3, 1]);
  });

  test.each([
    [2, 15],
    [3, 20],
  ])("an hour's Medicine at level %d is DC %d, once a day", (irradiated, dc) => {
    const table = wasteland({ mara: { irradiated }, joss: { gear: ["medical-kit"] } });
    const order = { character: "Mara", treatment: "radiation" };
    expect(dcOf(table.play("treat", order, { "treat/radiation": [20] }).step("Treat radiation"))).toBe(dc);
    expect(table.sheet().irradiated).toBe(irradiated - 1);
    expect(table.attempt("treat", order).refused).toMatch(/once a day/);
  });

  test("8 hours in a clinic remove two levels", () => {
    const table = wasteland({ mara: { irradiated: 3 }, features: { [HERE]: { clinic: true } } });
    table.play("treat", { character: "Mara", treatment: "decontaminate" });
    expect(table.sheet().irradiated).toBe(1);
  });

  test("Greater Restoration removes them all, and leaves the Exhaustion", () => {
    const table = wasteland({ mara: { irradiated: 4, exhaustion: 2 } });
    table.play("greater-restoration", { character: "Mara" });
    expect(table.sheet()).toMatchObject({ irradiated: 0, exhaustion: 2 });
  });

  test("a Kethara Biofilter removes one on a short rest", () => {
    const table = wasteland({ mara: { irradiated: 3, build: { augmentations: ["kethara-biofilter"] } } });
    table.play("short-rest");
    expect(table.sheet().irradiated).toBe(2);
  });
});

describe("The secret dose", () => {
  test("without a counter, players see what they would have seen with no dose", () => {
    const [dosed, clean] = [[5], [20]].map((radiation) => {
      const table = wasteland();
      const { told, steps } = table.play("radiation", {}, { radiation });
      table.play("damage", { character: "Mara", amount: 7 });
      return { table, told, by: steps.at(-1).throw.by };
    });
    expect(dosed.table.sheet()).toMatchObject({ irradiated: 2, hp: 29 });
    expect(dosed.table.game.state.reports).toEqual(clean.table.game.state.reports);
    expect([dosed.told, dosed.by]).toEqual([[], "app"]);
  });

  test("a player is asked for the die that they expect, and the app rolls the one that would betray it", () => {
    const [dosed, clean] = [14, 20].map((face) => {
      const table = wasteland();
      expose(table, {}, [face]);
      table.play("settings", { playerDice: "table" });
      return table.asked("check", { ability: "fortitude" })[0];
    });
    expect(dosed.told).toEqual(clean.told);
    expect([dosed.told.notation, dosed.step.throw.notation]).toEqual(["1d20", "2d20kl1"]);
    expect(dosed.step.throw.dice.map(({ face }) => face)).toEqual([null, expect.any(Number)]);
  });

  test("a counter shows it, and so do the sores of level 3", () => {
    const shown = (mara) => {
      const table = wasteland({ mara });
      expose(table, {}, 14);
      return table.seenByPlayers().badges.find(({ label }) => label === "Irradiated").level;
    };
    expect([shown({}), shown({ gear: ["geiger-counter"] }), shown({ irradiated: 2 })]).toEqual([0, 1, 3]);
  });
});
