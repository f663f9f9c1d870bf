import { expect, test } from "vitest";
import { labelOf } from "../../base/hex/layout";
import { atOnce } from "../../base/pieces";
import { certain } from "../../base/result";
import { textOf } from "../../kit/steps";
import { strollCampaign } from "../../testing/stroll";
import { findPlace, groundAt, siteAt } from "../../world/map/atlas";
import { linksOf } from "../../world/map/links";
import { sketchAtlas } from "../../world/map/sketch";
import { inOrder } from "../engine/scripts";
import { search } from "../journal/search";

const SKETCH = {
  milesPerHex: 1,
  legend: { ".": "grass", "~": "bog" },
  rows: ["..~..", "..~..", "..~. "],
  sites: {
    "0501": { name: "Old Café", secret: "The key is at [[0102]], not [[Nowhere]]." },
    "0102": { name: "Well" },
  },
};

function table() {
  const campaign = strollCampaign({ atlas: sketchAtlas(SKETCH), start: "0101", destination: "0103" });
  const state = () => campaign.game.state;
  return {
    campaign,
    state,
    give: (name, input, dice) => certain(campaign.do({ name, input }, dice && inOrder(dice))),
    ground: (label) => groundAt(state(), findPlace(state(), label)),
  };
}

test("a fill stops at other terrain, and is one undo step", () => {
  const { campaign, give, ground, state } = table();
  const before = state().ground;
  expect(give("paint-region", { hexes: ["0101"], fill: true, region: "West" }).title).toBe(
    "Put 6 hexes in West",
  );
  expect(["0203", "0301", "0401"].map((label) => ground(label).region)).toEqual([
    "West",
    undefined,
    undefined,
  ]);
  campaign.undo();
  expect(state().ground).toEqual(before);
});

test("painting fills a hole in the map, but does not go past its edge", () => {
  const { campaign, give, ground } = table();
  give("paint", { hexes: ["0503"], terrain: "lake" });
  expect(ground("0503").terrain).toBe("lake");
  expect(campaign.do({ name: "paint", input: { hexes: ["0603"], terrain: "lake" } }).refused).toMatch(
    /not on the map/,
  );
});

test("a road bridges gaps, and rubbing out a hex takes the stubs beside it too", () => {
  const { give, ground } = table();
  const roads = () => ["0101", "0102", "0103"].map((label) => ground(label).road);
  give("draw-way", { hexes: ["0101", "0103"] });
  expect(roads()).toEqual([0b001000, 0b001001, 0b000001]);
  give("draw-way", { hexes: ["0102"], erase: true });
  expect(roads()).toEqual([0, 0, 0]);
});

test("resizing keeps hex numbers, cuts off a site only when told to, and will not strand a group", () => {
  const { campaign, give, ground, state } = table();
  give("pin", { text: "Smoke", hex: "0502" });
  expect(campaign.do({ name: "resize-map", input: { east: -1 } }).refused).toMatch(/remove 1 site: Old Café/);
  const { steps } = give("resize-map", { west: 1, east: -1, discard: true });
  expect(Object.values(state().pins)).toMatchObject([{ text: "Smoke", hex: null }]);
  expect([ground("0001").terrain, ground("0301").terrain, textOf(steps[0])]).toEqual([
    "grass",
    "bog",
    ["1 site: Old Café (0501)."],
  ]);
  expect(findPlace(state(), "0501").refused).toMatch(/not on the map/);
  expect(campaign.do({ name: "resize-map", input: { north: -1 } }).refused).toMatch(/The party is at 0101/);
});

test.each([
  [{ numbering: "dotted" }, "05.01"],
  [{ numbering: "lettered" }, "E1"],
  [{ rowFirst: true }, "0105"],
  [{ firstColumn: 0, firstRow: 10 }, "0410"],
])("numbering %o renames a hex and moves nothing", (input, label) => {
  const { give, state } = table();
  const hex = findPlace(state(), "Old Café");
  give("number-map", input);
  expect([labelOf(state().map.layout, hex), siteAt(state(), findPlace(state(), label)).name]).toEqual([
    label,
    "Old Café",
  ]);
});

test("with no seed, each map is a new one", () => {
  const { give, state } = table();
  const generated = () => {
    give("generate-map", { discard: true });
    return state().ground;
  };
  expect(generated()).not.toEqual(generated());
});

test("one seed makes one map, and another seed another", () => {
  const ground = (seed) => {
    const { give, state } = table();
    give("generate-map", { seed, discard: true });
    return state().ground;
  };
  expect(ground("salt")).toEqual(ground("salt"));
  expect(ground("salt")).not.toEqual(ground("ash"));
});

test("links between hexes are followed both ways", () => {
  const { state } = table();
  const [cafe, well] = ["0501", "0102"].map((label) => findPlace(state(), label));
  expect([linksOf(state(), cafe), linksOf(state(), well)]).toEqual([
    { to: [well], from: [] },
    { to: [], from: [cafe] },
  ]);
});

test("an attached table comes up in its region on its chance, and players hear nothing of it", () => {
  const { campaign, give } = table();
  const omens = {
    name: "Omens",
    dice: "1d2",
    rows: [
      { min: 1, max: 1, text: "A crow" },
      { min: 2, max: 2, text: "[1d4] bells" },
    ],
  };
  give("house-rule", { rule: "tables", value: { omens } });
  expect(campaign.do({ name: "attach-table", input: { table: "Omens", regions: ["West"] } }).refused).toMatch(
    /no region "West"/,
  );
  give("paint-region", { hexes: ["0102"], region: "West" });
  give("attach-table", { table: "Omens", regions: ["West"], chance: 2 });

  const quiet = give("turn", {}, [9, 3]);
  campaign.undo();
  const met = give("turn", {}, [9, 2, 2, 3]);
  expect([quiet, met].map((entry) => JSON.stringify(entry.steps).includes("3 bells"))).toEqual([false, true]);
  expect(met.told).toEqual(quiet.told);
  expect(
    give("turn", {})
      .steps.map(({ title }) => title)
      .join(),
  ).not.toContain("Omens");
});

test("one search finds names, notes and hex numbers, whatever their case or accents", () => {
  const { campaign, give } = table();
  give("note", { text: "Bo owes the cafe a mule" });
  const found = (text) =>
    atOnce(search(campaign, text)).map(({ kind, target }) => `${kind} ${target}`.trim());
  expect(found("CAFE")).toEqual(["Site 0501", "Note 2"]);
  expect(found("key is")).toEqual(["Site 0501"]);
  expect(found("mule")).toEqual(["Character 3", "Note 2"]);
  expect(found("302")).toEqual(["Hex 0302"]);
});
