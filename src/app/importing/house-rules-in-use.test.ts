import { describe, expect, test } from "vitest";
import { certain } from "../../base/result";
import { evenTable } from "../../base/tables";
import { audit } from "../../campaign/engine/audit";
import { advance } from "../../campaign/engine/standing-orders";
import { listRules } from "../../campaign/views/catalogue";
import { answerKey, removalsIn } from "../../kit/removals";
import { isOpenSet, ruleSchema } from "../../kit/rule-parts";
import { addTable, changeRule, exampleOf, NAMED_GAMES, tryChange } from "../../testing/house-rules";
import { strollCampaign } from "../../testing/stroll";
import { cellsOf } from "../../world/map/chunks";
import { RULE_SETS } from "../campaign-files/campaigns";

const remove = (campaign, rule, id, instead) =>
  tryChange(
    campaign,
    rule,
    (entries) => delete entries[id],
    instead === undefined ? {} : { [`${rule}.${id}`]: instead },
  );
const hexesOf = (layer, terrain, prefix) =>
  [...cellsOf(layer, prefix)].filter(([, cell]) => cell.terrain === terrain).length;
const listing = (campaign, rule) => listRules(campaign.game).find(({ id }) => id === rule);

describe.each(NAMED_GAMES)("$name", (ruleset) => {
  const usual = ruleset.schemas.rules.parse({});

  test("removing the water terrain asks what its hexes become, and undo brings the lakes back", () => {
    const campaign = exampleOf(ruleset);
    certain(campaign.do({ name: "paint", input: { hexes: ["0101", "0102"], terrain: "water" } }));
    const before = campaign.game.state;
    const [lakes, peaks] = ["water", "mountains"].map((terrain) => hexesOf(before.ground, terrain));
    for (const answer of [undefined, null, "moon"])
      expect(remove(campaign, "terrains", "water", answer).refused).toContain(
        `is in use: ${lakes} hexes of the map`,
      );
    expect(campaign.game.state).toBe(before);

    certain(remove(campaign, "terrains", "water", "mountains"));
    expect(hexesOf(campaign.game.state.ground, "mountains")).toBe(lakes + peaks);
    campaign.undo();
    expect([campaign.game.state.ground, campaign.game.rules]).toEqual([before.ground, usual]);
  });

  test("a supply that is carried goes only when told to, or is counted as another", () => {
    const campaign = exampleOf(ruleset);
    const carried = () => campaign.game.state.groups[1].supplies;
    changeRule(campaign, "supplies", (supplies) => {
      for (const id of ["tea", "salt"]) supplies[id] = { ...supplies.rations, name: id };
    });
    certain(campaign.do({ name: "supplies", input: { supplies: { rations: 10, tea: 3, salt: 2 } } }));
    expect(removalsIn(remove(campaign, "supplies", "tea"))).toMatchObject([{ name: "tea", mayGo: true }]);
    certain(remove(campaign, "supplies", "tea", "rations"));
    certain(remove(campaign, "supplies", "salt", null));
    expect([carried().rations, carried().tea, carried().salt]).toEqual([13, undefined, undefined]);
  });

  test("gear on a sheet goes only when told to", () => {
    const campaign = exampleOf(ruleset);
    const rule = "items" in usual ? "items" : "gear";
    const gearOf = ({ sheet }) => sheet.gear.map((each) => each.item ?? each);
    const owner = Object.values(campaign.game.state.characters).find((each) => gearOf(each).length > 1);
    const [id] = gearOf(owner);
    expect(remove(campaign, rule, id).refused).toContain(`${owner.name}'s sheet`);
    certain(remove(campaign, rule, id, null));
    expect(gearOf(campaign.game.state.characters[owner.id])).toEqual(
      gearOf(owner).filter((each) => each !== id),
    );
  });

  test("a table that is attached or called hands both on to the one that takes its place", () => {
    const campaign = exampleOf(ruleset);
    addTable(campaign, "Loot", undefined, { attached: { terrains: ["mountains"], chance: 3 } });
    addTable(campaign, "Hoard", ["[loot] and [1d4] coins"]);
    addTable(campaign, "Junk");
    expect(removalsIn(remove(campaign, "tables", "own-loot"))[0].uses).toEqual([
      `its attachment to ${usual.terrains.mountains.name}`,
      "the table Hoard",
    ]);
    certain(remove(campaign, "tables", "own-loot", "own-junk"));
    expect(campaign.game.rules.tables).toMatchObject({
      "own-hoard": { rows: [{ text: "[Junk] and [1d4] coins" }] },
      "own-junk": { attached: { terrains: ["mountains"], chance: 3 } },
    });
    changeRule(campaign, "tables", (tables) => Object.assign(tables["own-junk"], { name: "Scrap" }));
    expect(campaign.game.rules.tables["own-hoard"].rows[0].text).toBe("[Scrap] and [1d4] coins");
    certain(remove(campaign, "tables", "own-hoard"));
  });

  test("whatever is removed and answered for, nothing names it any longer and play goes on", () => {
    const campaign = exampleOf(ruleset);
    certain(advance(campaign, 1));
    const asked = [];
    for (const rule of Object.keys(usual).filter((id) => isOpenSet(ruleSchema(ruleset, id)))) {
      const all = campaign.game.rules[rule];
      const [heir, ...others] = Object.keys(all);
      const cut = (entries) => others.map((id) => delete entries[id]);
      const removals = removalsIn(tryChange(campaign, rule, cut));
      if (removals.length === 0) continue;
      asked.push(rule);
      changeRule(campaign, rule, cut, Object.fromEntries(removals.map((each) => [answerKey(each), heir])));
      changeRule(campaign, rule, (entries) =>
        Object.assign(entries, Object.fromEntries(others.map((id) => [id, all[id]]))),
      );
      expect([rule, tryChange(campaign, rule, cut).refused]).toEqual([rule, undefined]);
    }
    expect(asked).toEqual(
      expect.arrayContaining(["terrains", "hardships" in usual ? "hardships" : "weathers"]),
    );
    certain(advance(campaign, 2));
    expect(audit(campaign.store)).toEqual([]);
  });

  test("going back to the default keeps every table, terrain and supply that the GM added", () => {
    const campaign = exampleOf(ruleset);
    for (const rule of ["tables", "terrains", "supplies"]) {
      const [id] = Object.keys(usual[rule]);
      const mine = { ...usual[rule][id], name: "Mine" };
      changeRule(campaign, rule, (entries) =>
        Object.assign(entries, { mine, [id]: { ...mine, name: "Changed" } }),
      );
      expect(listing(campaign, rule)).toMatchObject({ own: ["Mine"], resettable: true });
      certain(campaign.do({ name: "house-rule", input: { rule } }));
      expect(campaign.game.rules[rule]).toEqual({ ...usual[rule], mine });
      expect(listing(campaign, rule)).toMatchObject({ own: ["Mine"], resettable: false });
    }
  });

  test("an edit made before a table was imported leaves that table be", () => {
    const campaign = exampleOf(ruleset);
    addTable(campaign, "Loot");
    const was = campaign.game.rules.tables;
    addTable(campaign, "Crabs");
    certain(campaign.do({ name: "attach-table", input: { table: "Loot", terrains: ["mountains"] } }));
    const value = { ...was, "own-loot": evenTable("Loot", ["Gold", "Two"]) };
    certain(campaign.do({ name: "house-rule", input: { rule: "tables", was, value } }));
    expect(campaign.game.rules.tables).toMatchObject({
      "own-crabs": { name: "Crabs" },
      "own-loot": { rows: [{ text: "Gold" }, { text: "Two" }], attached: { terrains: ["mountains"] } },
    });
  });
});

test("the weather in force cannot go without another in its place", () => {
  const campaign = exampleOf(RULE_SETS.find(({ id }) => id === "ashfall"));
  const { weather } = campaign.game.state.world;
  const other = Object.keys(campaign.game.rules.weathers).find((id) => id !== weather);
  expect(removalsIn(remove(campaign, "weathers", weather, null))).toMatchObject([
    { mayGo: false, uses: expect.arrayContaining(["the world as it is now"]) },
  ]);
  certain(remove(campaign, "weathers", weather, other));
  expect(campaign.game.state.world.weather).toBe(other);
});

test("the players' map follows a removed terrain, and a course that it now blocks is plotted again", () => {
  const campaign = strollCampaign();
  const ahead = campaign.game.state.groups[1].journey.path[0];
  certain(campaign.do({ name: "paint", input: { hexes: ["0305", "0304"], terrain: "bog" } }));
  certain(campaign.do({ name: "reveal", input: { hexes: ["0305", "0304"] } }));
  changeRule(campaign, "terrains", ({ bog }) => Object.assign(bog, { turns: 1 }));
  certain(campaign.do({ name: "orders", input: { destination: "3805" } }));
  expect(campaign.game.state.groups[1].journey.path[0]).toEqual(ahead);
  certain(remove(campaign, "terrains", "bog", "lake"));
  const { knowledge, groups } = campaign.game.state;
  expect([hexesOf(knowledge, "bog", "1/"), hexesOf(knowledge, "lake", "1/")]).toEqual([0, 2]);
  expect(groups[1].journey.path[0]).not.toEqual(ahead);
});

test("a hex painted on one of the Polemic's charts leaves a hex that was painted meanwhile", () => {
  const campaign = exampleOf(RULE_SETS.find(({ id }) => id === "polemic"));
  const { spring } = campaign.game.rules.charts;
  const { weather } = campaign.game.rules.charts.winter[10];
  changeRule(campaign, "charts", (charts) => Object.assign(charts.spring[1], { weather }));
  const value = { spring: { ...spring, 2: { ...spring[2], weather } } };
  certain(campaign.do({ name: "house-rule", input: { rule: "charts", was: { spring }, value } }));
  expect(campaign.game.rules.charts.spring).toEqual({ ...value.spring, 1: { ...spring[1], weather } });
});
