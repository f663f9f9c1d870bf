import { z } from "zod";
import { type Hex, sameHex } from "../base/hex/hex";
import { hexUnder, holds, type Layout, type Point } from "../base/hex/layout";
import { sumOf } from "../base/numbers";
import { type Result, refuse } from "../base/result";
import { quoted } from "../base/words";
import { MOST_HEXES, type Way } from "../world/map/atlas";
import { spacingOf } from "../world/map/picture";
import type { ImportedMap } from "./imported-map";
import type { LeftOut } from "./warnings";

/** A hex is 300 units each way, whatever its size on the screen. */
export const HEX = 300;
const SAMPLES_TO_A_HEX = 10;
const WAY_WORDS: [Way, RegExp][] = [
  ["river", /river|stream|creek|canal/i],
  ["trail", /trail|track|path/i],
  ["road", /road|highway/i],
];

export const AT_OTHER_LEVELS = "thing(s) at other view levels";
export const OFF_THE_MAP = "thing(s) off the map";

/** A file may hold a world, a continent and a kingdom. Only what is at the level of its tiles is read. */
export function isAtLevel(own: string, level: string): boolean {
  return own === "" || level === "" || own === level;
}

const words = z.string().default("");
const control = z.coerce.number().optional();
const pointSchema = z.object({
  $type: words,
  $x: z.coerce.number(),
  $y: z.coerce.number(),
  $cx1: control,
  $cy1: control,
  $cx2: control,
  $cy2: control,
});

export const shapeSchema = z.object({
  $type: words,
  $tags: words,
  $mapLayer: words,
  $strokeColor: words,
  $strokeTexture: words,
  $currentShapeViewLevel: words,
  $isGMOnly: z.stringbool().catch(false),
  p: z.array(pointSchema).default([]),
});
type Shape = z.infer<typeof shapeSchema>;

export function hexOfPosition(orientation: Layout["orientation"], { x, y }: Point): Hex {
  const unit = spacingOf(orientation);
  const [across, down] = orientation === "flat" ? [HEX * 0.75, HEX] : [HEX, HEX * 0.75];
  return hexUnder(orientation, { x: ((x - HEX / 2) / across) * unit.x, y: ((y - HEX / 2) / down) * unit.y });
}

/** By its tag, layer or texture. A blue line with none of them is a river. */
function wayOf(shape: Shape): Way | undefined {
  if (shape.$type !== "Path") return undefined;
  const named = [shape.$tags, shape.$mapLayer, shape.$strokeTexture]
    .map((text) => WAY_WORDS.find(([, words]) => words.test(text))?.[0])
    .find(Boolean);
  const [red = 0, green = 0, blue = 0] = shape.$strokeColor.split(",").map(Number);
  return named ?? (shape.$tags === "" && blue > red + 0.2 && blue >= green ? "river" : undefined);
}

/** Each piece of a path as the four points of a Bézier curve, of which a straight line is a case. */
function curvesOf({ p: points }: Shape): Point[][] {
  return points.flatMap((to, index) => {
    const from = points[index - 1];
    if (from === undefined || to.$type === "m") return [];
    const xs = [from.$x, to.$cx1 ?? from.$x, to.$cx2 ?? to.$x, to.$x];
    const ys = [from.$y, to.$cy1 ?? from.$y, to.$cy2 ?? to.$y, to.$y];
    return [xs.map((x, at) => ({ x, y: ys[at] ?? 0 }))];
  });
}

function hexesLong(curve: readonly Point[]): number {
  const legs = curve.map((to, at) =>
    Math.hypot(to.x - (curve[at - 1] ?? to).x, to.y - (curve[at - 1] ?? to).y),
  );
  return legs.reduce((sum, leg) => sum + leg) / HEX;
}

function hexesAlong(curve: readonly Point[], orientation: Layout["orientation"]): Hex[] {
  const samples = Math.ceil(hexesLong(curve) * SAMPLES_TO_A_HEX) + 1;
  const hexes: Hex[] = [];
  for (let sample = 0; sample <= samples; sample++) {
    const t = sample / samples;
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    const along = (axis: "x" | "y") =>
      curve.reduce((sum, point, at) => sum + point[axis] * (weights[at] ?? 0), 0);
    // A line along the edges of hexes is nudged, so that it keeps to one side of them.
    const hex = hexOfPosition(orientation, { x: along("x") + 2, y: along("y") + 3 });
    const last = hexes.at(-1);
    if (last === undefined || !sameHex(last, hex)) hexes.push(hex);
  }
  return hexes;
}

export interface Ways {
  open: ImportedMap["ways"];
  /** Each is called as in a note: `river`, or `road tagged "Smugglers' road"`. */
  gmOnly: { called: string; hexes: Hex[] }[];
}

/** The roads, trails and rivers among a file's shapes, with those that are GM-only apart. */
export function waysOf(shapes: readonly Shape[], layout: Layout, level: string, left: LeftOut): Result<Ways> {
  const ways: Ways = { open: [], gmOnly: [] };
  let length = 0;
  for (const shape of shapes) {
    const way = wayOf(shape);
    const name = quoted(shape.$tags || way || shape.$type);
    if (!isAtLevel(shape.$currentShapeViewLevel, level)) left.add(AT_OTHER_LEVELS, name);
    else if (way === undefined) left.add("shape(s) with no tag of road, trail or river", name);
    else {
      const curves = curvesOf(shape);
      length += sumOf(curves, hexesLong);
      if (length > MOST_HEXES)
        return refuse(`Its roads and rivers run for more than ${MOST_HEXES.toLocaleString("en")} hexes.`);
      const lines = curves
        .map((curve) => hexesAlong(curve, layout.orientation))
        .filter((line) => line.length > 1);
      if (lines.length === 0) left.add("path(s) within a single hex", name);
      else if (!lines.some((line) => line.some((hex) => holds(layout, hex)))) left.add(OFF_THE_MAP, name);
      else if (!shape.$isGMOnly) for (const hexes of lines) ways.open.push({ way, hexes });
      else {
        const called = ["", way].includes(shape.$tags.toLowerCase()) ? way : `${way} tagged ${name}`;
        for (const hexes of lines) ways.gmOnly.push({ called, hexes });
      }
    }
  }
  return ways;
}
