import type { Glyph } from "../core/glyphs";
import type { Hex } from "../core/hex/hex";
import { type Cell, type Layout, sizeOf } from "../core/hex/layout";
import { MOST_HEXES, type Way } from "../core/map/atlas";
import { usualLayout } from "../core/map/sketch";
import { type Result, refuse } from "../core/refusal";
import type { KeyColumn } from "./key-columns";

export interface ImportedHex extends Hex {
  /** The hex's number as its owner knows it. */
  label: string;
  /** The file's own wording. */
  sourceTerrain: string;
  /** Terrain from another layer, where the map's own is blank. */
  layered?: string;
  region?: string;
  name?: string;
  /** The kind of icon that stands in it. */
  feature?: string;
  notes?: string;
  seen?: string;
  found?: string;
  /** The file keeps it from players, so no choice of the GM's at import shows it. */
  gmOnly?: boolean;
  hidden?: boolean;
  haven?: boolean;
  glyph?: Glyph | undefined;
}

/** A map as another tool wrote it, before it is matched to a rule set. */
export interface ImportedMap {
  format: "text-mapper" | "worldographer" | "key";
  layout: Layout;
  hexes: ImportedHex[];
  ways: { way: Way; hexes: Hex[] }[];
  /** What each column of a key was taken to hold. */
  columns?: KeyColumn[];
  warnings: string[];
}

export const TOO_MANY_HEXES = refuse(
  `It spans more than ${MOST_HEXES.toLocaleString("en")} hexes. Split the map.`,
);

/** The smallest layout of the usual kind that holds some cells. */
export function layoutAround(cells: readonly Cell[]): Result<Layout> {
  const extreme = (pick: (a: number, b: number) => number) =>
    cells.reduce((a, b) => ({ column: pick(a.column, b.column), row: pick(a.row, b.row) }));
  const [first, last] = [extreme(Math.min), extreme(Math.max)];
  const layout = {
    ...usualLayout(last.column, last.row),
    first: { column: first.column, row: first.row },
  };
  const { columns, rows } = sizeOf(layout);
  return columns * rows > MOST_HEXES ? TOO_MANY_HEXES : layout;
}
