import { expect, test } from "vitest";
import { HERE, inTown, travelling, wasteland } from "../../testing/ashfall";
import { inRuin } from "../../testing/ashfall-home";
import { ashfall } from ".";

function without(subsystem, table) {
  table.play("house-rule", { rule: "subsystems", value: { [subsystem]: false } });
  return table;
}
const titles = (run) => run.steps.map(({ title }) => title);
const badges = (table) => table.seenByPlayers().badges.map(({ label }) => label);
const panel = (table) => ashfall.panel(table.game, table.group()).ashfall;

test("Subsystems is the first rule, and all eight are on", () => {
  const [[id, switches]] = Object.entries(wasteland().game.rules);
  expect(id).toBe("subsystems");
  expect(Object.values(switches)).toEqual(Array(8).fill(true));
});

test("without weather, today's storm is gone and tomorrow's is not rolled", () => {
  const table = travelling({ orders: { storms: "press-on" } });
  table.play("set-weather", { weather: "dust-storm", from: 0, hours: 4 });
  without("weather", table).play("turn");
  expect(table.miles()).toBeCloseTo(9.375);
  expect(titles(table.wait(24))).not.toContain("Weather");
  expect(ashfall.describeWorld(table.game).weather).toBeNull();
  expect(panel(table).sky).toBeNull();
  expect(table.attempt("set-weather", { weather: "fog" }).refused).toMatch(/"Weather" is switched off/);
});

test("without getting lost, nobody navigates, and the best navigator is free for an activity", () => {
  const table = without("gettingLost", travelling({ orders: { activities: { Mara: "scout-terrain" } } }));
  const run = table.play("turn", {}, { navigate: 1, "scout-terrain": [13] });
  expect(titles(run)).not.toContain("Navigate");
  expect(table.miles()).toBeCloseTo(9.375);
});

test("without getting lost, a party that was lost knows where it is", () => {
  const table = travelling();
  table.play("turn", {}, { navigate: 2, wander: 4, heading: 1 });
  expect(table.group().believed).not.toEqual(table.group().at);
  without("gettingLost", table).play("turn");
  expect(table.group().believed).toEqual(table.group().at);
});

test("without encounters, none is rolled by day or by night", () => {
  const table = without("encounters", travelling());
  expect([1, 2, 3].flatMap(() => titles(table.play("turn")))).not.toContain("Encounter");
});

test("without food and water, nothing is used up and nobody goes short", () => {
  const table = without("foodAndWater", wasteland({ supplies: { rations: 3 }, mara: { exhaustion: 1 } }));
  table.wait(24 * 7);
  expect(table.sheet().exhaustion).toBe(0);
  expect(ashfall.describeGroup(table.game, table.group()).supplies).toMatchObject([
    { name: "Rations", amount: 3, days: null },
  ]);
});

test("without carrying capacity, no load slows the party", () => {
  const table = without("carrying", travelling({ supplies: { water: 500 } }));
  table.play("turn");
  expect(table.miles()).toBeCloseTo(9.375);
  expect(panel(table).load).toBeNull();
});

test("without radiation, zones and storms ask for no save or shelter", () => {
  const table = travelling({
    terrain: "thornwall",
    usual: { weather: 3 },
    features: { [HERE]: { radiation: "severe" } },
  });
  table.play("set-weather", { weather: "radiation-storm", from: 0, hours: 4 });
  expect(titles(without("radiation", table).play("turn"))).not.toContain("Hot zone");
  expect(table.miles()).toBeCloseTo(6.25);
  expect(ashfall.describeFeatures(table.game, { radiation: "severe" })).toEqual([]);
  expect(table.attempt("radiation").refused).toMatch(/switched off/);
});

test("without radiation, a dose does nothing until it is switched on again", () => {
  const table = without("radiation", wasteland({ mara: { irradiated: 4 } }));
  table.wait(96);
  expect(table.sheet()).toMatchObject({ hp: 40, exhaustion: 0 });
  expect(table.diceFor("fortitude")).toBe("1d20");
  expect(badges(table)).not.toContain("Irradiated");
  table.play("house-rule", { rule: "subsystems" });
  expect(table.figure("Maximum HP")).toBe(20);
});

test("without radiation, a ruin stocks no pocket, alone or in a compound", () => {
  const table = without(
    "radiation",
    inRuin(undefined, { ruin: { density: "heavy" }, mara: { attributes: { WIS: 30 } } }),
  );
  const run = table.play("delve", {}, { hazards: 1, hazard: [7, 5], variant: 1 });
  expect(run.step("Hazard").throw.notation).toBe("1d7");
  const stocked = table
    .ruin()
    .sections[0].spots.flatMap(({ dangers }) => dangers.map(({ hazard }) => hazard));
  expect(stocked).toEqual(["thermal", "security"]);
});

test("without radiation, a keyed pocket stops nobody and is off the plan", () => {
  const table = without("radiation", inRuin([{ hazard: "radiation", known: true }]));
  table.play("delve");
  const { sections, inside } = table.ask({ about: "delve" });
  expect([sections[0].dangers, sections[0].explored, inside.faced]).toEqual([[], true, []]);
});

test("without stress, there is no check, trauma or first aid", () => {
  const table = without("stress", inTown({ mara: { stress: 5 }, joss: { traits: ["field-surgeon"] } }));
  expect(badges(table).filter((label) => /Stress|Traumatized/.test(label))).toEqual([]);
  expect(table.attempt("stress").refused).toMatch(/switched off/);
  expect(titles(table.play("long-rest")).join()).not.toMatch(/First Aid/);
  expect(titles(table.play("damage", { character: "Mara", amount: 40 })).join()).not.toMatch(/Stress/);
});

test("without lingering injuries, none is offered, and an old one does nothing", () => {
  const injuries = [{ injury: "broken-leg" }, { injury: "internal-bleeding" }];
  const table = without("injuries", wasteland({ mara: { ailments: { injuries } } }));
  table.wait(3);
  expect([table.sheet().hp, table.figure("Speed")]).toEqual([40, 30]);
  expect(badges(table)).not.toContain("Broken Leg");
  expect(titles(table.play("damage", { character: "Mara", amount: 40 })).join()).not.toMatch(/injury/);
  expect(panel(table).off).toContain("injury");
});
