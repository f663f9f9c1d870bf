import { z } from "zod";
import { wrapped } from "../numbers";
import { certain } from "../result";

export const hexSchema = z.object({ q: z.int(), r: z.int() });
/** Axial coordinates. The GM's own numbers are labels: see layout.ts. */
export type Hex = Readonly<z.infer<typeof hexSchema>>;

/** Directions count clockwise from 0, which is north on a flat-topped map and north-west on a pointy one. */
export const DIRECTIONS = [0, 1, 2, 3, 4, 5];

/** What a step in each direction adds to a hex. */
export const STEPS: readonly Hex[] = [
  { q: 0, r: -1 },
  { q: 1, r: -1 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
];

export function turned(direction: number, clockwise: number): number {
  return wrapped(direction + clockwise, 6);
}

export function neighbour(hex: Hex, direction: number): Hex {
  const step = STEPS[direction] ?? certain<Hex>(undefined, "a direction");
  return { q: hex.q + step.q, r: hex.r + step.r };
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a.q === b.q && a.r === b.r;
}

export function hasHex(hexes: readonly Hex[], hex: Hex): boolean {
  for (const each of hexes) if (sameHex(each, hex)) return true;
  return false;
}

/** A place for each key of a patch of 64 by 64, with or without a prefix. A later key takes an earlier one's place. */
const recentKeys = new Array<{ prefix: string; q: number; r: number; key: string } | undefined>(2 * 64 * 64);

/** A record is found several times sooner by a key that has been used before than by the same text made afresh. */
export function keyOf(prefix: string, q: number, r: number): string {
  const place = (prefix === "" ? 0 : 64 * 64) + (q & 63) * 64 + (r & 63);
  const recent = recentKeys[place];
  if (recent?.q === q && recent.r === r && recent.prefix === prefix) return recent.key;
  const key = `${prefix}${q},${r}`;
  recentKeys[place] = { prefix, q, r, key };
  return key;
}

export function hexKey(hex: Hex): string {
  return keyOf("", hex.q, hex.r);
}

export function hexOfKey(key: string): Hex {
  const comma = key.indexOf(",");
  return { q: Number(key.slice(0, comma)), r: Number(key.slice(comma + 1)) };
}

export function distance(a: Hex, b: Hex): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** The direction of the neighbour of `from` that lies nearest to `to`, as the crow flies. */
export function directionTo(from: Hex, to: Hex): number {
  const q = to.q - from.q;
  const r = to.r - from.r;
  // How far the line leans toward each of the first three directions. The other three are their opposites.
  const first = -q - 2 * r;
  const second = q - r;
  const third = 2 * q + r;
  const most = Math.max(Math.abs(first), Math.abs(second), Math.abs(third));
  if (first === most) return 0;
  if (second === most) return 1;
  if (third === most) return 2;
  return first === -most ? 3 : second === -most ? 4 : 5;
}

/** Every hex up to `range` rings from the centre, the centre included. */
export function within(centre: Hex, range: number): Hex[] {
  const hexes: Hex[] = [];
  for (let q = -range; q <= range; q++) {
    for (let r = Math.max(-range, -q - range); r <= Math.min(range, range - q); r++) {
      hexes.push({ q: centre.q + q + 0, r: centre.r + r + 0 });
    }
  }
  return hexes;
}

/** The hex that holds a point given in fractional axial coordinates. */
export function roundHex(q: number, r: number): Hex {
  const s = -q - r;
  const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(s)];
  const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS - s)];
  // Adding 0 turns −0 into 0.
  if (offQ > offR && offQ > offS) return { q: -nearR - nearS + 0, r: nearR + 0 };
  if (offR > offS) return { q: nearQ + 0, r: -nearQ - nearS + 0 };
  return { q: nearQ + 0, r: nearR + 0 };
}
