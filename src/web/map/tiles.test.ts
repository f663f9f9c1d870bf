import { expect, test } from "vitest";
import { usualLayout } from "../../world/map/sketch";
import { PALETTES } from "./paint";
import { pool } from "./pool";
import { tiler } from "./tiles";

const nothing = () => undefined;
/** A canvas that takes any order. */
const fakePen = (width, height, own = {}) =>
  new Proxy({ canvas: { width, height }, ...own }, { get: (pen, name) => pen[name] ?? nothing });

/** A phone's screen over an empty map, with counts of the tiles that are made and drawn. */
function phone() {
  const counts = { made: 0, drawn: 0 };
  const draw = tiler(() => {
    counts.made++;
    return fakePen(256, 256, { fillRect: () => counts.drawn++ });
  });
  const country = { layout: usualLayout(1000, 1000), numbers: false, cell: nothing };
  const sheet = { country, palette: PALETTES.dark, pixelRatio: 3 };
  return { counts, look: (camera, zooming) => draw(fakePen(1170, 2532), sheet, camera, zooming) };
}

test("however long a pinch and a pan go on, a phone holds under 35 MB of tiles", () => {
  const { counts, look } = phone();
  for (let frame = 0; frame < 60; frame++) look({ x: -frame * 40, y: 0, size: 60 * 1.03 ** frame }, true);
  for (let frame = 0; frame < 30; frame++) look({ x: -frame * 200, y: 0, size: 300 }, false);
  expect(counts.drawn).toBeGreaterThan(counts.made * 3);
  expect(counts.made * 256 * 256 * 4).toBeLessThan(35e6);
});

test("a pinch stretches the tiles at hand, which are drawn sharp when it ends", () => {
  const { counts, look } = phone();
  look({ x: 0, y: 0, size: 100 }, false);
  const first = { ...counts };
  for (let size = 101; size <= 130; size++) look({ x: 0, y: 0, size }, true);
  expect(counts).toEqual(first);
  look({ x: 0, y: 0, size: 130 }, false);
  expect(counts).toEqual({ made: first.made, drawn: first.drawn * 2 });
});

test("a full pool draws over whatever was used longest ago", () => {
  const kept = pool(
    () => 2,
    () => [],
  );
  const get = (name) => kept.get(name, (surface) => surface.push(name));
  expect(["a", "b", "a", "c", "a"].map((name) => get(name).join(""))).toEqual(["a", "b", "a", "bc", "a"]);
});
