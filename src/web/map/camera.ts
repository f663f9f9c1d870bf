import { type ZoomTransform, zoomIdentity } from "d3-zoom";
import type { Hex } from "../../base/hex/hex";
import { centreOf, hexAt, type Layout, type Point } from "../../base/hex/layout";
import { clamp } from "../../base/numbers";

export const LARGEST_HEX = 110;
const COMFORTABLE_HEX = 34;
const LARGEST_OPENING_HEX = 46;

/** The corners of the box that holds the map, with a hex to spare, in units of a hex's size. */
function extentOf(layout: Layout): [[number, number], [number, number]] {
  const [first, last] = [layout.first, layout.last].map((cell) =>
    centreOf(layout.orientation, hexAt(layout, cell)),
  );
  return [
    [(first?.x ?? 0) - 2, (first?.y ?? 0) - 2],
    [(last?.x ?? 0) + 2, (last?.y ?? 0) + 2],
  ];
}

/** The size of hex at which the whole map fits. */
export function fittingSize(layout: Layout, bounds: Point): number {
  const [[left, top], [right, bottom]] = extentOf(layout);
  return Math.min(bounds.x / (right - left), bounds.y / (bottom - top), LARGEST_OPENING_HEX);
}

/** Looks at a hex from a comfortable height, or at the whole map, and keeps the map's edges near the frame's. */
export function lookAt(layout: Layout, bounds: Point, hex: Hex | undefined, size?: number): ZoomTransform {
  const fitting = fittingSize(layout, bounds);
  const k = size ?? (hex === undefined ? fitting : Math.max(fitting, COMFORTABLE_HEX));
  const [[left, top], [right, bottom]] = extentOf(layout);
  const wanted = centreOf(layout.orientation, hex ?? { q: 0, r: 0 });
  const within = (at: number, low: number, high: number, half: number) =>
    high - low <= half * 2 + 1e-6 ? (low + high) / 2 : clamp(at, low + half, high - half);
  const x = within(wanted.x, left, right, bounds.x / 2 / k);
  const y = within(wanted.y, top, bottom, bounds.y / 2 / k);
  return zoomIdentity.translate(bounds.x / 2 - x * k, bounds.y / 2 - y * k).scale(k);
}

/** Looks at some hexes together, with two to spare on each side. */
export function lookOver(layout: Layout, bounds: Point, hexes: readonly Hex[]): ZoomTransform {
  const centres = hexes.map((hex) => centreOf(layout.orientation, hex));
  const spanOf = (axis: keyof Point) => {
    const [low, high] = [Math.min, Math.max].map((pick) =>
      centres.map((at) => at[axis]).reduce((a, b) => pick(a, b)),
    );
    return { middle: ((low ?? 0) + (high ?? 0)) / 2, size: bounds[axis] / ((high ?? 0) - (low ?? 0) + 7) };
  };
  const [x, y] = [spanOf("x"), spanOf("y")];
  const k = Math.min(x.size, y.size, LARGEST_OPENING_HEX);
  return zoomIdentity.translate(bounds.x / 2 - x.middle * k, bounds.y / 2 - y.middle * k).scale(k);
}

export function inSight(layout: Layout, bounds: Point, view: ZoomTransform, hex: Hex): boolean {
  const centre = centreOf(layout.orientation, hex);
  const [x, y] = view.apply([centre.x, centre.y]);
  return x > view.k && y > view.k && x < bounds.x - view.k && y < bounds.y - view.k;
}

/** Slides the map right or down, whichever is less, if that is needed to bring a hex out from under the top left corner. */
export function clearOf(
  layout: Layout,
  bounds: Point,
  corner: Point,
  view: ZoomTransform,
  hex: Hex,
): ZoomTransform {
  const centre = centreOf(layout.orientation, hex);
  const [x, y] = view.apply([centre.x, centre.y]);
  if (x >= corner.x + view.k || y >= corner.y + view.k) return view;
  const [across, down] = [(corner.x - x) / view.k + 2.5, (corner.y - y) / view.k + 2.5];
  const lowered = view.translate(0, down);
  return down < across && inSight(layout, bounds, lowered, hex) ? lowered : view.translate(across, 0);
}
