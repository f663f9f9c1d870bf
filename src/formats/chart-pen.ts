import type { Glyph } from "../core/glyphs";
import type { Hex } from "../core/hex/hex";
import { centreOf, cornersOf, type Point } from "../core/hex/layout";
import type { Way } from "../core/map/atlas";
import { WAYS } from "../core/map/atlas";
import { capitalised } from "../core/words";
import type { Chart, ChartHex } from "./chart";

/** From a hex's centre to its corner. */
export const HEX_SIZE = 40;
export const INK = "#1b1711";

export const short = (value: number) => Math.round(value * 10) / 10;
export const pair = ({ x, y }: Point) => `${short(x)} ${short(y)}`;

/** Darker terrain stays darker, but every fill is pale enough to write on. */
function paleGrey(colour: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const light = Math.round(Math.min(130 + (0.3 * red + 0.59 * green + 0.11 * blue) * 0.64, 240));
  return `rgb(${light},${light},${light})`;
}

/** Renderers limit the length of an attribute, so a long path is written as several. */
export function paths(pieces: readonly string[], attributes: string): string {
  const batches = Array.from({ length: Math.ceil(pieces.length / 2000) }, (_, at) =>
    pieces.slice(at * 2000, (at + 1) * 2000),
  );
  return `<g ${attributes}>${batches.map((batch) => `<path d="${batch.join("")}"/>`).join("")}</g>`;
}

/** What every part of one drawing shares. */
export function penFor({ layout: { orientation }, terrains }: Chart, grey: boolean) {
  const used = new Set<Glyph>();
  const corners = cornersOf(orientation);
  return {
    grey,
    used,
    paper: grey ? "#ffffff" : "#f7f2e7",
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

export function wayStyle(way: Way, { grey }: Pen): string {
  const styles = {
    river: `stroke="${grey ? "#8a8a8a" : "#3f86ad"}" stroke-width="7"`,
    road: `stroke="${INK}" stroke-width="4"`,
    trail: `stroke="${INK}" stroke-width="3" stroke-dasharray="6 5"`,
  };
  return `fill="none" ${styles[way]}`;
}

/** Each entry is its words, and how to draw its sample. */
export function legendEntries(
  chart: Chart,
  hexes: readonly ChartHex[],
  pen: Pen,
): [string, (at: Point) => string][] {
  const present = new Set(hexes.map(({ terrain }) => terrain));
  const marks = new Map<Glyph, string>();
  for (const { glyph, label } of [...hexes.flatMap(({ marks }) => marks.slice(0, 1)), ...chart.tokens]) {
    // "Mild radiation" and "Severe radiation" share an icon, which then stands for "Radiation".
    const [name = ""] = label.slice(0, 40).split(/[:,(]/);
    const other = marks.get(glyph) ?? name;
    const shared = name
      .split(" ")
      .filter((word) => other.toLowerCase().split(" ").includes(word.toLowerCase()));
    marks.set(glyph, capitalised(shared.join(" ")) || "See the key");
  }
  const entry = (text: string, draw: (at: Point) => string): [string, (at: Point) => string] => [text, draw];
  return [
    ...Object.entries(chart.terrains)
      .filter(([id]) => present.has(id))
      .map(([id, { name, glyph }]) =>
        entry(
          name,
          (at) =>
            `<path d="${pen.hexagon(at, 17)}" fill="${pen.fill(id)}" stroke="${INK}" stroke-width="0.6"/>${pen.icon(glyph, at, 20)}`,
        ),
      ),
    ...WAYS.filter((way) => hexes.some((hex) => hex[way] !== 0)).map((way) =>
      entry(
        capitalised(way),
        ({ x, y }) => `<path d="M${pair({ x: x - 16, y })}h32" ${wayStyle(way, pen)}/>`,
      ),
    ),
    ...Array.from(marks, ([glyph, label]) => entry(label, (at) => pen.icon(glyph, at, 20))),
  ];
}
