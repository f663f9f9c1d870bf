import { describe, expect, test } from "vitest";
import { certain } from "../../base/result";
import { playerScreen } from "../../campaign/views/player-view";
import { GAMES_TO_GET_LOST_IN } from "../../testing/custom";
import { sentToSeats } from "../../testing/seats";
import { secretsOf, tableOf } from "../../testing/secrets";
import { answerRoll, rollsOwed } from "./requests";
import { seatingSchema } from "./seating";

const SEATING = seatingSchema.parse({});

/** What the party's seats are sent at each point of the next turn, as each answers whatever it is asked. */
function throughATurn({ campaign, party, state }) {
  const { members } = party();
  campaign.seated = members;
  certain(campaign.propose({ name: "turn", input: { group: "1" } }));
  const sent = [sentToSeats(campaign, members)];
  for (const who of members.map((id) => state().characters[id])) {
    const [owed] = rollsOwed(campaign.proposal, SEATING, who);
    if (owed === undefined) continue;
    const { id, sides } = owed.shown;
    const { edit, given } = certain(answerRoll(campaign, SEATING, who, { id, typed: sides }));
    certain(campaign.edit(edit, given));
    sent.push(sentToSeats(campaign, members));
  }
  campaign.discard();
  return sent.join("\n");
}

describe.each(GAMES_TO_GET_LOST_IN)("$name: being asked, or not asked,", (ruleset) => {
  test("betrays no secret", () => {
    const table = tableOf(ruleset, "damson");
    table.setOut();
    for (let turn = 0; turn < 5; turn++) table.give("turn");
    for (const [name, { before, keep }] of secretsOf(ruleset)) {
      const head = table.campaign.undoable()?.number;
      before?.(table);
      const innocent = throughATurn(table);
      keep(table, ruleset);
      expect(throughATurn(table), name).toBe(innocent);
      while (table.campaign.undoable()?.number !== head) table.campaign.undo();
    }
  });
});

describe.each(GAMES_TO_GET_LOST_IN)("$name: a group that is held back", (ruleset) => {
  test("has its own map and news on its seats, and on no others", () => {
    const [idle, busy] = [tableOf(ruleset, "fir"), tableOf(ruleset, "fir")];
    for (const table of [idle, busy]) table.give("split", { members: ["2"], name: "Scouts", heldBack: true });
    busy.setOut("2");
    for (const table of [idle, busy]) for (const group of ["1", "2"]) table.give("turn", { group });
    const [{ screen }] = JSON.parse(sentToSeats(busy.campaign, ["2"]));

    expect(screen.groups).toMatchObject([{ name: "Scouts", at: busy.state().groups[2].believed }]);
    const news = busy.state().groups[2].untold;
    expect(news.length).toBeGreaterThan(0);
    expect(screen.journal).toHaveLength(playerScreen(busy.campaign).journal.length + news.length);
    expect(sentToSeats(busy.campaign, ["2"])).not.toBe(sentToSeats(idle.campaign, ["2"]));
    expect(sentToSeats(busy.campaign, ["1", "3"])).toBe(sentToSeats(idle.campaign, ["1", "3"]));
  });
});
