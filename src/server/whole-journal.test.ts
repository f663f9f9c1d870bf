import { expect, test } from "vitest";
import { playerJournal } from "../campaign/views/player-view";
import { strollCampaign } from "../testing/stroll";
import { wholeJournal } from "./whole-journal";

test("a long journal is written for players in pieces, and reads as it would in one", async () => {
  const campaign = strollCampaign();
  const { store } = campaign;
  const [opening] = store.entries();
  for (let line = 0; line < 1100; line++) {
    const entry = { ...opening, kind: "play", steps: [], told: [{ group: null, text: `Line ${line}` }] };
    store.commit({ head: store.head(), act: { entry }, changes: [], proposal: null });
  }
  const writing = wholeJournal(campaign);
  expect(writing).toBeInstanceOf(Promise);
  const lines = JSON.parse(await writing);
  expect(lines).toEqual(playerJournal(store.tellings(), campaign.game.state));
  expect(lines.at(-1).text).toBe("Line 1099");
});
