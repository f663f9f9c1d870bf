import { describe, expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { certain } from "../base/result";
import { overview } from "../campaign/views/gm-view";
import { RULE_SETS } from "../rulesets";

function fresh(ruleset) {
  const campaign = certain(createCampaign(null, { ruleset, map: "blank", seed: "new" }));
  const give = (name, input) => certain(campaign.do({ name, input }));
  const party = () => overview(campaign.game).groups[0];
  const days = () => party().summary.supplies.flatMap(({ days }) => days ?? []);
  return { give, party, days, rules: () => campaign.game.rules };
}

describe.each(RULE_SETS)("$name", ({ id }) => {
  test("each character comes with a kit and a purse, and the party with a week's supplies", () => {
    const { give, party, days } = fresh(id);
    for (const name of ["Ada", "Bo", "Cy"]) give("add-character", { name });
    expect(new Set(days())).toEqual(new Set([7]));
    for (const { gear, summary } of party().members) {
      expect(gear.items.length).toBeGreaterThan(1);
      expect(gear.purse).toMatch(/^[1-9]/);
      expect(summary.badges.filter(({ tone, level }) => tone === "bad" && level !== 0)).toEqual([]);
    }
  });

  test("gear and supplies that the GM has given are left as they are", () => {
    const { give, party } = fresh(id);
    give("add-character", { name: "Ada" });
    give("supplies", { supplies: { rations: 3 } });
    give("add-character", { name: "Bo", sheet: { gear: [] } });
    expect(party().supplies.rations).toBe(3);
    expect(party().members[1].gear.items).toEqual([]);
  });

  test("an animal has no kit", () => {
    const { give, party } = fresh(id);
    give("add-character", { name: "Dobbin", role: "animal" });
    expect(party().members[0].gear).toEqual({ items: [], purse: undefined });
  });

  test("a house rule changes the kit and the days", () => {
    const { give, party, days, rules } = fresh(id);
    give("house-rule", { rule: "newcomer", value: { ...rules().newcomer, gear: [], days: 3 } });
    give("add-character", { name: "Ada" });
    expect([party().members[0].gear.items, new Set(days())]).toEqual([[], new Set([3])]);
  });
});

test("Ashfall: a chassis adds its own gear, and the weakest can carry it all with a week's supplies", () => {
  const { give, party, days } = fresh("ashfall");
  give("add-from-chassis", { name: "Ada", chassis: "specialist" });
  expect(party().members[0].gear.items).toEqual(expect.arrayContaining(["Geiger Counter", "Bedroll"]));
  expect([party().panel.ashfall.load.over, days()]).toEqual([false, [7, 7]]);
  give("add-from-chassis", { name: "Bo", gear: ["Rifle"], credits: 5 });
  expect(party().members[1].gear).toEqual({ items: ["Rifle"], purse: "5 credits" });
});

test("gear that only the starting kit names can be removed without a question, and the kit does without it", () => {
  const { give, party, rules } = fresh("polemic");
  const { "filter-mask": _, ...value } = rules().gear;
  give("house-rule", { rule: "gear", value });
  give("add-character", { name: "Ada" });
  expect(party().members[0].gear.items).toEqual(["Survival Gear", "Survival Tent"]);
});

test("Your own game: a usage die is brought once, at the size that lasts about a week", () => {
  const { give, party, rules } = fresh("custom");
  const { supplies } = rules();
  give("house-rule", {
    rule: "supplies",
    value: { ...supplies, rations: { ...supplies.rations, usageDie: true } },
  });
  for (const name of ["Ada", "Bo"]) give("add-character", { name });
  // A d6 gives 3 uses and then a d4's 2; a d8 would give 9 in all, which is no nearer to 7.
  expect(party().summary.supplies[0].shown).toBe("d6");
});

test("Your own game: a course that outlasts the supplies says so", () => {
  const { give, party } = fresh("custom");
  give("add-character", { name: "Ada" });
  give("orders", { destination: "0101" });
  expect(party().shortfall).toBeNull();
  give("supplies", { supplies: { rations: 1 } });
  expect(party().shortfall).toMatch(/^Not enough rations \(they have 1 and need \d\) for \d days/);
});

test("Polemic: a new party brings a tent for every four people", () => {
  const { give, party } = fresh("polemic");
  for (const name of ["Ada", "Bo", "Cy", "Di", "Ed"]) give("add-character", { name });
  const carriers = party().members.filter(({ gear }) => gear.items.includes("Survival Tent"));
  expect(carriers.map(({ name }) => name)).toEqual(["Ada", "Ed"]);
});
