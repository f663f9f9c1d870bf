import { DIRECTIONS, type Hex } from "../../base/hex/hex";
import { labelOf, type Point } from "../../base/hex/layout";
import type { Way } from "../map/atlas";
import { isBorder, naturalSides } from "./borders";
import { groundOf, INK, lightness, mixed, PARCHMENT } from "./colours";
import { coverOf, isTall, isWater } from "./cover";
import { type Cell, next, outlinesOf, type Patch, patchOf, type Side, sorted } from "./patch";
import { between, type CellLook, type Land, type Pen, type Style } from "./pen";
import { isOpenWater, mouthsOf, strokesOf, wayThrough } from "./ways";

/** How thickly fog lies on ground. Shape tells the rest apart: a dot for visited, and a ring too for explored. */
const VEIL: Partial<Record<CellLook["familiarity"], number>> = { unknown: 0.46, seen: 0.11 };
/** Sizes, in pixels to a unit, below which each detail is left out. */
const [BORDERS_FROM, GRID_FROM] = [4, 8];
/** Ground of less than this lightness takes pale lines and numbers. */
const DARK = 0.42;

interface Drawing extends Patch {
  pen: Pen;
  style: Style;
  /** One pixel, in units. */
  pixel: number;
}

/** The one colour that a hex comes to, under whatever fog is on it. */
export function colourOf({ colour, familiarity, blank }: CellLook, { fog }: Pick<Style, "fog">): string {
  return blank ? fog : mixed(groundOf(colour), fog, VEIL[familiarity] ?? 0);
}

/** The sides of some hexes that `wanted` picks. */
function sidesOf(
  cells: readonly Cell[],
  side: Side,
  wanted: (cell: Cell, other: Cell, direction: number) => boolean,
) {
  const lines: (readonly Point[])[] = [];
  for (const cell of cells)
    for (const direction of DIRECTIONS)
      if (wanted(cell, next(cell, direction), direction)) lines.push(side(cell, direction));
  return lines;
}

/** Water goes down first with its shallows, so that the land covers their landward half. */
function drawTerrains(drawing: Drawing): void {
  const { cells, pen, style, pixel } = drawing;
  const bordered = style.size >= BORDERS_FROM;
  const side = naturalSides(drawing, bordered ? Math.min(Math.ceil(style.size / 5), 14) : 0);
  const areas = sorted(cells, ({ kind }) => kind).map(([, area]) => ({ area, look: area[0]?.look }));
  const isShore = (cell: Cell, other: Cell) =>
    isBorder(cell, other) && isWater(cell.look) && !isWater(other.look);
  const shores = bordered ? sidesOf(cells, side, isShore) : [];
  const fill = (wet: boolean) => {
    for (const { area, look } of areas)
      if (look !== undefined && isWater(look) === wet)
        pen.fill(outlinesOf(area, side), groundOf(look.colour), 1);
  };
  fill(true);
  pen.stroke(shores, { colour: "#ffffff", width: 0.72, opacity: 0.11 });
  pen.stroke(shores, { colour: "#ffffff", width: 0.32, opacity: 0.22 });
  fill(false);
  if (!bordered) return;
  const borders = sidesOf(
    cells,
    side,
    (cell, other) =>
      isBorder(cell, other) && isWater(cell.look) === isWater(other.look) && `${cell.kind}` < `${other.kind}`,
  );
  pen.stroke(borders, { colour: INK, width: Math.max(0.03, 0.8 * pixel), opacity: 0.3 });
  pen.stroke(shores, { colour: INK, width: Math.max(0.05, pixel), opacity: 0.8 });
}

function drawGrid({ cells, pen, pixel, straight, style }: Drawing): void {
  const width = style.onPaper ? 0.022 : pixel;
  const isClear = ({ look }: Cell) => look !== undefined && !look.blank;
  const lines = (wanted: (cell: Cell) => boolean) =>
    sidesOf(
      cells.filter(wanted),
      straight,
      (_, other, direction) => direction < 3 || !other.drawn || !wanted(other),
    );
  // A pale line under the dark one, so that the grid shows on a picture of any shade.
  pen.stroke(
    lines((cell) => cell.pictured && cell.look !== undefined),
    { colour: "#ffffff", width: width * 2, opacity: 0.5 },
  );
  const opacity = style.onPaper ? 0.45 : Math.min(style.size / 70, 0.36);
  const isBusy = ({ look, kind }: Cell) => look !== undefined && kind !== undefined && isTall(look);
  const isDark = ({ look }: Cell) => look !== undefined && lightness(colourOf(look, style)) < DARK;
  pen.stroke(
    lines((cell) => isClear(cell) && !isBusy(cell)),
    { colour: INK, width, opacity },
  );
  // Among trees and peaks the grid is stronger, and pale if they are dark, so that their hexes can still be counted.
  pen.stroke(
    lines((cell) => isBusy(cell) && !isDark(cell)),
    { colour: INK, width, opacity: opacity * 1.6 },
  );
  pen.stroke(
    lines((cell) => isBusy(cell) && isDark(cell)),
    { colour: PARCHMENT, width, opacity: opacity * 0.7 },
  );
  pen.stroke(
    lines(({ look }) => look?.blank === true),
    { colour: style.faint, width, opacity: style.onPaper ? 0.5 : 0.13 },
  );
}

/** Draws the ways, and then what stands beside them from the back to the front. */
function drawWaysAndCover({ cells, pen, style }: Drawing): void {
  const pieces = Math.min(Math.ceil(style.size / 3.5) + 2, 22);
  const crossed = cells.filter(({ look }) => look !== undefined && look.road + look.trail + look.river > 0);
  const taken = new Map<Cell, Point[]>();
  for (const way of ["river", "trail", "road"] satisfies Way[]) {
    const carrying = way === "river" ? crossed.filter((cell) => !isOpenWater(cell)) : crossed;
    const mouths = way === "river" ? carrying.flatMap(mouthsOf) : [];
    const lines = carrying.flatMap((cell) => {
      const through = wayThrough(cell, way, pieces);
      taken.set(cell, [...(taken.get(cell) ?? []), ...through.flat()]);
      return through;
    });
    for (const [layer, stroke] of strokesOf(way, style).entries())
      pen.stroke(layer === 0 ? lines : [...lines, ...mouths], stroke);
  }
  const standing = cells.flatMap((cell) =>
    cell.kind === undefined ? [] : coverOf(cell, taken.get(cell) ?? [], style.size),
  );
  for (const { stamp, at } of standing.sort((a, b) => a.at.y - b.at.y)) pen.stamp(stamp, at);
}

function tintPicture({ cells, pen, style, straight }: Drawing, bare: boolean): void {
  const tinted = cells.filter(({ pictured, look }) => pictured && (!bare || look?.familiarity === "unknown"));
  for (const [colour, area] of sorted(tinted, ({ look }) => look && colourOf(look, style)))
    pen.fill(outlinesOf(area, straight), colour, 0.58);
  if (bare || style.size < GRID_FROM) return;
  for (const cell of tinted)
    if (cell.look !== undefined && !cell.look.marked && !cell.look.blank)
      pen.stamp({ glyph: cell.look.glyph, colour: cell.look.colour, scale: 1.5 }, cell);
}

/** Fog follows the hexes exactly. Where it is solid it goes on last, and trims whatever leans out of known ground. */
function drawFog({ cells, pen, style, straight }: Drawing): void {
  const outlines = (wanted: (look: CellLook | undefined) => boolean | undefined) =>
    outlinesOf(
      cells.filter(({ pictured, look }) => !pictured && wanted(look)),
      straight,
    );
  for (const [state, share] of Object.entries(VEIL))
    pen.fill(
      outlines((look) => look?.familiarity === state && !look.blank),
      style.fog,
      share,
    );
  pen.fill(
    outlines((look) => look?.blank),
    style.fog,
    1,
  );
  pen.fill(
    outlines((look) => look === undefined),
    style.backdrop,
    1,
  );
}

function drawKnowledge({ cells, pen, corner, straight, pixel, style }: Drawing): void {
  const isKnown = ({ look }: Cell) => look !== undefined && look.familiarity !== "unknown";
  const frontier = sidesOf(cells, straight, (cell, other) => isKnown(cell) && !isKnown(other));
  pen.stroke(frontier, { colour: INK, width: style.onPaper ? 0.04 : pixel, opacity: 0.7 });
  const explored = cells.filter(({ look }) => look?.familiarity === "explored");
  const visited = cells.filter(({ look }) => look?.familiarity === "visited");
  const rings = explored.map((cell) => [...DIRECTIONS, 0].map((at) => between(cell, corner(cell, at), 0.88)));
  const dots = [...visited, ...explored].map(({ x, y }) =>
    [-0.001, 0.001].map((by) => ({ x: x + by, y: y + 0.64 })),
  );
  for (const [lines, width] of [
    [rings, 0.04],
    [dots, 0.13],
  ] as const) {
    pen.stroke(lines, { colour: "#ffffff", width: width + 0.06, opacity: 0.5 });
    pen.stroke(lines, { colour: INK, width, opacity: 0.8 });
  }
}

function drawNumbers({ cells, pen, style }: Drawing, { layout }: Land, size: number): void {
  const baseline = (layout.orientation === "flat" ? -0.8 : -0.7) + size * 0.8;
  const colourUnder = ({ look, pictured }: Cell) =>
    look && (pictured && !look.blank ? PARCHMENT : colourOf(look, style));
  for (const [under, area] of sorted(cells, colourUnder)) {
    // A strip of bare ground keeps a number legible among trees, or across a road.
    const strips = area
      .filter(
        ({ look, pictured }) =>
          look && !look.blank && (pictured || isTall(look) || look.road + look.trail + look.river > 0),
      )
      .map(({ x, y }) => [-0.75, 0.75].map((by) => ({ x: x + by * size, y: y + baseline - size * 0.35 })));
    pen.stroke(strips, { colour: under, width: size * 0.95, opacity: 0.82 });
    const blank = under === style.fog;
    const colour = blank
      ? mixed(under, style.faint, style.onPaper ? 0.6 : 0.4)
      : lightness(under) > DARK
        ? mixed(under, INK, 0.74)
        : mixed(under, PARCHMENT, 0.45);
    for (const cell of area)
      pen.write(labelOf(layout, cell), { x: cell.x, y: cell.y + baseline }, size, colour);
  }
}

/**
 * Draws some hexes of a land, for the screen and for files alike. A hex's drawing reaches into its neighbours, so
 * `hexes` should run a ring beyond the part that is wanted.
 */
export function drawGround(pen: Pen, land: Land, hexes: Iterable<Hex>, style: Style): void {
  const drawing = { ...patchOf(land, hexes), pen, style, pixel: 1 / style.size };
  drawTerrains(drawing);
  tintPicture(drawing, land.bare ?? false);
  drawWaysAndCover(drawing);
  drawFog(drawing);
  if (style.size < GRID_FROM) return;
  drawGrid(drawing);
  drawKnowledge(drawing);
  if (style.numbers !== undefined) drawNumbers(drawing, land, style.numbers);
}
