import { hexKey } from "../../base/hex/hex";
import type { Point } from "../../base/hex/layout";
import { clamp } from "../../base/numbers";
import { moved } from "../../world/drawing/pen";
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

/** The places round a hex's middle that its marks take in turn, in units. Any more are left to the hex's card. */
const MARK_PLACES = [
  { x: 0.66, y: 0 },
  { x: 0.52, y: -0.44 },
  { x: -0.66, y: 0.1 },
];

const isToken = ({ shape }: Marker) => shape === "token" || shape === "outline" || shape === "proposed";

interface Spot extends Point {
  marker: Marker;
}

export interface Placed extends Spot {
  radius: number;
}

/** Where markers stand and how large they are, so that none hides another. Some do not show at this size of hex. */
export function placed(spots: readonly Spot[], size: number): Placed[] {
  const radius = (share: number, least: number, most: number) => Math.round(clamp(size * share, least, most));
  const tokens = spots.filter(({ marker }) => isToken(marker));
  const counts = new Map<string, number>();
  /** How many markers of this kind have come to this spot already. */
  function turnOf(marker: Marker): number {
    const key = (isToken(marker) ? "token" : marker.shape) + hexKey(marker.hex);
    const turn = counts.get(key) ?? 0;
    counts.set(key, turn + 1);
    return turn;
  }

  function place({ marker, x, y }: Spot): Placed | [] {
    const { shape, glyph } = marker;
    if (shape === "band") {
      const wide = radius(0.34, 8, 18);
      return { marker, x: x - size * 0.62, y: y - size * 0.3 + turnOf(marker) * wide * 1.5, radius: wide };
    }
    if (isToken(marker)) {
      const wide = radius(0.48, 9, 24);
      return { marker, x: x + turnOf(marker) * wide * 1.3, y, radius: wide };
    }
    if (size < SITES_FROM) return [];
    const shown = size < SITE_LABELS_FROM || shape === "mark" ? { ...marker, label: undefined } : marker;
    if (shape === "mark") {
      const aside = MARK_PLACES[turnOf(marker)];
      return aside ? { marker: shown, ...moved({ x, y }, aside, size), radius: radius(0.2, 3, 18) } : [];
    }
    // A site gives way to a token that would cover it.
    return tokens.some((token) => Math.hypot(token.x - x, token.y - y) < size * 0.45)
      ? { marker: shown, x, y: y - radius(0.84, 15, 48), radius: radius(0.38, 6, 26) }
      : { marker: shown, x, y, radius: radius(glyph === "position-marker" ? 0.3 : 0.47, 6, 32) };
  }
  // The last marker has the first choice.
  return spots.toReversed().flatMap(place).reverse();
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
