import { describe, expect, test } from "vitest";
import { z } from "zod";
import { gmSide, rule } from "../../app/seats/gm-side";
import { answerRoll, rollsOwed } from "../../app/seats/requests";
import { seatingSchema } from "../../app/seats/seating";
import { dice } from "../../base/dice/notation";
import { spoken } from "../../base/dice/spoken";
import { certain } from "../../base/result";
import { command } from "../../kit/command";
import { campaignOf, stroll } from "../../testing/stroll";

const PARTY = [{ name: "Ada" }, { name: "Bo" }, { name: "Cy" }, { name: "Mule", role: "animal" }];

function asking(rule, settings = { playerDice: "table" }, seated = []) {
  const trial = command({
    name: "trial",
    title: "Trial",
    summary: "",
    topic: "Travel",
    kind: "play",
    input: z.object({}),
    run(context) {
      const roll = (title, who, more = {}) =>
        context.roll({ purpose: title, title, who, by: "player", dice: dice("1d20"), ...more });
      rule(roll, Object.values(context.state.characters), context);
    },
  });
  const ruleset = { ...stroll, commands: [...stroll.commands, trial] };
  const campaign = campaignOf(ruleset, { ...stroll.example(), characters: PARTY }, "asking");
  campaign.do({ name: "settings", input: settings });
  campaign.seated = seated;
  certain(campaign.propose({ name: "trial" }));
  const asks = () => campaign.proposal.asked ?? [];
  const open = () => asks().filter(({ step }) => step.throw.total === null);
  return {
    campaign,
    asks,
    open: () => open().map(({ step }) => `${step.title} ${step.who}`),
    type: (who, face) =>
      certain(
        campaign.edit({
          type: "face",
          key: open().find(({ step }) => step.who === who).step.key,
          die: 0,
          face,
        }),
      ),
  };
}

const saves = (roll, party) => {
  for (const who of party) if (roll("Save", who) < 10) roll("Hurt", who);
};

describe("real dice", () => {
  test("that do not depend on each other are asked for together, and may be answered in any order", () => {
    const { campaign, open, type } = asking(saves);
    expect(open()).toEqual(["Save Ada", "Save Bo", "Save Cy"]);
    type("Cy", 3);
    type("Bo", 15);
    expect(open()).toEqual(["Save Ada", "Hurt Cy"]);
    type("Ada", 12);
    expect(open()).toEqual(["Hurt Cy"]);
    expect(campaign.proposal.dropped).toEqual([]);
    expect(campaign.proposal.steps.map((step) => step.throw.total)).toEqual([12, 15, 3, null]);
  });

  test("wait their turn if an earlier one decides whether they are thrown, or which", () => {
    const { open } = asking((roll, [ada, bo, cy]) => {
      const lead = roll("Lead", ada);
      if (lead > 5 && lead < 15) roll("Middling", bo);
      roll("Follow", bo, { dice: dice(lead === 20 ? "2d20kh1" : "1d20") });
      roll("Watch", cy);
    });
    expect(open()).toEqual(["Lead Ada", "Watch Cy"]);
  });

  test("show nothing of what the stand-in faces led to", () => {
    const [, { step }] = asking(saves).asks();
    expect([step.result, step.events, step.throw.dice[0].face]).toEqual([undefined, [], null]);
  });

  test("are asked for even by a rule that rolls until a 20 comes up", () => {
    expect(
      asking((roll, [ada]) => {
        while (roll("Again", ada) < 20);
      }).open(),
    ).toEqual(["Again Ada"]);
  });

  test("are asked for an animal only when the GM says so", () => {
    expect(asking(saves, { playerDice: "table", followerDice: true }).open()).toContain("Save Mule");
  });

  test("can be left to the app, all but those that were typed", () => {
    const { campaign, type } = asking((roll, party) => party.map((who) => roll("Save", who)));
    type("Bo", 7);
    const { steps, changes } = campaign.edit({ type: "roll-rest" });
    expect(changes).not.toBeNull();
    expect(steps.map((step) => step.throw.dice[0].typed)).toEqual([false, true, false, false]);
  });

  test("are those that the player expects, and the app rolls what a secret adds", () => {
    const believed = () => ({ dice: dice("1d20") });
    const { asks, type } = asking((roll, [ada]) => roll("Save", ada, { dice: dice("2d20kl1"), believed }));
    expect(asks()[0].told.notation).toBe("1d20");
    const [own, hidden] = type("Ada", 20).steps[0].throw.dice;
    expect([own.typed, hidden.typed, hidden.face > 0]).toEqual([true, false, true]);
  });

  test("are never a player's for a secret roll", () => {
    expect(asking((roll, [ada]) => roll("Notice", ada, { secret: true })).open()).toEqual([]);
  });
});

describe("a player with a seat", () => {
  test("is asked, though the app rolls for the others", () => {
    expect(asking(saves, {}, ["2", "4"]).open()).toEqual(["Save Bo", "Save Mule"]);
  });

  test("is not asked unprompted for a roll that a secret die has brought about", () => {
    const rule = (roll, [ada, bo]) => {
      roll("Save", ada);
      if (roll("Ambush", undefined, { by: "app", secret: true, dice: dice("1d1000") }) > 1)
        roll("Parley", bo);
    };
    const { open, campaign } = asking(rule, {}, ["1", "2"]);
    expect(open()).toEqual(["Save Ada", "Parley Bo"]);
    expect(campaign.proposal.expected.asks.map(({ step }) => step.title)).toEqual(["Save"]);
  });

  test("throws the dice that they expect, which count in the true roll, or else go unused", () => {
    const rule = (roll, [ada, bo], { state }) => {
      // The game as players know it has no reports.
      const lost = Object.keys(state.reports).length > 0;
      roll("Navigate", ada, { dice: dice(lost ? "2d20kl1" : "1d20") });
      if (!lost) roll("Forage", bo);
    };
    const { campaign } = asking(rule, {}, ["1", "2"]);
    const { asks } = campaign.proposal.expected;
    expect(asks.map(({ step, told }) => `${step.title} ${told.notation}`)).toEqual([
      "Navigate 1d20",
      "Forage 1d20",
    ]);
    for (const { step } of asks) {
      const roll = { title: step.title, faces: [20], total: 20, real: true };
      campaign.edit(
        { type: "faces", key: step.key, notation: "1d20", faces: [20] },
        { by: "A phone", owner: step.owner, roll },
      );
    }
    const { steps, dropped, expected, changes } = campaign.proposal;
    expect(steps.map((step) => step.throw.dice.map(({ typed }) => typed))).toEqual([[true, false]]);
    expect([dropped, expected.asks, changes !== null]).toEqual([[], [], true]);
  });

  test.each([
    ["2d6", "1d6", [6, 5]],
    ["1d6", "2d6", [6]],
    ["1d6", "1d20", [6]],
    ["1d20", "1d6", [17]],
  ])("who throws %s has not answered a roll of %s, which the GM may then send", (expected, truly, faces) => {
    const { campaign, open } = asking(
      (roll, [ada], { state }) =>
        roll("Forage", ada, { dice: dice(Object.keys(state.reports).length > 0 ? truly : expected) }),
      {},
      ["1"],
    );
    const ada = campaign.game.state.characters[1];
    let seating = seatingSchema.parse({});
    const side = () => gmSide(campaign, seating, () => true);
    const owed = () => rollsOwed(campaign.proposal, seating, ada).map(({ shown }) => shown);
    function answer(typed) {
      const { edit, given } = certain(answerRoll(campaign, seating, ada, { id: owed()[0].id, typed }));
      certain(campaign.edit(edit, given));
    }
    expect(owed()).toMatchObject([{ notation: expected }]);
    expect(side()).toMatchObject({ spare: [expect.stringContaining(spoken(expected))], told: {} });
    answer(faces);
    expect([open(), owed(), side().keptBack.length]).toEqual([["Forage Ada"], [], 1]);

    seating = certain(rule(campaign, seating, { type: "release" }));
    expect([...owed(), ...Object.values(side().told)]).toMatchObject([
      { notation: truly },
      { notation: truly },
    ]);
    answer(dice(truly).sides.map(() => 2));
    expect(campaign.proposal.steps[0].throw.total).toBe(2 * dice(truly).sides.length);
    expect(owed()).toEqual([]);
  });
});
