import fc from "fast-check";
import { expect, test } from "vitest";
import { distance, hexKey } from "../base/hex/hex";
import { hexesOf, labelOf } from "../base/hex/layout";
import { renumbered } from "../base/hex/numbering";
import { certain } from "../base/result";
import { groundAt, layWays } from "../world/map/atlas";
import { blankAtlas, sketchAtlas, usualLayout } from "../world/map/sketch";
import { readTextMapper } from "./text-mapper";
import { writeObsidianMap, writeTextMapper } from "./write-text-mapper";

function textMapperOf(chart) {
  const lines = writeTextMapper(chart);
  return lines.refused ? lines : [...lines].join("");
}

function chartOf(atlas, numbers = true) {
  const { layout } = atlas.map;
  const hexes = Array.from(hexesOf(layout), (hex) => ({
    ...hex,
    ...groundAt(atlas, hex),
    label: numbers ? labelOf(layout, hex) : "",
    site: atlas.sites[hexKey(hex)],
    marks: [],
  }));
  const terrains = { grass: { name: "Grass", colour: "#88aa66", glyph: "grass" } };
  return { title: "", caption: "", layout, numbers, terrains, hexes, tokens: [] };
}
const blank = (layout) => blankAtlas(layout, 1, () => "grass");
const sketch = (columns, more) =>
  sketchAtlas({
    milesPerHex: 1,
    legend: { ".": "grass" },
    rows: Array(5).fill(".".repeat(columns)),
    ...more,
  });
const roadsOf = (text) => text.match(/^\S+(?= road$)/gm);

test("a road is one run, and a branch goes a step along the road that it joins", () => {
  const atlas = sketch(3, { ways: { road: ["0101 0105", "0302 0202 0103"] } });
  expect(roadsOf(textMapperOf(chartOf(atlas)))).toEqual(["0101-0102-0103-0104-0105", "0302-0202-0103-0104"]);
});

test("past column 99, every point of a path has dots and a level", () => {
  const chart = chartOf(sketch(101, { ways: { road: ["9901 101.01"] } }));
  expect(roadsOf(textMapperOf(chart))).toEqual(["99.01.00-100.01.00-101.01.00"]);
  expect(writeObsidianMap(chart).refused).toMatch(/at most 99 columns/);
});

test("a name cannot break Text Mapper's markup or its format string", () => {
  const atlas = sketch(1, { sites: { "0101": { name: '100% "Pure" <Ale> & Co' } } });
  expect(textMapperOf(chartOf(atlas))).toContain(`"100 percent 'Pure' Ale and Co"`);
});

test("where players see no numbers, neither program draws any", () => {
  const chart = chartOf(blank({ ...usualLayout(2, 2), shifted: "odd" }), false);
  expect(textMapperOf(chart).match(/^(text|other) .*/gm)).toEqual(['text display="none"']);
  expect(writeObsidianMap(chart)).toMatch(/^option coordinates-format $/m);
});

const maps = fc
  .record({
    orientation: fc.constantFrom("flat", "pointy"),
    shifted: fc.constantFrom("odd", "even"),
    numbering: fc.constantFrom("joined", "dotted", "lettered", "alternating"),
    rowFirst: fc.boolean(),
    firstColumn: fc.constantFrom(-3, 0, 1, 98, 1500),
    firstRow: fc.constantFrom(-120, 0, 1, 98),
    steps: fc.array(fc.tuple(fc.nat(15), fc.nat(15)), { maxLength: 60, size: "max" }),
  })
  .map(({ orientation, shifted, steps, ...numbers }) => {
    const atlas = blank(renumbered({ ...usualLayout(4, 4), orientation, shifted }, numbers));
    const all = [...hexesOf(atlas.map.layout)];
    layWays(
      atlas,
      steps.map((ends) => ({ way: "road", hexes: ends.map((at) => all[at]) })),
    );
    return atlas;
  });

test.each([
  ["Text Mapper", textMapperOf, /^(#|option ).*/gm, /^(-?\d\d-?\d\d|-?\d{2,3}\.-?\d{2,3}) /],
  ["Obsidian", writeObsidianMap, /^#.*/gm, /^\d{4} /],
])(
  "%s draws any grid with its true neighbours, and it comes back as it was",
  (_, write, unread, readable) => {
    fc.assert(
      fc.property(maps, (atlas) => {
        const chart = chartOf(atlas);
        const text = certain(write(chart));
        const gaps = (hexes) => hexes.flatMap((a) => hexes.map((b) => distance(a, b)));
        expect(gaps(readTextMapper(text.replace(unread, "")).hexes)).toEqual(gaps(chart.hexes));
        for (const line of text.match(/^\S+ tint.*/gm)) expect(line).toMatch(readable);

        const { layout, ways, warnings } = readTextMapper(text);
        const back = blank(layout);
        layWays(back, ways);
        const byLabel = ({ hexes }) => hexes.map(({ label, road }) => [label, road]);
        expect([byLabel(chartOf(back)), warnings]).toEqual([byLabel(chart), []]);
      }),
      { seed: 1, numRuns: 80 },
    );
  },
);
