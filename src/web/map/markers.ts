import type { Point } from "../../base/hex/layout";
import { drawGlyph, type Palette, sprite } from "./paint";
import type { Marker } from "./scene";

// Sizes of hex, in CSS pixels, below which sites lose their names and then are left out.
const SITE_LABELS_FROM = 11;
const SITES_FROM = 5;
/** Room round a marker for its halo, in CSS pixels. */
const RIM = 4;
const SHIELD = [
  [-0.9, -0.95],
  [0.9, -0.95],
  [0.9, 0.45],
  [0, 1.05],
  [-0.9, 0.45],
] as const;

export const isToken = ({ shape }: Marker) =>
  shape === "token" || shape === "outline" || shape === "proposed";

export interface Placed extends Point {
  marker: Marker;
  radius: number;
}

/** Where a marker stands and how large it is, if it shows at this size of hex. */
export function placed(marker: Marker, { x, y }: Point, size: number, tokens: readonly Point[]): Placed[] {
  const radius = (share: number, least: number, most: number) =>
    Math.round(Math.min(Math.max(size * share, least), most));
  const { shape, glyph } = marker;
  // A band stands aside, so that it hides neither a site nor the party.
  if (shape === "band")
    return [{ marker, x: x - size * 0.42, y: y - size * 0.2, radius: radius(0.36, 8, 18) }];
  if (isToken(marker)) return [{ marker, x, y, radius: radius(0.48, 9, 24) }];
  if (size < SITES_FROM) return [];
  const shown = size < SITE_LABELS_FROM || shape === "mark" ? { ...marker, label: undefined } : marker;
  // A site gives way to a token that would cover it.
  if (shape === "site" && tokens.some((token) => Math.hypot(token.x - x, token.y - y) < size * 0.45))
    return [{ marker: shown, x, y: y - radius(0.72, 13, 42), radius: radius(0.38, 6, 26) }];
  return shape === "site"
    ? [{ marker: shown, x, y, radius: radius(glyph === "position-marker" ? 0.3 : 0.47, 6, 32) }]
    : [{ marker: shown, x: x + size * 0.56, y, radius: radius(0.22, 3, 18) }];
}

function drawAtOrigin(
  pen: CanvasRenderingContext2D,
  { shape, glyph }: Marker,
  radius: number,
  colour: string,
  halo: string,
) {
  Object.assign(pen, { fillStyle: colour, strokeStyle: halo });
  if (shape === "site" || shape === "mark") {
    drawGlyph(pen, glyph, 0, 0, radius * 2, Math.min(radius * 0.3 + 1, 5));
    return;
  }
  const filled = shape === "token" || shape === "band";
  if (shape === "band") for (const [x, y] of SHIELD) pen.lineTo(x * radius, y * radius);
  else pen.arc(0, 0, radius, 0, Math.PI * 2);
  pen.closePath();
  Object.assign(pen, { fillStyle: filled ? colour : halo, globalAlpha: shape === "proposed" ? 0.62 : 1 });
  pen.fill();
  Object.assign(pen, {
    strokeStyle: filled ? halo : colour,
    lineWidth: 2.5,
    lineCap: "butt",
    globalAlpha: 1,
  });
  if (shape === "proposed") pen.setLineDash([0.6, 0.4].map((share) => (share * radius * Math.PI) / 5));
  pen.stroke();
  pen.fillStyle = filled ? halo : colour;
  drawGlyph(pen, glyph, 0, -radius * 0.05, radius * (shape === "proposed" ? 1.05 : 1.3));
}

export function drawMarker(
  pen: CanvasRenderingContext2D,
  { marker, x, y, radius }: Placed,
  palette: Palette,
): void {
  const ratio = pen.getTransform().a;
  const half = Math.ceil((radius + RIM) * ratio);
  const colour = palette.tones[marker.tone];
  const image = sprite(
    [marker.shape, marker.glyph, colour, radius, ratio].join(),
    half * 2,
    half * 2,
    (blank) => {
      blank.setTransform(ratio, 0, 0, ratio, half, half);
      drawAtOrigin(blank, marker, radius, colour, palette.halo);
    },
  );
  const corner = (centre: number) => (Math.round(centre * ratio) - half) / ratio;
  pen.drawImage(image, corner(x), corner(y), image.width / ratio, image.height / ratio);
}
