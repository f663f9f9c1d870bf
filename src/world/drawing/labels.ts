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

/** Finds room for labels one after another, inside a frame and clear of some `obstacles` and of each other. */
export function labeller(frame: Box, obstacles: readonly Box[]) {
  const taken = [...obstacles];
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
    /** Below a marker, or else above it, or to one side, or slid along until only its end is by the marker. */
    beside({ x, y }: Point, radius: number, size: Size): Point | undefined {
      const [across, down] = [radius + size.width / 2 + 2, radius + size.height / 2 + 0.5];
      const slide = Math.max(size.width / 2 - radius, 0);
      const centres = [
        { x, y: y + down },
        { x, y: y - down },
        { x: x + across, y },
        { x: x - across, y },
        ...[down, -down].flatMap((by) => [slide, -slide].map((along) => ({ x: x + along, y: y + by }))),
        { x, y: y + down + radius * 0.6 },
      ];
      return first(centres, size);
    },
    /** On one of some spots, or else `slack` below or above one. */
    near(spots: readonly Point[], slack: number, size: Size): Point | undefined {
      return first(
        [0, slack, -slack].flatMap((by) => spots.map(({ x, y }) => ({ x, y: y + by }))),
        size,
      );
    },
  };
}

/** A text as two lines, broken at the space that leaves them most even. One word stays one line. */
export function halved(text: string): string[] {
  const spaces = Array.from(text.matchAll(/ /g), ({ index }) => index);
  const [middle] = spaces.sort((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
  return middle === undefined ? [text] : [text.slice(0, middle), text.slice(middle + 1)];
}
