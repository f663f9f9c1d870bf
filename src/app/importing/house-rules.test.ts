import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { certain, isRefusal } from "../../base/result";
import { isPlain } from "../../base/schemas";
import { audit } from "../../campaign/engine/audit";
import { advance } from "../../campaign/engine/standing-orders";
import { listRules } from "../../campaign/views/catalogue";
import { atlasView, gmView } from "../../campaign/views/gm-view";
import { houseRulesSchema, writeHouseRules } from "../../formats/house-rules";
import { removalsIn } from "../../kit/removals";
import { damaged } from "../../testing/files";
import { imposeRule } from "../../testing/house-rules";
import { strollCampaign } from "../../testing/stroll";
import { createCampaign, RULE_SETS } from "../campaign-files/campaigns";
import { importHouseRules } from "./house-rules";

const FILE = `ruleset: stroll
rules:
  wayDice: 2d6
  terrains:
    grass: { name: Grass, colour: "#88aa66", glyph: grass }
    scree:
      name: Scree
      colour: "#999999"
      glyph: peaks
      turns: 3
`;

const load = (text, campaign = strollCampaign()) => importHouseRules(campaign, Buffer.from(text));

test("a file's rules come into force as one step, which can be undone", () => {
  const campaign = strollCampaign();
  load(FILE, campaign);
  expect(campaign.game.rules).toMatchObject({ wayDice: "2d6", terrains: { scree: { turns: 3 } } });
  campaign.undo();
  expect(campaign.game.rules.wayDice).toBe("1d10");
});

test("letter case, CRLF and a byte-order mark make no difference", () => {
  const typed = `\uFEFF${FILE.replace("wayDice", "Way dice").replace("peaks", "Peaks").replaceAll("\n", "\r\n")}`;
  expect(load(typed).command).toEqual(load(FILE).command);
});

test.each([
  [
    "turns: 3",
    "trns: 3",
    'Line 10: rules.terrains.scree.trns: there is no field "trns"; the nearest is "turns".',
  ],
  ["glyph: peaks", "glyph: peeks", /^Line 9: .*the nearest is "peaks"/],
  ["2d6", "2d", /^Line 3: rules.wayDice: Cannot read the dice/],
  ["      name: Scree\n", "", /^Line 7: rules.terrains.scree.name is needed/],
  ["ruleset: stroll", "ruleset: chess", /are for "chess"/],
  [FILE, "", /holds no house rules/],
  ["turns: 3", "turns: [3", /^Line 1[01]: /],
  ["wayDice: 2d6", "wayDice: &loop [*loop]", /aliases/],
])("with %j written as %j, the file is refused by name and line", (right, wrong, cause) => {
  expect(load(FILE.replace(right, wrong)).refused).toMatch(cause);
});

test("a damaged file is taken or refused, and never throws", () => {
  const campaign = strollCampaign();
  fc.assert(
    fc.property(damaged(FILE, ':-{}[]"*&!| \n\t1'), (text) => {
      const entry = load(text, campaign);
      return isRefusal(entry) || entry.kind === "prep";
    }),
    { seed: 1, numRuns: 150 },
  );
});

describe.each(RULE_SETS)("$name", (ruleset) => {
  const example = () => certain(createCampaign(null, { ruleset: ruleset.id, example: true, seed: "house" }));

  test("every rule travels to another campaign unchanged, and the schema names each", () => {
    const [from, to] = [example(), example()];
    const rules = Object.fromEntries(listRules(from.game).map(({ id, value }) => [id, value]));
    certain(from.do({ name: "house-rules", input: { rules } }));
    certain(load(writeHouseRules(from.game), to));
    expect(to.game.state.houseRules).toEqual(from.game.state.houseRules);
    expect(Object.keys(houseRulesSchema(ruleset).properties.rules.properties)).toEqual(Object.keys(rules));
  });

  test("a campaign in which any table was emptied while in use plays on", () => {
    const campaign = example();
    certain(advance(campaign, 1));
    const { properties } = houseRulesSchema(ruleset).properties.rules;
    const open = listRules(campaign.game).filter(
      ({ id, value }) => Array.isArray(value) || (isPlain(value) && !properties[id].properties),
    );
    expect(open.length).toBeGreaterThan(2);
    for (const { id, value } of open) {
      const emptied = Array.isArray(value) ? [] : id === "terrains" ? { moon: Object.values(value)[0] } : {};
      const set = campaign.do({ name: "house-rule", input: { rule: id, value: emptied } });
      if (removalsIn(set).length > 0) imposeRule(campaign, id, emptied);
      else if (isRefusal(set)) continue;
      const turns = advance(campaign, 1, { regardless: true });
      expect([id, turns.refused]).toEqual([id, undefined]);
      expect([gmView(campaign).day, atlasView(campaign.game).map === null]).toEqual([3, false]);
      for (let step = 0; step <= turns.entries.length; step++) campaign.undo();
    }
    expect(audit(campaign.store)).toEqual([]);
  });
});
