import { expect, test } from "vitest";
import { KIT, SPRING, setOut } from "../../../testing/polemic";
import { plain } from "../../../testing/table";
import { panel } from "../views/panel";

const TENTED = [...KIT, "survival-tent"];
const TERRAIN = [3, 3];

function split(scene = {}, tam = {}) {
  const characters = [
    { name: "Ilse", sheet: { gear: KIT } },
    { name: "Tam", sheet: { gear: KIT, ...tam } },
  ];
  const table = setOut({ atlas: plain("mountains", 1), characters, ...scene });
  table.play("split", { members: ["Tam"] });
  return Object.assign(table, { both: (field) => ["Ilse", "Tam"].map((name) => table.sheet(name)[field]) });
}

test.each([
  ["rests there", "rest", 1],
  ["has gone outfield", "explore", 6],
])("Encamped Activities: a rockfall on a camp, and a second group that %s", (_, activity, hp) => {
  const table = split();
  table.play("rest", {}, { encounter: TERRAIN, severity: 1, "encounter-damage": [5] });
  table.play(activity);
  expect(table.both("hp")).toEqual([1, hp]);
  table.repeat("set-camp", 2);
  expect(table.both("hp")).toEqual([1, hp]);
});

test("Encamped Activities: one victim is picked from everyone at the campsite", () => {
  const table = split({ atlas: plain("plains", 1) });
  table.play("rest", {}, { encounter: TERRAIN, severity: 1, "encounter-victim": 2, "encounter-damage": [2] });
  table.play("rest");
  expect(table.both("hp")).toEqual([6, 4]);
});

test("Weather Effect: it doubles the weather for every group in the camp", () => {
  const table = split({ sky: SPRING.haze });
  table.play("set-camp", {}, { encounter: [2, 3], severity: 1 });
  table.play("set-camp");
  expect(table.both("exhaustion")).toEqual([2, 2]);
});

test.each([
  ["before", true],
  ["after", false],
])("Tents: a group that sets out %s the others rest keeps its tent", (_, first) => {
  const table = split({ sky: SPRING.haze }, { gear: TENTED });
  const [stayers, leavers] = Object.keys(table.game.state.groups);
  if (!first) table.play("rest", { group: stayers });
  table.play("turn", { group: leavers, destination: "0512" });
  if (first) table.play("rest", { group: stayers });
  expect(table.both("gear")).toEqual([KIT, TENTED]);
});

test("Gas Fronts: a tent is never said to keep one out", () => {
  const table = setOut({ sky: SPRING.gas, world: { lasted: 1 }, sheet: { gear: TENTED } });
  const { steps } = table.play("rest", {}, { encounter: [4, 4], severity: 2, gas: 20 });
  expect(steps.flatMap(({ text }) => text).join(" ")).not.toMatch(/out of its reach|All are under cover/);
  expect(table.sheet().notches).toBe(1);
});

test("The fallen: the living take over their tent, wagon and Ingredients", () => {
  const characters = [
    { name: "Ilse", sheet: { gear: KIT } },
    { name: "Tam", sheet: { gear: TENTED, vehicle: {}, ingredients: { Popjack: 3 } } },
  ];
  const table = setOut({ characters, supplies: { rations: 60 } });
  const { told } = table.play("after-fight", { casualties: [{ character: "Tam", killed: true }] });
  expect(table.sheet()).toMatchObject({
    gear: TENTED,
    vehicle: { name: "Wagon" },
    ingredients: { Popjack: 3 },
  });
  expect(table.sheet("Tam")).toMatchObject({ gear: KIT, vehicle: null, ingredients: {} });
  expect(told.map(({ text }) => text)).toContain("Ilse took over Tam's Wagon.");
});

const HOME = () => plain("plains", 1, { sites: { "0501": { name: "Home", haven: true } } });

test.each([
  [KIT, "Rest for want of Cold Weather Gear"],
  [[...KIT, "cold-weather-gear"], "Travel 4 miles"],
])("Seasons: in winter, standing orders leave town only with Cold Weather Gear (%j)", (gear, title) => {
  const table = setOut({ atlas: HOME(), world: { season: "winter" }, sheet: { gear } });
  expect(table.play("turn").title).toBe(title);
});

test.each([
  ["a Gas Front", { sky: SPRING.gas }, "0501"],
  ["The Warning, if they heed it", { orders: { heedWarning: true } }, "0501"],
  ["The Warning, if they do not", {}, "0506"],
])("Standing orders: with shelter a mile behind, in %s", (_, scene, where) => {
  const table = setOut({ atlas: HOME(), start: "0502", known: ["Home"], ...scene });
  table.play("turn");
  expect(table.where()).toBe(where);
  expect(table.group().journey.path.length).toBeGreaterThan(0);
});

test("Gas Fronts: the Shelter card does not say that the lost have shelter", () => {
  const table = setOut({ atlas: HOME(), start: "0503", destination: "0501", known: ["Home"] });
  table.play("travel", {}, { lost: 1, "veer-after": 1, veer: 6, bearings: 6 });
  expect(panel(table.game, table.group()).threat).toMatchObject({
    notes: ["They believe that they are at Home, but are lost in the open."],
    shelters: [],
  });
});

test.each([
  ["a Gas Front", { sky: SPRING.gas }],
  ["winter's cold", { world: { season: "winter" }, sheet: { hp: 20, maxHp: 20 } }],
])("Time that passes unattended stops before %s can kill", (_, scene) => {
  const table = setOut(scene, { gas: 1, "cold-damage": 6, "at-zero": 1 });
  table.attempt("wait", { hours: 72 });
  expect(table.character("Ilse").fate).toBe("alive");
});

test.each([
  [
    "Exposure could bring someone to 0 HP",
    { sky: SPRING.rain, sheet: { hp: 4, gear: ["survival-tent"] } },
    "Rest out of the weather",
  ],
  [
    "someone is at 0 HP",
    { sheet: { hp: 0, gear: TENTED }, supplies: { rations: 1 } },
    "Rest while anyone is at 0 HP",
  ],
  ["someone is at 0 HP, and no food can heal them", { sheet: { hp: 0, gear: TENTED } }, "Travel 4 miles"],
])("Standing orders: with a tent, when %s", (_, scene, title) => {
  expect(setOut(scene).play("turn").title).toBe(title);
});
