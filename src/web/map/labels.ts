import type { Point } from "../../base/hex/layout";
import { boxAround, labeller } from "../../world/drawing/labels";
import { type RegionName, spanOf } from "../../world/drawing/region-names";
import type { Placed } from "./markers";
import type { Palette } from "./paint";

const LONGEST_LABEL = 36;
/** With more sites than this in sight, names are kept small and narrow. */
const CROWD = 25;

const fontOf = (height: number) => `600 ${height}px "Barlow Condensed"`;

/** A label that is wider than `room` breaks at the space that leaves its two lines most even. */
function linesOf(pen: CanvasRenderingContext2D, label: string, room: number): string[] {
  const text = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
  if (pen.measureText(text).width <= room) return [text];
  const spaces = Array.from(text.matchAll(/ /g), ({ index }) => index);
  const [middle] = spaces.sort((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
  return middle === undefined ? [text] : [text.slice(0, middle), text.slice(middle + 1)];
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

/** The last marker has the first choice of room, and regions take what is left. A label with no room is left out. */
export function drawLabels(
  pen: CanvasRenderingContext2D,
  markers: readonly Placed[],
  regions: readonly (RegionName & Point)[],
  { size, bounds, palette }: { size: number; bounds: Point; palette: Palette },
): void {
  const room = labeller(
    { x: 0, y: 0, width: bounds.x, height: bounds.y },
    markers.map((each) => boxAround(each, { width: each.radius * 1.7, height: each.radius * 1.7 })),
  );
  const crowded = markers.filter(({ marker }) => marker.shape === "site").length > CROWD;
  const height = size < 24 || crowded ? 13 : size < 60 ? 15 : 18;
  Object.assign(pen, { font: fontOf(height), textAlign: "center", textBaseline: "middle" });
  Object.assign(pen, { lineWidth: 4, strokeStyle: palette.halo });
  for (const each of markers.toReversed()) {
    const { label, shape, tone } = each.marker;
    const inSight = each.x >= 0 && each.y >= 0 && each.x <= bounds.x && each.y <= bounds.y;
    if (label === undefined || !inSight) continue;
    const lines = linesOf(pen, label, shape === "site" && crowded ? Math.max(size * 1.6, 80) : height * 10);
    const at = room.beside(each, each.radius, sizeOf(pen, lines, height));
    pen.fillStyle = palette.tones[tone];
    if (at !== undefined) write(pen, lines, at, height);
  }

  pen.save();
  Object.assign(pen, { fillStyle: `${palette.tones.plain}d9`, strokeStyle: `${palette.halo}8c` });
  for (const region of regions) {
    const span = spanOf(region) * size;
    if (span < 50 || region.x < 0 || region.x > bounds.x || region.y < -span || region.y > bounds.y + span)
      continue;
    const tall = Math.round(Math.min(Math.max(span / 14, 12), 22));
    Object.assign(pen, { font: `italic ${fontOf(tall)}`, letterSpacing: `${tall * 0.24}px` });
    const lines = linesOf(pen, region.name.toUpperCase(), span);
    const at = room.near(region, span / 3, sizeOf(pen, lines, tall * 1.2));
    if (at !== undefined) write(pen, lines, at, tall * 1.2);
  }
  pen.restore();
}
