import { expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { certain } from "../base/result";
import { Campaign } from "../campaign/engine/campaign";
import { RULE_SETS } from "../rulesets";
import { jointMap, sightingAt } from "../world/knowledge/knowledge";
import { cellsOf, readCell } from "../world/map/chunks";
import { asPlayersKnowIt } from "./as-known";

function splitParty(ruleset) {
  const campaign = certain(createCampaign(null, { ruleset, example: true, seed: "known" }));
  const give = (name, input) => certain(campaign.do({ name, input }));
  const [scout] = campaign.game.state.groups[1].members;
  give("split", { group: "1", name: "Scouts", members: [scout] });
  return { campaign, give };
}

test.each(RULE_SETS.map(({ id }) => id))(
  "in %s, what a group knows of sites and features is not collected again while it stays the same",
  (ruleset) => {
    const { campaign, give } = splitParty(ruleset);
    const known = () => asPlayersKnowIt(campaign.game, campaign.game.state.groups[1]).game.state;
    const before = known();
    give("correct-world", { day: 3, reason: "Time passes." });
    expect(known().clock).not.toEqual(before.clock);
    expect(known().sites).toBe(before.sites);
    expect(known().features).toBe(before.features);
  },
);

test("groups that have split hold their common map once, and each draws on its own", () => {
  const { store, game } = splitParty("ashfall").campaign;
  const campaign = certain(Campaign.open(store, game.ruleset));
  const { knowledge } = campaign.game.state;
  expect(new Set(Object.values(knowledge)).size).toBe(Object.keys(knowledge).length / 2);

  const input = { group: "2", at: "Highwater", reason: "Carried there." };
  certain(campaign.do({ name: "correct-group", input }));
  const { state } = campaign.game;
  const groups = Object.values(state.groups);
  const [party, scouts] = groups.map((group) => sightingAt(state.knowledge, group, state.groups[2].at));
  expect(scouts.familiarity).toBe("visited");
  expect(party?.familiarity).not.toBe("visited");

  const joint = jointMap(state.knowledge, groups);
  expect(readCell(joint, state.groups[2].at)).toEqual(scouts);
  for (const [hex] of cellsOf(state.knowledge, "1/")) expect(readCell(joint, hex)).toBeDefined();
  const again = jointMap(state.knowledge, groups);
  expect(
    Object.keys(joint).filter((key) => again[key] !== joint[key]),
    "chunks merged again",
  ).toEqual([]);
});
