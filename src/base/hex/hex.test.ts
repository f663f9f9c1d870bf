import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rollDie, seeded } from "../dice/random";
import { DIRECTIONS, directionTo, distance, hexKey, keyOf, neighbour, within } from "./hex";
import { cellOf, centreOf, compass, hexAt, hexUnder, labelOf, readLabel } from "./layout";
import { findPath } from "./pathfinding";

const origin = { column: 1, row: 1 };
const layoutOf = (orientation, shifted) => ({
  orientation,
  shifted,
  origin,
  first: origin,
  last: { column: 9, row: 9 },
});

describe("layouts", () => {
  test.each([
    ["flat", "even", "0403", "0402 0503 0504 0404 0304 0303"],
    ["flat", "odd", "0403", "0402 0502 0503 0404 0303 0302"],
    ["pointy", "odd", "0403", "0402 0502 0503 0504 0404 0303"],
    ["pointy", "even", "0403", "0302 0402 0503 0404 0304 0303"],
  ])(
    "%s with %s lines shifted: the neighbours of %s, clockwise, are %s",
    (orientation, shifted, label, around) => {
      const layout = layoutOf(orientation, shifted);
      const labels = DIRECTIONS.map((direction) =>
        labelOf(layout, neighbour(readLabel(layout, label), direction)),
      );
      expect(labels.join(" ")).toBe(around);
    },
  );

  test("numbers, labels and points all lead back to the same hex", () => {
    const number = fc.integer({ min: -150, max: 150 });
    const cell = fc.record({ column: number, row: number });
    fc.assert(
      fc.property(
        fc.constantFrom("flat", "pointy"),
        fc.constantFrom("odd", "even"),
        cell,
        cell,
        (orientation, shifted, from, at) => {
          const layout = { ...layoutOf(orientation, shifted), origin: from };
          const hex = hexAt(layout, at);
          expect(cellOf(layout, hex)).toEqual(at);
          expect(readLabel(layout, labelOf(layout, hex))).toEqual(hex);
          const { x, y } = centreOf(orientation, hex);
          expect(hexUnder(orientation, { x: x + 0.6, y: y - 0.55 })).toEqual(hex);
        },
      ),
      { seed: 1 },
    );
  });

  test.each(["0403", "403", "04.03", " 4, 3 "])("%j is hex 0403", (text) => {
    expect(readLabel(layoutOf("flat", "even"), text)).toEqual({ q: 3, r: 1 });
  });

  test.each(["flat", "pointy"])("the compass of a %s map points where the hexes lie", (orientation) => {
    for (const direction of DIRECTIONS) {
      const { x, y } = centreOf(orientation, neighbour({ q: 0, r: 0 }, direction));
      const words = [y < -0.1 && "north", y > 0.1 && "south", x > 0.1 && "east", x < -0.1 && "west"];
      expect(compass(orientation, direction)).toBe(words.filter(Boolean).join("-"));
    }
  });
});

test("two rings round a hex hold 19 hexes", () => {
  const hexes = within({ q: 2, r: -1 }, 2);
  expect(new Set(hexes.map(hexKey)).size).toBe(19);
  expect(Math.max(...hexes.map((hex) => distance(hex, { q: 2, r: -1 })))).toBe(2);
});

test("A* finds the cost that relaxing every edge finds, or no path when there is none", () => {
  const start = { q: 0, r: 0 };
  const hexes = within(start, 5);
  for (let seed = 0; seed < 30; seed++) {
    const random = seeded(String(seed));
    const costs = new Map(
      hexes.map((hex) => [hexKey(hex), [1, 2, 5, Infinity, Infinity][rollDie(random, 5) - 1]]),
    );
    const costOf = (hex) => costs.get(hexKey(hex)) ?? Infinity;
    const best = new Map([[hexKey(start), 0]]);
    const reach = (hex) => best.get(hexKey(hex)) ?? Infinity;
    for (let pass = 0; pass < 30; pass++) {
      for (const hex of hexes)
        best.set(
          hexKey(hex),
          Math.min(reach(hex), ...DIRECTIONS.map((way) => reach(neighbour(hex, way)) + costOf(hex))),
        );
    }
    const goal = { q: 4, r: -2 };
    expect(findPath(start, goal, (_from, _direction, to) => costOf(to), 1)?.cost ?? Infinity).toBe(
      reach(goal),
    );
  }
});

test("hexes that take turns at one place among the recent keys each keep their own", () => {
  const keys = () => [0, 64, -64].flatMap((q) => [hexKey({ q, r: 1 }), keyOf("1/", q, 1), keyOf("2/", q, 1)]);
  const expected = ["0,1", "1/0,1", "2/0,1", "64,1", "1/64,1", "2/64,1", "-64,1", "1/-64,1", "2/-64,1"];
  expect([keys(), keys()]).toEqual([expected, expected]);
});

test("the direction to a hex is that of the first neighbour that is nearest to it, as the crow flies", () => {
  const from = { q: 2, r: -1 };
  for (const to of within(from, 5)) {
    const gaps = DIRECTIONS.map((direction) => {
      const { q, r } = neighbour(from, direction);
      return (q - to.q) ** 2 + (q - to.q) * (r - to.r) + (r - to.r) ** 2;
    });
    expect(directionTo(from, to)).toBe(gaps.indexOf(Math.min(...gaps)));
  }
});
