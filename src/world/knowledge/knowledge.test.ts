import { expect, test } from "vitest";
import { writeCells } from "../map/chunks";
import { chartedSites } from "./knowledge";

// A campaign that is opened holds chunks that are written alike as one object, wherever they lie.
test("two parts of a map that are drawn alike each have their site in its own hex", () => {
  const drawn = {};
  const site = { name: "Well", glyph: "well", text: "" };
  const sighting = { familiarity: "seen", terrain: "plains", road: 0, trail: 0, river: 0, site };
  writeCells(drawn, [[{ q: 2, r: 3 }, sighting]]);
  expect(chartedSites({ "0,0": drawn["0,0"], "1,0": drawn["0,0"] }).map(({ hex }) => hex)).toEqual([
    { q: 2, r: 3 },
    { q: 18, r: 3 },
  ]);
});
