import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { textOf } from "../../kit/steps";
import { strollCampaign } from "../../testing/stroll";
import { findPlace, groundAt, hexLabel, siteAt } from "../../world/map/atlas";
import { cellsOf, writeCells } from "../../world/map/chunks";
import { linkFinder, linksOf, piecesOf } from "../../world/map/links";
import { regionsOf } from "../../world/map/regions";
import { sketchAtlas } from "../../world/map/sketch";

const SITES = {
  "0101": { name: "Gate", seen: "A sign points to [[0203]]." },
  "0501": {
    name: "Mill",
    secret: "See [[203]], [[0203|the well]], [[B2]], [[Gate]] and hex 0203. At 0203 pay 1200 gold.",
  },
  "0203": { name: "Well" },
  "0403": { name: "B2" },
};

function table(
  atlas = sketchAtlas({
    milesPerHex: 1,
    legend: { ".": "grass", "~": "lake" },
    rows: ["..~..", "..~..", "..~..", "....."],
    sites: SITES,
  }),
) {
  const campaign = strollCampaign({ atlas, start: "0101", destination: "0501" });
  const state = () => campaign.game.state;
  return {
    campaign,
    state,
    give: (name, input) => certain(campaign.do({ name, input })),
    course: () => state().groups[1].journey.path.map((hex) => hexLabel(state(), hex)),
    at: (place) => findPlace(state(), place),
  };
}

test("renumbering keeps each link, and each number after the word hex, on its own hex", () => {
  const { campaign, give, state, at } = table();
  give("pin", { text: "Gold in hex 0403" });
  const before = state();
  const { steps } = give("number-map", { numbering: "lettered", firstRow: 2 });
  expect(siteAt(state(), at("Mill")).secret).toBe(
    "See [[B4]], [[B4|the well]], [[D4]], [[Gate]] and hex B4. At 0203 pay 1200 gold.",
  );
  expect(Object.values(state().pins)[0].text).toBe("Gold in hex D4");
  const known = [...cellsOf(state().knowledge, "1/")].flatMap(([, { site }]) => site?.text ?? []);
  expect(known).toEqual(["A sign points to B4."]);
  expect(textOf(steps[0])).toEqual(["0101 is now A2 and 0504 is now E5."]);
  campaign.undo();
  expect(state().sites).toEqual(before.sites);
});

test("renumbering mends a link in what players remember of a site that is out of sight", () => {
  const { give, state } = table();
  give("correct-group", { at: "0504", reason: "Moved" });
  give("number-map", { numbering: "lettered", firstRow: 2 });
  const known = [...cellsOf(state().knowledge, "1/")].flatMap(([, { site }]) => site?.text ?? []);
  expect(known).toContain("A sign points to B4.");
});

test.each([
  ["number-map", { numbering: "alternating", firstRow: 2 }],
  ["number-map", { rowFirst: true }],
  ["number-map", { firstColumn: -1, firstRow: 98 }],
  ["resize-map", { west: 3, north: 1 }],
])("after %s %o, links lead where they did, both ways", (name, input) => {
  const { give, state, at } = table();
  const hexes = Object.keys(SITES).map(at);
  const links = () => hexes.map((hex) => linksOf(state(), hex));
  const before = links();
  expect(before[2].from).toHaveLength(2);
  give(name, input);
  expect(links()).toEqual(before);
});

test("a link may have words of its own, and a link to nowhere keeps its brackets", () => {
  const { state, at } = table();
  expect(piecesOf(linkFinder(state()), "[[0203|the well]] or [[0909]]").filter(({ text }) => text)).toEqual([
    { text: "the well", to: { kind: "hex", hex: at("0203") } },
    { text: " or " },
    { text: "[[0909]]" },
  ]);
});

test("a generated map replaces sites only when told to", () => {
  const { campaign, give, state } = table();
  expect(campaign.do({ name: "generate-map", input: { seed: "salt" } }).refused).toMatch(
    /would remove 4 sites: .*Mill \(0501\)/,
  );
  give("generate-map", { seed: "salt", discard: true });
  expect(findPlace(state(), "Gate").refused).toBeDefined();
});

test.each([
  ["draw-way", { hexes: ["0201", "0301", "0401"] }],
  ["paint", { hexes: ["0301"], terrain: "grass" }],
])("a quicker way that %s opens is taken at once", (name, input) => {
  const { give, course } = table();
  expect(course()).toContain("0304");
  give(name, input);
  expect(course()).toEqual(["0201", "0301", "0401", "0501"]);
});

test("a new road takes no group off the stops that it has yet to make, nor back to those that it has made", () => {
  const { give, course } = table();
  give("orders", { destination: "0501", via: ["0102", "0103"] });
  give("turn", {});
  give("draw-way", { hexes: ["0201", "0301", "0401"] });
  expect([course()[0], ...course().slice(2)]).toEqual(["0103", "0201", "0301", "0401", "0501"]);
});

test("Fens and fens are one region, spelt as it first was until all of it is painted over", () => {
  const { give, state, at } = table();
  give("paint-region", { hexes: ["0101"], region: "old fens" });
  give("paint-region", { hexes: ["0102"], region: " Old  Fens" });
  expect(groundAt(state(), at("0102")).region).toBe("old fens");
  give("paint-region", { hexes: ["0101"], fill: true, region: "Old Fens" });
  expect(regionsOf(state())).toEqual(["Old Fens"]);
});

test("on a map that holds both spellings, a table attached to either comes up in both", () => {
  const atlas = sketchAtlas({ milesPerHex: 1, legend: { ".": "grass" }, rows: ["....."] });
  const regions = [...cellsOf(atlas.ground)].map(([hex, ground]) => [
    hex,
    { ...ground, region: hex.q === 0 ? "Fens" : "fens" },
  ]);
  writeCells(atlas.ground, regions);
  const { give, state } = table(atlas);
  const omens = { name: "Omens", dice: "1d1", rows: [{ min: 1, max: 1, text: "A crow" }] };
  give("house-rule", { rule: "tables", value: { omens } });
  give("attach-table", { table: "Omens", regions: ["FENS"], chance: 6 });
  expect(regionsOf(state())).toEqual(["Fens"]);
  expect(JSON.stringify(give("turn", {}).steps)).toContain("A crow");
});
