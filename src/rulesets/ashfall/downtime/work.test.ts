import { describe, expect, test } from "vitest";
import { dcOf, wasteland } from "../../../testing/ashfall";
import { atBase, RICH, resting } from "../../../testing/ashfall-home";
import { vehicleOf } from "../travel/vehicles";

const everyone = (table) => Object.values(table.game.state.characters).map(({ name }) => name);
const injured = (injury, weeks = 0) => ({ ailments: { injuries: [{ injury, weeks }] } });

describe("Hire: a daily rate, for one job", () => {
  function hiring(term) {
    const table = resting();
    table.week([{ activity: "hire", name: "Oun", grade: "expert", term }]);
    return table;
  }

  test.each([[[48]], [[24, 24]]])(
    "two days' pay keeps them two days, whatever they are called (%j)",
    (waits) => {
      const table = hiring(2);
      table.play("edit-character", { character: "Oun", name: "Ash" });
      for (const hours of waits) {
        expect(everyone(table)).toEqual(["Mara", "Ash"]);
        table.wait(hours);
      }
      expect([everyone(table), table.purse().credits]).toEqual([["Mara"], 1000 - 2 * 150]);
    },
  );

  test("each further day is paid for, while the money lasts", () => {
    const table = hiring(1);
    table.wait(48, { "hire-again": "again" });
    expect([everyone(table), table.purse().credits]).toEqual([["Mara", "Oun"], 1000 - 3 * 150]);
  });

  test("they earn nothing for the party, and work only the days that were paid for", () => {
    const table = hiring(1);
    expect(table.whyNot([{ character: "Oun", activity: "work" }])).toMatch(/does one job/);
    const research = { character: "Oun", activity: "research", item: "detox" };
    expect(table.whyNot([research])).toMatch(/only 1 more day/);
  });
});

test.each([
  [{ activity: "work" }, true],
  [{ activity: "earn-capital", capital: "influence" }, true],
  [{ activity: "recruit" }, true],
  [{ activity: "hire" }, true],
  [{ activity: "intelligence" }, true],
  [{ activity: "trade-favors" }, true],
  [{ activity: "train", skill: "stealth", from: "teacher" }, true],
  [{ activity: "earn-capital", capital: "salvage" }, false],
])("in empty waste, %j wants people: %s", (task, barred) => {
  const table = wasteland({ supplies: { ...RICH, rations: 9, water: 9 }, mara: { credits: 100 } });
  const order = { freeDays: 5, tasks: [{ character: "Mara", ...task }] };
  expect(table.attempt("downtime", order, { "earn-capital": 10 }).refused).toEqual(
    barred ? expect.stringMatching(/nobody out here/) : undefined,
  );
});

test("Retrain Feature swaps a talent, but no species, core feature or advanced skill", () => {
  const table = resting({ mara: { traits: ["altered-human", "pharmacist"], skills: ["stealth"] } });
  const swap = (oldFeature, newFeature) => [{ activity: "retrain", oldFeature, newFeature }];
  expect(table.whyNot(swap("altered-human", "synthetic"))).toMatch(/Altered Human is not a talent/);
  expect(table.whyNot(swap("pharmacist", "salvage-dice"))).toMatch(/Salvage Dice is not a talent/);
  expect(table.whyNot([{ activity: "retrain", oldSkill: "stealth", newSkill: "scavenging" }])).toMatch(
    /advanced skill/,
  );
  table.week(swap("pharmacist", "field-surgeon"));
  expect(table.sheet().traits).toEqual(["altered-human", "field-surgeon"]);
});

describe("Intensive Care", () => {
  const care = [{ activity: "intensive-care", patients: ["Mara"] }];

  test("it is the carer's Medicine check, and not the best medic's", () => {
    const table = resting({ mara: injured("limp"), joss: { skills: ["medicine"] } });
    const { step } = table.week(care, { "injury-care": [14, 14] });
    expect(step("Treat Mara's Limp").who).toBe("Mara");
    expect(table.sheet().ailments.injuries).toHaveLength(1);
  });

  test.each([
    [injured("broken-leg"), /must rest 3 weeks first/],
    [injured("lost-eye"), /permanent/],
  ])("it is forbidden where it can do nothing (%j)", (mara, why) => {
    expect(resting({ mara }).whyNot(care)).toMatch(why);
  });

  test("the Clinic's medic treats a lone patient's injury and disease", () => {
    const ailments = { ...injured("limp").ailments, diseases: [{ name: "Ash Lung" }] };
    const table = atBase(["clinic"], { mara: { ailments } });
    // Skilled is +2, and the Clinic +2.
    const { step } = table.week([], { "injury-care": [11], "disease-care": [9], disease: [1, 13] });
    expect(step("Treat Mara's Limp").who).toBe("The Clinic's medic");
    expect(table.sheet().ailments).toMatchObject({ injuries: [], diseases: [{ successes: 1 }] });
  });
});

describe("The base", () => {
  test("a failed building check costs a day, and any founder can name the base", () => {
    const table = resting({ joss: {} });
    const found = { activity: "found-base" };
    table.week([found, { ...found, character: "Joss", name: "Ember Hall" }], { "found-base": [2, 13] });
    expect(table.base().name).toBe("Ember Hall");
  });

  test("a builder tries again only on days that have no other task", () => {
    const table = atBase();
    const tasks = [{ activity: "construct", upgrade: "bunkhouse" }, { activity: "work" }];
    table.week(tasks, { construct: [2, 2], work: [1] });
    expect(table.base().upgrades).toEqual([]);
  });

  test.each([
    [1, 5],
    [5, 8],
  ])("Barracks: with %d recruits posted there, %d guards meet a raid", (posted, guards) => {
    const recruits = Array.from({ length: posted }, (_, at) => ({ name: `Guard ${at}`, post: "barracks" }));
    const table = atBase(["barracks"], { home: { recruits }, mara: { level: 2 } });
    table.play("raid-base", {}, { "raid-watch": [1], "raid-attack": [20], "raid-damage": [10, 10] });
    expect(table.base().damage).toBe(20 - 2 * guards);
  });

  test("in arrears it gives half rations, and the Greenhouse helps with the save", () => {
    const base = { arrears: { credits: 10, salvage: 1 } };
    const table = atBase(["greenhouse"], { base, supplies: { rations: 0.5 } });
    table.wait(24);
    expect(table.sheet().clocks.food).toBe("full");
    table.wait(24, { "half-rations": [1, 20] });
    expect([table.sheet().clocks.food, table.conditions()]).toEqual(["half", []]);
  });

  test("a vehicle needs a day and 5% of its price each month, and burns more fuel until then", () => {
    const table = resting({ orders: { vehicle: "truck" } });
    const fuel = () => vehicleOf(table.game.rules, table.group()).fuel;
    table.week([], {}, { freeDays: 29 });
    expect(fuel()).toBe(2);
    table.wait(24);
    expect(fuel()).toBe(3);
    table.week([{ activity: "service-vehicle" }], {}, { freeDays: 1 });
    expect([fuel(), table.purse().credits]).toEqual([2, 1000 - 30]);
  });
});

describe("Crafting", () => {
  const maker = {
    level: 15,
    skills: ["technology", "science", "pharmacology"],
    build: { arms: ["heavy-armour"] },
  };

  test.each([
    ["basic-stim", 12, 12, 1],
    ["combat-stim", 15, 37, 1],
    ["radpurge", 16, 50, 1],
    ["sealed-environment", 17, 200, 8],
    ["heavy-armour", 16, 100, 8],
  ])("%s is DC %d, for %d credits and %d hours", (item, dc, credits, hours) => {
    const table = resting({ mara: maker });
    const { steps } = table.play("craft", { character: "Mara", item, pay: "credits" }, { craft: [dc - 8] });
    expect([dcOf(steps[0]), table.purse().credits, table.group().time]).toEqual([
      dc,
      1000 - credits,
      hours * 60,
    ]);
  });

  test("Synthesis takes Pharmacology and lab gear, and no item is crafted below its tier", () => {
    const why = (table, order) => table.attempt("craft", { character: "Mara", ...order }).refused;
    const outdoors = wasteland({ mara: { ...maker, credits: 100, gear: ["basic-toolkit"] } });
    expect(why(outdoors, { item: "radpurge", kind: "mechanical" })).toMatch(/lab gear/);
    expect(why(resting({ mara: { skills: ["science"] } }), { item: "radpurge" })).toMatch(/Pharmacology/);
    expect(why(outdoors, { item: "heavy-armour", tier: 1 })).toMatch(/Tier 3 or above/);
  });

  test.each([
    ["its record", (table) => table.ask({ about: "base" }).projects[0].given],
    ["its name alone", () => ({ name: "glass walker" })],
  ])("a craft that outlasts a week is resumed by %s, and paid for once", (_, resumed) => {
    const table = resting({ mara: maker, features: { "0205": { laboratory: true } } });
    const design = { item: "hazmat-suit", name: "Glass Walker", tier: 6 };
    table.play("gain-formula", { character: "Mara", ...design, found: true });
    table.week([{ activity: "craft", ...design, effect: "Sheds dust." }], { craft: [14] });
    table.week([{ activity: "craft", ...resumed(table) }]);
    expect(table.sheet().gear).toMatchObject([
      { item: "hazmat-suit", name: "Glass Walker", note: "Sheds dust." },
    ]);
    expect([table.purse(), table.home().projects]).toEqual([
      { ...RICH, credits: 1000, salvage: 60, tech: 85 },
      {},
    ]);
  });

  test("a project that kept no design is resumed by its key", () => {
    const projects = {
      "craft/mechanical/4/hazmat suit": { name: "Craft Hazmat Suit", done: 2, days: 3, paid: true },
    };
    const [{ given }] = atBase([], { home: { projects } }).ask({ about: "base" }).projects;
    expect(given).toEqual({ item: "hazmat-suit", name: "Hazmat Suit", kind: "mechanical", tier: 4 });
  });
});

test("Scavenge: a site is picked clean by three finds, and a failure takes none", () => {
  const table = wasteland({
    mara: { skills: ["scavenging"] },
    features: { "0205": { site: "picked-over" } },
  });
  const order = { character: "Mara", activity: "scavenge" };
  for (const scavenge of [12, 2, 12, 12]) {
    table.play("activity", order, { scavenge, salvage: 1 });
    table.wait(24);
  }
  expect(table.attempt("activity", order).refused).toMatch(/nothing to scavenge/);
});

test("the players' screen shows how each task went, but not whether what was heard is true", () => {
  const table = resting();
  const tasks = [{ activity: "trade-favors" }, { activity: "intelligence" }];
  table.week(tasks, { "trade-favors": 20, intelligence: 1 });
  const [{ tasks: shown }] = table.game.state.reports[1].downtime.rows;
  const { favorsGained } = table.game.rules.downtime;
  expect(shown.map(({ result }) => result)).toEqual([`Success · +${favorsGained} Influence`, ""]);
});
