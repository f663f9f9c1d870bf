import { describe, expect, test } from "vitest";
import { ADVANTAGE, DISADVANTAGE, dcOf, wasteland } from "../../../testing/ashfall";

const having = (conditions, { mara = {}, ...options } = {}) =>
  wasteland({
    mara: {
      conditions: conditions.map((each) => (typeof each === "string" ? { condition: each } : each)),
      ...mara,
    },
    ...options,
  });
const gain = (table, condition, more = {}) =>
  table.play("add-condition", { character: "Mara", condition, ...more });

describe("Core Conditions", () => {
  test.each([
    ["poisoned", "athletics", DISADVANTAGE],
    ["poisoned", "fortitude", "1d20"],
    ["frightened", "insight", DISADVANTAGE],
    ["shaken", "will", DISADVANTAGE],
    ["restrained", "reflex", DISADVANTAGE],
    ["slowed", "reflex", DISADVANTAGE],
    ["weakened", "athletics", DISADVANTAGE],
    ["weakened", "fortitude", DISADVANTAGE],
    ["wounded", "stealth", DISADVANTAGE],
    ["wounded", "reflex", "1d20"],
    ["paralyzed", "reflex", "fails"],
    ["stunned", "fortitude", "fails"],
    ["unconscious", "reflex", "fails"],
    ["dying", "reflex", "fails"],
    ["buried", "reflex", DISADVANTAGE],
  ])("%s makes %s %s", (condition, ability, dice) => {
    expect(having([condition]).diceFor(ability)).toBe(dice);
  });

  test.each([
    ["blinded", "sight"],
    ["deafened", "hearing"],
  ])("%s fails checks of %s, and is −10 to passive Perception", (condition, about) => {
    const table = having([condition]);
    expect([table.diceFor("perception", { about }), table.figure("Passive Perception")]).toEqual([
      "fails",
      0,
    ]);
  });

  test("the unconscious still save against radiation", () => {
    expect(having(["unconscious"]).diceFor("fortitude", { about: "radiation" })).toBe("1d20");
  });

  test("a condition is named in the reasons of the roll that it changes", () => {
    const [step] = having(["poisoned"]).play("check", {}, { check: 10 }).steps;
    expect(step.figures[0].lines).toContainEqual(
      expect.objectContaining({ label: "Poisoned", effect: "disadvantage" }),
    );
  });

  test.each([
    ["poisoned", 1],
    ["charmed", 24],
  ])("%s lasts %d hours", (condition, hours) => {
    const table = wasteland();
    gain(table, condition);
    table.wait(hours - 1 / 60);
    expect(table.conditions()).toEqual([condition]);
    table.wait(1 / 60);
    expect(table.conditions()).toEqual([]);
  });

  test.each(["dazed", "slowed", "stunned"])("%s ends with the next turn", (condition) => {
    const table = wasteland();
    gain(table, condition);
    table.play("round");
    expect(table.conditions()).toEqual([]);
  });

  test.each(["frightened", "paralyzed"])("%s ends on a repeated save", (condition) => {
    const table = having([{ condition, dc: 14 }]);
    expect(
      [13, 14].map((face) => table.play("round", {}, { "save-to-end": [face] }) && table.conditions()),
    ).toEqual([[condition], []]);
  });

  test("Frightened hampers checks only while the source is visible, and a new fright is in sight", () => {
    const table = having(["frightened"]);
    const seeing = (visible) =>
      table.play("source-in-sight", { character: "Mara", visible }) && table.diceFor("insight");
    expect([false, true, false].map(seeing)).toEqual(["1d20", DISADVANTAGE, "1d20"]);
    expect(table.conditions()).toEqual(["frightened"]);
    table.play("add-condition", { character: "Mara", condition: "frightened" });
    expect(table.diceFor("insight")).toBe(DISADVANTAGE);
  });

  test("whatever ends Frightened ends Shaken", () => {
    const table = having(["frightened", "shaken"]);
    table.play("end-condition", { character: "Mara", condition: "frightened" });
    expect(table.conditions()).toEqual([]);
  });

  test.each([
    ["petrified", "fire", 35],
    ["incorporeal", "physical", 40],
    ["incorporeal", "force", 30],
  ])("%s, 10 %s damage leaves %d of 40 HP", (condition, type, hp) => {
    const table = having([condition]);
    table.play("damage", { character: "Mara", amount: 10, type });
    expect(table.sheet().hp).toBe(hp);
  });

  test("Confused rolls a d4 for the turn", () => {
    expect(
      having([{ condition: "confused", rounds: 1 }]).play("round", {}, { confused: [3] }).steps[0].result
        .value,
    ).toBe("attacks");
  });
});

describe("Condition Interactions", () => {
  test("any advantage cancels any amount of disadvantage", () => {
    expect(having([], { mara: { traits: ["avian"] } }).diceFor("perception")).toBe(ADVANTAGE);
    expect(having(["poisoned"], { mara: { exhaustion: 1 } }).diceFor("perception")).toBe(DISADVANTAGE);
    expect(having(["poisoned"], { mara: { exhaustion: 1, traits: ["avian"] } }).diceFor("perception")).toBe(
      "1d20",
    );
  });

  test.each([
    [["slowed", "prone"], 0, 7.5],
    [["slowed"], 1, 10],
    [["grappled"], 0, 0],
    [["slowed", "prone"], 4, 0],
    [[], 5, 5],
  ])("%j at Exhaustion %d moves %d ft", (conditions, exhaustion, feet) => {
    expect(having(conditions, { mara: { exhaustion } }).figure("Speed")).toBe(feet);
  });

  test("a lesser condition that was applied on its own outlasts the greater", () => {
    const table = having(["unconscious", "prone"]);
    table.play("end-condition", { character: "Mara", condition: "unconscious" });
    expect(table.figure("Speed")).toBe(15);
  });

  test("a second source leaves the longer version", () => {
    const table = wasteland();
    for (const minutes of [30, 120, 60]) gain(table, "poisoned", { minutes });
    expect(table.sheet().conditions).toMatchObject([{ minutes: 120 }]);
  });
});

describe("Bleeding and Burning", () => {
  test("each source of Bleeding deals its own 1d4", () => {
    const table = wasteland();
    gain(table, "bleeding");
    gain(table, "bleeding");
    table.play("round", {}, { bleeding: [4, 2] });
    expect(table.sheet().hp).toBe(34);
  });

  test("Medicine DC 12 stops Bleeding, and so does magical healing", () => {
    const [bound, blessed] = [having(["bleeding"]), having(["bleeding"])];
    const bind = (face) =>
      bound.play("aid", { character: "Mara", aid: "bleeding" }, { "aid/bleeding": [face] }) &&
      bound.conditions();
    expect([bind(11), bind(12)]).toEqual([["bleeding"], []]);
    blessed.play("heal", { character: "Mara", amount: 1, magical: true });
    expect(blessed.conditions()).toEqual([]);
  });

  test("Burning deals 1d6, and ends on Fortitude DC 13", () => {
    const table = having(["burning"]);
    table.play("round", {}, { burning: [6], "save-to-end": [12] });
    table.play("round", {}, { burning: [1], "save-to-end": [13] });
    expect([table.sheet().hp, table.conditions()]).toEqual([33, []]);
  });

  test("Burning does not stack: the higher damage and DC stand", () => {
    const table = wasteland();
    gain(table, "burning", { dc: 16 });
    gain(table, "burning", { damage: "2d6" });
    expect(table.sheet().conditions).toMatchObject([{ dc: 16, damage: "2d6" }]);
  });

  test("resistance halves Burning to no less than 1, and the immune cannot burn", () => {
    const resistant = having(["burning"], { mara: { traits: ["resists-fire"] } });
    resistant.play("round", {}, { burning: [1], "save-to-end": [20] });
    expect(resistant.sheet().hp).toBe(39);
    const immune = wasteland({ mara: { traits: ["immune-to-fire"] } });
    gain(immune, "burning");
    expect(immune.conditions()).toEqual([]);
  });
});

describe("Buried, Suffocating and Drowning", () => {
  test("the buried take 1d6 a round, and suffocate when their breath runs out", () => {
    const table = having(["buried"]);
    const rounds = [1, 2, 3].map(
      () => table.play("round", {}, { buried: [2] }) && table.conditions().includes("suffocating"),
    );
    expect([rounds, table.sheet().hp]).toEqual([[false, false, true], 34]);
  });

  test("Athletics DC 15 digs free, prone; an ally needs no check", () => {
    const [alone, helped] = [having(["buried"]), having(["buried", "suffocating"], { joss: {} })];
    alone.play("aid", { character: "Mara", aid: "buried" }, { "aid/buried": [15] });
    helped.play("aid", { character: "Mara", aid: "buried" });
    expect([alone.conditions(), helped.conditions()]).toEqual([["prone"], ["prone"]]);
  });

  test("Suffocating is DC 12, 2 more for each failure in a row, and the third failure is a blackout", () => {
    const table = having(["suffocating"]);
    const dcs = [1, 1, 20, 1].map((face) =>
      dcOf(table.play("round", {}, { suffocating: [face], "suffocating-damage": 2 }).step("Suffocating")),
    );
    expect(dcs).toEqual([12, 14, 16, 12]);
    expect([table.sheet().hp, table.conditions()]).toEqual([34, ["suffocating", "dazed", "unconscious"]]);
  });

  test("under water the third failure is Drowning: 2d6 a round, then a failed death save a round", () => {
    const table = having([{ condition: "suffocating", submerged: true }], { mara: { hp: 12 } });
    for (const _ of [1, 2, 3]) table.play("round", {}, { suffocating: [1], "suffocating-damage": [1] });
    table.play("round", {}, { drowning: [6, 6] });
    table.play("round");
    expect(table.sheet()).toMatchObject({ hp: 0, clocks: { failures: 1 } });
  });
});

describe("Exhaustion System", () => {
  test.each([
    [1, "1d20", 150, 40, 8],
    [2, "1d20", 75, 40, 8],
    [3, DISADVANTAGE, 75, 30, 8],
    [4, DISADVANTAGE, 75, 20, 6],
    [5, DISADVANTAGE, 75, 10, 4],
  ])(
    "level %d: saves on %s, carries %d lb, has %d of 40 HP, and 8 healing gives %d",
    (exhaustion, saves, load, most, healed) => {
      const table = wasteland({ mara: { exhaustion, hp: 1 } });
      expect([table.diceFor("science"), table.diceFor("will")]).toEqual([DISADVANTAGE, saves]);
      expect([table.figure("Can carry"), table.figure("Maximum HP")]).toEqual([load, most]);
      table.play("heal", { character: "Mara", amount: 8 });
      expect(table.sheet().hp).toBe(1 + healed);
    },
  );

  test.each([
    [2, 20],
    [3, 15],
  ])("at level %d, 5 temporary HP and 5 damage leave %d of 20", (exhaustion, hp) => {
    const table = wasteland({ mara: { exhaustion, hp: 20, build: { temporaryHp: 5 } } });
    table.play("damage", { character: "Mara", amount: 5 });
    expect(table.sheet().hp).toBe(hp);
  });

  test("Fatigue is −2 to MIG and AGI checks, until ten minutes' rest", () => {
    const table = wasteland();
    gain(table, "fatigue");
    expect(table.play("check", { ability: "stealth" }, { check: [10] }).steps[0].throw.total).toBe(8);
    table.wait(1 / 6);
    expect(table.conditions()).toEqual([]);
  });

  test("Fatigue on top of Fatigue is a level of Exhaustion", () => {
    const table = having(["fatigue"]);
    gain(table, "fatigue");
    expect([table.conditions(), table.sheet().exhaustion]).toEqual([[], 1]);
  });

  test("Critical Burnout, at 9, is a level of Exhaustion", () => {
    const table = wasteland({ mara: { magic: { burnout: 6, slots: [{ level: 3 }] } } });
    const levels = [1, 2].map(
      () => table.play("cast", { character: "Mara", level: 3 }) && table.sheet().exhaustion,
    );
    expect(levels).toEqual([0, 1]);
  });

  test("being raised from the dead is three levels", () => {
    const table = wasteland({ joss: {} });
    table.play("damage", { character: "Mara", amount: 80 }, { death: "dead" });
    table.play("resurrect", { character: "Mara" });
    expect(table.character("Mara")).toMatchObject({ fate: "alive", sheet: { hp: 1, exhaustion: 3 } });
  });
});

describe("Addicted", () => {
  const hooked = () => {
    const table = wasteland({
      mara: { gear: [{ item: "focus", count: 2 }, "detox"] },
      supplies: { rations: 20, water: 20 },
    });
    table.play("use-item", { character: "Mara", item: "focus" }, { addiction: [14] });
    return table;
  };

  test("24 hours without a dose is disadvantage on checks, until the next", () => {
    const table = hooked();
    expect([23, 1].map((hours) => table.wait(hours) && table.diceFor("insight"))).toEqual([
      "1d20",
      DISADVANTAGE,
    ]);
    table.play("use-item", { character: "Mara", item: "focus" });
    expect(table.diceFor("insight")).toBe("1d20");
  });

  test("a week's abstinence and Fortitude DC 18 cure it, and so does Detox", () => {
    const [stoic, dosed] = [hooked(), hooked()];
    expect(
      [17, 18].map(
        (face) => stoic.wait(168, { abstinence: [face] }) && stoic.sheet().ailments.addictions.length,
      ),
    ).toEqual([1, 0]);
    dosed.play("use-item", { character: "Mara", item: "detox" });
    expect(dosed.sheet().ailments.addictions).toEqual([]);
  });
});
