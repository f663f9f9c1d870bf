import fc from "fast-check";
import { marked } from "marked";
import Papa from "papaparse";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { keysOf } from "../base/fields";
import { centreOf } from "../base/hex/layout";
import { certain, isRefusal } from "../base/result";
import { audit } from "../campaign/engine/audit";
import { inOrder } from "../campaign/engine/scripts";
import { advance } from "../campaign/engine/standing-orders";
import { playerView } from "../campaign/views/player-view";
import { atlasOf } from "../formats/imported-atlas";
import { generateRegion } from "../kit/stocking/generate";
import { read } from "../testing/files";
import { strollCampaign } from "../testing/stroll";
import { findPlace, groundAt, siteAt } from "../world/map/atlas";
import { usualLayout } from "../world/map/sketch";
import { withCampaignBytes } from "./campaign-files/campaign-file";
import { createCampaign, RULE_SETS } from "./campaign-files/campaigns";
import { EXPORTS } from "./exporting/export-kinds";
import { exportCampaign } from "./exporting/exports";
import { revealedPicture } from "./exporting/map-picture";
import { planMap } from "./importing/import-map";
import { newTarget } from "./importing/import-target";
import { importInto } from "./importing/imports";

const bring = async (campaign, content, choices, file) =>
  certain(importInto(campaign, await read(content, file), choices));
const written = async (...order) => certain(await exportCampaign(...order));
const give = (campaign, name, input, dice) => certain(campaign.do({ name, input }, dice && inOrder(dice)));
const site = ({ game: { state } }, label) => siteAt(state, findPlace(state, label));
const example = (ruleset) => certain(createCampaign(null, { ruleset, example: true, seed: "world" }));
const flatPicture = (width, height, background) =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();

describe("imports", () => {
  test.each([
    ["a map", '0101 forest "Mill"\n0102 marsh'],
    ["a key", "Hex,Terrain,Name\n0305,Marsh,Mill\n4101,Marsh,"],
    ["tables", "1 Ash\n2 Salt"],
  ])("%s shows players no site, and is one undo step", async (_what, text) => {
    const campaign = strollCampaign();
    const before = campaign.game.state;
    await bring(campaign, text);
    expect(campaign.game.state).not.toEqual(before);
    expect(JSON.stringify(playerView(campaign.game.state))).not.toMatch(/Mill|Ash|bog/);
    campaign.undo();
    expect([campaign.game.state, audit(campaign.store)]).toEqual([before, []]);
  });

  test("importing a key again updates it, and keeps what happened in play", async () => {
    const campaign = strollCampaign();
    await bring(
      campaign,
      "Hex,Terrain,Name,Notes\n0205,Marsh,Mill,Rats\n0906,Marsh,Ford,Deep",
      {},
      "key.csv",
    );
    give(campaign, "search", {});
    give(campaign, "key-site", { hex: "0205", site: { hidden: false, seen: "Sails" } });
    give(campaign, "draw-way", { hexes: ["0205", "0206"] });
    const { groups, knowledge } = campaign.game.state;

    await bring(campaign, "Hex,Terrain,Name,Notes\n0205,Marsh,Mill,Bats", {}, "key.csv");
    const { state } = campaign.game;
    expect(site(campaign, "0205")).toMatchObject({
      name: "Mill",
      secret: "Bats",
      seen: "Sails",
      hidden: false,
    });
    expect(groundAt(state, findPlace(state, "0205"))).toMatchObject({ terrain: "bog", road: 0b001000 });
    expect([site(campaign, "0906").name, state.groups, state.knowledge]).toEqual(["Ford", groups, knowledge]);
  });

  test("a key's new name for a site in plain view starts hidden", async () => {
    const campaign = strollCampaign();
    give(campaign, "key-site", { hex: "0305", site: { name: "Barn" } });
    await bring(campaign, "Hex,Name\n0305,Cult lair", { take: "all" });
    give(campaign, "turn", {}, [9]);
    expect(JSON.stringify(playerView(campaign.game.state))).not.toContain("Cult");
  });

  test.each(RULE_SETS.map(({ id }) => id))(
    "in %s, a table attached to the terrain comes up in play",
    async (ruleset) => {
      const campaign = example(ruleset);
      const attach = {
        terrains: Object.keys(campaign.game.rules.terrains),
        regions: [],
        when: "entering",
        chance: 6,
      };
      await bring(campaign, "Omens\n1 A crow\n2 A crow too", { attach });
      certain(advance(campaign, 3));
      expect(JSON.stringify(campaign.store.entries({ kinds: ["play"] }))).toContain("A crow");
      expect(await written(campaign, "journal", { player: true })).not.toContain("crow");
    },
  );
});

describe("a map picture", () => {
  /** A campaign on a picture whose columns of hexes go from black in the west to red in the east. */
  async function pictured() {
    const campaign = strollCampaign();
    const pixels = Buffer.alloc(810 * 250 * 3).map((_, at) =>
      at % 3 === 0 ? Math.min(((at / 3) % 810) * 2, 255) : 0,
    );
    await bring(
      campaign,
      await sharp(pixels, { raw: { width: 810, height: 250, channels: 3 } })
        .png()
        .toBuffer(),
      {
        alignment: { x: 10, y: 10, across: 20, down: 20 },
      },
    );
    return campaign;
  }
  async function sampler(campaign) {
    const { box, bytes } = await revealedPicture(campaign, "png");
    const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
    return (label) => {
      const { x, y } = centreOf("flat", findPlace(campaign.game.state, label));
      const at =
        Math.floor(((y - box.y) / box.height) * info.height) * info.width +
        Math.floor(((x - box.x) / box.width) * info.width);
      return [...data.subarray(at * 4, at * 4 + 4)];
    };
  }

  test("players get none of it until it is shared, and then no pixel of a hex that they do not know", async () => {
    const campaign = await pictured();
    expect(await revealedPicture(campaign, "png")).toBeUndefined();
    give(campaign, "map-picture", { alignment: { shared: true } });
    give(campaign, "reveal", { hexes: ["0605"] });
    const pixel = await sampler(campaign);
    expect([pixel("0505"), pixel("0405")]).toEqual([
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ]);
    // The sixth column's centre is 110 pixels along, where the red is 220.
    expect(pixel("0605")[0]).toBeCloseTo(220, -1.3);
  });

  test("a lost group gets the hexes that it truly saw where its map was blank, and keeps the rest", async () => {
    const campaign = await pictured();
    give(campaign, "map-picture", { alignment: { shared: true } });
    give(campaign, "turn", {}, [1]);
    const { at, believed } = campaign.game.state.groups[1];
    expect(believed.q - at.q).toBe(1);
    const pixel = await sampler(campaign);
    // The third column's red is 100. They had that one already, and take what they now see of it for the fourth.
    expect(pixel("0305")[0]).toBeCloseTo(100, -1.3);
    expect(pixel("0405")[0]).toBeCloseTo(100, -1.3);
  });

  test("it is stored once, outside the log, and travels with the campaign", async () => {
    const campaign = example("ashfall");
    const picture = await flatPicture(60, 40, "#336699");
    await bring(campaign, picture);
    const { id } = campaign.game.state.map.picture;
    await bring(campaign, picture, { alignment: { x: 3 } });
    expect(campaign.game.state.map.picture).toMatchObject({ id, x: 3 });
    const copied = withCampaignBytes(await written(campaign, "campaign"), ({ store }) => store.picture(id));
    expect(await sharp(copied).metadata()).toMatchObject({ width: 60, height: 40 });
  });
});

describe("exports", () => {
  const text = fc
    .array(
      fc.constantFrom("Mill", "=1+1", "'", "+", "-", "@", ",", ";", '"', "é", "<b>", "a\nb", "0102", "|"),
      { minLength: 1, maxLength: 6 },
    )
    .map((words) => `${words.join("")}.`);
  const worlds = fc
    .record({
      seed: fc.string(),
      orientation: fc.constantFrom("flat", "pointy"),
      shifted: fc.constantFrom("odd", "even"),
      name: text.map((name) => name.replace(/\s+/g, " ")),
      secret: text,
      seen: text,
      region: text,
    })
    .map(({ seed, orientation, shifted, region, ...details }) => {
      const rules = RULE_SETS[0].schemas.rules.parse({});
      const { terrains } = rules;
      const layout = { ...usualLayout(14, 12), orientation, shifted };
      const land = generateRegion({ ruleset: RULE_SETS[0], rules }, { layout, milesPerHex: 3, seed });
      const map = { map: land.map, ground: land.ground, sites: land.sites };
      const campaign = certain(createCampaign(null, { ruleset: RULE_SETS[0].id, map, seed }));
      give(campaign, "key-site", { hex: "0102", site: details });
      give(campaign, "paint-region", { hexes: ["0102", "0203"], region });
      return { campaign, terrains, orientation, shifted, ...campaign.game.state };
    });
  const ground = (atlas, drop) =>
    JSON.parse(
      JSON.stringify(
        atlas.map &&
          [...Array(168).keys()].map((at) => ({
            ...groundAt(atlas, findPlace(atlas, `${(at % 14) + 1},${Math.floor(at / 14) + 1}`)),
            ...drop,
          })),
      ),
    );

  test("the key comes back equal, and no cell of it would run as a formula", async () => {
    await fc.assert(
      fc.asyncProperty(worlds, async (world) => {
        const csv = await written(world.campaign, "csv");
        expect(
          Papa.parse(csv)
            .data.flat()
            .filter((cell) => /^[=+\-@]/.test(cell)),
        ).toEqual([]);
        const back = certain(planMap(await read(csv, "key.csv"), newTarget(RULE_SETS[0]), world)).atlas;
        const ways = { road: 0, trail: 0, river: 0 };
        expect([back.sites, ground(back, ways)]).toEqual([world.sites, ground(world, ways)]);
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  test.each(["text-mapper", "obsidian"])(
    "%s comes back with the same terrain, roads, rivers and sites",
    async (kind) => {
      await fc.assert(
        fc.asyncProperty(worlds, async (world) => {
          const back = certain(atlasOf(await read(await written(world.campaign, kind)), world.terrains, 3));
          expect([back.map, ground(back, { region: "" }), Object.keys(back.sites).sort()]).toEqual([
            world.map,
            ground(world, { region: "" }),
            Object.keys(world.sites).sort(),
          ]);
        }),
        { seed: 2, numRuns: 8 },
      );
    },
  );

  test("the whole campaign comes back equal, with its journal and what can be redone", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...RULE_SETS.map(({ id }) => id)),
        fc.integer({ min: 1, max: 2 }),
        async (ruleset, days) => {
          const campaign = example(ruleset);
          advance(campaign, days);
          campaign.undo();
          const whole = ({ game, store }) => [game.state, store.entries(), store.redoable()];
          expect(withCampaignBytes(await written(campaign, "campaign"), whole)).toEqual(whole(campaign));
        },
      ),
      { seed: 3, numRuns: 4 },
    );
  });

  test("no players' export changes with a secret, and users' text stays text in the GM's", async () => {
    const campaign = example("ashfall");
    const everything = async () => {
      const files = [];
      for (const kind of keysOf(EXPORTS)) files.push(await exportCampaign(campaign, kind, { player: true }));
      return files.map((file) => (isRefusal(file) ? "refused" : Buffer.from(file).toString("latin1")));
    };
    const before = await everything();
    const markup = "<script>x</script> ![a](b)";
    const [unknown, home] = ["0101", playerView(campaign.game.state).groups[0].label];
    give(campaign, "key-site", { hex: unknown, site: { name: markup, seen: markup } });
    give(campaign, "key-site", { hex: home, site: { secret: markup } });
    give(campaign, "paint-region", { hexes: [home], region: markup });
    give(campaign, "paint", { hexes: [unknown], terrain: "voidscar" });
    give(campaign, "note", { text: markup });
    await bring(campaign, await flatPicture(60, 40, "#336699"));
    expect(await everything()).toEqual(before);
    expect(before.filter((file) => file === "refused")).toHaveLength(2);

    const pages = [
      await written(campaign, "svg"),
      await written(campaign, "print"),
      marked.parse(await written(campaign, "journal")),
    ];
    for (const page of pages) expect([/script/.test(page), /<script|<img/.test(page)]).toEqual([true, false]);
  });
});

test("the GM's print pack holds each sheet and the Steps ahead, and the players' holds neither", async () => {
  const campaign = example("cursebearer");
  const packs = [await written(campaign, "print"), await written(campaign, "print", { player: true })];
  for (const words of ["Awareness 3", "Gear (Furs", "The Skirl rapids (Difficulty"])
    expect(packs.map((pack) => pack.includes(words))).toEqual([true, false]);
});

test("the GM's print pack holds a ruin's rooms, and the players' does not", async () => {
  const campaign = example("ashfall");
  const rooms = Object.values(campaign.game.state.features).flatMap(({ ruin }) => ruin?.sections ?? []);
  const { name } = rooms.find((room) => /^[\w ]+$/.test(room.name ?? ""));
  const packs = [await written(campaign, "print"), await written(campaign, "print", { player: true })];
  expect(packs.map((pack) => pack.includes(`. ${name}: </b>`))).toEqual([true, false]);
  expect(packs[0]).toMatch(/<h3>Region: [^<]+<\/h3><p>[^<]*\d{4}–\d{4}/);
});
