import type { Point } from "../../base/hex/layout";
import { ICON_WIDTH, iconColour, MOTIF_GRID, pathsOf, reachOf } from "../../world/drawing/motifs";
import { nameOf, type Pen, type Stamp } from "../../world/drawing/pen";
import { drawGlyph, sprite } from "./paint";

function spriteOf(stamp: Stamp, size: number) {
  const step = (size * stamp.scale) / MOTIF_GRID;
  const half = (ICON_WIDTH * MOTIF_GRID) / 2;
  const { side, up, down } = "motif" in stamp ? reachOf(stamp.motif) : { side: half, up: half, down: half };
  const [left, top] = [Math.ceil(side * step), Math.ceil(up * step)];
  const image = sprite(`${nameOf(stamp)} ${step}`, left * 2, top + Math.ceil(down * step), (pen) => {
    pen.setTransform(step, 0, 0, step, left, top);
    if ("glyph" in stamp) {
      pen.fillStyle = iconColour(stamp.colour);
      drawGlyph(pen, stamp.glyph, 0, 0, half * 2);
      return;
    }
    for (const { path, colour, width } of pathsOf(stamp.motif, stamp.colour)) {
      Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: width ?? 1 });
      if (width === undefined) pen.fill(new Path2D(path));
      else pen.stroke(new Path2D(path));
    }
  });
  return { image, left, top };
}

/** Draws on a canvas, at `size` pixels to a unit, with the map's pixel `corner` at its top left. */
export function canvasPen(context: CanvasRenderingContext2D, size: number, corner: Point): Pen {
  const { width, height } = context.canvas;
  const pixel = ({ x, y }: Point) => ({ x: x * size - corner.x, y: y * size - corner.y });
  const inReach = ({ x, y }: Point, reach: number) =>
    x > -reach && y > -reach && x < width + reach && y < height + reach;
  function trace(lines: readonly (readonly Point[])[]): void {
    context.beginPath();
    for (const line of lines) {
      line.forEach(({ x, y }, at) => {
        if (at === 0) context.moveTo(x * size - corner.x, y * size - corner.y);
        else context.lineTo(x * size - corner.x, y * size - corner.y);
      });
    }
  }
  Object.assign(context, { lineJoin: "round", textAlign: "center" });
  let font = "";

  return {
    fill(loops, colour, opacity) {
      if (loops.length === 0) return;
      Object.assign(context, { fillStyle: colour, globalAlpha: opacity });
      trace(loops);
      context.fill();
      context.globalAlpha = 1;
    },
    stroke(lines, { colour, width: breadth, opacity = 1, dash = [] }) {
      if (lines.length === 0) return;
      // A line of one pixel is drawn many times faster than a wider one, and its ends need no rounding.
      const lineWidth = breadth * size < 1.05 ? 1 : breadth * size;
      const lineCap = lineWidth < 2.5 ? "butt" : "round";
      Object.assign(context, { strokeStyle: colour, globalAlpha: opacity, lineWidth, lineCap });
      context.setLineDash(dash.map((length) => length * size));
      trace(lines);
      context.stroke();
      context.globalAlpha = 1;
    },
    stamp(stamp, at) {
      const { x, y } = pixel(at);
      if (!inReach({ x, y }, size * stamp.scale * 0.95)) return;
      const { image, left, top } = spriteOf(stamp, size);
      context.drawImage(image, Math.round(x) - left, Math.round(y) - top);
    },
    write(text, at, tall, colour) {
      const { x, y } = pixel(at);
      if (!inReach({ x, y }, tall * size * 2.5)) return;
      const wanted = `${tall * size}px Barlow`;
      if (font !== wanted) context.font = wanted;
      font = wanted;
      context.fillStyle = colour;
      context.fillText(text, x, y);
    },
  };
}
