import { expect, test } from "vitest";
import { placed } from "./markers";

const SIZE = 34;
const inOneHex = (...shapes) =>
  placed(
    shapes.map((shape) => ({ x: 0, y: 0, marker: { hex: { q: 0, r: 0 }, glyph: "meeple", shape } })),
    SIZE,
  );

test.each([
  ["site", "token"],
  ["token", "token", "outline"],
  ["site", "mark", "mark", "mark"],
  ["band", "band", "token"],
])("in one hex, no marker covers the middle of another: %s, %s and any more", (...shapes) => {
  const markers = inOneHex(...shapes);
  const covers = (a, b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.radius;
  expect(markers.map(({ marker }) => marker.shape)).toEqual(shapes);
  expect(markers.filter((a) => markers.some((b) => covers(a, b)))).toEqual([]);
});
