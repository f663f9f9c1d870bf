import { describe, expect, test, vi } from "vitest";
import { distance } from "../../base/hex/hex";
import { cellOf, hexAt, hexesOf } from "../../base/hex/layout";
import { cellsOf, filled, readCell, writeCells } from "../map/chunks";
import { findWay } from "./find-way";

const SIDE = 300;
const layoutOf = (columns, rows, more) => ({
  orientation: "flat",
  shifted: "even",
  origin: { column: 1, row: 1 },
  first: { column: 1, row: 1 },
  last: { column: columns, row: rows },
  ...more,
});
const layout = layoutOf(SIDE, SIDE);
const at = (column, row) => hexAt(layout, { column, row });
const groundOf = (terrain) => ({ terrain, road: 0, trail: 0 });

/** Open country with a strait down the middle, which reaches from the top as far as `lastRow`. */
function crossing(lastRow) {
  const ground = filled(layout, groundOf("plain"));
  const strait = Array.from({ length: lastRow }, (_, row) => [at(SIDE / 2, row + 1), groundOf("sea")]);
  writeCells(ground, strait);
  const country = { state: { ground }, rules: { terrains: { plain: {}, sea: { impassable: true } } } };
  const cost = vi.fn((_from, _direction, to) =>
    readCell(ground, to)?.terrain === "plain" ? 1 : Number.POSITIVE_INFINITY,
  );
  const work = findWay(country, at(2, 2), at(SIDE - 1, 2), cost, 1);
  let longestPiece = 0;
  for (;;) {
    const before = cost.mock.calls.length;
    const { done, value: way } = work.next();
    longestPiece = Math.max(longestPiece, cost.mock.calls.length - before);
    if (done) return { ground, cost, way, longestPiece };
  }
}

describe("a far place", () => {
  test("is reached round a long strait, one passable step at a time, without weighing the whole map", () => {
    const { ground, cost, way, longestPiece } = crossing(SIDE - 5);
    const hexes = [at(2, 2), ...way.hexes];
    expect(hexes.at(-1)).toEqual(at(SIDE - 1, 2));
    expect(way.hexes.filter((hex, step) => distance(hexes[step], hex) !== 1)).toEqual([]);
    expect(way.hexes.filter((hex) => readCell(ground, hex).terrain !== "plain")).toEqual([]);
    const cape = at(SIDE / 2, SIDE - 4);
    expect(way.hexes.length).toBe(distance(at(2, 2), cape) + distance(cape, at(SIDE - 1, 2)));
    expect(cost.mock.calls.length / 6).toBeLessThan((SIDE * SIDE) / 4);
    expect(longestPiece, "steps costed with no pause for the table").toBeLessThan(7000);
  });

  test("is refused when it is cut off, without weighing all of the near shore", () => {
    const { cost, way } = crossing(SIDE);
    expect(way).toBeUndefined();
    expect(cost.mock.calls.length / 6).toBeLessThan((SIDE * SIDE) / 4);
  });
});

test.each([
  [1, 1, {}],
  [37, 50, {}],
  [50, 37, { orientation: "pointy", shifted: "odd" }],
  [64, 64, { origin: { column: 20, row: 31 }, shifted: "odd" }],
])("a filled layer of %i by %i holds the hexes of its layout and no others", (columns, rows, more) => {
  const shape = layoutOf(columns, rows, more);
  const numbers = (hexes) => hexes.map((hex) => Object.values(cellOf(shape, hex)).join()).sort();
  const held = Array.from(cellsOf(filled(shape, "x")), ([hex]) => hex);
  expect(numbers(held)).toEqual(numbers([...hexesOf(shape)]));
});
