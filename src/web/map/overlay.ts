import type { Hex } from "../../core/hex/hex";
import { centreOf, type Layout, type Point } from "../../core/hex/layout";
import { drawGlyph, type Palette, traceHex } from "./paint";
import type { Camera, Line, Marker, Overlay } from "./scene";

const SITE_LABELS_FROM = 13;
const SITES_FROM = 5;
const LONGEST_LABEL = 28;
const LABEL_HEIGHT = 15;
const DASHES: Record<Line["style"], number[]> = { solid: [], dashed: [8, 7], dotted: [0.1, 8] };

interface Placed extends Point {
  marker: Marker;
  radius: number;
}

function drawLine(
  pen: CanvasRenderingContext2D,
  points: readonly Point[],
  { tone, style }: Line,
  palette: Palette,
): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.setLineDash(DASHES[style]);
  const width = style === "dotted" ? 4 : 3;
  for (const [colour, extra] of [
    [palette.halo, 2.5],
    [palette.tones[tone], 0],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = (tone === "faint" ? width - 1.5 : width) + extra;
    pen.stroke();
  }
  pen.setLineDash([]);
}

function drawMarker(pen: CanvasRenderingContext2D, { marker, x, y, radius }: Placed, palette: Palette): void {
  const colour = palette.tones[marker.tone];
  pen.fillStyle = colour;
  pen.strokeStyle = palette.halo;
  if (marker.shape === "site" || marker.shape === "mark") {
    drawGlyph(pen, marker.glyph, x, y, radius * 2, 3);
    return;
  }
  const filled = marker.shape === "token";
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fillStyle = filled ? colour : palette.halo;
  pen.strokeStyle = filled ? palette.halo : colour;
  pen.lineWidth = 2.5;
  pen.fill();
  pen.stroke();
  pen.fillStyle = filled ? palette.halo : colour;
  drawGlyph(pen, marker.glyph, x, y - radius * 0.04, radius * 1.25);
}

/** Each label goes below its marker, or else above; one that fits in neither place is left out. */
function drawLabels(pen: CanvasRenderingContext2D, placed: readonly Placed[], palette: Palette): void {
  pen.font = '600 14px "Barlow Condensed"';
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineWidth = 4;
  pen.strokeStyle = palette.halo;
  const taken = placed
    .filter(({ marker }) => marker.shape === "token" || marker.shape === "outline")
    .map(({ x, y, radius }) => ({ x, y, half: radius, tall: radius }));
  for (const { marker, x, y, radius } of placed.toReversed()) {
    if (marker.label === undefined) continue;
    const text =
      marker.label.length > LONGEST_LABEL ? `${marker.label.slice(0, LONGEST_LABEL - 1)}…` : marker.label;
    const half = pen.measureText(text).width / 2 + 2;
    const tall = LABEL_HEIGHT / 2;
    const gap = radius + tall + 1;
    const free = [y + gap, y - gap, y + gap + LABEL_HEIGHT].find((at) =>
      taken.every(
        (other) => Math.abs(other.x - x) >= other.half + half || Math.abs(other.y - at) >= other.tall + tall,
      ),
    );
    if (free === undefined) continue;
    taken.push({ x, y: free, half, tall });
    pen.fillStyle = palette.tones[marker.tone];
    pen.strokeText(text, x, free);
    pen.fillText(text, x, free);
  }
}

/** The camera and `bounds` are in CSS pixels. */
export function drawOverlay(
  pen: CanvasRenderingContext2D,
  layout: Layout,
  overlay: Overlay,
  camera: Camera,
  bounds: Point,
  palette: Palette,
): void {
  const { size } = camera;
  const pixel = (hex: Hex): Point => {
    const { x, y } = centreOf(layout.orientation, hex);
    return { x: camera.x + x * size, y: camera.y + y * size };
  };
  pen.lineCap = "round";
  pen.lineJoin = "round";
  if (overlay.selected !== undefined) {
    const { x, y } = pixel(overlay.selected);
    traceHex(pen, layout, x, y, Math.max(size - 1, 5));
    pen.strokeStyle = palette.tones.plain;
    pen.lineWidth = 2.5;
    pen.stroke();
  }
  for (const line of overlay.lines) drawLine(pen, line.hexes.map(pixel), line, palette);

  const placed = overlay.markers.flatMap((marker): Placed[] => {
    const { x, y } = pixel(marker.hex);
    if (x < -100 || y < -100 || x > bounds.x + 100 || y > bounds.y + 100) return [];
    if (marker.shape === "token" || marker.shape === "outline")
      return [{ marker, x, y, radius: Math.min(Math.max(size * 0.48, 9), 22) }];
    if (size < SITES_FROM) return [];
    const shown =
      size < SITE_LABELS_FROM || marker.shape === "mark" ? { ...marker, label: undefined } : marker;
    if (marker.shape === "site")
      return [{ marker: shown, x, y, radius: Math.min(Math.max(size * 0.42, 6), 26) }];
    return [{ marker: shown, x: x + size * 0.52, y, radius: Math.max(size * 0.22, 3) }];
  });
  for (const each of placed) drawMarker(pen, each, palette);
  drawLabels(pen, placed, palette);
}
