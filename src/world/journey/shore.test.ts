import fc from "fast-check";
import { expect, test } from "vitest";
import { distance } from "../../base/hex/hex";
import { findPath } from "../../base/hex/pathfinding";
import { findPlace, groundAt } from "../map/atlas";
import { sketchAtlas } from "../map/sketch";
import { alongShore } from "./shore";

const SIDE = 9;
const rules = { terrains: { plain: {}, sea: { impassable: true } } };
const row = fc.array(fc.constantFrom(..."...~~"), { minLength: SIDE, maxLength: SIDE });

test("following each shore in turn reaches a place whenever there is any way to it", () => {
  fc.assert(
    fc.property(fc.array(row, { minLength: SIDE, maxLength: SIDE }), (cells) => {
      cells[4][1] = ".";
      const rows = cells.map((each) => each.join(""));
      const state = sketchAtlas({ milesPerHex: 1, legend: { ".": "plain", "~": "sea" }, rows });
      const [start, stop] = ["0205", "0905"].map((label) => findPlace(state, label));
      const isDry = (hex) => groundAt(state, hex)?.terrain === "plain";
      const wayOver = (passes) => findPath(start, stop, (_from, _side, to) => (passes(to) ? 1 : Infinity), 1);

      let [from, course] = [start, wayOver((hex) => groundAt(state, hex)).hexes];
      while (course?.length > 0) {
        expect(distance(from, course[0])).toBe(1);
        if (isDry(course[0])) from = course.shift();
        else course = alongShore({ state, rules }, from, course);
      }
      expect(course && from).toEqual(wayOver(isDry) && stop);
    }),
    { seed: 1, numRuns: 300 },
  );
});
