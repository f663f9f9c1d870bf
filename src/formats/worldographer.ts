import type { Hex } from "../base/hex/hex";
import { cellOf, hexAt, type Layout, labelOf } from "../base/hex/layout";
import { isRefusal, type Result, refuse } from "../base/result";
import { quoted } from "../base/words";
import { MOST_HEXES } from "../world/map/atlas";
import { type ImportedHex, type ImportedMap, TOO_MANY_HEXES } from "./imported-map";
import { type LeftOut, leftOut } from "./warnings";
import { addMarks, type Finder, noteWays } from "./worldographer-marks";
import { AT_OTHER_LEVELS, HEX, hexOfPosition, isAtLevel, OFF_THE_MAP, waysOf } from "./worldographer-shapes";
import { parseMap, type Source } from "./worldographer-xml";

const BLANK = /(^|\/)(Blank|Border Only)$/;
const LORE_TITLE = /<information\s[^<>]{0,200}?title="([^"<]*)/g;

function layoutOf(
  { $hexOrientation, gridandnumbering: grid }: Source,
  columns: number,
  rows: number,
): Layout {
  const origin = { column: grid.$numberFirstCol, row: grid.$numberFirstRow };
  const flat = $hexOrientation === "COLUMNS";
  return {
    orientation: flat ? "flat" : "pointy",
    // The second column or row is the shifted one, whatever number it is shown with.
    shifted: (flat ? origin.column : origin.row) % 2 === 0 ? "odd" : "even",
    origin,
    first: origin,
    last: { column: origin.column + columns - 1, row: origin.row + rows - 1 },
    numbering: grid.$numberSeparator === "" ? "joined" : "dotted",
    rowFirst: grid.$numberOrder === "ROW_COL",
  };
}

const tilesIn = (text: string) =>
  text
    .trim()
    .split(/\s*\n\s*/, MOST_HEXES + 1)
    .filter(Boolean);

/** Each "tilerow" is a column, in both orientations. */
function readTiles(source: Source): Result<{ layout: Layout; columns: ImportedHex[][] }> {
  const fields = source.terrainmap.text.split("\t");
  const names = new Map(fields.flatMap((name, at) => (at % 2 === 0 ? [[fields[at + 1]?.trim(), name]] : [])));
  const { tilerow } = source.tiles;
  const rows = tilerow.reduce((most, { text }) => Math.max(most, tilesIn(text).length), 0);
  if (rows === 0) return refuse("It has no tiles.");
  if (tilerow.length * rows > MOST_HEXES) return TOO_MANY_HEXES;

  const layout = layoutOf(source, tilerow.length, rows);
  const columns: ImportedHex[][] = [];
  for (const [column, { text }] of tilerow.entries()) {
    const hexes: ImportedHex[] = [];
    columns.push(hexes);
    for (const [row, line] of tilesIn(text).entries()) {
      const [terrain = "", , , gmOnly] = line.split("\t", 4);
      const at = hexAt(layout, { column: column + layout.origin.column, row: row + layout.origin.row });
      const [label, sourceTerrain] = [labelOf(layout, at), names.get(terrain)];
      if (sourceTerrain === undefined)
        return refuse(
          `Hex ${label} has terrain ${quoted(terrain)}, which the file's list of terrains lacks.`,
        );
      const hex = { label, q: at.q, r: at.r, sourceTerrain };
      hexes.push(gmOnly === "1" ? { ...hex, gmOnly: true } : hex);
    }
  }
  return { layout, columns };
}

/** Terrain on another layer is placed by the corner of its hex's square. It counts where the map is blank. */
function addLayers({ extraTerrain }: Source, find: Finder, left: LeftOut): void {
  for (const { $name, $gmOnly, $location } of extraTerrain.flat()) {
    const [x, y] = $location.split(",").map(Number);
    const hex = find({ $viewLevel: "", $x: Number(x) + HEX / 2, $y: Number(y) + HEX / 2 }, $name);
    if (hex === undefined) continue;
    if ($gmOnly || !BLANK.test(hex.layered ?? hex.sourceTerrain))
      left.add("tile(s) on extra layers of terrain", quoted($name));
    else hex.layered = $name;
  }
}

export function readWorldographer(xml: string): Result<ImportedMap> {
  const source = parseMap(xml);
  if (isRefusal(source)) return source;
  if (source.$hexOrientation === "SQUARE") return refuse("It is a map of squares. Wayworn plays on hexes.");
  const tiles = readTiles(source);
  if (isRefusal(tiles)) return tiles;
  const { layout, columns } = tiles;
  const level = source.tiles.$viewLevel;

  const left = leftOut();
  function hexOf(at: Hex) {
    const { column, row } = cellOf(layout, at);
    return columns[column - layout.first.column]?.[row - layout.first.row];
  }
  const find: Finder = (place, name) => {
    const here = isAtLevel(place?.$viewLevel ?? "", level);
    const at = place && hexOfPosition(layout.orientation, { x: place.$x, y: place.$y });
    const hex = here && at !== undefined ? hexOf(at) : undefined;
    if (hex === undefined) left.add(here ? OFF_THE_MAP : AT_OTHER_LEVELS, quoted(name));
    return hex;
  };
  addMarks(source, find, left);
  addLayers(source, find, left);
  const ways = waysOf(source.shapes, layout, level, left);
  if (isRefusal(ways)) return ways;
  noteWays(ways.gmOnly, hexOf);
  for (const [, title = ""] of xml.matchAll(LORE_TITLE)) left.add("page(s) of lore", quoted(title));
  return {
    format: "worldographer",
    layout,
    hexes: columns.flat(),
    ways: ways.open,
    warnings: left.warnings(),
  };
}
