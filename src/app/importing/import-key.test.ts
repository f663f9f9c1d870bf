import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { distance, hexKey } from "../../base/hex/hex";
import { certain } from "../../base/result";
import { inOrder } from "../../campaign/engine/scripts";
import { playerView } from "../../campaign/views/player-view";
import { read } from "../../testing/files";
import { strollCampaign } from "../../testing/stroll";
import { findPlace, groundAt, hexLabel, siteAt } from "../../world/map/atlas";
import { createCampaign, loadCampaign, RULE_SETS } from "../campaign-files/campaigns";
import { exportCampaign } from "../exporting/exports";
import { dryRun } from "./dry-run";
import { importMap, openingOf, planMap } from "./import-map";
import { newTarget, targetOf } from "./import-target";
import { importInto } from "./imports";

/** A blank map, with the party at 0202, where it sees the hexes round it. */
const blank = (ruleset = "ashfall") =>
  certain(createCampaign(null, { ruleset, map: "blank", columns: 8, rows: 8, start: "0202", seed: "key" }));
const give = (campaign, name, input) => certain(campaign.do({ name, input }));
const at = ({ game: { state } }, label) => findPlace(state, label);
const site = (campaign, label) => siteAt(campaign.game.state, at(campaign, label));
const ground = (campaign, label) => groundAt(campaign.game.state, at(campaign, label));
const players = (campaign) => JSON.stringify(playerView(campaign.game.state));

/** Imports a file, and gives what its preview said. */
async function bring(campaign, text, choices = {}, file = "key.csv") {
  const source = await read(text, file);
  const plan = certain(planMap(source, targetOf(campaign), choices));
  certain(importMap(campaign, source, plan));
  return { ...plan, ...plan.key, ids: plan.key?.conflicts.map(({ id }) => id) };
}

const KEY = `Hex,Terrain,Name,Seen from afar,Notes,Hidden
0203,Mountains,Mill,Sails,Rats,no
0404,Mountains,Ford,,Eels,yes
0505,Mountains,Cairn,,Bones,yes
0606,Mountains,Tower,,Owls,yes
0707,Mountains,,,,`;

function editInPlay(campaign) {
  give(campaign, "key-site", { hex: "0203", site: { secret: "Rats\nThe miller is dead" } });
  give(campaign, "key-site", { hex: "0404", site: { name: "Bloody Ford" } });
  give(campaign, "key-site", { hex: "0505", site: { hidden: false } });
  give(campaign, "remove-site", { hex: "0606" });
  give(campaign, "paint", { hexes: ["0707"], terrain: ground(campaign, "0101").terrain });
}

test("a key fills the gaps in a map that it names, and no others", async () => {
  const campaign = blank();
  await bring(campaign, "0101 forest\n0202 forest\n0404 forest\n", { start: "0202" }, "map.txt");
  expect(at(campaign, "0303")).toEqual({ refused: "Hex 0303 is not on the map." });
  const { warnings } = await bring(campaign, "Hex,Terrain,Name\n0303,Mountains,Mill\n0404,,Ford");
  expect(JSON.stringify(warnings)).toContain("The map gains 1 hex that it had left empty.");
  expect([site(campaign, "0303").name, ground(campaign, "0303").terrain]).toEqual(["Mill", "mountains"]);
  expect(at(campaign, "0304")).toEqual({ refused: "Hex 0304 is not on the map." });
});

describe("a key imported again", () => {
  test.each(RULE_SETS.map(({ id }) => id))("in %s changes only the row that is new", async (ruleset) => {
    const campaign = blank(ruleset);
    await bring(campaign, KEY);
    editInPlay(campaign);
    const before = campaign.game.state;
    const { changes, conflicts } = await bring(campaign, `${KEY}\n0808,,Kiln,,Ash,`);
    const { [hexKey(at(campaign, "0808"))]: kiln, ...sites } = campaign.game.state.sites;
    expect([changes, conflicts, kiln.secret]).toEqual([["Kiln (0808): new site."], [], "Ash"]);
    expect([sites, campaign.game.state.ground]).toEqual([before.sites, before.ground]);
  });

  test("is known under another name, when pasted, and in a campaign that began from it", async () => {
    const ruleset = RULE_SETS[0];
    const plan = certain(planMap(await read(KEY, "key.csv"), newTarget(ruleset)));
    const campaign = certain(createCampaign(null, { ruleset: ruleset.id, ...openingOf(plan) }));
    for (const [file, word] of [
      ["key (1).csv", "Bats"],
      ["draft two.csv", "Cats"],
      ["", "Gnats"],
    ]) {
      const { conflicts } = await bring(campaign, KEY.replace("Rats", word), {}, file);
      expect([conflicts, site(campaign, "0203").secret]).toEqual([[], word]);
    }
    expect(Object.keys(campaign.game.state.keys)).toEqual(["draft two.csv"]);
  });

  test("merges by the field, lists true conflicts, and keeps the campaign's unless told", async () => {
    const campaign = blank();
    await bring(campaign, KEY);
    editInPlay(campaign);
    const next = KEY.replace("Rats", "Bats").replace("Eels", "Pike").replace("Owls", "Crows");
    const { conflicts } = await bring(campaign, next);
    expect(conflicts).toEqual([
      {
        id: "0203 secret",
        title: "Mill (0203) › GM's notes",
        campaign: "Rats\nThe miller is dead",
        file: "Bats",
      },
      { id: "0606 site", title: "0606 › Site", campaign: "No site", file: "Tower\nCrows" },
    ]);
    expect([site(campaign, "0404"), site(campaign, "0606")]).toMatchObject([
      { name: "Bloody Ford", secret: "Pike" },
      undefined,
    ]);

    // A conflict stays open until the GM has looked it over.
    expect((await bring(campaign, next, { take: ["0606 site"], settled: true })).ids).toEqual([
      "0203 secret",
      "0606 site",
    ]);
    expect([site(campaign, "0203").secret, site(campaign, "0606").secret]).toEqual([
      "Rats\nThe miller is dead",
      "Crows",
    ]);
    expect((await bring(campaign, next)).ids).toEqual([]);
  });

  test.each([
    ["an emptied cell", ["Sails", ""], "Sails"],
    ["a reworded cell", ["Sails", "Smoke"], "Sails"],
    ["Hidden turned on", ["Rats,no", "Rats,yes"], "Mill"],
    ["Hidden emptied", ["Rats,no", "Rats,"], "Mill"],
    ["an emptied row", ["Mill,Sails,Rats,no", ",,,"], "Mill"],
  ])("takes %s off the players' map", async (_what, change, spoiler) => {
    const campaign = blank();
    await bring(campaign, KEY);
    give(campaign, "reveal", { hexes: ["0203"] });
    expect(players(campaign)).toContain(spoiler);
    expect((await bring(campaign, KEY.replace(...change))).conflicts).toEqual([]);
    expect(players(campaign)).not.toContain(spoiler);
    expect(
      JSON.stringify(site(campaign, "0203")?.hidden === false ? site(campaign, "0203") : {}),
    ).not.toContain(spoiler);
  });

  test("shows a site that is no longer hidden only in a hex that players know, and no new name", async () => {
    const campaign = blank();
    const key = "Hex,Name,Seen from afar,Hidden\n0203,Mill,,yes\n0707,Tower,,yes\n0201,Barn,Hay,";
    await bring(campaign, key, { inView: true });
    give(campaign, "reveal", { hexes: ["0201"] });
    await bring(campaign, key.replaceAll("yes", "no").replace("Barn,Hay", "Cult lair,Altars"));
    expect(
      players(campaign)
        .match(/Mill|Tower|Barn|Cult|Altars/g)
        .sort(),
    ).toEqual(["Barn", "Mill"]);
  });

  test("asks before a site goes with its row, and keeps what a lost column gave", async () => {
    const campaign = blank();
    await bring(campaign, KEY);
    const { sites } = campaign.game.state;
    const part = "Hex,Name\n0203,Mill\n0404,Ford\n0505,Cairn";
    const { ids, warnings } = await bring(campaign, part);
    expect([ids, campaign.game.state.sites]).toEqual([["0606 site"], sites]);
    expect(warnings.join()).toMatch(/no longer has .*"notes"/);
    await bring(campaign, part, { take: "all" });
    expect(site(campaign, "0606")).toBeUndefined();
  });

  test("keeps the GM's choice of columns, and takes back a column that is given to the GM", async () => {
    const campaign = blank();
    await bring(campaign, "Hex,Name,Tale\n0404,Ford,Eels", { columns: { Tale: "found" } });
    await bring(campaign, "Hex,Tale,Name\n0404,Pike,Ford");
    expect(site(campaign, "0404")).toMatchObject({ found: "Pike", secret: "" });
    await bring(campaign, "Hex,Tale,Name\n0404,Pike,Ford", { columns: { Tale: "notes" } });
    expect(site(campaign, "0404")).toMatchObject({ found: "", secret: "Tale: Pike" });
  });

  test("does not redraw a road that was rubbed out, and rubs out one that the key has lost", async () => {
    const campaign = blank();
    const key = "Hex\tTerrain\n0404\tMountains, road\n0405\tMountains, road\n0406\tMountains, road";
    const roads = () => ["0404", "0405", "0406"].map((label) => ground(campaign, label).road !== 0);
    await bring(campaign, key);
    expect(roads()).toEqual([true, true, true]);
    give(campaign, "draw-way", { hexes: ["0404", "0405"], erase: true });
    const erased = roads();
    await bring(campaign, key);
    expect([erased[0], roads()]).toEqual([false, erased]);
    await bring(campaign, key.replace("0406\tMountains, road", "0406\tMountains"));
    expect(roads()).toEqual([false, false, false]);
  });

  test("as prose, a line that is taken out is an emptied cell", async () => {
    const campaign = blank();
    await bring(campaign, "## 0404 Ford\nSeen from afar: A troll\nEels.", {}, "key.md");
    await bring(campaign, "## 0404 Ford\nEels.", {}, "key.md");
    expect(site(campaign, "0404")).toMatchObject({ seen: "", secret: "Eels." });
  });
});

describe("a key that the map does not remember", () => {
  test("a second file fills blanks, and neither empties nor overwrites what the first gave", async () => {
    const campaign = blank();
    await bring(campaign, KEY);
    const other =
      "Hex,Name,Notes,Found by exploring\n0203,Mill,,Flour\n0404,Ford,Toll,\n0505,Shrine,Relics,Gold";
    const { ids, versionOf } = await bring(campaign, other, {}, "treasure.csv");
    expect([versionOf, ids]).toEqual([undefined, ["0404 secret", "0505 site"]]);
    expect(["0203", "0404", "0505"].map((label) => site(campaign, label))).toMatchObject([
      { secret: "Rats", found: "Flour" },
      { secret: "Eels" },
      { name: "Cairn", found: "" },
    ]);
    expect((await bring(campaign, KEY.replace("Rats", "Bats"))).changes).toEqual([
      "Mill (0203): GM's notes reworded.",
    ]);
  });

  test("every edit made in play is a conflict, even one that left a blank", async () => {
    const campaign = blank();
    await bring(campaign, KEY);
    editInPlay(campaign);
    const { sites, ground } = campaign.game.state;
    const { ids } = await bring(campaign, KEY.replace("Sails", ""), { versionOf: "" });
    expect(ids).toEqual([
      "0203 seen",
      "0203 secret",
      "0404 site",
      "0505 hidden",
      "0606 site",
      "0707 terrain",
    ]);
    expect(campaign.game.state).toMatchObject({ sites, ground });
  });

  test("a campaign of format 1 keeps its sites against a key, and remembers the key from then on", async () => {
    const folder = mkdtempSync(join(tmpdir(), "wayworn-"));
    const path = join(folder, "old.wayworn");
    writeFileSync(
      path,
      gunzipSync(readFileSync(new URL("../../testing/saved/format-1-ashfall.gz", import.meta.url))),
    );
    const campaign = certain(loadCampaign(path));
    const { name, hex, secret } = Object.values(campaign.game.state.sites).find((each) => each.secret);
    const label = hexLabel(campaign.game.state, hex);
    const key = `Hex,Name,Notes\n${label},${name},Rats`;
    expect([(await bring(campaign, key)).ids, site(campaign, label).secret]).toEqual([
      [`${label} secret`],
      secret,
    ]);
    await bring(campaign, key, { take: "all" });
    expect([(await bring(campaign, key.replace("Rats", "Bats"))).ids, site(campaign, label).secret]).toEqual([
      [],
      "Bats",
    ]);
    campaign.store.close();
    rmSync(folder, { recursive: true });
  });
});

describe("an exported key", () => {
  const exported = async (campaign, options) => certain(await exportCampaign(campaign, "csv", options));

  test("takes the GM's edits in it with no conflict, and disputes only what play has changed since", async () => {
    const campaign = blank();
    await bring(campaign, KEY);
    const sheet = await exported(campaign);
    give(campaign, "key-site", { hex: "0404", site: { secret: "Toll" } });
    const edited = sheet
      .replace("Rats", "Bats")
      .replace("Sails", "")
      .replace('"Cairn","","","Bones"', '"","","",""');
    expect((await bring(campaign, edited, { settled: true }, "export.csv")).ids).toEqual(["0404 secret"]);
    expect(["0203", "0404", "0505"].map((label) => site(campaign, label))).toMatchObject([
      { secret: "Bats", seen: "" },
      { secret: "Toll" },
      undefined,
    ]);
    expect((await bring(campaign, edited.replace("Bats", "Cats"), {}, "export.csv")).ids).toEqual([]);
    expect(site(campaign, "0203").secret).toBe("Cats");
  });

  test("comes back unchanged from a spreadsheet, which makes a number of whatever it can", async () => {
    const campaign = blank();
    give(campaign, "number-map", { numbering: "dotted", firstColumn: 0, firstRow: 0 });
    give(campaign, "key-site", {
      hex: "03.00",
      site: { name: "007", seen: "1.50", found: "1e3", secret: "TRUE" },
    });
    const cells = Papa.parse((await exported(campaign)).trim(), { dynamicTyping: true }).data;
    const { changes, conflicts, warnings } = await bring(campaign, Papa.unparse(cells));
    expect([changes, conflicts, warnings]).toEqual([[], [], []]);
  });

  test("for players who see no numbers is a list of the sites that they know", async () => {
    const campaign = blank();
    await bring(campaign, KEY);
    give(campaign, "reveal", { hexes: ["0203"] });
    give(campaign, "player-screen", { numbers: false });
    expect(Papa.parse((await exported(campaign, { player: true })).trim()).data).toEqual([
      ["Terrain", "Name", "Seen from afar"],
      [expect.stringMatching(/mountains/i), "Mill", "Sails"],
    ]);
  });
});

describe("a key's columns", () => {
  test("fill rule features, by their headings or as the GM says, and are merged like any other", async () => {
    const campaign = blank();
    const key = "Hex,Radiation,Well,Shelter\n0404,Severe,x,A dry cave\n0505,,maybe,";
    const features = (label) => campaign.game.state.features[hexKey(at(campaign, label))];
    const { warnings } = await bring(campaign, key, { columns: { Well: "feature:water" } });
    expect([features("0404"), features("0505")]).toMatchObject([
      { radiation: "severe", water: true },
      undefined,
    ]);
    expect([site(campaign, "0404").secret, warnings.join()]).toEqual([
      "Shelter: A dry cave",
      expect.stringMatching(/"Well".* 3 \("maybe"\)/),
    ]);
    give(campaign, "key-features", { hexes: ["0404"], features: { clinic: true } });
    await bring(campaign, key.replace("Severe", ""));
    expect([features("0404").radiation, features("0404")]).toMatchObject([
      undefined,
      { water: true, clinic: true },
    ]);
    expect(
      planMap(await read(key), targetOf(campaign), { columns: { Well: "feature:mana" } }).refused,
    ).toMatch(/no feature:mana.*feature:water/);
  });

  test("give a new campaign its features, and rumours that players have not heard", async () => {
    const plan = planMap(
      await read("Hex,Name,Paved road,Rumours\n0101,Inn,yes,The well is sweet"),
      newTarget(RULE_SETS.find(({ id }) => id === "polemic")),
    );
    const campaign = certain(createCampaign(null, { ruleset: "polemic", ...openingOf(plan) }));
    give(campaign, "reveal", { hexes: ["0101"], as: "explored" });
    expect([Object.values(campaign.game.state.features), site(campaign, "0101").rumours]).toMatchObject([
      [{ paved: true }],
      "The well is sweet",
    ]);
    expect(players(campaign)).not.toContain("sweet");
  });

  test("spell a region one way, and keep a long note whole", async () => {
    const campaign = blank();
    const note = "Rats. ".repeat(5000).trim();
    await bring(campaign, `Hex,Region,Notes\n0101,Fens,${note}\n0102,fens,`);
    expect([ground(campaign, "0102").region, site(campaign, "0101").secret]).toEqual(["Fens", note]);
  });
});

test("a far hex is left out unless it is on the campaign's map, or the GM keeps it", async () => {
  const campaign = certain(createCampaign(null, { ruleset: "ashfall", map: "blank", columns: 60, rows: 4 }));
  const key = "Hex,Name\n0101,Mill\n0102,Ford\n0103,Kiln\n5901,Cape\n9999,Spare";
  const { warnings } = await bring(campaign, key);
  expect([site(campaign, "5901").name, warnings]).toEqual([
    "Cape",
    ['Left out 1 row far from the rest of the map: 6 ("9999").'],
  ]);
  await bring(campaign, key, { strays: true });
  expect(site(campaign, "9999").name).toBe("Spare");
});

test("lettered columns with even and odd rows in turn make A02 and B03 neighbours", async () => {
  const campaign = blank();
  await bring(campaign, "Hex,Name\nA02,Mill\nA04,Ford\nB01,Kiln\nB03,Cape\nC02,Well", { replace: true });
  expect([
    distance(at(campaign, "Mill"), at(campaign, "Cape")),
    distance(at(campaign, "Mill"), at(campaign, "Ford")),
  ]).toEqual([1, 1]);
  expect((await bring(campaign, "Hex,Name\nA03,Slip\nC04,Cove", {}, "more.csv")).warnings).toEqual([
    'Left out 1 row with a number that the map skips: 2 ("A03").',
  ]);
});

test("a new map says what it will destroy", async () => {
  const campaign = blank();
  await bring(campaign, "Hex,Name,Region,Water\n0404,Ford,Fens,yes");
  const { losses } = planMap(await read("0101 forest\n0102 hill"), targetOf(campaign));
  expect(losses.join("|")).toMatch(
    /terrain\|1 site: Ford \(0404\).*features of 1 hex: 0404\|1 region: Fens\|what the players have mapped/,
  );
});

test("a dry run is refused as the import would be, and otherwise changes nothing", async () => {
  const campaign = blank();
  const [map, { state }] = [await read("0101 forest\n0102 hill"), campaign.game];
  expect(importInto(dryRun(campaign), map, { start: "0909" }).refused).toBe("Hex 0909 is not on the map.");
  certain(importInto(dryRun(campaign), map));
  expect([campaign.game.state, campaign.store.entries().length]).toEqual([state, 1]);
});

test("a spoiler leaves a lost group's map, wherever they drew it, and does not return with their bearings", async () => {
  const campaign = strollCampaign();
  const rows = [1, 2, 3, 4].flatMap((x) => [3, 4, 5, 6, 7].map((y) => `${x},${y},Mill ${x}${y},Sails,no`));
  const key = ["x,y,Name,Seen from afar,Hidden", ...rows].join("\n");
  await bring(campaign, key, { take: "all" });
  certain(campaign.do({ name: "turn", input: {} }, inOrder([1])));
  const group = () => campaign.game.state.groups[1];
  expect([group().misfiled.length > 0, players(campaign).includes("Sails")]).toEqual([true, true]);
  await bring(campaign, key.replaceAll("Sails", ""));
  expect(JSON.stringify([campaign.game.state.knowledge, group().misfiled])).not.toContain("Sails");
});
