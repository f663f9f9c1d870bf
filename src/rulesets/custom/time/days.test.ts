import { describe, expect, test } from "vitest";
import { createCampaign } from "../../../app/campaign-files/campaigns";
import { certain } from "../../../base/result";
import { advance } from "../../../campaign/engine/standing-orders";
import { sitAt } from "../../../testing/custom";

const FOOD_DIE = { supplies: { rations: { name: "Rations", glyph: "meal", usageDie: true } } };
const foodOf = ({ game, group }) => game.ruleset.describeGroup(game, group()).supplies[0];

describe("usage dice", () => {
  test("one is rolled a day for the whole group, shrinks on a 1 or 2, and is gone after the d4", () => {
    const table = sitAt("bare", { party: { Oda: {}, Bo: {} }, rules: FOOD_DIE });
    table.play("supplies", { supplies: { rations: 2 } });
    const after = [3, 2, 1].map(
      (face) => table.day({}, {}, { "usage/rations": [face] }) && foodOf(table).shown,
    );
    expect(after).toEqual(["d6", "d4", undefined]);
    expect(table.day().facts).toContainEqual({ kind: "shortage", supply: "rations" });
  });

  test("a counted supply becomes the die that lasts about as long", () => {
    // A d8 gives 4 + 3 + 2 days, on average.
    const table = sitAt("bare", { party: { Oda: {}, Bo: {} }, supplies: { rations: 18 }, rules: FOOD_DIE });
    expect(foodOf(table)).toMatchObject({ shown: "d8", days: 9 });
  });
});

test("Foraging: what is found spoils after three days, and is eaten before rations", () => {
  const table = sitAt("worlds-without-number", { supplies: { rations: 9, water: 99, forage: 10 } });
  const days = [1, 2, 3, 4].map(() => table.day() && table.group().supplies);
  expect(days.map(({ forage, rations }) => [forage, rations])).toEqual([
    [9, 9],
    [8, 9],
    [0, 9],
    [0, 8],
  ]);
});

test.each([
  ["nobody leaves", () => undefined],
  [
    "they split and merge at once",
    (table) => {
      table.play("split", { members: ["Bo"], name: "Scouts" });
      table.play("merge", { group: "Scouts", into: "1" });
    },
  ],
  [
    "they spend a night apart",
    (table) => {
      table.play("split", { members: ["Bo"], name: "Scouts" });
      for (const group of ["1", "Scouts", "1", "Scouts", "1", "Scouts"]) table.play("rest", { group });
      table.play("merge", { group: "Scouts", into: "1" });
    },
  ],
])("Foraging: what is found spoils on its third night when %s", (_, regroup) => {
  const supplies = { rations: 9, water: 99, forage: 20 };
  const table = sitAt("worlds-without-number", { party: { Oda: {}, Bo: {} }, supplies });
  table.day();
  regroup(table);
  while (table.game.state.clock.now < 2 * 1440) table.day();
  expect(table.group().supplies.forage).toBe(16);
  table.day();
  expect(table.group().supplies.forage).toBe(0);
});

test("Foraging: each half of a split takes its share of the old food and of the new", () => {
  const supplies = { rations: 9, water: 99, forage: 12 };
  const table = sitAt("worlds-without-number", { party: { Oda: {}, Bo: {} }, supplies });
  table.day();
  table.play("supplies", { supplies: { forage: 20 } });
  table.day();
  table.play("split", { members: ["Bo"], name: "Scouts" });
  for (const group of ["1", "Scouts", "1", "Scouts", "1", "Scouts"]) table.play("rest", { group });
  // Each had 4 of the old and 5 of the new, and ate 1 of the old.
  expect(Object.values(table.game.state.groups).map((group) => group.supplies.forage)).toEqual([5, 5]);
});

test("a little foraged food adds to the days of rations, and is no shortage of its own", () => {
  const table = sitAt("worlds-without-number", { supplies: { rations: 9, water: 99, forage: 0.5 } });
  const { supplies } = table.game.ruleset.describeGroup(table.game, table.group());
  expect(supplies.flatMap(({ name, days }) => (days === null ? [] : [[name, days]]))).toEqual([
    ["Rations", 9.5],
    ["Water", 99],
  ]);
});

test("a turn of work is named for its job", () => {
  expect(sitAt("cairn").play("work", { job: "explore" }).title).toBe("Explore");
});

test("a night's sleep is each character's own, whichever group they end the day in", () => {
  const table = sitAt("cairn", { party: { Oda: {}, Bo: {} } });
  table.play("split", { members: ["Bo"], name: "Scouts" });
  table.play("rest", { group: "1" });
  table.play("work", { group: "Scouts", job: "explore" });
  table.play("merge", { group: "Scouts", into: "1" });
  for (const _ of [1, 2]) table.play("work", { job: "explore" });
  expect(["Oda", "Bo"].map((name) => table.sheet(name).tracks.fatigue ?? 0)).toEqual([0, 1]);
});

test("the dead neither eat nor hold the group back", () => {
  const table = sitAt("basic-fantasy", {
    terrain: "clear",
    party: { Oda: { speed: 40 }, Bo: { speed: 10 } },
  });
  table.play("edit-character", { character: "Bo", fate: "dead" });
  expect([table.day().miles, table.group().supplies.rations]).toEqual([24, 98]);
});

test.each([
  ["thirst", { supplies: { water: 0 } }, { activity: "rest" }, /lack of water/],
  ["pushing on", { supplies: {} }, { push: 8 }, /pushing on/],
])("days that pass unattended stop before anyone dies of %s", (_cause, supplies, orders, reason) => {
  const campaign = certain(
    createCampaign(null, { ruleset: "custom", preset: "srd-5-2", example: true, seed: "dry" }),
  );
  certain(
    campaign.do({
      name: "correct-group",
      input: { group: "1", at: "0609", believed: "0609", reason: "Test", ...supplies },
    }),
  );
  certain(campaign.do({ name: "orders", input: { orders, destination: "2401" } }));
  expect(certain(advance(campaign, 30)).stopped).toMatch(reason);
  expect(Object.values(campaign.game.state.characters).map(({ fate }) => fate)).toEqual(
    Array(4).fill("alive"),
  );
});

test("a ladder of weather worsens on a 1 and improves on a 6", () => {
  const weather = { source: "ladder", dice: "1d6", ladder: ["clear", "rain", "storm"] };
  const table = sitAt("srd-5-2", { terrain: "grassland", rules: { weather } });
  const days = [1, 3, 1, 1, 6].map(
    (face) => table.day({}, {}, { weather: [face] }) && table.game.state.world.weather,
  );
  expect(days).toEqual(["rain", "rain", "storm", "storm", "rain"]);
});
