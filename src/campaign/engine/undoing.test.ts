import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { stroll, strollCampaign } from "../../testing/stroll";
import { Campaign } from "./campaign";
import { nextRedo, nextUndo } from "./undoing";

const TURN = { name: "turn" };

function secondTurn() {
  const campaign = strollCampaign();
  campaign.do(TURN);
  campaign.propose(TURN);
  const type = (face) =>
    certain(campaign.edit({ type: "face", key: campaign.proposal.steps[0].key, die: 0, face }));
  const make = (next) => {
    const move = next(campaign);
    certain(move.make() ?? null);
    return move.title;
  };
  return { campaign, type, undo: () => make(nextUndo), redo: () => make(nextRedo) };
}

test("undo takes back a proposal's edits one by one, then the proposal, and only then the turn before", () => {
  const { campaign, type, undo } = secondTurn();
  const { steps: rolled } = campaign.proposal;
  const { steps: typed } = type(4);
  campaign.edit({ type: "reroll-all" });
  expect([undo(), campaign.proposal.steps]).toEqual(["Reroll", typed]);
  expect([undo(), campaign.proposal.steps]).toEqual(["Die for Way", rolled]);
  expect([undo(), campaign.proposal, campaign.undoable().title]).toEqual(["This proposal", null, "Walk"]);
  expect(undo()).toBe("Walk");
});

test("redo makes an edit again, even after a restart, until another edit is made", () => {
  const { campaign, type, undo, redo } = secondTurn();
  const { steps } = type(4);
  undo();
  expect(nextRedo(certain(Campaign.open(campaign.store, stroll))).title).toBe("Die for Way");
  redo();
  expect(campaign.proposal.steps).toEqual(steps);
  undo();
  type(5);
  expect(nextRedo(campaign)).toBeUndefined();
});

test("notes and a proposal's edits are undone and redone in the order that they were made", () => {
  const { campaign, type, undo, redo } = secondTurn();
  campaign.do({ name: "note", input: { text: "First" } });
  type(4);
  campaign.do({ name: "note", input: { text: "Last" } });
  const order = ["Note: Last", "Die for Way", "Note: First"];
  expect([undo(), undo(), undo()]).toEqual(order);
  expect([redo(), redo(), redo()]).toEqual(order.toReversed());
  expect([undo(), undo(), undo()]).toEqual(order);
});

test("one redo too many does not sweep an edited proposal away with an older turn", () => {
  const { campaign, type } = secondTurn();
  campaign.undo();
  campaign.propose(TURN);
  type(4);
  expect(nextRedo(campaign)).toBeUndefined();
});

test("edits that are not remembered one by one are taken back together", () => {
  const { campaign, type, undo } = secondTurn();
  const { steps } = campaign.proposal;
  campaign.store.keepProposal({ ...type(4), revisions: undefined });
  expect([undo(), campaign.proposal.steps]).toEqual(["Your changes", steps]);
});
