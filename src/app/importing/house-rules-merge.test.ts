import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { certain } from "../../base/result";
import { evenTable } from "../../base/tables";
import { asStored } from "../../campaign/engine/records";
import { writeHouseRules } from "../../formats/house-rules";
import { isHouseRulesText } from "../../formats/house-rules-text";
import { writeTrip } from "../../formats/saved-trip";
import { removalsIn } from "../../kit/removals";
import { addTable, changeRule, exampleOf, NAMED_GAMES } from "../../testing/house-rules";
import { strollCampaign } from "../../testing/stroll";
import { RULE_SETS } from "../campaign-files/campaigns";
import { openTrip } from "../planning/planning";
import { importHouseRules, previewHouseRules } from "./house-rules";

const fileOf = (campaign) => Buffer.from(writeHouseRules(campaign.game));
const load = (...given) => certain(importHouseRules(...given));
const conflictsOf = (campaign, file) => certain(previewHouseRules(campaign, file)).conflicts;

describe.each(NAMED_GAMES)("$name", (ruleset) => {
  const usual = asStored(ruleset.schemas.rules.parse({}));
  const [firstPart, secondPart] = Object.keys(usual.subsystems);
  const [ground] = Object.keys(usual.terrains);
  const typed = (rules) => Buffer.from(`ruleset: ${ruleset.id}\nrules:\n  ${rules}\n`);
  const addTerrain = (campaign, id, name) =>
    changeRule(campaign, "terrains", (terrains) => {
      terrains[id] = { ...terrains[ground], name };
    });

  /** A campaign with an attached table, a terrain and a subsystem of its own. */
  function homebrewed() {
    const campaign = exampleOf(ruleset);
    addTable(campaign, "Loot", undefined, { attached: { terrains: [ground] } });
    addTerrain(campaign, "glass", "Glass");
    changeRule(campaign, "subsystems", (parts) => Object.assign(parts, { [secondPart]: false }));
    return campaign;
  }

  function expectBoth({ game: { rules } }) {
    expect(rules.tables).toMatchObject({
      ...usual.tables,
      "own-loot": { attached: { terrains: [ground] } },
      "own-crabs": { name: "Crabs" },
    });
    expect(Object.keys(rules.terrains)).toEqual([...Object.keys(usual.terrains), "glass", "salt-pan"]);
    expect(rules.subsystems).toEqual({ ...usual.subsystems, [firstPart]: false, [secondPart]: false });
  }

  test("another campaign's tables, terrains and switches join this one's, with no conflict", () => {
    const [ours, theirs] = [homebrewed(), exampleOf(ruleset)];
    addTable(theirs, "Crabs");
    addTerrain(theirs, "salt-pan", "Salt pan");
    changeRule(theirs, "subsystems", (parts) => Object.assign(parts, { [firstPart]: false }));
    const before = ours.game;
    const { changes, conflicts } = certain(previewHouseRules(ours, fileOf(theirs)));
    expect([ours.game === before, conflicts]).toEqual([true, []]);
    expect(changes.flatMap(({ lines }) => lines)).toEqual([
      expect.stringMatching(/: yes → no$/),
      "Salt pan: added",
      "Crabs: added",
    ]);
    load(ours, fileOf(theirs));
    expectBoth(ours);
  });

  test.each([
    ["as it was saved", (text) => text],
    ["without its heading", (text) => text.replace(/^#.*\n/, "")],
  ])("a file of format 1, %s, merges the same though it holds whole rules", (_, resaved) => {
    const saved = readFileSync(
      new URL(`../../testing/saved/format-1-${ruleset.id}.yaml.gz`, import.meta.url),
    );
    const campaign = homebrewed();
    expect(load(campaign, Buffer.from(resaved(String(gunzipSync(saved))))).kept).toEqual([]);
    expectBoth(campaign);
  });

  test("a typed file changes only what it names, and a default that it names is a conflict", () => {
    const campaign = homebrewed();
    load(campaign, typed(`subsystems: { ${firstPart}: false }\n  terrains: { water: { name: Sea } }`));
    const { subsystems, terrains } = campaign.game.rules;
    expect(subsystems).toMatchObject({ [firstPart]: false, [secondPart]: false });
    expect(terrains).toEqual({
      ...usual.terrains,
      water: { ...usual.terrains.water, name: "Sea" },
      glass: terrains.glass,
    });
    expect(conflictsOf(campaign, typed(`subsystems: { ${secondPart}: true }`))).toMatchObject([
      { id: `subsystems.${secondPart}`, campaign: "no", file: "yes" },
    ]);
  });

  test("in a conflict the campaign's version stays, unless the file's is taken", () => {
    const [ours, theirs] = [homebrewed(), exampleOf(ruleset)];
    addTable(theirs, "Loot", ["One", "A gold tooth"]);
    changeRule(ours, "terrains", ({ water }) => Object.assign(water, { name: "Lake" }));
    changeRule(theirs, "terrains", ({ water }) => Object.assign(water, { name: "Sea", colour: "#000080" }));
    expect(load(ours, fileOf(theirs)).kept).toMatchObject([
      {
        id: "terrains.water.name",
        title: expect.stringMatching(/ › Lake › Name$/),
        campaign: "Lake",
        file: "Sea",
      },
      { id: "tables.own-loot", campaign: "Row 2 › Result: Two", file: "Row 2 › Result: A gold tooth" },
    ]);
    expect(ours.game.rules.terrains.water).toMatchObject({ name: "Lake", colour: "#000080" });
    expect(ours.game.rules.tables["own-loot"].rows[1].text).toBe("Two");

    load(ours, fileOf(theirs), { take: ["tables.own-loot"] });
    expect(ours.game.rules.terrains.water.name).toBe("Lake");
    expect(ours.game.rules.tables["own-loot"]).toMatchObject({
      rows: [{ text: "One" }, { text: "A gold tooth" }],
      attached: { terrains: [ground] },
    });
  });

  test("a file that lacks a terrain in use takes it only when told to, and then asks what replaces it", () => {
    const [ours, theirs] = [exampleOf(ruleset), exampleOf(ruleset)];
    certain(ours.do({ name: "paint", input: { hexes: ["0101"], terrain: "water" } }));
    changeRule(theirs, "terrains", (terrains) => delete terrains.water, { "terrains.water": ground });
    addTable(theirs, "Crabs");
    expect(load(ours, fileOf(theirs)).kept).toMatchObject([
      { id: "terrains.water", campaign: expect.stringMatching(/^In use: \d+ hex/), file: "Removed" },
    ]);
    expect(ours.game.rules.terrains).toEqual(usual.terrains);
    expect(removalsIn(importHouseRules(ours, fileOf(theirs), { take: "all" }))).toMatchObject([
      { id: "water" },
    ]);
    load(ours, fileOf(theirs), { take: "all", instead: { "terrains.water": ground } });
    expect(ours.game.rules.terrains).toEqual(theirs.game.rules.terrains);
  });

  test("a campaign's own file changes nothing in it, whatever its texts hold", () => {
    const campaign = homebrewed();
    addTable(campaign, "Constructor", [
      "a,\u00a0b:\u00a0c",
      "```\n# ruleset: no\r\n\u0085\n\n",
      " - null",
      "1e3",
    ]);
    expect(previewHouseRules(campaign, fileOf(campaign))).toEqual({ changes: [], conflicts: [] });
    expect(isHouseRulesText(writeHouseRules(campaign.game))).toBe(true);
  });

  test("house rules of over 2 MB are read back, from their own file and from a trip's", () => {
    const [from, to] = [exampleOf(ruleset), exampleOf(ruleset)];
    addTable(from, "Tomes", Array(250).fill("é".repeat(9000)));
    const file = fileOf(from);
    expect(String(file).length).toBeGreaterThan(2 * 2 ** 20);
    load(to, file);
    expect(to.game.rules.tables).toEqual(from.game.rules.tables);
    const trip = writeTrip(from.game, { returning: false, maxDays: 30 });
    expect(certain(openTrip(trip)).game.rules.tables["own-tomes"].rows).toHaveLength(250);
  });
});

describe("Tables", () => {
  const typed = (rules) => Buffer.from(JSON.stringify({ ruleset: "stroll", rules }));

  test("an entry of the same name under another id is the same entry, and what names it follows", () => {
    const campaign = strollCampaign();
    const scree = { name: "Scree", colour: "#999999", glyph: "peaks" };
    changeRule(campaign, "terrains", (terrains) => Object.assign(terrains, { scree }));
    const rocks = { ...evenTable("Rocks", ["A slide"]), attached: { terrains: ["loose-rock"] } };
    load(campaign, typed({ terrains: { "loose-rock": scree }, tables: { rocks } }));
    expect(Object.keys(campaign.game.rules.terrains)).toEqual(["grass", "bog", "lake", "scree"]);
    expect(campaign.game.rules.tables.rocks.attached.terrains).toEqual(["scree"]);
  });

  const ashfall = RULE_SETS.find(({ id }) => id === "ashfall");

  test("changes to different rows of one of the game's tables are both kept", () => {
    const [ours, theirs] = [exampleOf(ashfall), exampleOf(ashfall)];
    changeRule(ours, "tables", ({ road }) => Object.assign(road.rows[0], { text: "Ours" }));
    changeRule(theirs, "tables", ({ road }) => Object.assign(road.rows[1], { text: "Theirs" }));
    expect(load(ours, fileOf(theirs)).kept).toEqual([]);
    expect(ours.game.rules.tables.road.rows.slice(0, 2).map(({ text }) => text)).toEqual(["Ours", "Theirs"]);
  });

  test("a table's dice are never put with the other side's rows", () => {
    const [ours, theirs] = [exampleOf(ashfall), exampleOf(ashfall)];
    changeRule(ours, "tables", ({ road }) => Object.assign(road.rows[0], { text: "Ours" }));
    changeRule(theirs, "tables", ({ road }) => Object.assign(road, evenTable(road.name, ["A", "B"])));
    const before = ours.game.rules.tables.road;
    addTable(theirs, "Crabs");
    expect(load(ours, fileOf(theirs)).kept).toMatchObject([{ id: "tables.road" }]);
    expect(ours.game.rules.tables.road).toEqual(before);
  });

  test("a conflict that there is not cannot be taken", () => {
    const refusal = importHouseRules(strollCampaign(), typed({ wayDice: "1d4" }), { take: ["wayDice"] });
    expect(refusal.refused).toMatch(/no conflict "wayDice"/);
  });
});

test("a table that speaks of rules is not taken for a file of house rules", () => {
  expect(isHouseRulesText("d2,Rules: of the road\n1,Keep left\n2,rules: none")).toBe(false);
  expect(isHouseRulesText('{"ruleset":"ashfall","rules":{}}')).toBe(true);
});
