import { describe, expect, test } from "vitest";
import { DAY } from "../../base/clock";
import { certain } from "../../base/result";
import { stepLines } from "../../kit/step-lines";
import { textOf } from "../../kit/steps";
import { stroll, strollCampaign } from "../../testing/stroll";
import { Campaign } from "./campaign";
import { inOrder } from "./scripts";
import { advance, continueUntilNeeded } from "./standing-orders";

const TURN = { name: "turn" };
const step = ({ steps }, title) => steps.find((each) => each.title === title);
const faces = (run, title) => step(run, title).throw.dice.map(({ face }) => face);
const party = (campaign) => campaign.game.state.groups["1"];

function proposed(settings) {
  const campaign = strollCampaign();
  if (settings) certain(campaign.do({ name: "settings", input: settings }));
  certain(campaign.propose(TURN));
  const edit = (title, edit) => campaign.edit({ key: step(campaign.proposal, title).key, ...edit });
  const type = (title, face, die = 0) => edit(title, { type: "face", die, face });
  return { campaign, edit, type };
}

describe("a proposal", () => {
  test("changes and logs nothing until it is accepted", () => {
    const campaign = strollCampaign();
    const { state } = campaign.game;
    campaign.propose(TURN);
    expect(campaign.game.state).toBe(state);
    expect(campaign.store.entries()).toHaveLength(1);
    campaign.accept();
    expect(campaign.game.state.clock.now).toBe(DAY / 2);
    expect(campaign.proposal).toBeNull();
  });

  test("typing over one die leaves the others alone, even when it brings new rolls", () => {
    const { campaign, type } = proposed();
    const omen = faces(campaign.proposal, "Omen");
    const edited = type("Way", 1);
    expect(edited.steps.map(({ title }) => title)).toEqual(["Way", "Fright", "Omen"]);
    expect(faces(edited, "Omen")).toEqual(omen);
    const [, second] = faces(edited, "Fright");
    expect(faces(type("Fright", 6), "Fright")).toEqual([6, second]);
  });

  test("0 on a d10 is 10, and 7 on a d6 is refused with nothing lost", () => {
    const { campaign, type } = proposed();
    const typed = type("Way", 0);
    expect(faces(typed, "Way")).toEqual([10]);
    expect(type("Omen", 7).refused).toMatch(/d6 cannot show 7/);
    expect(campaign.proposal).toEqual(typed);
  });

  test("a total is journalled as a total, with no faces made up for it", () => {
    const { campaign, edit, type } = proposed();
    type("Way", 1);
    edit("Fright", { type: "total", total: 7 });
    const entry = campaign.accept();
    expect(step(entry, "Fright").throw).toMatchObject({ total: 7, totalGiven: true });
    expect(faces(entry, "Fright")).toEqual([null, null]);
    expect(entry.steps.flatMap(stepLines)).toContain("Fright: [2d6: 7 given as the total] 7");
  });

  test("a rule that reads the natural die takes the bonus off a total", () => {
    const { edit } = proposed();
    const outcome = (total) => step(edit("Way", { type: "total", total }), "Way").result.value;
    expect([outcome(3), outcome(4)]).toEqual(["lost", "kept"]);
    expect(edit("Way", { type: "total", total: 2 }).refused).toBe(
      "d10 +2 cannot make 2. Its totals run from 3 to 12.",
    );
  });

  test("a total stands through a reroll of the rest, and gives way to a face", () => {
    const { campaign, edit, type } = proposed();
    edit("Way", { type: "total", total: 9 });
    expect(step(campaign.edit({ type: "reroll-all" }), "Way").throw.total).toBe(9);
    const { total, totalGiven } = step(type("Way", 4), "Way").throw;
    expect([total, totalGiven]).toEqual([6, undefined]);
  });

  test.each([{ type: "face", die: 0, face: 6 }, { type: "total", total: 8 }, { type: "reroll" }])(
    "an override and its reason stand when the roll under it is changed: $type",
    (change) => {
      const { edit } = proposed();
      edit("Way", { type: "override", value: "lost", reason: "Fog" });
      expect(step(edit("Way", change), "Way")).toMatchObject({
        result: { value: "lost" },
        override: { reason: "Fog" },
      });
    },
  );

  test("rerolling the proposal leaves a real die that is waited for", () => {
    const { campaign } = proposed({ gmDice: "table" });
    const rerolled = campaign.edit({ type: "reroll-all" });
    expect([faces(rerolled, "Omen"), rerolled.changes]).toEqual([[null], null]);
  });

  test("rolling the rest of a real roll keeps the face that was typed", () => {
    const { campaign, edit, type } = proposed({ playerDice: "table" });
    campaign.do({ name: "house-rule", input: { rule: "wayDice", value: "2d100" } });
    type("Way", 77);
    expect(faces(edit("Way", { type: "reroll" }), "Way")).toEqual([77, expect.any(Number)]);
  });

  test("an override takes effect, is logged with its reason, and can be taken back", () => {
    const { campaign, edit, type } = proposed();
    type("Way", 5);
    edit("Way", { type: "override", value: "lost", reason: "Fog" });
    expect(step(edit("Way", { type: "restore" }), "Way").result.value).toBe("kept");
    edit("Way", { type: "override", value: "lost", reason: "Fog" });
    expect(step(campaign.accept(), "Way").override).toEqual({ reason: "Fog", was: "Kept" });
    expect(party(campaign).at).not.toEqual(party(campaign).believed);
  });

  test("an override that makes no sense is refused", () => {
    const { edit } = proposed();
    expect(edit("Way", { type: "override", value: "flown", reason: "Why not" }).refused).toMatch(/no option/);
    expect(edit("Omen", { type: "override", value: -3, reason: "Why not" }).refused).toMatch(/whole number/);
  });

  test("a typed die whose request has gone, or changed, is dropped visibly", () => {
    const { campaign, type } = proposed();
    type("Way", 1);
    type("Fright", 6);
    expect(type("Way", 9).dropped).toEqual(["Fright"]);
    campaign.do({ name: "house-rule", input: { rule: "wayDice", value: "1d4" } });
    expect(campaign.proposal.dropped).toEqual(["Way"]);
    expect(step(campaign.proposal, "Way").throw.notation).toBe("1d4");
  });

  test("a reroll throws the app's dice again and keeps what was typed", () => {
    const { campaign, type } = proposed();
    type("Way", 4);
    const rolls = Array.from({ length: 12 }, () => campaign.edit({ type: "reroll-all" }));
    expect(new Set(rolls.map((roll) => faces(roll, "Omen")[0])).size).toBeGreaterThan(1);
    expect(new Set(rolls.map((roll) => faces(roll, "Way")[0]))).toEqual(new Set([4]));
  });

  test("only the dice that are given to the table stop the run", () => {
    const { campaign, type, edit } = proposed({ playerDice: "table", gmDice: "table" });
    expect(campaign.proposal.steps).toHaveLength(1);
    expect(campaign.accept().refused).toMatch(/real die/);
    const next = type("Way", 1);
    expect(faces(next, "Fright")).not.toContain(null);
    expect(faces(next, "Omen")).toEqual([null]);
    edit("Omen", { type: "reroll" });
    expect(campaign.accept().title).toBe("Walk");
  });

  test("accepting what was seen before an edit, or accepting twice, does nothing", () => {
    const { campaign, type } = proposed();
    const { id: stale } = campaign.proposal;
    const { id } = type("Way", 3);
    expect(campaign.accept(stale).refused).toMatch(/changed/);
    campaign.accept(id);
    campaign.propose(TURN);
    expect(campaign.accept(id).refused).toMatch(/changed/);
  });

  test("with something typed into it is not replaced by another", () => {
    const { campaign, type } = proposed();
    const typed = type("Way", 8);
    expect(campaign.propose({ name: "wait" }).refused).toMatch(/Accept or discard it first/);
    expect(campaign.proposal).toEqual(typed);
  });

  test("runs again after a correction, and keeps what was typed", () => {
    const { campaign, type } = proposed();
    type("Way", 8);
    campaign.do({ name: "supplies", input: { supplies: { food: 2 } } });
    expect(faces(campaign.accept(), "Way")).toEqual([8]);
    expect(party(campaign).supplies).toEqual({ food: 2 });
  });

  test("that a change has made impossible says so, and cannot be accepted", () => {
    const { campaign } = proposed();
    for (const character of ["Ada", "Bo", "Mule"])
      campaign.do({ name: "remove-character", input: { character } });
    expect(campaign.accept().refused).toMatch(/nobody in it/);
  });
});

describe("a command", () => {
  test("asked twice at one moment rolls afresh", () => {
    const campaign = strollCampaign();
    const roll = () => campaign.do({ name: "roll", input: { dice: "1d10000" } }).steps[0].result.value;
    expect(roll()).not.toBe(roll());
  });

  test("that the rules forbid changes nothing, unless the GM overrules it", () => {
    const campaign = strollCampaign({ supplies: {} });
    expect(campaign.do({ name: "search" })).toEqual({
      refused: "Nobody searches hungry.",
      overrulable: true,
    });
    expect(campaign.store.entries()).toHaveLength(1);
    expect(textOf(campaign.do({ name: "search", overrule: "They are desperate" }).steps[0])).toEqual([
      "They are desperate",
    ]);
  });

  test.each([
    [{ name: "fly" }, /no command "fly"/],
    [{ name: "turn", input: { destinaton: "0101" } }, /destinaton/],
    [{ name: "turn", input: { destination: "9999" } }, /not on the map/],
    [{ name: "wait", input: { hours: "long" } }, /"Hours" must be a number/],
    [{ name: "supplies", input: { supplies: { ale: 3 } } }, /no supply "ale"/],
    [
      { name: "edit-character", input: { character: "Ada", sheet: { hunger: -1 } } },
      /"Sheet › Hunger" must be at least 0/,
    ],
    [{ name: "add-character", input: { name: "ada" } }, /taken/],
    [{ name: "correct-world", input: { day: 3 } }, /"Reason" is needed/],
    [{ name: "house-rule", input: { rule: "wayDice", value: "d" } }, /Cannot read the dice/],
  ])("%j is refused with the cause", (order, cause) => {
    const campaign = strollCampaign();
    const { state } = campaign.game;
    expect(campaign.do(order).refused).toMatch(cause);
    expect(campaign.game.state).toBe(state);
  });

  test("takes faces in the order asked, and refuses a wrong face or one too many", () => {
    const campaign = strollCampaign();
    expect(campaign.do(TURN, inOrder([5, 7])).refused).toMatch(/Die 2, for Omen/);
    expect(campaign.do(TURN, inOrder([5, 2, 2])).refused).toMatch(/only 2 asked for/);
    expect(campaign.do(TURN, inOrder([1, 2, 3, 4])).steps.map((each) => each.throw.total)).toEqual([3, 5, 4]);
  });

  test("a correction is logged with its reason and what it changed", () => {
    const input = { character: "Bo", sheet: { hunger: 1 }, reason: "Gave his share away" };
    expect(textOf(strollCampaign().do({ name: "edit-character", input }).steps[0])).toEqual([
      "Gave his share away",
      "Hunger: 0 → 1",
    ]);
  });
});

describe("undo", () => {
  const note = (text) => ({ name: "note", input: { text } });
  const titles = (campaign) => campaign.store.entries().map(({ title }) => title);

  test("stops at the opening", () => {
    expect(strollCampaign().undo().refused).toMatch(/nothing to undo/);
  });

  test("of a turn can leave later notes and prep in place", () => {
    const campaign = strollCampaign();
    campaign.do(TURN);
    campaign.do({ name: "key-site", input: { hex: "2010", site: { name: "Mill" } } });
    campaign.do(note("Remember"));
    expect(campaign.undo(true).title).toBe("Walk");
    expect(campaign.game.state.clock.now).toBe(0);
    expect(titles(campaign)).toEqual(["Note: Remember", "Key Mill (2010)", "The campaign begins"]);
  });

  test("of a turn is refused when later prep has changed the same record", () => {
    const campaign = strollCampaign();
    campaign.do(TURN, inOrder([5]));
    campaign.do({ name: "paint", input: { hexes: ["3805"], terrain: "lake" } });
    expect(campaign.undo(true).refused).toMatch(/Undo that first/);
  });

  test("after a redo takes back what was redone, and not a note that was written in between", () => {
    const campaign = strollCampaign();
    campaign.do(TURN);
    campaign.undo();
    campaign.do(note("Between"));
    campaign.redo();
    expect([campaign.undo().title, campaign.undo().title]).toEqual(["Walk", "Note: Between"]);
    expect([campaign.redo().title, campaign.redo().title]).toEqual(["Note: Between", "Walk"]);
    campaign.do(note("After"));
    expect([campaign.undo().title, campaign.undo().title]).toEqual(["Note: After", "Walk"]);
  });

  test("can be redone after a note and a restart, but not after more play", () => {
    const first = strollCampaign();
    first.do(TURN);
    first.do(TURN);
    first.undo();
    first.undo();
    first.do(note("Between"));
    const campaign = certain(Campaign.open(first.store, stroll));
    expect(campaign.redo().title).toBe("Walk");
    campaign.do({ name: "wait" });
    expect(campaign.redo().refused).toMatch(/nothing to redo/);
  });
});

describe("standing orders", () => {
  test("continuing accepts quiet turns and leaves the first that needs the GM as the proposal", () => {
    const campaign = strollCampaign({ destination: "0505" });
    campaign.do({ name: "house-rule", input: { rule: "wayDice", value: "1d6+1" } });
    expect(continueUntilNeeded(campaign)).toHaveLength(2);
    expect(step(campaign.proposal, "Arrival").alert).toBe(true);
  });

  test("a death waits for the GM, however long the rest go on", () => {
    const campaign = strollCampaign({ supplies: {} });
    const fates = () =>
      Object.values(campaign.game.state.characters).map(({ fate, sheet }) => `${fate} ${sheet.hunger}`);
    advance(campaign, 5, { regardless: true });
    expect(campaign.game.state.clock.now).toBe(5 * DAY);
    expect(fates()).toEqual(["fallen 2", "fallen 2", "fallen 2"]);
    campaign.do({ name: "rule-on-death", input: { character: "Ada", ruling: "dead" } });
    campaign.do({ name: "rule-on-death", input: { character: "Bo", ruling: "alive" } });
    expect(fates()).toEqual(["dead 2", "alive 1", "fallen 2"]);
  });
});

test("two programs on one campaign each see the other's turns", () => {
  const one = strollCampaign();
  const other = certain(Campaign.open(one.store, stroll));
  one.do(TURN);
  other.do(TURN);
  expect(one.game.state.clock.now).toBe(DAY);
});
