import { describe, expect, test } from "vitest";
import { playerView } from "../../../campaign/views/player-view";
import { ADVANTAGE, DISADVANTAGE } from "../../../testing/ashfall";
import { atBase, resting } from "../../../testing/ashfall-home";

const build = (upgrade, more) => ({ activity: "construct", upgrade, ...more });
const shown = (table) => table.ask({ about: "base" }).base;
const PLAIN =
  "bunkhouse watchtower hidden-entrance clinic barracks training-ground garage generator archive bar".split(
    " ",
  );

describe("Establishing a Base", () => {
  test("10 Salvage, 5 Influence and 5 days give 50 HP and DV 10, on the players' map", () => {
    const table = resting();
    table.week([{ activity: "found-base", name: "Depot" }], { "found-base": [13] });
    expect(table.purse()).toMatchObject({ salvage: 90, influence: 95 });
    expect(shown(table)).toMatchObject({ hp: 50, dv: { value: 10 } });
    expect(JSON.stringify(playerView(table.game.state))).toContain('"label":"Depot"');
  });

  test("a base that the party has already can be entered, and edited", () => {
    const table = resting();
    table.play("edit-base", { base: { upgrades: [{ upgrade: "armory" }] } });
    table.play("edit-base", { base: { name: "Fort" } });
    expect(shown(table)).toMatchObject({ name: "Fort", dv: { value: 11 } });
  });

  test("work carries over, is paid for once, and a failure costs a day", () => {
    const table = atBase();
    table.week([build("workshop", { days: 3 })]);
    table.week([build("workshop")], { construct: [12] }, { freeDays: 1 });
    expect(table.quote(build("workshop"))).toMatchObject({ days: 1, cost: "" });
    table.week([build("workshop")], { construct: [13], "income/workshop": 1 });
    expect([table.faults(), table.purse().salvage]).toEqual([{ workshop: [] }, 94]);
  });

  test("Group Projects: one worker is not their own helper", () => {
    const twice = [build("workshop", { days: 2 }), build("workshop", { days: 2 })];
    expect(atBase().whyNot(twice)).toMatch(/Mara works on it already/);
  });

  test("Group Projects: each worker past the first takes off a day", () => {
    const table = atBase([], { joss: {} });
    table.week(
      [build("workshop"), build("workshop", { character: "Joss" })],
      { construct: [13] },
      { freeDays: 3 },
    );
    expect([table.faults(), table.purse().salvage]).toEqual([{ workshop: [] }, 94]);
  });
});

test.each([
  [2, 50, 10, 10, 1],
  [3, 100, 12, 25, 2],
  [6, 150, 14, 50, 3],
  [10, 200, 16, 100, 5],
])(
  "Base levels: %d upgrades are %d HP and DV %d, for %d credits or %d Salvage",
  (number, hp, dv, credits, salvage) => {
    const table = atBase(PLAIN.slice(0, number));
    expect(shown(table)).toMatchObject({ hp, dv: { value: dv } });
    for (const upkeep of ["credits", "capital"]) table.week([], {}, { upkeep });
    expect(table.purse()).toMatchObject({ credits: 1000 - credits, salvage: 100 - salvage });
  },
);

test("Upkeep: each unpaid week stops one upgrade, until the arrears are paid", () => {
  const table = atBase(["bunkhouse", "market-stall"], { mara: { credits: 0 }, supplies: { rations: 7 } });
  table.week([], { "which-upgrade": [2] });
  expect([table.faults(), table.purse().credits]).toEqual([{ bunkhouse: [], "market-stall": ["upkeep"] }, 0]);
  table.week();
  expect(table.faults().bunkhouse).toEqual(["upkeep"]);
  table.play("award", { credits: 30 });
  table.week();
  expect([table.faults(), table.purse().credits]).toEqual([{ bunkhouse: [], "market-stall": [] }, 20]);
});

describe("Base Upgrades", () => {
  test.each([
    ["bunkhouse", 5, 1, 0, 0, 3],
    ["perimeter-wall", 8, 0, 0, 0, 5],
    ["watchtower", 4, 0, 1, 0, 3],
    ["hidden-entrance", 3, 0, 2, 0, 2],
    ["reinforced-structure", 10, 0, 2, 0, 5],
    ["workshop", 6, 0, 2, 0, 4],
    ["forge", 8, 0, 3, 0, 5],
    ["laboratory", 5, 0, 4, 1, 5],
    ["arcane-sanctum", 3, 2, 0, 4, 5],
    ["armory", 6, 0, 2, 0, 3],
    ["clinic", 4, 0, 3, 0, 4],
    ["surgery-suite", 6, 0, 5, 0, 5],
    ["comms-array", 3, 0, 3, 0, 3],
    ["bar", 5, 2, 0, 0, 3],
    ["market-stall", 4, 3, 0, 0, 2],
    ["barracks", 6, 3, 0, 0, 4],
    ["training-ground", 5, 2, 0, 0, 3],
    ["garage", 6, 0, 1, 0, 3],
    ["archive", 2, 0, 3, 1, 4],
    ["generator", 5, 0, 4, 0, 3],
    ["greenhouse", 4, 0, 1, 0, 3],
  ])("%s costs %d, %d, %d and %d, and takes %d days", (upgrade, salvage, influence, tech, essence, days) => {
    const needs = { forge: "workshop", "surgery-suite": "clinic" }[upgrade];
    if (needs) expect(atBase().whyNot([build(upgrade)])).toMatch(/needs the/);
    const table = atBase(needs ? [needs] : []);
    expect(table.quote(build(upgrade)).days).toBe(days);
    table.week([build(upgrade)], { construct: [13] }, { freeDays: days });
    const { credits: _, ...left } = table.purse();
    expect(Object.values(left).map((each) => 100 - each)).toEqual([salvage, influence, tech, essence]);
    expect(table.faults()[upgrade]).toEqual([]);
  });

  test.each([
    ["workshop", "salvage", 3],
    ["forge", "salvage", 5, "workshop"],
    ["laboratory", "tech", 3, "generator"],
    ["laboratory", "tech", 1],
    ["arcane-sanctum", "essence", 3],
    ["surgery-suite", "tech", 0, "clinic"],
    ["comms-array", "influence", 2, "generator"],
    ["bar", "influence", 4],
    ["archive", "tech", 2],
    ["greenhouse", "salvage", 2],
  ])("Passive Income: %s brings %s at +%d", (upgrade, capital, bonus, ...others) => {
    const table = atBase([upgrade, ...others]);
    for (const total of [14, 15])
      table.week([], { [`income/${upgrade}`]: [total - bonus] }, { upkeep: "credits" });
    expect(table.purse()[capital]).toBe(103);
  });

  test("income can be taken in credits, or as the average", () => {
    const table = atBase(["bar"]);
    table.week([], { "income/bar": [16] }, { income: "credits" });
    expect(table.purse().credits).toBe(1040);
    // At +4, five faces each give 0, 1, 2 and 3: a mean of 1.5.
    table.week([], {}, { average: true });
    expect(table.purse().influence).toBe(102);
  });

  const work = (skill) => ({ activity: "work", skill });
  const install = {
    activity: "install",
    patient: "Mara",
    augmentation: "sandevistan",
    price: 1,
    skill: "medicine",
  };
  test.each([
    [["workshop"], { activity: "craft", item: "rope" }, 2],
    [["laboratory", "generator"], work("science"), 2],
    [["laboratory"], work("science"), 0],
    [["arcane-sanctum"], work("arcana"), 2],
    [["clinic"], work("medicine"), 2],
    [["clinic", "surgery-suite", "generator"], install, 4],
    [["comms-array", "generator"], { activity: "intelligence" }, 2],
    [["comms-array"], { activity: "intelligence" }, 0],
    [["bar"], work("streetwise"), 2],
    [["training-ground"], { activity: "train", skill: "stealth" }, 2],
    [["archive"], { activity: "research", item: "rope" }, 2],
    [[{ upgrade: "bar", faults: ["upkeep"] }], work("streetwise"), 0],
  ])("%j gives %j +%d", (upgrades, task, bonus) => {
    expect(atBase(upgrades).quote(task).bonus.value).toBe(bonus);
  });

  test("a Clinic installs to Tier 2, a Surgery Suite beyond; a Training Ground teaches in 3 days", () => {
    expect(atBase(["clinic"]).quote(install).problem).toMatch(/Tier 3/);
    expect(atBase(["clinic", "surgery-suite"]).quote(install).problem).toBeUndefined();
    expect(atBase(["training-ground"]).quote({ activity: "train", skill: "stealth" }).days).toBe(3);
  });

  test("a Bunkhouse sleeps 12", () => {
    const recruits = ["A", "B", "C", "D", "E"].map((name) => ({ name }));
    const problem = (upgrades) =>
      atBase(upgrades, { home: { recruits } }).quote({ activity: "recruit" }).problem;
    expect([problem([]), problem(["bunkhouse"]), shown(atBase(["bunkhouse"])).beds]).toEqual([
      "There is room for only 5 recruits.",
      undefined,
      12,
    ]);
  });

  test("a wall adds 2 DV and its 30 HP fall first; reinforcement adds 50 HP and halves fire", () => {
    const table = atBase(["perimeter-wall", "reinforced-structure"]);
    table.play("damage-base", { damage: 80, fiery: true });
    expect(shown(table)).toMatchObject({ wall: 0, hp: 90, dv: { value: 12 } });
  });

  test("an Armory adds 1 DV and stores gear", () => {
    const table = atBase(["armory"], { mara: { gear: ["rifle"] } });
    table.play("armory", { character: "Mara", item: "rifle" });
    expect([shown(table).dv.value, shown(table).stores, table.sheet().gear]).toEqual([11, ["Rifle ×1"], []]);
    table.play("armory", { character: "Mara", item: "rifle", way: "draw" });
    expect(table.sheet().gear).toMatchObject([{ item: "rifle" }]);
  });

  test("a Market Stall sells at 10% off", () => {
    const order = { character: "Mara", gear: { rifle: 1 } };
    expect(atBase().attempt("buy", order).refused).toMatch(/no settlement/);
    const table = atBase(["market-stall"]);
    table.play("buy", order);
    expect(table.purse().credits).toBe(892);
  });

  test("a Garage halves vehicle repairs", () => {
    const table = atBase(["garage"], { orders: { vehicle: "truck" } });
    table.week([{ activity: "service-vehicle", price: 100 }], {}, { freeDays: 1 });
    expect(table.purse().credits).toBe(950);
  });

  test("a Greenhouse takes 1 Salvage off upkeep, and helps against hunger", () => {
    const table = atBase(["greenhouse"]);
    table.week();
    expect(table.purse()).toMatchObject({ credits: 1000, salvage: 100 });
    expect(table.diceFor("fortitude", { about: "deprivation" })).toBe(ADVANTAGE);
  });

  test("in a raid, a Hidden Entrance is DC 20, a Watchtower +5, and guards fight back", () => {
    const table = atBase(["hidden-entrance", "watchtower", "barracks"]);
    table.play("raid-base", {}, { "raid-search": [18] });
    const given = { "raid-search": [19], "raid-watch": [10], "raid-attack": [7, 20], "raid-damage": [10] };
    expect(table.play("raid-base", {}, given).step("They break in").throw.notation).toBe(DISADVANTAGE);
    expect(shown(table).hp).toBe(98);
  });
});

describe("Losing a Base", () => {
  test("at 0 HP its upgrades are damaged; reclaimed, a day at DC 13 mends 10 HP for 1 Salvage", () => {
    const table = atBase(["bar"]);
    table.play("damage-base", { damage: 50 });
    expect(table.whyNot([])).toMatch(/safe place/);
    table.play("reclaim-base");
    expect(table.faults()).toEqual({ bar: ["damaged"] });
    table.week([{ activity: "repair-base", days: 3 }], { "repair-base": [13, 12, 13] }, { freeDays: 3 });
    expect([shown(table).hp, table.purse().salvage, table.faults()]).toEqual([20, 98, { bar: [] }]);
  });

  test("given up, it returns a quarter of what was invested", () => {
    const table = atBase([], { base: { invested: { salvage: 10, influence: 5 } } });
    table.week([build("workshop")], { construct: 13, "income/workshop": 1 });
    table.play("abandon-base");
    expect([table.purse(), table.base()]).toMatchObject([
      { salvage: 98, influence: 101, tech: 98 },
      undefined,
    ]);
  });
});
