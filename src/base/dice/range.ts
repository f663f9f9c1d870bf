import { readThrow } from "./faces";
import { dice } from "./notation";

/** The totals of some dice when every die shows its lowest face, and its highest. */
export function rangeOf(notation: string): [least: number, most: number] {
  const thrown = dice(notation);
  const ends = [thrown.sides.map(() => 1), thrown.sides].map((faces) => readThrow(thrown, faces).total);
  return [Math.min(...ends), Math.max(...ends)];
}
