import type { Glyph } from "../../base/glyphs";
import type { Hex } from "../../base/hex/hex";
import type { Layout, Point } from "../../base/hex/layout";
import type { Familiarity } from "../knowledge/sighting";
import type { Box } from "../map/picture";
import type { Motif } from "./motifs";

// Every length in a drawing is in units of the distance from a hex's centre to its corner.

export interface CellLook {
  colour: string;
  glyph: Glyph;
  /** "plain" is for a map that says nothing of what anyone knows. */
  familiarity: Familiarity | "unknown" | "plain";
  road: number;
  trail: number;
  river: number;
  /** A marker stands here, so the middle of the hex is left clear. */
  marked?: boolean;
  /** Nothing is known of it but that it is on the map. */
  blank?: boolean;
}

export function blankCell(colour: string): CellLook {
  return { colour, glyph: "fog", familiarity: "unknown", road: 0, trail: 0, river: 0, blank: true };
}

/** All that a drawing is made from. It can show nothing that `cell` does not give it. */
export interface Land {
  layout: Layout;
  /** Hexes over a picture only tint it. */
  picture?: { box: Box } | undefined;
  /** Over the picture, hexes are bare outlines unless they are unknown. */
  bare?: boolean;
  cell(hex: Hex): CellLook | undefined;
}

export interface Stroke {
  colour: string;
  width: number;
  opacity?: number;
  dash?: readonly number[];
}

/** A small drawing that is used again and again, in shades of a terrain's colour. */
export type Stamp = { colour: string; scale: number } & ({ motif: Motif } | { glyph: Glyph });

/** What a canvas and an SVG file can both do. */
export interface Pen {
  fill(loops: readonly (readonly Point[])[], colour: string, opacity: number): void;
  stroke(lines: readonly (readonly Point[])[], stroke: Stroke): void;
  stamp(stamp: Stamp, at: Point): void;
  /** Centred on `at`, which is on its baseline. */
  write(text: string, at: Point, size: number, colour: string): void;
}

export interface Style {
  /** How many pixels a unit comes to, which settles how much detail is worth drawing. */
  size: number;
  /** What lies beyond the map's edge. */
  backdrop: string;
  /** The colour of a blank hex, and of the veil over ground that is not well known. */
  fog: string;
  /** Lines and numbers in the fog. */
  faint: string;
  river: string;
  road: string;
  /** The height of hexes' numbers, if they are written. */
  numbers?: number | undefined;
  /** Blank hexes are there to be drawn in by hand, so their lines and numbers are strong. */
  onPaper?: boolean;
}

export const nameOf = (stamp: Stamp) =>
  `${"motif" in stamp ? stamp.motif : `icon-${stamp.glyph}`}-${stamp.colour.slice(1)}`;

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export const moved = (from: Point, by: Point, times = 1): Point => ({
  x: from.x + by.x * times,
  y: from.y + by.y * times,
});

/** The point that is `share` of the way along a cubic Bézier curve. */
export function along([a, b, c, d]: readonly [Point, Point, Point, Point], share: number): Point {
  const rest = 1 - share;
  const [wa, wb, wc, wd] = [
    rest * rest * rest,
    3 * rest * rest * share,
    3 * rest * share * share,
    share ** 3,
  ];
  return { x: a.x * wa + b.x * wb + c.x * wc + d.x * wd, y: a.y * wa + b.y * wb + c.y * wc + d.y * wd };
}
