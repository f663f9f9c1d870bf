import outlines from "virtual:glyphs";
import { type Hex, hexKey } from "../base/hex/hex";
import { centreOf, hexesOf, holds, type Layout, type Point, sizeOf } from "../base/hex/layout";
import { briefly, shortened } from "../base/words";
import { INK } from "../world/drawing/colours";
import { drawGround } from "../world/drawing/ground";
import { boxAround, halved, labeller } from "../world/drawing/labels";
import { blankCell, type CellLook } from "../world/drawing/pen";
import { spanOf } from "../world/drawing/region-names";
import { type Box, frameOf, inBox } from "../world/map/picture";
import type { Chart, ChartHex } from "./chart";
import { legendEntries, type Pen, penFor, terrainSample, widthOf, wrapped } from "./chart-pen";
import { escaped } from "./html";
import { HEX_SIZE, short } from "./svg-pen";

const MARGIN = 24;
const LEAST_WIDTH = 760;
const LEGEND_LINE = 36;
/** Past this many hexes, they are too small to carry icons and numbers. */
const MOST_DETAILED = 20_000;
/** Up to so many hexes, a map has the detail that a screen gives hexes of this size. A file must stay small enough to open. */
const DETAIL = [
  { most: 4000, size: HEX_SIZE },
  { most: MOST_DETAILED, size: 10 },
];
const LONGEST_NAME = 26;
const MOST_NAMES = 2000;

export interface SvgOptions {
  /** Light fills and black lines, for a printer with no colour. */
  grey?: boolean;
  /** The part to draw, if not the whole map. */
  sheet?: Layout;
}

function ground(chart: Chart, hexes: readonly ChartHex[], sheet: Layout, pen: Pen): string {
  const { columns, rows } = sizeOf(sheet);
  const size = DETAIL.find(({ most }) => columns * rows <= most)?.size;
  const known = new Map(hexes.map((hex) => [hexKey(hex), hex]));
  const blank = blankCell(pen.paper);
  function cell(hex: Hex): CellLook | undefined {
    const found = known.get(hexKey(hex));
    if (found === undefined) return holds(sheet, hex) ? blank : undefined;
    const { terrain, road, trail, river, site } = found;
    const glyph = chart.terrains[terrain]?.glyph ?? "fog";
    return {
      colour: pen.fill(terrain),
      glyph,
      familiarity: "plain",
      road,
      trail,
      river,
      marked: site !== undefined,
    };
  }
  const { first, last } = sheet;
  const ringed = {
    ...sheet,
    first: { column: first.column - 1, row: first.row - 1 },
    last: { column: last.column + 1, row: last.row + 1 },
  };
  const numbers = chart.numbers ? (pen.grey ? 0.42 : 0.3) : undefined;
  const land = { layout: sheet, picture: chart.picture, bare: true, cell };
  return pen.ground.markup((ink) =>
    drawGround(ink, land, hexesOf(ringed), { ...pen.style, size: size ?? 3, numbers, onPaper: true }),
  );
}

/** The names of sites, the words of pins and then the names of regions, clear of the `markers` and each other. One with no room is left to the key. */
function names(
  chart: Chart,
  sites: readonly (Point & { text: string })[],
  markers: Box[],
  sheet: Layout,
  pen: Pen,
): string {
  const frame = frameOf(sheet);
  const size = { width: frame.width * HEX_SIZE + MARGIN * 2, height: frame.height * HEX_SIZE + MARGIN * 2 };
  const room = labeller({ x: frame.x * HEX_SIZE - MARGIN, y: frame.y * HEX_SIZE - MARGIN, ...size }, markers);
  const written = (text: string, at: Point | undefined, height: number) =>
    at === undefined
      ? ""
      : `<text x="${short(at.x)}" y="${short(at.y + height * 0.35)}">${escaped(text)}</text>`;
  const height = pen.grey ? 21 : 18;
  const ofSites = sites.slice(0, MOST_NAMES).map((site) => {
    const text = briefly(site.text, LONGEST_NAME);
    return written(text, room.beside(site, 21, { width: widthOf(text, height * 1.125), height }), height);
  });
  const regions = (chart.regions ?? [])
    .map((region) => ({ ...region, spots: region.spots.filter((hex) => holds(sheet, hex)) }))
    .filter(({ spots }) => spots.length > 0);
  const ofRegions = regions.slice(0, MOST_NAMES).flatMap((region) => {
    const text = shortened(region.name, LONGEST_NAME).toUpperCase();
    const across = (line: string) => widthOf(line, 24 * 1.125) + line.length * 5;
    const lines = across(text) > spanOf(region) * HEX_SIZE ? halved(text) : [text];
    const box = { width: Math.max(...lines.map(across)), height: lines.length * 28 };
    const at = room.near(region.spots.map(pen.at), HEX_SIZE * 0.7, box);
    return lines.map((line, index) =>
      written(line, at && { x: at.x, y: at.y + (index - (lines.length - 1) / 2) * 28 }, 24),
    );
  });
  return [
    `<g font-weight="bold" text-anchor="middle" stroke="${pen.paper}" stroke-width="5" stroke-linejoin="round" paint-order="stroke">`,
    `<g font-size="${height}">${ofSites.join("")}</g>`,
    `<g font-size="24" font-style="italic" letter-spacing="5" fill-opacity="0.85" stroke-opacity="0.8">${ofRegions.join("")}</g></g>`,
  ].join("");
}

function markers(chart: Chart, hexes: readonly ChartHex[], sheet: Layout, pen: Pen): string[] {
  const disc = ({ x, y }: Point, radius: number, attributes: string) =>
    `<circle cx="${short(x)}" cy="${short(y)}" r="${radius}" ${attributes}/>`;
  const sites = hexes.flatMap(({ site, q, r }) => (site ? { ...pen.at({ q, r }), site } : []));
  const tokens = chart.tokens
    .filter(({ hex }) => holds(sheet, hex))
    .map(({ hex, glyph, text }) => {
      const { x, y } = pen.at(hex);
      return { glyph, text, x: sites.some((site) => site.x === x && site.y === y) ? x - 29 : x, y };
    });
  return [
    ...sites.flatMap(({ site, x, y }) => [
      disc(
        { x, y: y + 5 },
        19,
        `fill="${pen.paper}" stroke="${INK}" stroke-width="2"${site.hidden ? ' stroke-dasharray="4 3"' : ""}`,
      ),
      pen.icon(site.glyph, { x, y: y + 5 }, 27),
    ]),
    ...hexes.flatMap((hex) =>
      hex.marks.slice(0, 1).flatMap(({ glyph }) => {
        const at = { x: pen.at(hex).x + 28, y: pen.at(hex).y };
        return [disc(at, 10, `fill="${pen.paper}"`), pen.icon(glyph, at, 17)];
      }),
    ),
    ...tokens.flatMap(({ glyph, x, y }) => [
      disc({ x, y }, 14, `fill="${INK}" stroke="${pen.paper}" stroke-width="2"`),
      pen.icon(glyph, { x, y }, 18, `fill="${pen.grey ? pen.paper : "#f0b44c"}"`),
    ]),
    names(
      chart,
      [
        ...sites.map(({ site, x, y }) => ({
          x,
          y: y + 5,
          text: site.hidden ? `(${briefly(site.name, LONGEST_NAME - 2)})` : site.name,
        })),
        ...tokens.flatMap(({ text, x, y }) => (text ? { x, y, text } : [])),
      ],
      [
        ...sites.map(({ x, y }) => boxAround({ x, y: y + 5 }, { width: 40, height: 40 })),
        ...tokens.map(({ x, y }) => boxAround({ x, y }, { width: 30, height: 30 })),
      ],
      sheet,
      pen,
    ),
  ];
}

/** The legend, the title and the caption, in as many lines as the width needs. */
function footer(
  chart: Chart,
  hexes: readonly ChartHex[],
  shown: readonly ChartHex[],
  { x, y, width }: Point & { width: number },
  pen: Pen,
) {
  const next = { x, y };
  const parts = legendEntries(chart, hexes, shown, pen).map(([text, draw]) => {
    const wide = 56 + widthOf(text, 19);
    if (next.x > x && next.x + wide > x + width) Object.assign(next, { x, y: next.y + LEGEND_LINE });
    const at = { x: next.x + 18, y: next.y };
    next.x += wide;
    return `${draw(at)}<text x="${short(at.x + 24)}" y="${short(at.y + 6)}" font-size="19">${escaped(text)}</text>`;
  });
  const notes = [
    chart.caption,
    hexes.some(({ site }) => site?.hidden) && "Hidden sites are in brackets",
    "Icons: game-icons.net, CC BY 3.0",
  ];
  let bottom = parts.length > 0 ? next.y + 22 : y - 34;
  const write = (lines: string[], style: string) => {
    for (const line of lines) {
      bottom += 23;
      parts.push(`<text x="${short(x)}" y="${short(bottom)}" ${style}>${escaped(line)}</text>`);
    }
  };
  // Bold letters are wider by an eighth.
  write(wrapped(chart.title, 20 * 1.125, width), 'font-size="20" font-weight="bold"');
  write(wrapped(notes.filter(Boolean).join(" · "), 15, width), 'font-size="15"');
  return { parts, bottom };
}

export function chartSvg(chart: Chart, { grey = false, sheet = chart.layout }: SvgOptions = {}) {
  const pen = penFor(chart, grey);
  const hexes = chart.hexes.filter((hex) => holds(sheet, hex));
  const { columns, rows } = sizeOf(sheet);
  const detailed = columns * rows <= MOST_DETAILED;
  const frame = frameOf(sheet);
  const { picture } = chart;
  const pictured = (hex: Hex) =>
    picture !== undefined && inBox(picture.box, centreOf(sheet.orientation, hex));
  const painted = hexes.filter((hex) => !pictured(hex));
  // One terrain everywhere is a map that has yet to be painted.
  const varied = new Set(hexes.map(({ terrain }) => terrain)).size > 1;
  const badged = picture?.badged && detailed && varied ? hexes.filter(pictured) : [];
  const scaled = ({ x, y, width, height }: typeof frame) =>
    `x="${short(x * HEX_SIZE)}" y="${short(y * HEX_SIZE)}" width="${short(width * HEX_SIZE)}" height="${short(height * HEX_SIZE)}"`;

  const body = [
    picture === undefined
      ? ""
      : `<svg ${scaled(frame)} viewBox="${[frame.x, frame.y, frame.width, frame.height].map((each) => short(each * HEX_SIZE)).join(" ")}"><image ${scaled(picture.box)} preserveAspectRatio="none" href="${picture.uri}"/></svg>`,
    ground(chart, hexes, sheet, pen),
    ...badged.map((hex) => {
      const { x, y } = pen.at(hex);
      return terrainSample(
        chart,
        hex.terrain,
        hex.site ? { x: x - 22, y: y + 15 } : { x, y: y + 19 },
        11,
        pen,
      );
    }),
    ...markers(chart, hexes, sheet, pen),
  ];

  const left = frame.x * HEX_SIZE - MARGIN;
  const top = frame.y * HEX_SIZE - MARGIN;
  const width = Math.ceil(Math.max(frame.width * HEX_SIZE + MARGIN * 2, LEAST_WIDTH));
  const below = { x: left + MARGIN, y: (frame.y + frame.height) * HEX_SIZE + 48, width: width - MARGIN * 2 };
  const foot = footer(chart, hexes, [...painted, ...badged], below, pen);
  const height = Math.ceil(foot.bottom + MARGIN - top);
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${short(left)} ${short(top)} ${width} ${height}" fill="${INK}" font-family="Barlow, Helvetica, Arial, sans-serif" role="img">`,
    `<title>${escaped(chart.title)}</title>`,
    `<defs>${Array.from(pen.used, (glyph) => `<path id="icon-${glyph}" d="${outlines[glyph].join("")}"/>`).join("")}${pen.ground.definitions()}</defs>`,
    `<rect x="${short(left)}" y="${short(top)}" width="${width}" height="${height}" fill="${pen.paper}"/>`,
    ...body,
    ...foot.parts,
    "</svg>\n",
  ];
  return { svg: svg.filter(Boolean).join("\n"), width, height };
}
