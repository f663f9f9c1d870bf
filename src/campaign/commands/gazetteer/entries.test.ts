import { expect, test } from "vitest";
import { exportCampaign } from "../../../app/exporting/exports";
import { atOnce } from "../../../base/pieces";
import { certain } from "../../../base/result";
import { strollCampaign } from "../../../testing/stroll";
import { looseEnds } from "../../../world/gazetteer/mentions";
import { search } from "../../journal/search";
import { gazetteerSummary } from "../../views/gazetteer-view";
import { playerView } from "../../views/player-view";

function table() {
  const campaign = strollCampaign();
  const give = (name, input) => certain(campaign.do({ name, input }));
  give("key-site", { hex: "0403", site: { name: "Old mill" } });
  give("add-faction", { name: "Tollmen", seat: "Old mill" });
  give("add-person", {
    name: "Ferrier",
    role: "A miller",
    faction: "Tollmen",
    secret: "Owes the [[tollmen]].",
  });
  give("add-rumour", {
    text: "[[Ferrier]] grinds <b>bones</b>",
    truth: "half",
    hex: "0403",
    secret: "Goat bones.",
  });
  return {
    campaign,
    give,
    whyNot: (name, input) => campaign.do({ name, input }).refused,
    summary: () => gazetteerSummary(campaign.game),
    shown: () => playerView(campaign.game.state),
  };
}

test("the summary gives each record under its public names", () => {
  const { give, summary } = table();
  give("schedule", { title: "Fair", day: 3 });
  give("add-rumour", { text: "A hard winter is coming" });
  expect(summary()).toMatchObject({
    people: [{ name: "Ferrier", faction: "Tollmen" }],
    factions: [{ name: "Tollmen", seat: "0403" }],
    events: [{ title: "Fair", day: 3, shared: false }],
    rumours: [{ hex: "0403", heard: false }, { hex: null }],
  });
});

test.each([
  ["add-rumour", { text: "[[Ferier]] is rich" }, /\[\[Ferier\]\] links to nothing.*Ferrier/],
  ["add-rumour", { text: "Gold", hex: "New mill" }, /New mill/],
  ["add-person", { name: "old MILL" }, /is taken/],
  ["add-person", { name: "Wick", faction: "Tolmen" }, /Tollmen/],
  ["edit-faction", { faction: "Tollmen", rival: "Tollmen" }, /its own rival/],
  ["edit-faction", { faction: "1", clocks: [{ name: "Dam", segments: 4, filled: 5 }] }, /5 cannot be filled/],
  ["schedule", { title: "Fair", date: "31 Thaw" }, /no 31 Thaw: that month has 30 days/],
  ["schedule", { title: "Fair" }, /Say when/],
  ["schedule", { title: "Fair", day: 3, date: "tomorrow" }, /is not day 3/],
  ["calendar", { months: [{ name: "Only", days: 9 }], start: { day: 10 } }, /no 10 Only/],
  ["remove-person", { person: "Ferrier" }, /Ferrier is still named by "Ferrier grinds/],
  ["remove-faction", { faction: "Tollmen" }, /Tollmen is still named by "Ferrier"/],
])("%s %j is refused, and changes nothing", (name, input, why) => {
  const { campaign, whyNot } = table();
  const before = campaign.game.state;
  expect(whyNot(name, input)).toMatch(why);
  expect(campaign.game.state).toEqual(before);
});

test("someone who is removed leaves their name as plain words, and undo brings back the links", () => {
  const { campaign, give, summary } = table();
  const before = summary();
  give("remove-faction", { faction: "Tollmen", unlink: true });
  expect(summary().people).toMatchObject([{ faction: null, secret: "Owes the tollmen." }]);
  certain(campaign.undo());
  expect(summary()).toEqual(before);
});

test("links follow a new name, which players are not told by a lead that they hold", () => {
  const { campaign, give, summary, shown } = table();
  give("edit-rumour", { rumour: "1", heard: true });
  give("edit-person", { person: "Ferrier", name: "The lost heir" });
  give("edit-faction", { faction: "Tollmen", name: "Wardens" });
  expect(summary().people[0].secret).toBe("Owes the [[Wardens]].");
  expect(looseEnds(campaign.game.state)).toEqual([]);
  expect(shown().pins.map(({ text }) => text)).toEqual(["Ferrier grinds <b>bones</b>"]);
});

test("a rumour is a lead from when it is heard until it is followed up", () => {
  const { give, shown, whyNot } = table();
  expect(shown().pins).toEqual([]);
  give("hear-rumour", {});
  expect(shown().pins).toMatchObject([{ kind: "rumour", label: "0403" }]);
  expect(whyNot("hear-rumour", {})).toMatch(/no rumour that they have not heard/);
  give("edit-rumour", { rumour: "1", settled: true });
  expect(shown().pins).toEqual([]);
});

test("a rumour that scouts hear is no lead until they report", () => {
  const { give, shown } = table();
  give("split", { members: ["1"], name: "Scouts", heldBack: true });
  give("hear-rumour", { group: "Scouts" });
  expect(shown().pins).toEqual([]);
  give("merge", { group: "Scouts", into: "1" });
  expect(shown().pins).toHaveLength(1);
});

test("Find looks through the gazetteer", () => {
  const { campaign } = table();
  expect(atOnce(search(campaign, "ferrier")).map(({ kind }) => kind)).toEqual(["Person", "Rumour"]);
  expect(atOnce(search(campaign, "goat"))).toMatchObject([{ entry: "rumour", target: "1" }]);
});

test.each(["print", "gazetteer"])(
  "the %s export has it all for the GM, and what is shared for players",
  async (kind) => {
    const { campaign, give } = table();
    give("edit-person", { person: "Ferrier", shared: true });
    const [gm, players] = [
      await exportCampaign(campaign, kind),
      await exportCampaign(campaign, kind, { player: true }),
    ];
    for (const words of ["A miller", "Owes the tollmen.", "Half true", "Goat bones.", "Thaw"])
      expect(gm).toContain(words);
    expect(gm).not.toContain("<b>bones");
    expect(players).toContain("A miller");
    expect(players).not.toMatch(/tollmen|bones/i);
  },
);
