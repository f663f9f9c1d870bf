import { expect, test } from "vitest";
import { DAY } from "../../base/clock";
import { wasteland } from "../../testing/ashfall";
import { bandAt } from "../../world/gazetteer/bands";
import { hexLabel } from "../../world/map/atlas";
import { scenesOf } from "../reading";

const titles = ({ steps }) => scenesOf(steps).map(({ scene }) => scene.title);

/** A party that wants for nothing, at 0205. */
function country() {
  const table = wasteland({ supplies: { rations: 30, water: 30 } });
  table.play("house-rule", {
    rule: "subsystems",
    value: { ...table.game.rules.subsystems, foodAndWater: false },
  });
  return table;
}

test("Faction clocks: each week, 4 or 5 on a d6 fills one segment, and 6 fills two", () => {
  const table = country();
  table.play("add-faction", {
    name: "Tollmen",
    clocks: [{ name: "Dam the river", segments: 3, outcome: "The ford is dry." }],
  });
  const filled = () => table.game.state.factions[1].clocks[0].filled;
  const week = (face) => table.wait(7 * 24, { "faction-clock/1/0": [face] });
  week(3);
  expect(filled()).toBe(0);
  week(4);
  expect(filled()).toBe(1);
  expect(scenesOf(week(6).steps).map(({ scene }) => scene.secret)).toContain("The ford is dry.");
  expect(filled()).toBe(3);
  expect(titles(table.wait(7 * 24))).not.toContain("Tollmen: Dam the river");
});

test("a clock that goes with time stops a wait as it fills, and one that is the GM's never moves", () => {
  const table = country();
  const clocks = [
    { name: "Muster", segments: 2, pace: "time", days: 2 },
    { name: "Plot", pace: "hand" },
  ];
  table.play("add-faction", { name: "Tollmen", clocks });
  expect(titles(table.wait(9 * 24))).toContain("Tollmen: Muster");
  expect(table.game.state.clock.now).toBe(4 * DAY);
  expect(table.game.state.factions[1].clocks.map(({ filled }) => filled)).toEqual([2, 0]);
});

test("a caravan walks its route and back, and is met once as it passes a camp", () => {
  const table = country();
  table.play("add-band", { name: "Salt caravan", stops: ["0208", "0202"], milesPerDay: 6 });
  const where = (day) =>
    hexLabel(table.game.state, bandAt(table.game.state, table.game.state.bands[1], day * DAY));
  expect([0, 1, 6, 7, 12].map(where)).toEqual(["0208", "0207", "0202", "0203", "0208"]);
  expect(titles(table.wait(6 * 24))).toContain("Salt caravan");
  expect(table.game.state.clock.now).toBe(3 * DAY);
  expect(titles(table.wait(5 * 24))).not.toContain("Salt caravan");
  expect(titles(table.wait(2 * 24))).toContain("Salt caravan");
});

test("walking into a hex meets the band that stands there, and the faction whose seat it is", () => {
  const table = country();
  table.play("add-faction", { name: "Tollmen", seat: "0206" });
  table.play("add-band", { name: "Pickets", stops: ["0206"] });
  expect(titles(table.play("one-go", { destination: "0206" }))).toEqual(
    expect.arrayContaining(["Pickets", "Tollmen"]),
  );
});

test("a night in a settlement brings one of its own rumours, and no other for a week", () => {
  const table = country();
  table.play("key-site", { hex: "0205", site: { name: "Ford", haven: true } });
  for (const [text, toldAt] of [
    ["Far", "2005"],
    ["First", "Ford"],
    ["Second", "Ford"],
  ])
    table.play("add-rumour", { text, toldAt });
  const heard = () =>
    Object.values(table.game.state.rumours).flatMap(({ text, heard }) => (heard ? text : []));
  table.wait(7 * 24, { rumour: [1] });
  expect(heard()).toEqual(["First"]);
  table.wait(24, { rumour: [1] });
  expect(heard()).toEqual(["First", "Second"]);
});

test.each([600, 12_000])("a site's rumour of %i characters is heard whole, without its secret", (length) => {
  const table = country();
  const [text, secret] = ["a", "b"].map((letter) => letter.repeat(length));
  const site = { name: "Ford", haven: true, rumours: `${text} (false: ${secret})` };
  table.play("key-site", { hex: "0205", site });
  table.wait(24, { rumour: [1] });
  expect(Object.values(table.game.state.rumours)).toMatchObject([{ text, secret, truth: "false" }]);
  expect(table.game.state.lore.leads).toEqual([{ text, hex: null }]);
});

test("a faction whose seat is hidden is met when exploring finds it", () => {
  const table = country();
  table.play("key-site", { hex: "0206", site: { name: "Cellar", hidden: true } });
  table.play("add-faction", { name: "Tollmen", seat: "Cellar" });
  expect(titles(table.play("one-go", { destination: "0206" }))).not.toContain("Tollmen");
  table.finishDay();
  expect(titles(table.play("explore"))).toContain("Tollmen");
});
