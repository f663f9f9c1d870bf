import type { z } from "zod";
import { type Hex, hexKey } from "../../base/hex/hex";
import { hexAt, hexesOf, type Layout, readLabel } from "../../base/hex/layout";
import { bridged, type StepCost } from "../../base/hex/pathfinding";
import { certain } from "../../base/result";
import {
  type Atlas,
  bareGround,
  groundAt,
  layWays,
  type siteDetailsSchema,
  siteSchema,
  WAYS,
  type Way,
} from "./atlas";
import { writeCells } from "./chunks";

/** Flat-topped and numbered from 0101, with even columns lower: the way most printed maps are. */
export function usualLayout(columns: number, rows: number): Layout {
  const origin = { column: 1, row: 1 };
  return {
    orientation: "flat",
    shifted: "even",
    origin,
    first: origin,
    last: { column: columns, row: rows },
  };
}

export function blankAtlas(
  layout: Layout,
  milesPerHex: number,
  terrainAt: (hex: Hex) => string | undefined,
): Atlas {
  const atlas: Atlas = { map: { layout, milesPerHex }, ground: {}, sites: {} };
  function* cells() {
    for (const hex of hexesOf(layout)) {
      const terrain = terrainAt(hex);
      yield [hex, terrain === undefined ? undefined : bareGround(terrain)] as const;
    }
  }
  writeCells(atlas.ground, cells());
  return atlas;
}

/** A map written as text, for examples and tests. */
export interface Sketch {
  milesPerHex: number;
  /** A line for each row and a character for each column. */
  rows: readonly string[];
  legend: Readonly<Record<string, string>>;
  /** Each line is hex numbers with spaces between; gaps are bridged as straight as the grid allows. */
  ways?: Partial<Record<Way, readonly string[]>>;
  /** The names of the regions, drawn as the terrain is. */
  regions?: Pick<Sketch, "rows" | "legend">;
  sites?: Readonly<Record<string, z.input<typeof siteDetailsSchema>>>;
}

export function sketchAtlas({ milesPerHex, rows, legend, regions, ways = {}, sites = {} }: Sketch): Atlas {
  const layout = usualLayout(Math.max(...rows.map((row) => row.length)), rows.length);
  const read = ({ rows, legend }: Pick<Sketch, "rows" | "legend">) =>
    rows.flatMap((line, row) =>
      [...line].map(
        (mark, column) => [hexAt(layout, { column: column + 1, row: row + 1 }), legend[mark]] as const,
      ),
    );
  const terrains = new Map(read({ rows, legend }).map(([hex, terrain]) => [hexKey(hex), terrain]));
  const atlas = blankAtlas(layout, milesPerHex, (hex) => terrains.get(hexKey(hex)));
  writeCells(
    atlas.ground,
    (regions ? read(regions) : []).flatMap(([hex, region]) =>
      region === undefined ? [] : [[hex, { ...certain(groundAt(atlas, hex)), region }] as const],
    ),
  );
  const at = (label: string) => certain(readLabel(layout, label), `a hex number, not "${label}"`);

  const onMapIfPossible: StepCost = (_from, _direction, to) => (terrains.has(hexKey(to)) ? 1 : 2);
  for (const way of WAYS) {
    layWays(
      atlas,
      (ways[way] ?? []).map((line) => ({ way, hexes: bridged(line.split(" ").map(at), onMapIfPossible) })),
    );
  }
  for (const [label, details] of Object.entries(sites)) {
    atlas.sites[hexKey(at(label))] = siteSchema.parse({ ...details, hex: at(label) });
  }
  return atlas;
}
