import { describe, expect, test, vi } from "vitest";
import { createCampaign } from "../../app/campaign-files/campaigns";
import { isShortRecap } from "../../app/jobs/sizes";
import { atOnce } from "../../base/pieces";
import { certain, isRefusal } from "../../base/result";
import { scenesOf } from "../../kit/reading";
import { RULE_SETS } from "../../rulesets";
import { strollCampaign } from "../../testing/stroll";
import { hexLabel } from "../../world/map/atlas";
import { plainText } from "../../world/map/links";
import { playerScreen } from "../views/player-view";
import { nightOf } from "./game-nights";
import { recap, retellEntry } from "./recap";
import { search } from "./search";
import { hexHistory, journalPage } from "./story";
import { tellScene, unmarkedEncounters } from "./told-scenes";

/** An example, played until it comes to an encounter that has a secret. */
function encountered(ruleset) {
  for (let seed = 0; seed < 40; seed++) {
    const campaign = certain(createCampaign(null, { ruleset, example: true, seed: `story ${seed}` }));
    for (let turn = 0; turn < 12 && !isRefusal(campaign.do({ name: "turn", input: {} })); turn++) {
      const [entry] = campaign.store.entries({ limit: 1 });
      const card = scenesOf(entry.steps).find(({ scene }) => scene.kind === "encounter" && scene.secret);
      if (card !== undefined) return { campaign, entry, ...card };
    }
  }
  throw new Error("No encounter came");
}

describe.each(RULE_SETS)("$name", ({ id }) => {
  test("an encounter reaches players only when it is marked or shown, on its own day, once, and without its secret", () => {
    const { campaign, entry, scene, index } = encountered(id);
    const aloud = plainText(scene.aloud ?? "");
    const words = aloud || scene.title;
    const today = () => campaign.game.state.worldReport.day;
    const offered = () =>
      unmarkedEncounters(campaign, 1, today()).filter(
        (each) => each.entry === entry.number && each.index === index,
      );
    const read = () => [
      playerScreen(campaign),
      recap(campaign, { from: 1 }),
      retellEntry(campaign, entry.number),
    ];
    certain(campaign.do({ name: "wait", input: { hours: 24 } }));
    const [{ day }] = offered();
    expect(JSON.stringify(read())).not.toContain(JSON.stringify(words).slice(1, -1));

    certain(tellScene(campaign, { of: entry.number, index, how: "met" }));
    expect([offered(), playerScreen(campaign).spotlight]).toEqual([[], null]);
    certain(tellScene(campaign, { of: entry.number, index, how: "show" }));
    const [screen, { parts }, { lines }] = read();
    expect(screen.spotlight).toMatchObject({ title: scene.title, text: aloud });
    expect(screen.journal.filter(({ text }) => text.includes(words)).map((line) => line.day)).toEqual([day]);
    expect(parts.story.filter(({ text }) => text.includes(words)).map(({ first }) => first)).toEqual([day]);
    expect(lines.map((line) => line.scene?.text)).toContain(aloud);
    expect(JSON.stringify(read())).not.toContain(JSON.stringify(plainText(scene.secret)).slice(1, 40));

    expect(atOnce(search(campaign, words.slice(3, 40))).map(({ target }) => target)).toContain(
      String(entry.number),
    );
  });

  test("a hex remembers that they reached its site", () => {
    const campaign = certain(createCampaign(null, { ruleset: id, example: true, seed: "story" }));
    const { state } = campaign.game;
    const [next] = state.groups[1].journey.path;
    const hex = hexLabel(state, next);
    certain(campaign.do({ name: "key-site", input: { hex, site: { name: "Odd Cairn" } } }));
    expect(hexHistory(campaign, next)).toEqual([]);
    for (let turn = 0; turn < 12 && hexLabel(state, campaign.game.state.groups[1].at) !== hex; turn++)
      certain(campaign.do({ name: "turn", input: { destination: hex } }));
    certain(campaign.do({ name: "note", input: { text: "Owls at [[Odd Cairn]]" } }));
    const [note, ...others] = hexHistory(campaign, next).map(({ title }) => title);
    expect(note).toBe("Note: Owls at Odd Cairn");
    expect(others.join()).toContain("Odd Cairn");
  });
});

test("the story has play and notes, and leaves settings to the whole journal", () => {
  const campaign = strollCampaign();
  certain(campaign.do({ name: "house-rule", input: { rule: "wayDice", value: "2d2" } }));
  certain(campaign.do({ name: "turn", input: {} }));
  certain(campaign.do({ name: "note", input: { text: "Hush" } }));
  const commands = (story) =>
    atOnce(journalPage(campaign, { story })).flatMap(({ kind, command }) =>
      kind === "opening" ? [] : command.name,
    );
  expect(commands(true)).toEqual(["note", "turn"]);
  expect(commands(false)).toEqual(["note", "turn", "house-rule"]);
});

test("play in the small hours belongs to the evening before", () => {
  const [evening, late, next] = [
    new Date(2030, 2, 4, 20),
    new Date(2030, 2, 5, 1),
    new Date(2030, 2, 5, 19),
  ].map(nightOf);
  expect(late).toEqual(evening);
  expect(next).not.toEqual(evening);
});

test.each([
  ["inside a word", "The Blackwater ferry", "water"],
  ["a combining accent by a plain letter", "Cafe\u0301 Noir", "cafe noir"],
  ["a combining accent by a composed one", "Cafe\u0301 Noir", "caf\u00e9"],
  ["a script with no spaces", "古い塔で狼に会った", "狼"],
  ["Thai", "หมาป่าอยู่ที่หอคอย", "หอคอย"],
])("Find matches %s, and leads to the entry", (_, text, typed) => {
  const campaign = strollCampaign();
  certain(campaign.do({ name: "note", input: { text } }));
  const target = String(campaign.store.head());
  certain(campaign.do({ name: "note", input: { text: "Other" } }));
  expect(atOnce(search(campaign, typed)).filter(({ kind }) => kind === "Note")).toMatchObject([
    { target, text },
  ]);
});

test("a recap reads only its own days, and a long one is work for another process", () => {
  const campaign = strollCampaign();
  function entriesRead(days) {
    for (let day = 0; day < days; day++) {
      certain(campaign.do({ name: "note", input: { text: "Rain", shared: true } }));
      certain(campaign.do({ name: "wait", input: { hours: 24 } }));
    }
    const spies = ["changesOf", "tellings", "entries"].map((name) => vi.spyOn(campaign.store, name));
    certain(recap(campaign));
    const calls = spies.map((spy) => spy.mock.calls.length);
    vi.restoreAllMocks();
    return calls;
  }
  expect(entriesRead(10)).toEqual([14, 0, 0]);
  expect(entriesRead(150)).toEqual([14, 0, 0]);
  const short = [{}, { from: 150 }, { from: 1, to: 21 }, { from: 1 }].map((days) =>
    isShortRecap(campaign, days),
  );
  expect(short).toEqual([true, true, true, false]);
});

test("a scene whose very title is a secret cannot be put on the players' screen", () => {
  const campaign = certain(createCampaign(null, { ruleset: "cursebearer", map: "none", seed: "clock" }));
  const give = (name, input) => certain(campaign.do({ name, input }));
  give("add-character", { name: "Oda" });
  give("add-faction", {
    name: "Tollmen",
    clocks: [{ name: "Dam the river", segments: 1, pace: "time", days: 1 }],
  });
  give("wait", { hours: 24 });
  const [{ number, steps }] = campaign.store.entries({ limit: 1 });
  const { index } = scenesOf(steps).find(({ scene }) => scene.title.includes("Dam the river"));
  expect(tellScene(campaign, { of: number, index, how: "show" }).refused).toMatch(/for you alone/);
  expect(JSON.stringify(playerScreen(campaign))).not.toContain("Dam the river");
});
