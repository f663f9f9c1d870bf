import type { Glyph } from "../base/glyphs";
import type { Hex } from "../base/hex/hex";
import { centreOf, cornersOf, type Point } from "../base/hex/layout";
import { sumOf } from "../base/numbers";
import { capitalised } from "../base/words";
import { groundOf, INK, lightness, mixed } from "../world/drawing/colours";
import { coverSample } from "../world/drawing/cover";
import type { Style } from "../world/drawing/pen";
import { strokesOf } from "../world/drawing/ways";
import { WAYS } from "../world/map/atlas";
import type { Chart, ChartHex } from "./chart";
import { HEX_SIZE, pair, svgPen } from "./svg-pen";

/** At least as wide as a text is in any common sans-serif font. Letters past Latin, Greek and Cyrillic may be square. */
export function widthOf(text: string, size: number): number {
  const ems = (letter: string) =>
    letter > "\u2e7f" || /[MW@m]/.test(letter) ? 1 : /\p{Lu}/u.test(letter) ? 0.75 : 0.56;
  return sumOf([...text], ems) * size;
}

/** A text in lines that fit a width. It breaks between words, and within one only if it must. */
export function wrapped(text: string, size: number, width: number): string[] {
  const words = text
    .split(" ")
    .flatMap((word) => (widthOf(word, size) > width ? [...word, " "] : `${word} `));
  const lines: string[] = [];
  for (const word of words) {
    const longer = (lines.at(-1) ?? "") + word;
    if (lines.length > 0 && widthOf(longer.trimEnd(), size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}

/** Darker terrain stays darker, but every fill is pale enough to write on. */
function paleGrey(colour: string): string {
  return mixed("#000000", "#ffffff", Math.min(0.55 + lightness(colour) * 0.6, 0.94));
}

/** What every part of one drawing shares. */
export function penFor({ layout: { orientation }, terrains }: Chart, grey: boolean) {
  const used = new Set<Glyph>();
  const corners = cornersOf(orientation);
  const paper = grey ? "#ffffff" : "#f7f2e7";
  const ways = grey ? { river: "#a8a8a8", road: "#ffffff" } : { river: "#86b4c8", road: "#f0e2bc" };
  const style: Style = { ...ways, size: HEX_SIZE, backdrop: paper, fog: paper, faint: INK };
  return {
    grey,
    used,
    paper,
    style,
    ground: svgPen(grey),
    at(hex: Hex): Point {
      const { x, y } = centreOf(orientation, hex);
      return { x: x * HEX_SIZE, y: y * HEX_SIZE };
    },
    hexagon: ({ x, y }: Point, size = HEX_SIZE) =>
      `M${corners.map((corner) => pair({ x: x + corner.x * size, y: y + corner.y * size })).join(" ")}z`,
    fill: (terrain: string) => (grey ? paleGrey : String)(terrains[terrain]?.colour ?? "#cccccc"),
    icon(glyph: Glyph, { x, y }: Point, width: number, attributes = "") {
      used.add(glyph);
      const place = `translate(${pair({ x: x - width / 2, y: y - width / 2 })}) scale(${(width / 512).toFixed(4)})`;
      return `<use href="#icon-${glyph}" transform="${place}" ${attributes}/>`;
    },
  };
}
export type Pen = ReturnType<typeof penFor>;

const inUnits = ({ x, y }: Point) => ({ x: x / HEX_SIZE, y: y / HEX_SIZE });

/** A hexagon of a terrain with one of the things that stand on it, for the legend and for a hex that a picture covers. */
export function terrainSample({ terrains }: Chart, id: string, at: Point, size: number, pen: Pen): string {
  const [glyph, colour] = [terrains[id]?.glyph, pen.fill(id)];
  const hexagon = `<path d="${pen.hexagon(at, size)}" fill="${pen.ground.paint(groundOf(colour))}" stroke="${INK}" stroke-width="0.6"/>`;
  if (glyph === undefined) return hexagon;
  const sample = coverSample(glyph, colour, inUnits(at), size / HEX_SIZE);
  return hexagon + pen.ground.markup((ground) => ground.stamp(sample.stamp, sample.at));
}

/** Each entry is its words, and how to draw its sample. `shown` are the hexes whose terrain is drawn. */
export function legendEntries(
  chart: Chart,
  hexes: readonly ChartHex[],
  shown: readonly ChartHex[],
  pen: Pen,
): [string, (at: Point) => string][] {
  const present = new Set(shown.map(({ terrain }) => terrain));
  const drawn = [...hexes.flatMap(({ marks }) => marks.slice(0, 1)), ...chart.tokens];
  const marks = new Map(drawn.map(({ glyph, label, kind = label }) => [glyph, kind]));
  const entry = (text: string, draw: (at: Point) => string): [string, (at: Point) => string] => [text, draw];
  return [
    ...Object.entries(chart.terrains)
      .filter(([id]) => present.has(id))
      .map(([id, { name }]) => entry(name, (at) => terrainSample(chart, id, at, 17, pen))),
    ...WAYS.filter((way) => hexes.some((hex) => hex[way] !== 0)).map((way) =>
      entry(capitalised(way), ({ x, y }) =>
        pen.ground.markup((ground) => {
          const line = [x - 14, x + 14].map((end) => inUnits({ x: end, y }));
          for (const stroke of strokesOf(way, pen.style)) ground.stroke([line], stroke);
        }),
      ),
    ),
    ...Array.from(marks, ([glyph, label]) => entry(label, (at) => pen.icon(glyph, at, 20))),
  ];
}
