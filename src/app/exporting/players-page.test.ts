import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { playerScreen } from "../../campaign/views/player-view";
import { priceOf } from "../../world/downtime-forms";
import { createCampaign } from "../campaign-files/campaigns";
import { quotePlan } from "../seats/plans";
import { exportCampaign } from "./exports";

const MARKUP = "</script><!--<script>alert(1)</script><img src=x>";
const CONTENTS = /<script id="contents" type="application\/json">(.*?)<\/script>/s;

const example = (ruleset) => certain(createCampaign(null, { ruleset, example: true, seed: "page" }));
const give = (campaign, name, input = {}) => certain(campaign.do({ name, input }));

async function pageOf(campaign, notes = []) {
  campaign.store.keepPlayersNotes(notes);
  const html = certain(await exportCampaign(campaign, "players-page", { player: true }));
  return { html, still: html.replace(CONTENTS, ""), ...JSON.parse(html.match(CONTENTS)[1]) };
}

test.each(["ashfall", "polemic", "cursebearer", "custom"])(
  "%s: the page has the players' screen, reads with no script, and keeps their text as text",
  async (ruleset) => {
    const campaign = example(ruleset);
    give(campaign, "turn");
    give(campaign, "pin", { text: `Smoke ${MARKUP}`, kind: "rumour" });
    give(campaign, "note", { text: `We met ${MARKUP}`, shared: true });
    give(campaign, "edit-character", { character: "1", name: "<img src=x>" });
    const { html, still, screen, characters } = await pageOf(campaign);

    expect(screen).toEqual(JSON.parse(JSON.stringify(playerScreen(campaign))));
    expect(characters.map(({ name }) => name)).toEqual(screen.groups[0].members.map(({ name }) => name));
    for (const words of ["Smoke &", "We met &", characters[1].name]) expect(still).toContain(words);
    expect(still.includes("<svg")).toBe(screen.map !== null);
    expect(html.match(/<script|<img|<!--/g)).toEqual(["<script", "<script"]);
    expect(html).not.toMatch(/(src|href)="(?!#|data:)/);
  },
);

test("a group that is held back has neither its sheets nor its notes on the page", async () => {
  const campaign = example("polemic");
  give(campaign, "split", { members: ["2"], name: "Scouts", heldBack: true });
  const note = (text, heldBy) => ({ id: text, character: "1", by: "Someone", text, hex: null, heldBy });
  const { html, characters } = await pageOf(campaign, [note("A ford here"), note("A dragon", "2")]);
  expect(characters.map(({ name }) => name)).not.toContain(campaign.game.state.characters[2].name);
  expect([html.includes("A ford here"), html.includes("A dragon")]).toEqual([true, false]);
});

test("the page prices a task as the rules do, or else not at all", async () => {
  const campaign = example("ashfall");
  for (const character of ["2", "3", "4"]) give(campaign, "remove-character", { character });
  const { offer, prices } = (await pageOf(campaign)).characters[0].downtime;
  for (const task of [
    { activity: "work", days: 4, skill: "stealth", boost: { tech: undefined } },
    { activity: "earn-capital", capital: "tech", days: 5 },
    { activity: "craft", item: offer.lists.items.at(-1).id },
    { activity: "train", skill: "medicine" },
    { activity: "intelligence", topic: "The Pump Works" },
  ]) {
    const [{ title: _, ...terms }] = certain(
      quotePlan(campaign.game, campaign.game.state.characters[1], [task]),
    );
    expect({ ...priceOf(offer, prices, task), title: undefined }, task.activity).toEqual(terms);
  }
  expect(priceOf(offer, prices, { activity: "work", days: 2, boost: { influence: 1 } })).toBeUndefined();
});
