import { describe, expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { EXPORTS } from "../app/exporting/export-kinds";
import { exportCampaign } from "../app/exporting/exports";
import { distance, sameHex } from "../base/hex/hex";
import { certain } from "../base/result";
import { Campaign } from "../campaign/engine/campaign";
import { openCampaign } from "../campaign/engine/opening";
import { changesBetween, kindSchema } from "../campaign/engine/records";
import { advance } from "../campaign/engine/standing-orders";
import { recap } from "../campaign/journal/recap";
import { formsOf, listCommands } from "../campaign/views/catalogue";
import { playerScreen } from "../campaign/views/player-view";
import { RULE_SETS } from "../rulesets";
import { memoryStore } from "../storage/file";
import { imposeRule } from "../testing/house-rules";
import { served } from "../testing/served";
import { plain } from "../testing/table";
import { sightingAt } from "../world/knowledge/knowledge";
import { hexLabel } from "../world/map/atlas";
import { cellsOf } from "../world/map/chunks";
import { terrainFor } from "../world/map/terrain";

/** Every other kind of record is secret, including any that is added later. */
const SHARED = ["worldReport", "reports", "knowledge", "pins", "lore", "display"];
const MARKER = "xyzzy";
/** Text in a hex's features that its rule set shows to those who stand there. */
const IN_PLAIN_SIGHT = ["setForage"];

const give = (campaign, name, input = {}, overrule = undefined) =>
  certain(campaign.do({ name, input, overrule }));
const sent = (campaign) => JSON.stringify([playerScreen(campaign), recap(campaign)], null, 1);

/** Every answer that the players' link gets, errors and headers included, and every export made for them. */
async function everythingSent({ app, path, watch, follow, gm, campaign }) {
  const answers = [];
  for (const rest of ["", "view", "journal", "picture", "missing.js", "%"]) {
    const { body, headers } = await app.inject(path() + rest);
    answers.push(body, JSON.stringify({ ...headers, date: "" }));
  }
  // The PNG is drawn from the SVG. The players' page holds whole sheets, as seats do, and is tested with them.
  for (const kind of Object.keys(EXPORTS).filter((each) => each !== "png" && each !== "players-page"))
    answers.push(JSON.stringify(await exportCampaign(campaign, kind, { player: true })));
  return [
    ...answers,
    ...(await watch()).frames,
    ...(await follow()).messages,
    JSON.stringify(await gm("recap", { from: 1 })),
  ].join("\n");
}

describe.each(RULE_SETS)("$name", (ruleset) => {
  const example = { ruleset: ruleset.id, example: true };
  const { terrains } = ruleset.schemas.rules.parse({});
  const plains = terrainFor(terrains, "plains");

  /** The example's party, on one terrain as far as it could walk. */
  function onThePlain(seed) {
    const { characters, supplies } = ruleset.example();
    const opening = {
      name: "Plain",
      atlas: plain(plains, ruleset.milesPerHex),
      start: "0206",
      characters,
      supplies,
    };
    const { commit } = certain(openCampaign(ruleset, opening, seed));
    return certain(Campaign.open(certain(memoryStore(commit)), ruleset));
  }

  test("scrambling every secret record leaves every byte sent to players the same", async () => {
    const server = await served(example);
    const { campaign } = server;
    certain(advance(campaign, 2));
    give(campaign, "pin", { text: "Smoke to the north", kind: "rumour" });
    const before = await everythingSent(server);
    const [screen, page] = [await server.watch(), await server.follow()];

    const other = certain(createCampaign(null, { ruleset: ruleset.id, seed: "other", columns: 9, rows: 7 }));
    give(other, "add-character", { name: "Stranger" });
    give(other, "supplies", { supplies: ruleset.example().supplies });
    give(other, "schedule", { title: "Flood", day: 40 });
    give(other, "add-band", {
      name: "Drovers",
      stops: [hexLabel(other.game.state, other.game.state.groups[1].at)],
    });
    give(other, "calendar", { weekdays: ["Oneday"] });
    imposeRule(other, "tables", {});
    certain(advance(other, 5));
    const scrambled = certain(changesBetween(ruleset, campaign.game.state, other.game.state)).filter(
      ({ kind }) => !SHARED.includes(kind),
    );
    const entry = { ...campaign.store.entries({ limit: 1 })[0], title: "Scramble", told: [] };
    const head = campaign.store.head();
    expect(
      campaign.store.commit({ head, act: { entry }, changes: scrambled, proposal: null }),
    ).toBeUndefined();
    certain(campaign.propose({ name: "turn" }));

    for (const kind of kindSchema.options.filter((each) => !SHARED.includes(each)))
      expect(campaign.game.state[kind]).toEqual(other.game.state[kind]);
    expect(await everythingSent(server)).toBe(before);
    await screen.settled();
    expect(screen.frames).toHaveLength(1);
    expect(page.messages).toHaveLength(1);
  });

  test("what lies in the fog changes nothing, even for a lost party with a course through it", () => {
    const [bare, wild] = [onThePlain("fog"), onThePlain("fog")];
    const { state } = wild.game;
    const others = Object.keys(terrains).filter((id) => id !== plains);
    const fog = Array.from(cellsOf(state.ground), ([hex]) => hex)
      .filter((hex) => distance(hex, state.groups[1].at) > 1)
      .map((hex) => hexLabel(state, hex));
    const rough = others.findLast((id) => !terrains[id].impassable);
    give(wild, "paint", { hexes: fog.filter((label) => !label.endsWith("01")), terrain: rough });
    give(wild, "key-site", { hex: "1006", site: { name: "Tower", seen: "Tall" } });
    give(wild, "key-site", { hex: "0206", site: { name: "Cellar", hidden: true } });

    give(wild, "add-faction", { name: "Wardens", seat: "1006", clocks: [{ name: "Dam the river" }] });
    give(wild, "add-person", { name: "Ferrier", hex: "0206", faction: "Wardens" });
    give(wild, "add-band", { name: "Drovers", stops: ["0306", "1006"] });
    give(wild, "add-rumour", { text: "The tower is empty", hex: "1006" });
    give(wild, "schedule", { title: "Flood", day: 2 });

    for (const each of [bare, wild]) give(each, "orders", { destination: "1006" });
    expect(sent(wild)).toBe(sent(bare));
    for (const each of [bare, wild]) give(each, "correct-group", { believed: "0706", reason: "Lost" });
    expect(sent(wild)).toBe(sent(bare));
  });

  test("a marker word in every GM-only field never reaches players", async () => {
    const server = await served({ ...example, seed: MARKER });
    const { campaign, gm } = server;
    const { state, rules } = campaign.game;
    const [screen, page] = [await server.watch(), await server.follow()];
    const party = state.groups[1];
    const hexes = Array.from(cellsOf(state.ground), ([hex]) => hex);
    const far = hexLabel(state, hexes.toSorted((a, b) => distance(b, party.at) - distance(a, party.at))[0]);
    const underfoot = [party.at, ...party.journey.path].map((hex) => hexLabel(state, hex));
    const words = { name: MARKER, seen: MARKER, found: MARKER, secret: MARKER };

    for (const { hex } of Object.values(state.sites))
      give(campaign, "key-site", { hex: hexLabel(state, hex), site: { found: MARKER, secret: MARKER } });
    for (const hex of party.journey.path.filter((each) => !sightingAt(state.knowledge, party, each)?.site))
      give(campaign, "key-site", { hex: hexLabel(state, hex), site: { ...words, hidden: true } });
    give(campaign, "key-site", { hex: far, site: words });
    const texts = Object.entries(formsOf(ruleset).schemas.features.properties ?? {})
      .filter(([, field]) => field.type === "string" && !field.enum && !field.pick)
      .filter(([key]) => ruleset.schemas.features.safeParse({ [key]: MARKER }).success)
      .map(([key]) => [key, MARKER]);
    give(campaign, "key-features", { hexes: [far], features: Object.fromEntries(texts) });
    const unseen = texts.filter(([key]) => !IN_PLAIN_SIGHT.includes(key));
    give(campaign, "key-features", { hexes: underfoot, features: Object.fromEntries(unseen) });

    const tables = Object.entries(rules.tables).map(([id, table]) => [
      id,
      { ...table, rows: table.rows.map((row) => ({ ...row, text: MARKER })) },
    ]);
    const secretTable = { name: MARKER, dice: "1d2", rows: [{ min: 1, max: 2, text: MARKER }] };
    give(campaign, "house-rule", {
      rule: "tables",
      value: { ...Object.fromEntries(tables), [MARKER]: secretTable },
    });
    const unseenTerrain = { ...terrains[plains], name: MARKER };
    give(campaign, "house-rule", { rule: "terrains", value: { ...terrains, [MARKER]: unseenTerrain } });
    give(campaign, "paint", { hexes: [far], terrain: MARKER });
    const here = hexLabel(state, party.at);
    const clocks = [{ name: MARKER, outcome: MARKER, segments: 1, pace: "time", days: 1 }];
    const told = { aloud: MARKER, secret: MARKER };
    const faction = `${MARKER} faction`;
    give(campaign, "add-faction", {
      name: faction,
      about: MARKER,
      aim: MARKER,
      secret: MARKER,
      seat: underfoot[1],
      clocks,
    });
    give(campaign, "add-person", {
      name: `${MARKER} person`,
      role: MARKER,
      about: MARKER,
      wants: MARKER,
      secret: MARKER,
      hex: here,
      faction,
    });
    give(campaign, "add-band", { name: `${MARKER} band`, ...told, faction, stops: [here] });
    for (const day of [2, 900]) give(campaign, "schedule", { title: MARKER, ...told, day, hex: far });
    // What is shared keeps its secret parts, and a link shows only its own words.
    const link = `[[${MARKER} person|a stranger]]`;
    give(campaign, "add-faction", {
      name: "Tollmen",
      about: link,
      aim: MARKER,
      secret: MARKER,
      rival: faction,
      clocks,
      shared: true,
    });
    give(campaign, "add-person", {
      name: "Ferrier",
      role: link,
      about: link,
      wants: MARKER,
      secret: MARKER,
      faction,
      shared: true,
    });
    for (const day of [2, 900]) give(campaign, "schedule", { title: link, ...told, day, shared: true });
    give(campaign, "add-rumour", { text: link, secret: MARKER, truth: "false", hex: far });
    give(campaign, "hear-rumour", { about: MARKER });
    give(campaign, "note", { text: link, shared: true });
    give(campaign, "pin", { text: link });
    give(campaign, "show-players", { title: link, text: link, journal: true });
    give(campaign, "roll-table", { table: MARKER });
    give(campaign, "note", { text: MARKER });
    give(campaign, "edit-character", { character: "1", reason: MARKER });
    give(campaign, "correct-world", { reason: MARKER });
    for (let turn = 0; turn < 8; turn++)
      await gm("act", { act: "do", call: { name: "turn", overrule: MARKER } });
    await gm("act", {
      act: "do",
      call: { name: "add-rumour", input: { text: MARKER, hex: far, toldAt: here } },
    });
    await gm("act", { act: "propose", call: { name: "note", input: { text: MARKER, shared: true } } });

    await screen.settled();
    expect(screen.frames.length).toBeGreaterThan(4);
    expect(JSON.stringify((await server.openPage()).view.loaded.screen)).toContain(MARKER);
    await expect.poll(() => page.view).toEqual(screen.latest());
    const received = [await everythingSent(server), ...screen.frames, ...page.messages].join("\n");
    expect(received.match(new RegExp(`.{0,80}${MARKER}`, "i"))?.[0]).toBeUndefined();
    expect(received).not.toContain('"tone":"secret"');
    expect(playerScreen(campaign).lore.people).toContainEqual({
      name: "Ferrier",
      role: "a stranger",
      about: "a stranger",
    });
  });

  test("a lost party and its twin that is not lost, on uniform terrain, send players the same thing", () => {
    let compared = 0;
    for (const seed of ["a", "b", "c", "d", "e", "f", "g", "h"]) {
      const [twin, lost] = [onThePlain(seed), onThePlain(seed)];
      give(twin, "correct-group", { at: "1006", reason: "Placed" });
      give(lost, "correct-group", { at: "1407", believed: "1006", reason: "Placed" });
      const astray = () => !sameHex(lost.game.state.groups[1].at, lost.game.state.groups[1].believed);
      // The rules may give them their bearings, and from then on they are meant to know.
      for (let turn = 0; turn < 4 && astray(); turn++) {
        expect(sent(lost)).toBe(sent(twin));
        if (turn > 0) compared++;
        for (const each of [twin, lost]) give(each, "turn", { destination: "3006" });
      }
    }
    expect(compared).toBeGreaterThan(0);
  });

  test("a group that is held back changes nothing on the screen but the time", () => {
    const [idle, busy] = [onThePlain("scouts"), onThePlain("scouts")];
    for (const each of [idle, busy]) give(each, "split", { members: ["1"], name: "Scouts", heldBack: true });
    give(busy, "orders", { group: "Scouts", destination: "2006" });
    for (const each of [idle, busy]) certain(advance(each, 2, { regardless: true }));
    expect(busy.game.state.groups[2].at).not.toEqual(idle.game.state.groups[2].at);
    expect(sent(busy)).toBe(sent(idle));

    for (const { name, input } of listCommands(ruleset).filter(({ input }) => input.properties?.character)) {
      const character = {
        character: "1",
        ...(input.properties.activity?.type === "string" && { activity: "Sings" }),
      };
      expect(busy.do({ name, input: character }).told ?? [], name).toEqual([]);
      if (!busy.game.state.characters[1]) busy.undo();
    }
  });
});
