import { type ZoomTransform, zoomIdentity } from "d3-zoom";
import { useCallback, useState } from "react";
import type { Hex } from "../../base/hex/hex";
import { centreOf, type Layout, type Point } from "../../base/hex/layout";
import { clamp } from "../../base/numbers";
import type { PlayerScreen } from "../../campaign/views/player-view";

/** In pixels from a centre to a corner, before the screen's own enlarging. */
const SMALLEST_HEX = 25;
const LARGEST_HEX = 40;
/** In sizes of a hex: enough for the outermost hexes and their labels. */
const MARGIN = 1.3;

/** The part of the screen that nothing covers. */
export interface Clearing extends Point {
  width: number;
  height: number;
}

export const followed = ({ groups }: PlayerScreen) => groups.find(({ staying }) => !staying) ?? groups[0];

/** Follows the place and size of the element that is given `measure` as its ref. */
export function useClearing() {
  const [clearing, setClearing] = useState<Clearing>({ x: 0, y: 0, width: innerWidth, height: innerHeight });
  const measure = useCallback((element: HTMLDivElement) => {
    const resizing = new ResizeObserver(() => {
      const { x, y, width, height } = element.getBoundingClientRect();
      setClearing({ x, y, width, height });
    });
    resizing.observe(element);
    return () => resizing.disconnect();
  }, []);
  return { clearing, measure };
}

/** Fits all that they know into the clearing. If that would be too small to read, it shows the part round `party`. */
export function frameOn(
  { orientation }: Pick<Layout, "orientation">,
  known: readonly Hex[],
  party: Hex,
  clearing: Clearing,
  magnify: number,
): ZoomTransform {
  const here = centreOf(orientation, party);
  const centres = known.map((hex) => centreOf(orientation, hex));
  const spanOf = (axis: keyof Point, room: number) => ({
    low: centres.reduce((low, at) => Math.min(low, at[axis]), here[axis]) - MARGIN,
    high: centres.reduce((high, at) => Math.max(high, at[axis]), here[axis]) + MARGIN,
    axis,
    room,
  });
  const [across, down] = [spanOf("x", clearing.width), spanOf("y", clearing.height)];
  const fitting = Math.min(...[across, down].map(({ low, high, room }) => room / (high - low)));
  const k = clamp(fitting, SMALLEST_HEX * magnify, LARGEST_HEX * magnify);
  function shift({ low, high, axis, room }: typeof across): number {
    const half = room / 2 / k;
    const middle = high - low <= half * 2 ? (low + high) / 2 : clamp(here[axis], low + half, high - half);
    return clearing[axis] + room / 2 - middle * k;
  }
  return zoomIdentity.translate(shift(across), shift(down)).scale(k);
}
