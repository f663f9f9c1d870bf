import outlines from "virtual:glyphs";
import type { Glyph } from "../../base/glyphs";
import { cornersOf, type Layout } from "../../base/hex/layout";
import type { Style } from "../../world/drawing/pen";
import type { Theme } from "../ui/use-theme";
import { pool } from "./pool";
import type { Tone } from "./scene";

export interface Palette extends Pick<Style, "backdrop" | "fog" | "river" | "road"> {
  halo: string;
  tones: Record<Tone, string>;
}

const WAYS = { river: "#86b4c8", road: "#f0e2bc" };

export const PALETTES: Record<Theme, Palette> = {
  dark: {
    ...WAYS,
    backdrop: "#141310",
    fog: "#1f1d19",
    halo: "#15130f",
    tones: { party: "#f0b44c", secret: "#bb9ff2", plain: "#f3ecdc", faint: "#b9b09b" },
  },
  light: {
    ...WAYS,
    backdrop: "#d9cfb8",
    fog: "#f7f2e7",
    halo: "#fffaf0",
    tones: { party: "#a86400", secret: "#6238b5", plain: "#26221b", faint: "#635b4a" },
  },
};

const GLYPH_SQUARE = 512;
const paths = new Map<Glyph, Path2D[]>();

/** Draws a glyph `width` pixels wide, centred, in the pen's fill; with `halo`, outlined in its stroke. */
export function drawGlyph(
  pen: CanvasRenderingContext2D,
  glyph: Glyph,
  x: number,
  y: number,
  width: number,
  halo = 0,
): void {
  const parts = paths.get(glyph) ?? outlines[glyph].map((outline) => new Path2D(outline));
  paths.set(glyph, parts);
  pen.save();
  pen.translate(x - width / 2, y - width / 2);
  pen.scale(width / GLYPH_SQUARE, width / GLYPH_SQUARE);
  pen.lineJoin = "round";
  pen.lineWidth = (halo * GLYPH_SQUARE) / width;
  if (halo > 0) for (const part of parts) pen.stroke(part);
  for (const part of parts) pen.fill(part);
  pen.restore();
}

const CORNERS = { flat: cornersOf("flat"), pointy: cornersOf("pointy") };

export function traceHex(
  pen: CanvasRenderingContext2D,
  { orientation }: Layout,
  x: number,
  y: number,
  size: number,
): void {
  pen.beginPath();
  for (const corner of CORNERS[orientation]) pen.lineTo(x + corner.x * size, y + corner.y * size);
  pen.closePath();
}

export function newPen(
  width: number,
  height: number,
  options?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", options);
  if (pen === null) throw new Error("This browser cannot draw on a canvas");
  return pen;
}

const MOST_SPRITES = 256;
const sprites = pool(
  () => MOST_SPRITES,
  () => newPen(1, 1),
);

/** A small picture that is drawn once and then copied. Its name must say all that it depends on. */
export function sprite(
  name: string,
  width: number,
  height: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  return sprites.get(name, (pen) => {
    Object.assign(pen.canvas, { width, height });
    Object.assign(pen, { lineCap: "round", lineJoin: "round" });
    draw(pen);
  }).canvas;
}
