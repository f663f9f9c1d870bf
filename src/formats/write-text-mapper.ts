import outlines from "virtual:glyphs";
import type { Glyph } from "../base/glyphs";
import type { Hex } from "../base/hex/hex";
import { cellOf, centreOf, type Layout, labelOf } from "../base/hex/layout";
import { isRefusal, type Result, refuse } from "../base/result";
import { INK } from "../world/drawing/colours";
import { WAYS } from "../world/map/atlas";
import type { Chart } from "./chart";
import { short } from "./svg-pen";
import { gridComment, gridOf } from "./text-mapper-grid";
import { runsOf } from "./way-runs";

/** From a hex's centre to its corner, in both programs. */
const SIZE = 100;
const CREDIT = "Icons: game-icons.net, CC BY 3.0";
const STYLES = [
  'default attributes fill="none" stroke="#5d5545" stroke-width="2"',
  `road path attributes fill="none" stroke="${INK}" stroke-width="10"`,
  `trail path attributes fill="none" stroke="${INK}" stroke-width="6" stroke-dasharray="14 10"`,
  'river path attributes fill="none" stroke="#3f86ad" stroke-width="16"',
  'glow stroke="white" stroke-width="5pt"',
  'label font-family="sans-serif" font-size="22pt" font-weight="bold" dy="5px"',
];
const NUMBER_STYLE = 'font-family="sans-serif" font-size="20pt" dy="15px"';

/** A program that draws Text Mapper's language, and the numbers that it can read. */
interface Program {
  name: string;
  least: number;
  most: number;
}
/** It misreads a path's column once that has four digits. */
const TEXT_MAPPER: Program = { name: "Text Mapper", least: -99, most: 999 };
/** It reads two digits, and draws a negative column in the wrong place when its stagger is swapped. */
const OBSIDIAN: Program = { name: "Obsidian's Text Mapper", least: 0, most: 99 };

function extent(hexes: readonly Hex[], grid: Layout, side: "column" | "row"): [number, number] {
  const numbers = hexes.map((hex) => cellOf(grid, hex)[side]);
  return [
    numbers.reduce((a, b) => Math.min(a, b), Infinity),
    numbers.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

/** The grid with its numbers moved, if need be, to those that a program can read. */
function within({ name, least, most }: Program, hexes: readonly Hex[], grid: Layout): Result<Layout> {
  if (hexes.length === 0) return refuse("No hex of the map is known yet.");
  const origin = { ...grid.origin };
  for (const side of ["column", "row"] as const) {
    const [first, last] = extent(hexes, grid, side);
    // An even step keeps the same lines shifted.
    const step = first >= least && last <= most ? 0 : -2 * Math.floor(first / 2);
    if (last + step > most) return refuse(`${name} draws at most ${most} ${side}s. Export this map as SVG.`);
    origin[side] += step;
  }
  return { ...grid, origin };
}

const wordOf = (id: string) => id.replace(/[^\p{L}\p{N}-]+/gu, "-").replace(/^(?!\p{L})/u, "terrain-");

/** A label cannot hold a quotation mark or a bar. Text Mapper puts it into markup, by way of a format string. */
function labelText(name: string): string {
  return name
    .replace(/["“”]/g, "'")
    .replaceAll("&", "and")
    .replaceAll("%", " percent")
    .replace(/[|<>\s]+/g, " ")
    .trim();
}

function icon(glyph: Glyph, width: number, opacity: number): string {
  const place = `translate(${-width / 2},${-width / 2}) scale(${(width / 512).toFixed(4)})`;
  return `<path fill="${INK}" fill-opacity="${opacity}" transform="${place}" d="${outlines[glyph].join("")}"/>`;
}

/**
 * The lines that both programs share. Each hex has a colour and icons of the map's own, so it needs no include.
 * Those have words that mean nothing, so that only the terrain's id tells a reader what the ground is.
 */
function* statements({ hexes, terrains }: Chart, grid: Layout, { least, most }: Program): Generator<string> {
  const numbersOf = (hex: Hex) => Object.values(cellOf(grid, hex));
  const line = (points: readonly Hex[]) => {
    // Past 99, Text Mapper reads a path only if every point has dots and a level.
    const dotted = points.flatMap(numbersOf).some((number) => number > 99);
    const numbering = dotted ? "dotted" : "joined";
    const level = dotted && points.length > 1 ? ".00" : "";
    return points.map((hex) => labelOf({ ...grid, numbering }, hex) + level).join("-");
  };
  const readable = (hex: Hex) => numbersOf(hex).every((number) => number >= least && number <= most);
  const ids = Object.keys(terrains);
  const glyphs = [...new Set(hexes.flatMap(({ site }) => site?.glyph ?? []))];
  for (const { q, r, terrain, site } of hexes) {
    const marker = site ? ` icon${glyphs.indexOf(site.glyph)} "${labelText(site.name) || "?"}"` : "";
    yield `${line([{ q, r }])} tint${ids.indexOf(terrain)} ${wordOf(terrain)}${marker}`;
  }
  yield* [
    ...WAYS.toReversed().flatMap((way) => runsOf(hexes, way, readable).map((run) => `${line(run)} ${way}`)),
    "",
    `# ${CREDIT}`,
    ...Object.entries(terrains).flatMap(([id, { colour, glyph }], at) => [
      `tint${at} attributes fill="${colour}"`,
      `<g id="${wordOf(id)}">${icon(glyph, 72, 0.4)}</g>`,
    ]),
    ...glyphs.map(
      (glyph, at) =>
        `<g id="icon${at}"><circle r="46" fill="#f7f2e7" stroke="${INK}" stroke-width="4"/>${icon(glyph, 64, 1)}</g>`,
    ),
    ...STYLES,
  ];
}

/**
 * Text Mapper draws only flat tops with even columns lower. Any other map is laid on that grid with every
 * neighbour kept, which turns a pointy one by 30°, and shows the GM's numbers in place of the grid's.
 */
export function writeTextMapper(chart: Chart): Result<Generator<string>> {
  const { layout, hexes, numbers } = chart;
  const { column, row } = layout.origin;
  const swapped = layout.orientation === "flat" && layout.shifted === "odd";
  const grid = within(TEXT_MAPPER, hexes, gridOf({ column: column + Number(swapped), row }, []));
  if (isRefusal(grid)) return grid;
  const alike = hexes.every((hex) => labelOf(layout, hex) === labelOf(grid, hex));
  const origin = {
    x: 1.5 * grid.origin.column,
    y: Math.sqrt(3) * (grid.origin.row - Math.abs(grid.origin.column % 2) / 2),
  };
  const place = (hex: Hex, down: number) => {
    const { x, y } = centreOf("flat", hex);
    return `x="${short((origin.x + x) * SIZE)}" y="${short((origin.y + y + down) * SIZE)}"`;
  };
  const lowest = hexes.reduce((a, b) => (centreOf("flat", b).y > centreOf("flat", a).y ? b : a));
  const ownNumbers = numbers && !alike ? hexes : [];
  function* lines(laidOn: Layout) {
    if (layout.orientation === "pointy")
      yield "# Text Mapper has no pointy tops, so north is 30° to the right of up.\n";
    if (!alike || layout.orientation !== "flat") yield `${gridComment(layout, laidOn)}\n`;
    for (const statement of statements(chart, laidOn, TEXT_MAPPER)) yield `${statement}\n`;
    yield `text ${numbers && alike ? NUMBER_STYLE : 'display="none"'}\n`;
    yield `license <text ${place(lowest, 1.2)} font-family="sans-serif" font-size="14pt">${CREDIT}</text>\n`;
    for (const hex of ownNumbers)
      yield `other <text text-anchor="middle" ${place(hex, -0.69)} ${NUMBER_STYLE}>${hex.label}</text>\n`;
  }
  return lines(grid);
}

/** A note for the Obsidian plugin, which has options for every grid but reads only two digits. */
export function writeObsidianMap(chart: Chart): Result<string> {
  const { layout, hexes, numbers } = chart;
  const options = [
    ...(layout.orientation === "pointy" ? ["horizontal"] : []),
    ...(layout.shifted === "odd" ? ["swap-even-odd"] : []),
  ];
  const grid = within(OBSIDIAN, hexes, gridOf(layout.origin, options));
  if (isRefusal(grid)) return grid;
  const format = (layout.rowFirst ? ["{Y}", "{X}"] : ["{X}", "{Y}"]).join(
    layout.numbering === "dotted" ? "." : "",
  );
  const alike = hexes.every((hex) => labelOf(layout, hex) === labelOf(grid, hex));
  return `${[
    "```text-mapper",
    ...[...options, `coordinates-format ${numbers ? format : ""}`].map((option) => `option ${option}`),
    ...(alike ? [] : [gridComment(layout, grid)]),
    ...statements(chart, grid, OBSIDIAN),
    "```",
  ].join("\n")}\n`;
}
