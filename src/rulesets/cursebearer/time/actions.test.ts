import { describe, expect, test } from "vitest";
import { adventurer, campIn, setOut } from "../../../testing/cursebearer";

const doing = (...sheets) => ({
  characters: sheets.map((sheet, at) => adventurer(["Oda", "Fenn", "Ysolt"][at], sheet)),
});

describe("Survival Actions", () => {
  test.each([
    [9, [], 0],
    [10, [3], 3],
    [20, [1, 2, 4], 7],
  ])("Scavenge: %d against 10 rolls %j on d4s", (face, found, gained) => {
    const table = campIn("forest", doing({ action: "scavenge", seeks: "healing-supplies" }));
    table.play("turn", {}, { scavenge: [face], found });
    expect(table.group().supplies["healing-supplies"] ?? 0).toBe(gained);
  });

  test("Scavenge: what is found is eaten the same day", () => {
    const table = campIn("forest", { ...doing({ action: "scavenge" }), supplies: {} });
    expect(table.play("turn", {}, { scavenge: [10], found: [1] }).step("Hunger")).toBeUndefined();
  });

  test("Scavenge: only what the environment holds can be sought", () => {
    const table = campIn(
      "tundra",
      doing({ action: "scavenge", seeks: "spell-components", gear: ["camp-kit"] }),
    );
    expect(table.play("turn").step("Scavenge").text[0]).toMatch(/only rations/);
    expect(table.attempt("assign", { character: "Oda", seeks: "healing-supplies" })).toMatchObject({
      overrulable: true,
    });
  });

  test("the same action is Tested separately, or Helped for +1", () => {
    const table = campIn(
      "heath",
      doing({ action: "scout" }, { action: "scout" }, { action: "scout", helping: true }),
    );
    const scouts = table.play("turn", {}, { scout: [5, 5] }).steps.filter(({ title }) => title === "Scout");
    expect(scouts.map((step) => [step.who, step.throw.total])).toEqual([
      ["Oda", 6],
      ["Fenn", 5],
    ]);
  });

  test("Difficulty is the environment's", () => {
    const table = campIn("hills", doing({ action: "prepare" }));
    expect(table.play("turn", {}, { prepare: [14] }).step("Prepare").result.value).toBe("failure-0");
  });

  test("one is taken in a Long Time, however many near Steps fill it", () => {
    const table = setOut({ steps: 24, near: true, guide: "road" }, doing({ action: "scout" }), { scout: 5 });
    const runs = Array.from({ length: 24 }, () => table.play("turn"));
    expect(runs.filter((run) => run.step("Scout"))).toHaveLength(1);
  });

  test("navigating takes the navigator's action only under the option", () => {
    const table = setOut({ guide: "road" }, doing({ action: "scout" }), { scout: 5 });
    expect(table.play("turn").step("Scout")).toBeDefined();
    table.play("house-rule", {
      rule: "options",
      value: { ...table.game.rules.options, navigatorBusy: true },
    });
    expect(table.play("turn").step("Scout")).toBeUndefined();
  });

  test("Prepare: the party gets +1 and +1 for each Degree; only the best counts, and only that day", () => {
    const table = campIn(
      "heath",
      { ...doing({ action: "prepare", prowess: { intellect: 3 } }, { action: "prepare" }), supplies: {} },
      { hunger: 15 },
    );
    expect(table.play("turn", {}, { prepare: [17, 10] }).step("Hunger", "Fenn").throw.bonus).toBe(2);
    expect(table.play("turn", {}, { prepare: [2, 2] }).step("Hunger", "Fenn").throw.bonus).toBe(0);
  });

  test("Treat: a Healing Test ends an Affliction, and a use of healing supplies gives +2", () => {
    const supplies = { rations: 9, "healing-supplies": 1 };
    const table = campIn("heath", {
      ...doing({ action: "treat", skills: ["healing"] }, { afflictions: ["frostbite"] }),
      supplies,
    });
    table.play("turn", {}, { treat: [12] });
    expect([table.character("Fenn").sheet.afflictions, table.group().supplies["healing-supplies"]]).toEqual([
      [],
      0,
    ]);
  });

  test("Treat: Starvation cannot be treated without food", () => {
    const table = campIn("heath", {
      ...doing({ action: "treat", afflictions: ["starvation"] }),
      supplies: {},
    });
    table.play("turn", {}, { hunger: [15] });
    expect(table.character("Oda").sheet.afflictions).toEqual(["starvation"]);
  });
});

describe("Trouble", () => {
  const scouted = () => setOut({ guide: "road" }, doing({ action: "scout", prowess: { awareness: 3 } }));
  const outcome = ({ progress, troubles }) => ({
    mapped: progress.taken[0].landmark,
    troubles: troubles.length,
  });

  test.each([
    [2, "trouble"],
    [3, "nothing"],
    [6, "event"],
  ])("Trouble Check: at rating 2, a %d is %s", (face, result) => {
    expect(
      campIn("forest")
        .play("turn", {}, { trouble: [face] })
        .step("Trouble Check").result.value,
    ).toBe(result);
  });

  test("Trouble Check: a rating of 0 has none", () => {
    expect(setOut({ guide: "road", trouble: 0 }).play("turn").step("Trouble Check")).toBeUndefined();
  });

  test("Trouble Check: raising the rating provokes one, and it stops at 5", () => {
    const run = campIn("forest").play("trouble-check", { change: 5 }, { trouble: [6] });
    expect(run.step("Trouble Check").result.value).toBe("nothing");
  });

  test("Trouble stays until it is dealt with", () => {
    const table = campIn("forest");
    table.play("turn", {}, { trouble: [1] });
    table.play("turn");
    expect(table.group().tally.troubles).toHaveLength(1);
    table.play("resolve-trouble");
    expect(table.group().tally.troubles).toEqual([]);
  });

  test.each([
    ["a failure earns nothing", { scout: [2], trouble: [1] }, { mapped: false, troubles: 1 }],
    ["a success declines a Trouble", { scout: [7], trouble: [1] }, { mapped: false, troubles: 0 }],
    ["a success maps a landmark", { scout: [7] }, { mapped: true, troubles: 0 }],
    ["a Degree does both", { scout: [17], trouble: [1] }, { mapped: true, troubles: 0 }],
    [
      "they may meet the Trouble",
      { scout: [7], trouble: [1], interact: "meet" },
      { mapped: true, troubles: 1 },
    ],
    [
      "they may decline an Event",
      { scout: [7], trouble: [6], interact: "avoid" },
      { mapped: false, troubles: 0 },
    ],
  ])("Scout: %s", (_, dice, expected) => {
    const table = scouted();
    table.play("turn", {}, dice);
    expect(outcome(table.group().tally)).toEqual(expected);
  });
});
