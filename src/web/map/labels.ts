import type { Hex } from "../../base/hex/hex";
import type { Point } from "../../base/hex/layout";
import { clamp } from "../../base/numbers";
import { shortened } from "../../base/words";
import { boxAround, halved, labeller } from "../../world/drawing/labels";
import { type RegionName, spanOf } from "../../world/drawing/region-names";
import { type Box, inBox } from "../../world/map/picture";
import type { Placed } from "./markers";
import type { Palette } from "./paint";

const LONGEST_LABEL = 36;
/** With more sites than this in sight, names are kept small and narrow. */
const CROWD = 25;

const fontOf = (height: number) => `600 ${height}px "Barlow Condensed"`;

/** A label that is wider than `room` takes two lines. */
function linesOf(pen: CanvasRenderingContext2D, label: string, room: number): string[] {
  const text = shortened(label, LONGEST_LABEL);
  return pen.measureText(text).width <= room ? [text] : halved(text);
}

function sizeOf(pen: CanvasRenderingContext2D, lines: readonly string[], height: number) {
  return {
    width: Math.max(...lines.map((line) => pen.measureText(line).width)) + 5,
    height: lines.length * height + 1,
  };
}

function write(
  pen: CanvasRenderingContext2D,
  lines: readonly string[],
  { x, y }: Point,
  height: number,
): void {
  const middle = (index: number) => y + (index - (lines.length - 1) / 2) * height;
  for (const [index, line] of lines.entries()) pen.strokeText(line, x, middle(index));
  for (const [index, line] of lines.entries()) pen.fillText(line, x, middle(index));
}

interface View {
  size: number;
  bounds: Point;
  /** The parts of the canvas that lie under buttons and panels. */
  hidden: readonly Box[];
  palette: Palette;
  pixel(hex: Hex): Point;
}

/** The last marker has the first choice of room, and regions take what is left. A label with no room is left out. */
export function drawLabels(
  pen: CanvasRenderingContext2D,
  markers: readonly Placed[],
  regions: readonly RegionName[],
  { size, bounds, hidden, palette, pixel }: View,
): void {
  const frame = { x: 0, y: 0, width: bounds.x, height: bounds.y };
  const inSight = (point: Point) => inBox(frame, point) && !hidden.some((box) => inBox(box, point));
  const room = labeller(frame, [
    ...hidden,
    ...markers.map((each) => boxAround(each, { width: each.radius * 1.7, height: each.radius * 1.7 })),
  ]);
  const crowded = markers.filter(({ marker }) => marker.shape === "site").length > CROWD;
  const height = size < 24 || crowded ? 13 : size < 60 ? 15 : 18;
  Object.assign(pen, { font: fontOf(height), textAlign: "center", textBaseline: "middle" });
  Object.assign(pen, { lineWidth: 4, strokeStyle: palette.halo });
  for (const each of markers.toReversed()) {
    const { label, shape, tone } = each.marker;
    if (label === undefined || !inSight(each)) continue;
    const lines = linesOf(pen, label, shape === "site" && crowded ? Math.max(size * 1.6, 80) : height * 10);
    const at = room.beside(each, each.radius, sizeOf(pen, lines, height));
    pen.fillStyle = palette.tones[tone];
    if (at !== undefined) write(pen, lines, at, height);
  }

  pen.save();
  Object.assign(pen, { fillStyle: `${palette.tones.plain}d9`, strokeStyle: `${palette.halo}8c` });
  for (const region of regions) {
    const span = spanOf(region) * size;
    const spots = span < 50 ? [] : region.spots.map(pixel).filter(inSight);
    if (spots.length === 0) continue;
    const tall = Math.round(clamp(span / 18, 12, 18));
    Object.assign(pen, { font: `italic ${fontOf(tall)}`, letterSpacing: `${tall * 0.24}px` });
    for (const width of [span * 0.8, 0]) {
      const lines = linesOf(pen, region.name.toUpperCase(), width);
      const { width: across, height: down } = sizeOf(pen, lines, tall * 1.2);
      const at = room.near(spots, size * 0.7, { width: across + tall, height: down + 4 });
      if (at === undefined) continue;
      write(pen, lines, at, tall * 1.2);
      break;
    }
  }
  pen.restore();
}
