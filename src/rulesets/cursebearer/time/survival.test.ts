import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../base/clock";
import { adventurer, campIn, gather, setOut } from "../../../testing/cursebearer";

const oda = (sheet, more = {}) => ({ characters: [adventurer("Oda", sheet)], ...more });
const sheetOf = (table) => table.character("Oda").sheet;
const NO_FOOD = { supplies: {} };

describe("Survival", () => {
  test("a day without food provokes a Burden Test, and failing it gives Starvation and Burden", () => {
    const table = campIn("heath", oda({ defenses: { vigor: 1 } }, NO_FOOD));
    table.play("turn", {}, { hunger: [9] });
    expect(sheetOf(table)).toMatchObject({ burden: 0, afflictions: [] });
    table.play("turn", {}, { hunger: [8] });
    expect(sheetOf(table)).toMatchObject({ burden: 1, afflictions: ["starvation"] });
    table.play("turn", {}, { hunger: [9] });
    expect(sheetOf(table)).toMatchObject({ burden: 2, afflictions: ["starvation"] });
  });

  test("with too few rations, the Bearer says who goes without", () => {
    const table = campIn("heath", {
      characters: [adventurer("Oda"), adventurer("Fenn")],
      supplies: { rations: 1 },
    });
    const run = table.play("turn", {}, { "goes-without": "2", hunger: [15] });
    expect([run.step("Hunger").who, table.group().supplies.rations]).toEqual(["Fenn", 0]);
  });

  test("with rations for fewer than half, the Bearer says who eats", () => {
    const table = campIn("heath", {
      characters: ["Oda", "Fenn", "Ysolt"].map((name) => adventurer(name)),
      supplies: { rations: 1 },
    });
    const { steps } = table.play("turn", {}, { eats: "2", hunger: [15, 15] });
    expect(steps.filter(({ title }) => title === "Hunger").map(({ who }) => who)).toEqual(["Oda", "Ysolt"]);
  });

  test("spoiled food is used up, and gives Disadvantage", () => {
    const table = campIn("heath", { supplies: { "spoiled-food": 2 } });
    expect(table.play("turn", {}, { spoiled: "eat", hunger: [18, 11] }).step("Hunger").throw.total).toBe(11);
    expect(table.group().supplies["spoiled-food"]).toBe(1);
  });

  test("hunger and cold are both Tested at the Burden held before the first", () => {
    const table = campIn("tundra", NO_FOOD);
    table.play("turn", {}, { hunger: [9], cold: [10] });
    expect(sheetOf(table).afflictions).toEqual(["starvation"]);
  });

  test.each([
    ["furs", "2d20kh1"],
    ["town-clothes", "2d20kl1"],
    ["camp-kit", "2d20kh1"],
    ["shield", "1d20"],
  ])("on a day's travel in the cold, %s makes the Test %s", (item, notation) => {
    const table = setOut({ terrain: "tundra", guide: "road" }, oda({ gear: [item] }), { cold: 15 });
    expect(table.play("turn").step("Cold").throw.notation).toBe(notation);
  });

  test("a proper camp keeps off the cold of a day spent in place, but not foul air", () => {
    expect(
      campIn("tundra", oda({ gear: ["camp-kit"] }))
        .play("turn")
        .step("Cold"),
    ).toBeUndefined();
    const table = campIn("marsh", oda({ gear: ["camp-kit"] }));
    table.play("turn", {}, { "foul-air": [5] });
    expect(sheetOf(table).afflictions).toEqual(["rattling-lung"]);
  });

  test("fitting gear can remove the Test", () => {
    expect(
      campIn("marsh", oda({ gear: ["charcoal-mask"] }))
        .play("turn")
        .step("Foul air").text,
    ).toEqual(["No Test: Charcoal mask."]);
  });

  test("a Survival rating lessens the Burden of the elements, but not of hunger", () => {
    const table = campIn("tundra", oda({ gear: ["thick-hides"] }, NO_FOOD));
    table.play("turn", {}, { hunger: [9], cold: [9] });
    expect(sheetOf(table)).toMatchObject({ burden: 1, afflictions: ["starvation", "frostbite"] });
  });

  test("a Survival Hazard provokes a Test at once, for those exposed", () => {
    const table = campIn("heath", { characters: [adventurer("Oda"), adventurer("Fenn")] });
    table.play("hazard", { hazard: "icy-water", characters: ["Oda"] }, { cold: [5] });
    expect(sheetOf(table)).toMatchObject({ burden: 2, afflictions: ["frostbite"] });
    expect(table.game.state.clock.now).toBe(0);
  });

  test("an Affliction gives Disadvantage on the scores that it hinders", () => {
    const table = setOut({}, oda({ afflictions: ["exhaustion"] }));
    expect(table.play("turn", {}, { navigate: [18, 11] }).step("Navigate").throw.total).toBe(11);
  });

  test("ids that a house rule has removed are passed over", () => {
    const table = campIn("tundra", oda({ gear: ["furs"], afflictions: ["frostbite"], action: "scavenge" }));
    table.underRules({ gear: {}, afflictions: {}, hardships: {}, tables: {}, supplies: {} });
    expect(table.play("turn", {}, { trouble: [1] }).step("Cold")).toBeUndefined();
  });
});

describe("Burden", () => {
  const burden = (table) => table.game.state.reports[1].members[0].badges[0].level;

  test("Burden from armour is Persistent: it hardens Tests, and no Downtime sheds it", () => {
    const table = campIn("heath", oda({ gear: ["chain-mail"], burden: 1 }));
    expect(
      table.play("hazard", { hazard: "choking-smoke" }, { "foul-air": [13] }).step("Choking smoke").figures[1]
        .value,
    ).toBe(13);
    table.play("downtime");
    expect(burden(table)).toBe(2);
  });

  test("every two rows past 10 + Strength are a Burden, unless an animal carries them", () => {
    const table = campIn(
      "heath",
      oda({ prowess: { strength: 1 }, possessions: 5 }, { supplies: { rations: 50 } }),
    );
    expect(burden(table)).toBe(2);
    table.play("add-character", { name: "Mule", role: "animal" });
    expect(burden(table)).toBe(0);
  });

  test("a failure that reaches the threshold is a Wound, unless a house rule says not", () => {
    const [usual, gentle] = [0, 1].map(() => campIn("heath", oda({ burden: 5 })));
    const options = { ...gentle.game.rules.options, thresholdWounds: false };
    gentle.play("house-rule", { rule: "options", value: options });
    for (const table of [usual, gentle]) table.play("hazard", { hazard: "soaked-through" }, { cold: [14] });
    expect([usual, gentle].map((table) => sheetOf(table).wounds)).toEqual([1, 0]);
  });

  test("at Death's Door a failed Burden Test kills, once the GM confirms it", () => {
    const table = campIn("heath", oda({ wounds: 3 }, NO_FOOD));
    table.play("turn", {}, { hunger: [9] });
    expect(table.character("Oda").fate).toBe("fallen");
    table.play("rule-on-death", { character: "Oda", ruling: "alive" });
    expect(sheetOf(table).wounds).toBe(2);
  });
});

describe("Rest and Downtime", () => {
  test("a Rest takes a Significant Time, restores HP and sheds 1 + Mastery, or 1 more for confiding", () => {
    const sheet = { level: 3, burden: 5, damage: 4, wounds: 1 };
    const table = campIn("heath", { characters: [adventurer("Oda", sheet), adventurer("Fenn", sheet)] });
    table.play("rest", { confiding: ["Fenn"] });
    expect(sheetOf(table)).toMatchObject({ burden: 2, damage: 0, wounds: 1 });
    expect([table.character("Fenn").sheet.burden, table.game.state.clock.now]).toEqual([1, HOUR]);
    expect(table.attempt("rest")).toMatchObject({ overrulable: true });
  });

  test.each(["rest", "turn"])("Trouble cancels the recovery of a %s", (name) => {
    const table = campIn("heath", oda({ burden: 3, damage: 2 }));
    table.play(name, {}, { trouble: [1] });
    expect(sheetOf(table)).toMatchObject({ burden: 3, damage: 2 });
  });

  test.each([
    [[], 2],
    [["frostbite"], 3],
    [["frostbite", "starvation"], 4],
  ])("with the Afflictions %j, the night's Rest takes Burden 4 to %d", (afflictions, left) => {
    const table = campIn("heath", oda({ burden: 4, afflictions }));
    table.play("turn");
    expect(sheetOf(table).burden).toBe(left);
  });

  test("Downtime takes a Long Time, sheds all Burden and heals 1 + Degree Wounds", () => {
    const table = campIn(
      "heath",
      oda({ burden: 5, wounds: 3, afflictions: ["starvation"], prowess: { intellect: 3 } }),
    );
    table.play("downtime", {}, { treat: [17] });
    expect(sheetOf(table)).toMatchObject({ burden: 0, wounds: 1, afflictions: [] });
    expect(table.game.state.clock.now).toBe(DAY);
  });

  test("Downtime without food or lodging is a Test against Starvation, and no relief", () => {
    const table = campIn("heath", oda({ burden: 2 }, NO_FOOD));
    table.play("downtime", {}, { hunger: [11] });
    expect(sheetOf(table)).toMatchObject({ burden: 3, afflictions: ["starvation"] });
  });

  test("a settlement lodges those who stay there", () => {
    const table = campIn("tundra", oda({ burden: 5 }, NO_FOOD));
    table.play("set-place", { name: "Shieling", terrain: "tundra", haven: true });
    table.play("wait", { hours: 24 });
    expect(sheetOf(table).burden).toBe(0);
  });

  test.each([
    [[9, 10], 0],
    [[9, 9], 3],
  ])(
    "Trouble in Downtime is a Challenge of as many Steps as the rating: %j leaves Burden %d",
    (faces, left) => {
      const table = campIn("forest", oda({ burden: 3, damage: 2 }));
      table.play("downtime", {}, { trouble: [2], downtime: faces });
      expect(sheetOf(table)).toMatchObject({ burden: left, damage: 0 });
    },
  );
});

test.each([
  ["a settlement takes no supplies", true, 20],
  ["the wilds takes a share of them", false, 10],
])("with no map, one left behind in %s", (_, haven, left) => {
  const table = gather({
    characters: [adventurer("Oda"), adventurer("Fenn")],
    place: { name: "Wick", terrain: "heath", haven },
  });
  table.play("leave-behind", { character: "Fenn" });
  expect(table.group().supplies.rations).toBe(left);
});

test("After a fight: HP, Burden, Afflictions, loot and a Significant Time go in at once", () => {
  const table = campIn("forest");
  const casualties = [{ character: "Oda", damage: 8, burden: 2, afflictions: ["exhaustion"] }];
  const run = table.play("after-fight", {
    casualties,
    coins: 40,
    possessions: 2,
    supplies: { rations: 3 },
    lingering: true,
  });
  // A pool is 5 + Level + Vigor.
  expect(table.character("Oda").sheet).toMatchObject({
    coins: 40,
    wounds: 1,
    damage: 2,
    burden: 2,
    afflictions: ["exhaustion"],
    possessions: 2,
  });
  expect(table.group()).toMatchObject({ time: 60, supplies: { rations: 23 } });
  expect(run.step("Trouble Check")).toBeDefined();
  expect(table.attempt("after-fight", { supplies: { gold: 1 } }).refused).toMatch(/no supply "gold"/);
});

test("the Bearer may overrule a Test against cold or Exhaustion, and its Affliction and Burden follow", () => {
  const table = setOut({ terrain: "tundra", guide: "road", steps: 4 });
  const dice = { cold: 2, overexertion: 15 };
  table.overriding({ Cold: "success-0", "Forced March": "failure-1" }, "forced-march", {}, dice);
  expect(sheetOf(table)).toMatchObject({ burden: 2, afflictions: ["exhaustion"] });
});
