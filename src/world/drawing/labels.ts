import type { Point } from "../../base/hex/layout";
import type { Box } from "../map/picture";

export interface Size {
  width: number;
  height: number;
}

export const boxAround = ({ x, y }: Point, { width, height }: Size): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Finds room for labels one after another, inside a frame and clear of the `markers` and of each other. */
export function labeller(frame: Box, markers: readonly Box[]) {
  const taken = [...markers];
  const clamped = (at: number, half: number, low: number, length: number) =>
    Math.max(Math.min(at, low + length - half), low + half);

  /** The first of some centres that is free, once it is moved into the frame. With none, the label is left out. */
  function first(centres: readonly Point[], size: Size): Point | undefined {
    for (const { x, y } of centres) {
      const centre = { x: clamped(x, size.width / 2, frame.x, frame.width), y };
      const box = boxAround(centre, size);
      const outside = box.y < frame.y || box.y + box.height > frame.y + frame.height;
      if (outside || Math.abs(centre.x - x) > size.width / 2 || taken.some((other) => overlap(box, other)))
        continue;
      taken.push(box);
      return centre;
    }
    return undefined;
  }

  return {
    /** Below a marker, or else above it, or to one side. */
    beside({ x, y }: Point, radius: number, size: Size): Point | undefined {
      const [across, down] = [radius + size.width / 2 + 2, radius + size.height / 2 + 0.5];
      const centres = [
        { x, y: y + down },
        { x, y: y - down },
        { x: x + across, y },
        { x: x - across, y },
        { x, y: y + down + radius * 0.6 },
      ];
      return first(centres, size);
    },
    /** On a spot, or up to `slack` above or below it. */
    near({ x, y }: Point, slack: number, size: Size): Point | undefined {
      return first(
        [0, -0.33, 0.33, -0.66, 0.66, -1, 1].map((share) => ({ x, y: y + share * slack })),
        size,
      );
    },
  };
}
