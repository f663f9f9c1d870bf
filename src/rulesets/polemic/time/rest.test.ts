import { expect, test } from "vitest";
import { createCampaign } from "../../../app/campaign-files/campaigns";
import { certain } from "../../../base/result";
import { playerScreen } from "../../../campaign/views/player-view";
import { KIT, SPRING, setOut } from "../../../testing/polemic";
import { describeSheet } from "../views/summaries";

const TENTED = [...KIT, "survival-tent"];
const camp = (sheet, rations = 4, more = {}) =>
  setOut({ sheet: { maxHp: 11, gear: TENTED, ...sheet }, supplies: { rations }, ...more });

test("Rest: one watch heals a point of Exhaustion, and two in a row cure it all", () => {
  const table = camp({ exhaustion: 6 });
  table.play("rest");
  table.play("set-camp");
  table.play("rest");
  expect(table.sheet().exhaustion).toBe(4);
  table.play("rest");
  expect(table.sheet().exhaustion).toBe(0);
});

test.each([
  [0, 6],
  [5, 6],
  [6, 11],
  [11, 15],
  [13, 13],
])("Long Rest: with food and shelter, %i of 11 HP becomes %i", (hp, healed) => {
  const table = camp({ hp });
  table.repeat("rest", 2, { surplus: 4 });
  expect(table.sheet().hp).toBe(healed);
  expect(table.group().supplies.rations).toBe(3);
});

test.each([
  ["food", { hp: 2 }, 0, 5],
  ["shelter", { hp: 2, gear: KIT }, 4, 5],
  ["food, at 0 HP", { hp: 0 }, 0, 0],
])("Long Rest: without %s they heal their Bushcraft or nothing", (_, sheet, rations, healed) => {
  const table = camp({ bushcraft: 3, ...sheet }, rations);
  table.repeat("rest", 2);
  expect(table.sheet().hp).toBe(healed);
});

test("One night a day: six watches of rest heal and feed once, and the next day once more", () => {
  const table = camp({ hp: 1 });
  table.repeat("rest", 6);
  expect([table.sheet().hp, table.group().supplies.rations]).toEqual([6, 3]);
  table.play("wait", { hours: 24 });
  expect([table.sheet().hp, table.group().supplies.rations]).toEqual([11, 2]);
});

test.each([
  ["a save heals a point of each", 13, 4, { strength: 1, wisdom: 0 }],
  ["a failure heals none", 12, 4, { strength: 2, wisdom: 1 }],
  ["it needs food", 20, 0, { strength: 2, wisdom: 1 }],
])("Convalescence: %s", (_, convalescence, rations, left) => {
  const table = camp({ abilityDamage: { strength: 2, wisdom: 1 } }, rations);
  table.repeat("rest", 5);
  table.play("rest", {}, { convalescence });
  expect(table.sheet().abilityDamage).toMatchObject(left);
});

test("Shelter: a tent keeps the weather off four", () => {
  const characters = ["Ilse", "Tam", "Orrin", "Bex", "Una"].map((name) => ({
    name,
    sheet: { gear: name === "Ilse" ? TENTED : KIT },
  }));
  const table = setOut({ sky: SPRING.haze, characters });
  table.play("set-camp");
  expect(characters.map(({ name }) => table.sheet(name).exhaustion)).toEqual([0, 0, 0, 0, 1]);
});

test("Broken rest: an encounter breaks it only if the GM says so", () => {
  const after = (choice) => {
    const table = camp({ exhaustion: 3 });
    table.play("rest");
    table.play("rest", {}, { severity: 1, ...choice });
    return table.sheet().exhaustion;
  };
  expect([after({}), after({ disturbed: "broken" })]).toEqual([0, 2]);
});

function sharedCamp(others) {
  const characters = [
    ...others.map((name) => ({ name, sheet: { gear: KIT } })),
    { name: "Tam", sheet: { gear: [...KIT, "survival-tent"] } },
  ];
  const table = setOut({ sky: SPRING.haze, characters });
  table.play("split", { members: ["Tam"], name: "Tent" });
  return table;
}

test("Tents: groups at one campsite pool them, and a berth is used only once", () => {
  const names = ["Ilse", "Bex", "Orrin", "Wen"];
  const table = sharedCamp(names);
  table.repeat("set-camp", 2);
  expect([...names, "Tam"].map((name) => table.sheet(name).exhaustion)).toEqual([0, 0, 0, 0, 1]);
});

test("Tents: one that has gone outfield with its owner shelters nobody", () => {
  const table = sharedCamp(["Ilse"]);
  table.play("explore", { group: "Tent" });
  table.play("set-camp");
  expect(table.sheet().exhaustion).toBe(1);
});

test.each([0, 3])("Fatigue: the GM may make the fifth watch without a Rest cost %i Exhaustion", (points) => {
  const table = setOut();
  table.repeat("set-camp", 4);
  table.overriding({ Fatigue: points }, "set-camp");
  expect(table.sheet().exhaustion).toBe(points);
});

test("Long Rest: one left in a settlement is asked for no die, and is not shown as out of food", () => {
  const campaign = certain(createCampaign(null, { ruleset: "polemic", example: true, seed: "absent" }));
  campaign.do({ name: "leave-behind", input: { character: "Bex" } });
  campaign.do({ name: "settings", input: { playerDice: "table" } });
  campaign.do({ name: "set-camp" });
  const { steps } = campaign.propose({ name: "set-camp" });
  expect(steps.find(({ who }) => who === "Bex").throw.total).toBeGreaterThan(0);
  expect(playerScreen(campaign).groups.map(({ supplies }) => supplies[0].days)).toEqual([4, null]);
});

test.each([
  ["the least hurt, by default", {}, [4, 6]],
  ["whoever the GM says", { "goes-without": "2" }, [6, 4]],
])("Long Rest: with one ration for two, %s goes without and heals only their Bushcraft", (_, given, hp) => {
  const gear = ["survival-tent"];
  const characters = [
    { name: "Ilse", sheet: { gear, hp: 4, bushcraft: 0 } },
    { name: "Tam", sheet: { hp: 3 } },
  ];
  const table = setOut({ characters, supplies: { rations: 1 } });
  table.repeat("rest", 2, given);
  expect([table.sheet("Ilse").hp, table.sheet("Tam").hp, table.group().supplies.rations]).toEqual([...hp, 0]);
});

test("Long Rest: a meal cooked in the evening feeds the night that ends after dawn", () => {
  const table = camp({ hp: 1, maxHp: 12, ingredients: { Popjack: 2 } }, 0);
  table.skipTo(1, 5);
  table.play("cook", {}, { cook: 2 });
  table.repeat("rest", 2);
  expect(table.sheet().hp).toBe(6);
});

test("Long Rest: one that ends after dawn does not use up that evening's", () => {
  const table = camp({ hp: 1, maxHp: 12 });
  table.skipTo(1, 6);
  table.repeat("rest", 2);
  table.repeat("travel", 2);
  table.repeat("rest", 3);
  expect([table.sheet().hp, table.group().supplies.rations]).toEqual([12, 2]);
});

test("Long Rest: HP above full is explained on the character's card", () => {
  const table = camp({ hp: 11 });
  table.repeat("rest", 2, { surplus: 4 });
  const { badges } = describeSheet(table.game, table.character("Ilse"));
  expect(badges.find(({ label }) => label === "Well rested").detail).toMatch(/^4 HP above full/);
});
