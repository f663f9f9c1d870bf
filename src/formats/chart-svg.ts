import outlines from "virtual:glyphs";
import type { Glyph } from "../core/glyphs";
import { DIRECTIONS, type Hex, hexKey, neighbour } from "../core/hex/hex";
import { centreOf, cornersOf, hexesOf, holds, type Layout, labelOf, type Point } from "../core/hex/layout";
import type { Way } from "../core/map/atlas";
import { frameOf, inBox } from "../core/map/picture";
import type { Chart, ChartHex } from "./chart";
import { escaped } from "./html";

/** From a hex's centre to its corner. */
export const HEX_SIZE = 40;
const MARGIN = 24;
const LEAST_WIDTH = 760;
const LEGEND = { width: 180, height: 36 };
/** Past this many hexes, they are too small to carry icons and numbers. */
const MOST_DETAILED = 20_000;
const LONGEST_NAME = 26;
const INK = "#1b1711";

export interface SvgOptions {
  /** Light fills and black lines, for a printer with no colour. */
  grey?: boolean;
  /** The part to draw, if not the whole map. */
  sheet?: Layout;
}

const short = (value: number) => Math.round(value * 10) / 10;
const pair = ({ x, y }: Point) => `${short(x)} ${short(y)}`;

/** Darker terrain stays darker, but every fill is pale enough to write on. */
function paleGrey(colour: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const light = Math.round(Math.min(150 + (0.3 * red + 0.59 * green + 0.11 * blue) * 0.62, 250));
  return `rgb(${light},${light},${light})`;
}

/** Renderers limit the length of an attribute, so a long path is written as several. */
function paths(pieces: readonly string[], attributes: string): string {
  const batches = Array.from({ length: Math.ceil(pieces.length / 2000) }, (_, at) =>
    pieces.slice(at * 2000, (at + 1) * 2000),
  );
  return `<g ${attributes}>${batches.map((batch) => `<path d="${batch.join("")}"/>`).join("")}</g>`;
}

/** What every part of one drawing shares. */
function penFor({ layout: { orientation }, terrains }: Chart, grey: boolean) {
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
type Pen = ReturnType<typeof penFor>;

function wayStyle(way: Way, { grey }: Pen): string {
  const styles = {
    river: `stroke="${grey ? "#8a8a8a" : "#3f86ad"}" stroke-width="7"`,
    road: `stroke="${INK}" stroke-width="4"`,
    trail: `stroke="${INK}" stroke-width="3" stroke-dasharray="6 5"`,
  };
  return `fill="none" ${styles[way]}`;
}

/** A way that passes through bends round the centre; one that ends or forks runs to it. */
function wayThrough(hex: ChartHex, way: Way, pen: Pen): string {
  const centre = pen.at(hex);
  const ends = DIRECTIONS.filter((direction) => hex[way] & (1 << direction)).map((direction) => {
    const { x, y } = pen.at(neighbour(hex, direction));
    return pair({ x: (x + centre.x) / 2, y: (y + centre.y) / 2 });
  });
  return ends.length === 2
    ? `M${ends[0]}Q${pair(centre)} ${ends[1]}`
    : ends.map((end) => `M${end}L${pair(centre)}`).join("");
}

/** Each name goes under its marker, or else over it. One that fits in neither place is left to the key. */
function names(labelled: readonly (Point & { text: string })[], pen: Pen): string {
  const taken: (Point & { half: number })[] = [];
  const texts = labelled.slice(0, 2000).flatMap(({ x, y, text: whole }) => {
    const letters = [...whole];
    const text = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : whole;
    const half = text.length * 5;
    const free = [y + 40, y - 34, y + 58].find((at) =>
      taken.every((other) => Math.abs(other.x - x) > other.half + half || Math.abs(other.y - at) > 17),
    );
    if (free === undefined) return [];
    taken.push({ x, y: free, half });
    return `<text x="${short(x)}" y="${short(free)}">${escaped(text)}</text>`;
  });
  const style = 'font-size="18" font-weight="bold" text-anchor="middle"';
  return `<g ${style} stroke="${pen.paper}" stroke-width="5" stroke-linejoin="round" paint-order="stroke">${texts.join("")}</g>`;
}

function markers(chart: Chart, hexes: readonly ChartHex[], sheet: Layout, pen: Pen): string[] {
  const disc = ({ x, y }: Point, radius: number, attributes: string) =>
    `<circle cx="${short(x)}" cy="${short(y)}" r="${radius}" ${attributes}/>`;
  const sites = hexes.flatMap(({ site, q, r }) => (site ? { ...pen.at({ q, r }), site } : []));
  const tokens = chart.tokens
    .filter(({ hex }) => holds(sheet, hex))
    .map((token) => ({ ...token, ...pen.at(token.hex) }));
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
        const at = { x: pen.at(hex).x + 25, y: pen.at(hex).y };
        return [disc(at, 10, `fill="${pen.paper}"`), pen.icon(glyph, at, 17)];
      }),
    ),
    ...tokens.flatMap(({ glyph, x, y }) => [
      disc({ x: x - 22, y }, 14, `fill="${INK}" stroke="${pen.paper}" stroke-width="2"`),
      pen.icon(glyph, { x: x - 22, y }, 18, `fill="${pen.grey ? pen.paper : "#f0b44c"}"`),
    ]),
    names(
      sites.map(({ site, ...at }) => ({ ...at, text: site.hidden ? `(${site.name})` : site.name })),
      pen,
    ),
  ];
}

function legendEntries(
  chart: Chart,
  hexes: readonly ChartHex[],
  pen: Pen,
): [string, (at: Point) => string][] {
  const present = new Set(hexes.map(({ terrain }) => terrain));
  const marks = new Map(
    [...hexes.flatMap(({ marks }) => marks.slice(0, 1)), ...chart.tokens].map(({ glyph, label }) => [
      glyph,
      label.split(/[:,(]/)[0] ?? "",
    ]),
  );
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
    ...(["Road", "Trail", "River"] as const).flatMap((name) => {
      const way = ({ Road: "road", Trail: "trail", River: "river" } as const)[name];
      return hexes.some((hex) => hex[way] !== 0)
        ? [entry(name, ({ x, y }) => `<path d="M${pair({ x: x - 16, y })}h32" ${wayStyle(way, pen)}/>`)]
        : [];
    }),
    ...Array.from(marks, ([glyph, label]) => entry(label, (at) => pen.icon(glyph, at, 20))),
  ];
}

export function chartSvg(chart: Chart, { grey = false, sheet = chart.layout }: SvgOptions = {}) {
  const pen = penFor(chart, grey);
  const hexes = chart.hexes.filter((hex) => holds(sheet, hex));
  const grid = [...hexesOf(sheet)];
  const detailed = grid.length <= MOST_DETAILED;
  const frame = frameOf(sheet);
  const { picture } = chart;
  const pictured = (hex: Hex) =>
    picture !== undefined && inBox(picture.box, centreOf(sheet.orientation, hex));
  const painted = hexes.filter((hex) => !pictured(hex));
  const scaled = ({ x, y, width, height }: typeof frame) =>
    `x="${short(x * HEX_SIZE)}" y="${short(y * HEX_SIZE)}" width="${short(width * HEX_SIZE)}" height="${short(height * HEX_SIZE)}"`;
  const known = new Set(hexes.map(hexKey));

  const body = [
    picture === undefined
      ? ""
      : `<svg ${scaled(frame)} viewBox="${[frame.x, frame.y, frame.width, frame.height].map((each) => short(each * HEX_SIZE)).join(" ")}"><image ${scaled(picture.box)} preserveAspectRatio="none" href="${picture.uri}"/></svg>`,
    ...Object.keys(chart.terrains).map((id) =>
      paths(
        painted.flatMap((hex) => (hex.terrain === id ? pen.hexagon(pen.at(hex)) : [])),
        `fill="${pen.fill(id)}"`,
      ),
    ),
    detailed
      ? paths(
          grid.map((hex) => pen.hexagon(pen.at(hex))),
          `fill="none" stroke="${grey ? "#777" : "#5d5545"}" stroke-width="0.8"`,
        )
      : "",
    ...painted.flatMap((hex) => {
      const glyph = chart.terrains[hex.terrain]?.glyph;
      const { x, y } = pen.at(hex);
      return detailed && glyph && !hex.site
        ? pen.icon(
            glyph,
            { x, y: y + 8 },
            32,
            `fill-opacity="${hex.road + hex.trail + hex.river > 0 ? 0.3 : 0.6}"`,
          )
        : [];
    }),
    ...(["river", "road", "trail"] as const).map((way) =>
      paths(
        hexes.flatMap((hex) => (hex[way] === 0 ? [] : wayThrough(hex, way, pen))),
        wayStyle(way, pen),
      ),
    ),
    `<g font-size="${grey ? 16 : 13}" text-anchor="middle">`,
    ...(detailed && chart.numbers ? grid : []).map((hex) => {
      const { x, y } = pen.at(hex);
      return `<text x="${short(x)}" y="${short(y - (grey ? 18 : 20))}"${known.has(hexKey(hex)) ? "" : ' fill="#777"'}>${labelOf(sheet, hex)}</text>`;
    }),
    "</g>",
    ...markers(chart, hexes, sheet, pen),
  ];

  const left = frame.x * HEX_SIZE - MARGIN;
  const top = frame.y * HEX_SIZE - MARGIN;
  const width = Math.ceil(Math.max(frame.width * HEX_SIZE + MARGIN * 2, LEAST_WIDTH));
  const across = Math.floor((width - MARGIN * 2) / LEGEND.width);
  const entries = legendEntries(chart, hexes, pen);
  const below = (frame.y + frame.height) * HEX_SIZE + 48;
  const legend = entries.map(([text, draw], index) => {
    const at = {
      x: left + MARGIN + 18 + (index % across) * LEGEND.width,
      y: below + Math.floor(index / across) * LEGEND.height,
    };
    return `${draw(at)}<text x="${short(at.x + 24)}" y="${short(at.y + 6)}" font-size="17">${escaped([...text].slice(0, 17).join(""))}</text>`;
  });
  const foot = below + Math.ceil(entries.length / across) * LEGEND.height + 6;
  const notes = [
    chart.caption,
    hexes.some(({ site }) => site?.hidden) && "(Hidden sites)",
    "Icons: game-icons.net, CC BY 3.0",
  ];
  const height = Math.ceil(foot + 22 + MARGIN - top);
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${short(left)} ${short(top)} ${width} ${height}" fill="${INK}" font-family="Barlow, Helvetica, Arial, sans-serif" role="img">`,
    `<title>${escaped(chart.title)}</title>`,
    `<defs>${Array.from(pen.used, (glyph) => `<path id="icon-${glyph}" d="${outlines[glyph].join("")}"/>`).join("")}</defs>`,
    `<rect x="${short(left)}" y="${short(top)}" width="${width}" height="${height}" fill="${pen.paper}"/>`,
    ...body,
    ...legend,
    `<text x="${short(left + MARGIN)}" y="${short(foot)}" font-size="20" font-weight="bold">${escaped(chart.title)}</text>`,
    `<text x="${short(left + MARGIN)}" y="${short(foot + 22)}" font-size="14">${escaped(notes.filter(Boolean).join(" · "))}</text>`,
    "</svg>\n",
  ];
  return { svg: svg.filter(Boolean).join("\n"), width, height };
}
