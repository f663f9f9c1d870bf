import { DIRECTIONS, type Hex, hexKey, neighbour } from "../../base/hex/hex";
import { centreOf, type Point } from "../../base/hex/layout";
import { between } from "../../world/drawing/pen";
import type { Box } from "../../world/map/picture";
import { drawLabels } from "./labels";
import { drawMarker, placed } from "./markers";
import { type Palette, traceHex } from "./paint";
import type { Camera, Country, Line, Overlay, Wash } from "./scene";

/** How far to either side of a turn a line begins to bend, in pixels. */
const BEND = 22;
const DASHES: Record<Line["style"], number[]> = { solid: [], dashed: [8, 7], dotted: [0.1, 8] };

function drawLine(
  pen: CanvasRenderingContext2D,
  points: readonly Point[],
  { tone, style, ink }: Line,
  palette: Palette,
): void {
  pen.beginPath();
  points.forEach((point, at) => {
    const [before = point, after = point] = [points[at - 1], points[at + 1]];
    const toward = (other: Point) =>
      between(point, other, Math.min(BEND / Math.hypot(other.x - point.x, other.y - point.y), 0.5));
    const [from, to] = [toward(before), toward(after)];
    pen.lineTo(from.x, from.y);
    pen.quadraticCurveTo(point.x, point.y, to.x, to.y);
  });
  pen.setLineDash(DASHES[style]);
  const width = ink?.width ?? (style === "dotted" ? 4 : 3);
  for (const [colour, extra] of [
    [palette.halo, 2.5],
    [ink?.colour ?? palette.tones[tone], 0],
  ] as const) {
    // A faint solid line with an edge would pass for a road.
    if (extra > 0 && tone === "faint" && style === "solid") continue;
    pen.strokeStyle = colour;
    pen.lineWidth = (tone === "faint" ? width - 1.5 : width) + extra;
    pen.stroke();
  }
  pen.setLineDash([]);
}

function drawWash(
  pen: CanvasRenderingContext2D,
  { hexes, colour, strength, edge }: Wash,
  pixel: (hex: Hex) => Point,
): void {
  const inside = new Set(hexes.map(hexKey));
  const [area, rim] = [new Path2D(), new Path2D()];
  for (const hex of hexes) {
    const centre = pixel(hex);
    const around = DIRECTIONS.map((direction) => pixel(neighbour(hex, direction)));
    // A corner lies midway between the three hexes that meet at it.
    const corner = (side: number): [number, number] => {
      const [a = centre, b = centre] = [around[side % 6], around[(side + 1) % 6]];
      return [(centre.x + a.x + b.x) / 3, (centre.y + a.y + b.y) / 3];
    };
    area.moveTo(...corner(5));
    for (const side of DIRECTIONS) {
      area.lineTo(...corner(side));
      if (inside.has(hexKey(neighbour(hex, side)))) continue;
      rim.moveTo(...corner(side + 5));
      rim.lineTo(...corner(side));
    }
  }
  pen.save();
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 2.5, globalAlpha: strength });
  pen.fill(area);
  pen.globalAlpha = 1;
  pen.setLineDash(DASHES[edge ?? "solid"].map((length) => length * 0.7));
  if (edge !== undefined) pen.stroke(rim);
  pen.restore();
}

/** The camera and `bounds` are in CSS pixels, and so are the `hidden` parts, which labels keep out of. */
export function drawOverlay(
  pen: CanvasRenderingContext2D,
  { layout, regions = [] }: Pick<Country, "layout" | "regions">,
  overlay: Overlay,
  camera: Camera,
  bounds: Point,
  palette: Palette,
  hidden: readonly Box[] = [],
): void {
  const { size } = camera;
  const pixel = (hex: Hex): Point => {
    const { x, y } = centreOf(layout.orientation, hex);
    return { x: camera.x + x * size, y: camera.y + y * size };
  };
  pen.lineCap = "round";
  pen.lineJoin = "round";
  for (const wash of overlay.washes ?? []) drawWash(pen, wash, pixel);
  pen.fillStyle = `${palette.tones.party}73`;
  for (const { x, y } of (overlay.brushed ?? []).map(pixel)) {
    traceHex(pen, layout, x, y, size);
    pen.fill();
  }
  if (overlay.selected !== undefined) {
    const { x, y } = pixel(overlay.selected);
    traceHex(pen, layout, x, y, Math.max(size - 1, 5));
    pen.strokeStyle = palette.tones.plain;
    pen.lineWidth = 2.5;
    pen.stroke();
  }
  for (const line of overlay.lines) drawLine(pen, line.hexes.map(pixel), line, palette);

  const spots = overlay.markers.flatMap((marker) => {
    const { x, y } = pixel(marker.hex);
    return x < -100 || y < -100 || x > bounds.x + 100 || y > bounds.y + 100 ? [] : { marker, x, y };
  });
  const markers = placed(spots, size);
  for (const each of markers) drawMarker(pen, each, palette);
  drawLabels(pen, markers, regions, { size, bounds, hidden, palette, pixel });
}
