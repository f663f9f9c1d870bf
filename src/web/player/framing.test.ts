import { expect, test } from "vitest";
import { centreOf } from "../../base/hex/layout";
import { frameOn } from "./framing";

const layout = { orientation: "flat" };
const clearing = { x: 0, y: 90, width: 800, height: 480 };
const trail = (length) => Array.from({ length }, (_, q) => ({ q, r: -Math.floor(q / 2) }));

function inClearing(camera, hex) {
  const { x, y } = centreOf("flat", hex);
  const [left, top] = camera.apply([x, y]);
  return left >= camera.k && left <= 800 - camera.k && top >= 90 + camera.k && top <= 570 - camera.k;
}

test("all that they know is clear of the day, the party and the scene", () => {
  const known = trail(16);
  const camera = frameOn(layout, known, known[15], clearing, 1);
  expect(known.filter((hex) => !inClearing(camera, hex))).toEqual([]);
});

test("when they know too much to read at once, the party stays in the frame", () => {
  const known = trail(200);
  for (const party of [known[0], known[120], known[199]]) {
    const camera = frameOn(layout, known, party, clearing, 1);
    expect([inClearing(camera, party), camera.k]).toEqual([true, 25]);
  }
});
