import type { Point } from "../../base/hex/layout";

// A drawing's irregularities follow from position alone. So it never shifts, and it tells nothing of what is there.

/** A number from −1 to 1 that is always the same for the same three whole numbers. */
export function jitter(a: number, b: number, salt: number): number {
  let hash = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b9);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) / 2 ** 31;
}

const eased = (share: number) => share * share * (3 - 2 * share);

/** Jitter that changes smoothly from place to place. */
function swell(x: number, y: number, salt: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [eased(x - left), eased(y - top)];
  const upper = jitter(left, top, salt) * (1 - across) + jitter(left + 1, top, salt) * across;
  const lower = jitter(left, top + 1, salt) * (1 - across) + jitter(left + 1, top + 1, salt) * across;
  return upper * (1 - down) + lower * down;
}

/** A point pushed aside by a long wave and a short one. At full strength it moves a third of a unit at most. */
export function wobbled({ x, y }: Point, strength: number): Point {
  const push = (salt: number) =>
    swell(x * 1.1, y * 1.1, salt) * 0.19 + swell(x * 3.7, y * 3.7, salt + 1) * 0.065;
  return { x: x + push(0) * strength, y: y + push(2) * strength };
}
