import type { Glyph } from "../base/glyphs";
import type { Hex } from "../base/hex/hex";
import { type Cell, cornersAround, type Layout, sizeOf } from "../base/hex/layout";
import { type Refusal, type Result, refuse } from "../base/result";
import { LONGEST_NOTE, MOST_HEXES, type Way } from "../world/map/atlas";
import { usualLayout } from "../world/map/sketch";
import type { KeyColumn, KeyTable } from "./keys/table";

/** The name of a site whose file gives it none. */
export const UNNAMED = "Place of note";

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
  rumours?: string;
  /** Rule features, by the role of the column that fills each. */
  features?: Record<string, string>;
  /** What an exported row says that it held. */
  stamp?: string;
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
  /** A key as it was read, so that a campaign can read it again in its own terms, and its count of far-off hexes. */
  key?: { table: KeyTable; strays: number };
  warnings: string[];
}

export const TOO_MANY_HEXES = refuse(
  `It spans more than ${MOST_HEXES.toLocaleString("en")} hexes. Split the map.`,
);

/** Refuses the first hex with a text that no site could hold. */
export function overlong(hexes: readonly ImportedHex[]): Refusal | undefined {
  const hex = hexes.find(
    ({ name = "", notes = "", seen = "", found = "", rumours = "" }) =>
      Math.max(name.length + notes.length, seen.length, found.length, rumours.length) >= LONGEST_NOTE,
  );
  return (
    hex &&
    refuse(
      `Hex ${hex.label} has a text of ${LONGEST_NOTE.toLocaleString("en")} characters or more. Shorten it.`,
    )
  );
}

/** The smallest layout of the usual kind that holds some cells. */
export function layoutAround(cells: readonly Cell[]): Result<Layout> {
  const [first, last] = cornersAround(cells);
  const layout = {
    ...usualLayout(last.column, last.row),
    first: { column: first.column, row: first.row },
  };
  const { columns, rows } = sizeOf(layout);
  return columns * rows > MOST_HEXES ? TOO_MANY_HEXES : layout;
}
