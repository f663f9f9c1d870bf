import { expect, test } from "vitest";
import { distance, hexKey, within } from "../../base/hex/hex";
import { centreOf, hexUnder } from "../../base/hex/layout";
import { usualLayout } from "../map/sketch";
import { lightness } from "./colours";
import { colourOf, drawGround } from "./ground";
import { boxAround, labeller } from "./labels";
import { jitter } from "./wobble";

const HOME = { q: 0, r: 0 };
const STYLE = {
  size: 34,
  backdrop: "#000000",
  fog: "#111111",
  faint: "#aaaaaa",
  river: "#0000ff",
  road: "#ffff00",
};
const BARE = { familiarity: "plain", road: 0, trail: 0, river: 0 };
const LOOKS = [
  { ...BARE, colour: "#5f8450", glyph: "forest" },
  { ...BARE, colour: "#85807c", glyph: "peaks" },
  { ...BARE, colour: "#4c7090", glyph: "waves" },
];
const mixedLand = (hex) => LOOKS[Math.floor((jitter(hex.q, hex.r, 99) + 1) * 1.5)];

/** Everything that is asked of the pen. */
function drawn(cell, { orientation = "flat", hexes = within(HOME, 4) } = {}) {
  const calls = { fill: [], stroke: [], stamp: [], write: [] };
  const pen = Object.fromEntries(
    Object.keys(calls).map((name) => [name, (...given) => calls[name].push(given)]),
  );
  drawGround(pen, { layout: { ...usualLayout(9, 9), orientation }, cell }, hexes, STYLE);
  return calls;
}

const areaOf = (loop) =>
  loop.slice(1).reduce((sum, to, at) => sum + (loop[at].x * to.y - to.x * loop[at].y) / 2, 0);

test.each(["flat", "pointy"])(
  "terrains fill the known %s hexes exactly, and no border strays into the fog",
  (orientation) => {
    const isKnown = (hex) => distance(hex, HOME) <= 3 && jitter(hex.q, hex.r, 5) < 0.6;
    const fog = { ...LOOKS[0], familiarity: "unknown", blank: true };
    const { fill } = drawn((hex) => (isKnown(hex) ? mixedLand(hex) : fog), { orientation });
    const loops = fill.filter(([, colour]) => colour !== STYLE.fog).flatMap(([each]) => each);
    const known = within(HOME, 3).filter(isKnown);
    expect(loops.reduce((sum, loop) => sum + areaOf(loop), 0)).toBeCloseTo(known.length * 1.5 * Math.sqrt(3));
    const touchesKnown = ({ x, y }) =>
      [-0.001, 0.001].some((across) =>
        [-0.0007, 0.0007].some((down) => isKnown(hexUnder(orientation, { x: x + across, y: y + down }))),
      );
    expect(loops.flat().filter((point) => !touchesKnown(point))).toEqual([]);
  },
);

test("a border between terrains leaves the sides of the hexes, but not their middles", () => {
  const { fill } = drawn((hex) => LOOKS[hexKey(hex) === "0,0" ? 2 : 0]);
  const reaches = fill[0][0][0].map(({ x, y }) => Math.hypot(x, y));
  expect(reaches.length).toBeGreaterThan(30);
  expect(Math.min(...reaches)).toBeGreaterThan(0.5);
  expect(Math.max(...reaches)).toBeLessThan(1.2);
});

test("a river's two halves meet, though each hex is drawn without the other", () => {
  const south = { q: 0, r: 1 };
  const startOf = (hex, river) =>
    drawn((each) => (hexKey(each) === hexKey(hex) ? { ...LOOKS[0], river } : undefined)).stroke.find(
      ([, { colour }]) => colour === STYLE.river,
    )[0][0][0];
  const [above, below] = [startOf(HOME, 1 << 3), startOf(south, 1 << 0)];
  expect(Math.hypot(above.x - below.x, above.y - below.y)).toBeCloseTo(0);
  expect(above.y).toBeCloseTo(centreOf("flat", south).y / 2);
});

test("a river that ends on a shore reaches the water, unless the water is unseen", () => {
  const farthest = (sea) => {
    const cell = (hex) => ({ "0,0": { ...LOOKS[0], river: 1 }, "0,1": sea })[hexKey(hex)];
    const [lines] = drawn(cell).stroke.find(([, { colour }]) => colour === STYLE.river);
    return Math.max(...lines.flat().map(({ y }) => y));
  };
  expect(farthest(LOOKS[2])).toBeGreaterThan(1);
  expect(farthest({ ...LOOKS[2], familiarity: "unknown", blank: true })).toBeLessThan(0.5);
});

test("what stands in a hex is the same in whichever tile it is drawn", () => {
  const nearHome = (hexes) =>
    drawn(mixedLand, { hexes }).stamp.filter(([, { x, y }]) => Math.hypot(x, y) < 1.5);
  expect(nearHome(within(HOME, 2)).length).toBeGreaterThan(2);
  expect(nearHome(within({ q: 2, r: 1 }, 6))).toEqual(nearHome(within(HOME, 2)));
});

test("a terrain whose icon has no drawing of its own is strewn with that icon", () => {
  const { stamp } = drawn(() => ({ ...BARE, colour: "#aa66cc", glyph: "maggot" }));
  expect(new Set(stamp.map(([{ glyph }]) => glyph))).toEqual(new Set(["maggot"]));
});

test.each(["#1f1d19", "#f7f2e7"])(
  "the four states of knowledge differ with no colour, in a fog of %s",
  (fog) => {
    const states = ["unknown", "seen", "visited", "explored"].map((familiarity) => ({
      ...LOOKS[0],
      familiarity,
    }));
    const [unknown, seen, visited] = states.map((look) => lightness(colourOf(look, { fog })));
    expect(Math.abs(unknown - seen)).toBeGreaterThan(0.12);
    expect(Math.abs(seen - visited)).toBeGreaterThan(0.03);
    const lines = states
      .slice(1)
      .map((look) => drawn(() => look, { hexes: [HOME] }).stroke.flatMap(([each]) => each).length);
    expect(new Set(lines).size).toBe(3);
  },
);

test("in a crowd, no label lies on another, on a marker or outside the frame", () => {
  const spots = Array.from({ length: 80 }, (_, at) => ({
    x: 200 + jitter(at, 0, 0) * 200,
    y: 150 + jitter(at, 0, 1) * 150,
  }));
  const markers = spots.map((spot) => boxAround(spot, { width: 12, height: 12 }));
  const room = labeller({ x: 0, y: 0, width: 400, height: 300 }, markers);
  const size = { width: 60, height: 14 };
  const labels = spots
    .flatMap((spot, at) => (at % 4 === 0 ? room.near([spot], 20, size) : room.beside(spot, 7, size)) ?? [])
    .map((centre) => boxAround(centre, size));
  const apart = (a, b) =>
    a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;
  expect(labels.length).toBeGreaterThan(20);
  expect(
    labels.filter((label) =>
      [...markers, ...labels].some((other) => other !== label && !apart(label, other)),
    ),
  ).toEqual([]);
  expect(labels.filter(({ x, y }) => x < 0 || y < 0 || x > 340 || y > 286)).toEqual([]);
});
