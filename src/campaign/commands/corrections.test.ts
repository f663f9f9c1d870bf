import { describe, expect, test } from "vitest";
import { createCampaign } from "../../app/campaign-files/campaigns";
import { certain } from "../../base/result";
import { RULE_SETS } from "../../rulesets";
import { overview } from "../views/gm-view";

function example(ruleset) {
  const campaign = certain(createCampaign(null, { ruleset, example: true, seed: "forms" }));
  const give = (name, input) => certain(campaign.do({ name, input }));
  return { campaign, give, party: () => overview(campaign.game).groups[0] };
}

describe.each(RULE_SETS)("$name", ({ id }) => {
  test("placing the party and setting the date is one entry, and one undo", () => {
    const { campaign, give, party } = example(id);
    const { label, supplies } = party();
    const standing = () => [party().label, overview(campaign.game).day, party().supplies];
    give("correct-group", { at: "0404", day: 9, reason: "They went home" });
    expect(standing()).toEqual(["0404", 9, supplies]);
    certain(campaign.undo());
    expect(standing()).toEqual([label, 1, supplies]);
  });

  test("a command that changes nothing logs no entry and does not end Redo", () => {
    const { campaign, give, party } = example(id);
    give("key-site", { hex: party().label, site: { name: "Cairn" } });
    give("turn");
    certain(campaign.undo());
    const head = campaign.store.head();
    const { name, supplies, members } = party();
    const orders = {
      supplies: { supplies },
      "correct-group": { name, reason: "Checked" },
      "correct-world": { day: 1, reason: "Checked" },
      "edit-character": { character: members[0].id, sheet: members[0].sheet },
      "key-site": { hex: "Cairn" },
      "key-features": { hexes: [party().label] },
      settings: {},
      "player-screen": {},
      "hold-back": { heldBack: false },
    };
    for (const [command, input] of Object.entries(orders)) {
      expect(give(command, input).unchanged, command).toBe(true);
    }
    expect(campaign.store.head()).toBe(head);
    expect(campaign.redo().kind).toBe("play");
  });

  test("a note and a roll are logged, though they change nothing in the game", () => {
    const { campaign, give } = example(id);
    give("note", { text: "Rain" });
    give("roll", { dice: "d6" });
    expect(campaign.store.entries({ limit: 2 }).map(({ title }) => title)).toEqual(["Roll d6", "Note: Rain"]);
  });

  test("correcting only where a lost group is leaves it lost, until its belief is put right", () => {
    const { give, party } = example(id);
    give("correct-group", { at: "0505", reason: "Placed" });
    expect(party()).toMatchObject({ lost: false, believedLabel: "0505" });
    give("correct-group", { believed: "0606", reason: "Fog" });
    give("correct-group", { at: "0404", reason: "Further west" });
    expect(party()).toMatchObject({ lost: true, label: "0404", believedLabel: "0606" });
    give("correct-group", { believed: "0404", reason: "A landmark" });
    expect(party()).toMatchObject({ lost: false, believedLabel: "0404" });
  });
});

test("accepting what changes nothing clears the proposal and logs nothing", () => {
  const { campaign } = example("ashfall");
  certain(campaign.propose({ name: "settings" }));
  expect(campaign.accept().unchanged).toBe(true);
  expect(campaign.proposal).toBeNull();
  expect(campaign.store.entries()).toHaveLength(1);
});

test("a command that changes nothing leaves a waiting proposal be", () => {
  const { campaign, give } = example("ashfall");
  const { id } = certain(campaign.propose({ name: "turn" }));
  give("settings", {});
  expect(campaign.proposal.id).toBe(id);
});

test("null in a patch takes away an optional value", () => {
  const { campaign, give } = example("ashfall");
  const ruins = () => Object.values(campaign.game.state.features).filter(({ ruin }) => ruin?.name === "Mill");
  give("key-features", { hexes: ["0101"], features: { ruin: { name: "Mill" } } });
  expect(ruins()).toHaveLength(1);
  give("key-features", { hexes: ["0101"], features: { ruin: null } });
  expect(ruins()).toHaveLength(0);
});
