import fc from "fast-check";
import { expect, test } from "vitest";
import { generateRegion } from "../../kit/stocking/generate";
import { stroll } from "../../testing/stroll";
import { groundAt } from "./atlas";
import { cellsOf } from "./chunks";
import { usualLayout } from "./sketch";

const game = { ruleset: stroll, rules: stroll.schemas.rules.parse({}) };

test("a map of any size is whole, and has a town and no site under water", () => {
  const side = fc.integer({ min: 3, max: 30 });
  fc.assert(
    fc.property(side, side, fc.string(), (columns, rows, seed) => {
      const atlas = generateRegion(game, { layout: usualLayout(columns, rows), milesPerHex: 6, seed });
      const sites = Object.values(atlas.sites);
      expect([...cellsOf(atlas.ground)]).toHaveLength(columns * rows);
      expect(sites[0].haven).toBe(true);
      expect(sites.map(({ hex }) => groundAt(atlas, hex).terrain)).not.toContain("lake");
    }),
    { seed: 1, numRuns: 30 },
  );
});
