import type { Hex } from "../../base/hex/hex";
import { centreOf, hexUnder, type Layout, type Point } from "../../base/hex/layout";
import { colourOf, drawGround } from "../../world/drawing/ground";
import { canvasPen } from "./canvas-pen";
import { newPen, type Palette } from "./paint";
import { pool } from "./pool";
import type { Camera, Country } from "./scene";

const TILE = 256;
// Sizes, in CSS pixels from a hex's centre to its corner, below which each detail is left out.
const SHAPES_FROM = 4;
const NUMBERS_FROM = 24;
/** How far from its centre a hex's drawing reaches, in units. */
const REACH = 1.5;
/** How much a pinch may stretch or shrink tiles before they are drawn again. */
const MOST_STRETCH = 1.4;

interface Sheet {
  country: Country;
  palette: Palette;
  pixelRatio: number;
}

function hexesIn({ orientation }: Layout, corner: Point, size: number): Hex[] {
  const corners = [0, TILE].flatMap((x) =>
    [0, TILE].map((y) => hexUnder(orientation, { x: (corner.x + x) / size, y: (corner.y + y) / size })),
  );
  const [qs, rs] = [corners.map(({ q }) => q), corners.map(({ r }) => r)];
  const isNear = (pixel: number) => Math.abs(pixel - TILE / 2) <= TILE / 2 + size * REACH;
  const hexes: Hex[] = [];
  for (let q = Math.min(...qs) - 2; q <= Math.max(...qs) + 2; q++) {
    for (let r = Math.min(...rs) - 2; r <= Math.max(...rs) + 2; r++) {
      const { x, y } = centreOf(orientation, { q, r });
      if (isNear(x * size - corner.x) && isNear(y * size - corner.y)) hexes.push({ q, r });
    }
  }
  return hexes;
}

/** Far out, hexes are too small to have a shape, so the ground is sampled in blocks. */
function drawBlocks(
  pen: CanvasRenderingContext2D,
  { country, palette, pixelRatio }: Sheet,
  corner: Point,
  size: number,
) {
  const { orientation } = country.layout;
  const block = size >= 2 * pixelRatio ? 4 : 2;
  for (let y = 0; y < TILE; y += block) {
    let [from, colour] = [0, ""];
    for (let x = 0; x <= TILE; x += block) {
      const look =
        x === TILE
          ? undefined
          : country.cell(hexUnder(orientation, { x: (corner.x + x) / size, y: (corner.y + y) / size }));
      const next = look === undefined ? "" : colourOf(look, palette);
      if (next === colour) continue;
      pen.fillStyle = colour;
      if (colour !== "") pen.fillRect(from, y, x - from, block);
      [from, colour] = [x, next];
    }
  }
}

function drawTile(pen: CanvasRenderingContext2D, sheet: Sheet, corner: Point, size: number): void {
  const { country, palette, pixelRatio } = sheet;
  const seenSize = size / pixelRatio;
  pen.fillStyle = palette.backdrop;
  pen.fillRect(0, 0, TILE, TILE);
  if (seenSize < SHAPES_FROM) drawBlocks(pen, sheet, corner, size);
  if (country.picture !== undefined) {
    const { x, y, width, height } = country.picture.box;
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(
      country.picture.image,
      x * size - corner.x,
      y * size - corner.y,
      width * size,
      height * size,
    );
  }
  if (seenSize < SHAPES_FROM) return;
  const numbers = country.numbers && seenSize >= NUMBERS_FROM ? Math.min(0.29, 13 / seenSize) : undefined;
  const style = { ...palette, faint: palette.tones.faint, size: seenSize, numbers };
  drawGround(canvasPen(pen, size, corner), country, hexesIn(country.layout, corner, size), style);
}

/** Draws the ground in square tiles and keeps two screens' worth, so that panning only copies pixels. */
export function tiler(newTile = () => newPen(TILE, TILE, { alpha: false })) {
  let onScreen = 0;
  const tiles = pool(() => onScreen * 2, newTile);
  let drawn: (Sheet & { size: number }) | undefined;

  /** The camera is in device pixels, on whole ones. While it is `zooming`, the tiles at hand are stretched to fit. */
  return (pen: CanvasRenderingContext2D, sheet: Sheet, camera: Camera, zooming = false): void => {
    const stretch = camera.size / (drawn?.size ?? camera.size);
    const fits = stretch === 1 || (zooming && stretch < MOST_STRETCH && stretch > 1 / MOST_STRETCH);
    const { country, palette, pixelRatio } = sheet;
    if (!fits || drawn?.country !== country || drawn.palette !== palette || drawn.pixelRatio !== pixelRatio) {
      tiles.forget();
      drawn = { ...sheet, size: camera.size };
    }
    const { size } = drawn;
    const { width, height } = pen.canvas;
    onScreen = (Math.ceil(width / TILE) + 1) * (Math.ceil(height / TILE) + 1);
    const side = (TILE * camera.size) / size;
    const edge = (line: number, origin: number) => Math.round(line * side + origin);
    for (let row = Math.floor(-camera.y / side); edge(row, camera.y) < height; row++) {
      for (let column = Math.floor(-camera.x / side); edge(column, camera.x) < width; column++) {
        const corner = { x: column * TILE, y: row * TILE };
        const tile = tiles.get(`${column},${row}`, (blank) => drawTile(blank, sheet, corner, size));
        const [x, y] = [edge(column, camera.x), edge(row, camera.y)];
        pen.drawImage(tile.canvas, x, y, edge(column + 1, camera.x) - x, edge(row + 1, camera.y) - y);
      }
    }
  };
}
