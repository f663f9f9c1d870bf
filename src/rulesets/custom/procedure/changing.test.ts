import { expect, test } from "vitest";
import { createCampaign } from "../../../app/campaign-files/campaigns";
import { importHouseRules } from "../../../app/importing/house-rules";
import { DAY } from "../../../base/clock";
import { certain } from "../../../base/result";
import { advance } from "../../../campaign/engine/standing-orders";
import { writeHouseRules } from "../../../formats/house-rules";
import { presetOf, sitAt } from "../../../testing/custom";
import { unreadRules } from "../../../testing/unread-rules";
import { custom } from "..";
import { faultsIn } from "./faults";
import { numbersAskedFor } from "./references";

const begin = (preset, more = {}) =>
  certain(createCampaign(null, { ruleset: "custom", preset, seed: "own", ...more }));
const rulesOf = (preset) => presetOf(preset).schemas.rules.parse({});

test.each(custom.presets())("$name is a procedure that can work", ({ preset }) => {
  expect(faultsIn(rulesOf(preset))).toEqual([]);
});

test("every setting is read by some rule", () => {
  // The kit reads the figures of a meeting, and the hexes of a chart.
  const byKey = ["spring", "summer", "autumn", "winter", "forage", "search"];
  expect(
    unreadRules(custom, { byKey, shown: ["glyph", "turnName", "levels"] }).filter(
      (path) => !/^(meeting|weather\.chart)/.test(path),
    ),
  ).toEqual([]);
});

test.each([
  [{ day: { turns: 7 } }, /cannot be cut into 7 watches/],
  [{ day: { travelTurns: 3 } }, /too few for 3 of travel and 1 of sleep/],
  [{ day: { turns: 2, travelTurns: 1 } }, /events cannot be rolled in watch 3/],
  [{ movement: { base: "paces" } }, /choice of paces, but there are none/],
  [{ push: { on: true, most: 2 } }, /cannot add 2 watches to 2/],
  [
    {
      events: {
        results: [
          { upTo: 3, name: "A" },
          { upTo: 2, name: "B" },
        ],
      },
    },
    /row 2 can never come up/,
  ],
  [
    {
      events: {
        results: [
          { upTo: 6, name: "A" },
          { upTo: 8, name: "B" },
        ],
      },
    },
    /B can never come up on 1d6/,
  ],
  [{ weather: { on: true } }, /no row for a roll of 6/],
  [{ needs: { water: { name: "Water" } } }, /which supply meets the need for Water/],
  [
    { needs: { sleep: { name: "Sleep", kind: "sleep", toll: { effect: { track: "woe" } } } } },
    /Sleep names "woe"/,
  ],
])("%j is refused with the reason, and nothing changes", (rules, reason) => {
  const table = sitAt("bare");
  expect(table.change(rules).refused).toMatch(reason);
  expect(table.game.state.houseRules).toEqual({});
});

test("a sheet has just the numbers that the parts in use ask for", () => {
  const asked = (rules) => numbersAskedFor(rules).map(({ id }) => id);
  const srd = rulesOf("srd-5-2");
  expect(asked(srd)).toEqual(["survival", "perception", "constitution"]);
  expect(asked({ ...srd, jobs: {}, navigation: { ...srd.navigation, on: false } })).toEqual(["constitution"]);
  expect(asked(rulesOf("bare"))).toEqual([]);
});

test("changing the day in the middle of one keeps every character and all history, and that day has one supper", () => {
  const campaign = begin("bare", { example: true });
  certain(advance(campaign, 1, { regardless: true }));
  certain(campaign.do({ name: "turn" }));
  const [{ characters, groups }, entries] = [campaign.game.state, campaign.store.entries()];
  const value = { turns: 4, travelTurns: 2, nightTurns: 2 };
  certain(campaign.do({ name: "house-rule", input: { rule: "day", value } }));
  expect(campaign.game.state.characters).toEqual(characters);
  expect(campaign.store.entries()).toEqual(expect.arrayContaining(entries));
  while (campaign.game.state.clock.now < 2 * DAY) certain(campaign.do({ name: "turn" }));
  expect([campaign.game.state.clock.now, campaign.game.state.groups[1].supplies.rations]).toEqual([
    2 * DAY,
    groups[1].supplies.rations - 4,
  ]);
});

test("a house-rules file carries a whole procedure, preset and all, into a campaign that began from another", () => {
  const theirs = begin("cairn", { map: "blank" });
  certain(theirs.do({ name: "house-rule", input: { rule: "healing", value: { night: 2 } } }));
  const ours = begin("bare", { example: true });
  const { characters } = ours.game.state;
  certain(importHouseRules(ours, Buffer.from(writeHouseRules(theirs.game))));
  expect(ours.game.rules).toEqual(theirs.game.rules);
  expect(ours.game.state.characters).toEqual(characters);
  certain(advance(ours, 2, { regardless: true }));
});

test.each(custom.presets())(
  "the procedure of $name can be taken up by a campaign in play under any other",
  (theirs) => {
    const ours = begin(theirs.preset === "srd-5-2" ? "worlds-without-number" : "srd-5-2", { example: true });
    certain(advance(ours, 1, { regardless: true }));
    certain(importHouseRules(ours, Buffer.from(`ruleset: custom\npreset: ${theirs.preset}\nrules: {}`)));
    expect(ours.game.rules.day).toEqual(rulesOf(theirs.preset).day);
    certain(advance(ours, 2, { regardless: true }));
  },
);

test("a preset that does not exist is refused by name", () => {
  expect(createCampaign(null, { ruleset: "custom", preset: "carin" }).refused).toMatch(
    /no preset "carin".*cairn/,
  );
  expect(createCampaign(null, { ruleset: "ashfall", preset: "cairn" }).refused).toBe(
    "Ashfall has no presets.",
  );
});
