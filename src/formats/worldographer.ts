import { type Hex, hexKey } from "../core/hex/hex";
import { hexAt, type Layout, labelOf } from "../core/hex/layout";
import { MOST_HEXES } from "../core/map/atlas";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { count } from "../core/words";
import { textOfHtml } from "./html";
import { type ImportedHex, type ImportedMap, TOO_MANY_HEXES } from "./imported-map";
import { quoted, warningsOf } from "./warnings";
import { hexOfPosition, waysOf } from "./worldographer-shapes";
import { type Place, parseMap, type Source } from "./worldographer-xml";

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

/** Each "tilerow" is a column, in both orientations. */
function readTiles(source: Source): Result<{ layout: Layout; hexes: Map<string, ImportedHex> }> {
  const fields = source.terrainmap.text.split("\t");
  const names = new Map(fields.flatMap((name, at) => (at % 2 === 0 ? [[fields[at + 1]?.trim(), name]] : [])));
  const columns = source.tiles.tilerow.map(({ text }) =>
    text.split(/\s*\n\s*/, MOST_HEXES + 1).filter(Boolean),
  );
  const rows = columns.reduce((most, column) => Math.max(most, column.length), 0);
  if (rows === 0) return refuse("It has no tiles.");
  if (columns.length * rows > MOST_HEXES) return TOO_MANY_HEXES;

  const layout = layoutOf(source, columns.length, rows);
  const hexes = new Map<string, ImportedHex>();
  for (const [column, lines] of columns.entries()) {
    for (const [row, line] of lines.entries()) {
      const [terrain = "", , , gmOnly] = line.split("\t");
      const at = hexAt(layout, { column: column + layout.origin.column, row: row + layout.origin.row });
      const [label, sourceTerrain] = [labelOf(layout, at), names.get(terrain)];
      if (sourceTerrain === undefined)
        return refuse(
          `Hex ${label} has terrain ${quoted(terrain)}, which the file's list of terrains lacks.`,
        );
      hexes.set(hexKey(at), { label, ...at, sourceTerrain, ...(gmOnly === "1" && { gmOnly: true }) });
    }
  }
  return { layout, hexes };
}

function addNote(hex: ImportedHex, text: string): void {
  if (text !== "") hex.notes = hex.notes === undefined ? text : `${hex.notes}\n${text}`;
}

/** What is GM-only goes in the notes if anything else could name the hex, so it comes last. */
function addMarks(source: Source, find: (place: Place) => ImportedHex | undefined): void {
  const marks = [
    ...source.features.map(({ $type, $isGMOnly, location, label }) => ({
      location,
      kind: $type.replace(/^.*\//, ""),
      name: label?.$isGMOnly && !$isGMOnly ? "" : (label?.text ?? ""),
      secretName: label?.$isGMOnly && !$isGMOnly ? label.text : "",
      gmOnly: $isGMOnly,
    })),
    ...source.labels.flatMap(({ text, $isGMOnly, location }) =>
      location && text ? { location, kind: "", name: text, secretName: "", gmOnly: $isGMOnly } : [],
    ),
  ];
  const rank = ({ gmOnly, name }: (typeof marks)[number]) => (gmOnly ? 2 : 0) + (name ? 0 : 1);
  for (const { location, kind, name, secretName, gmOnly } of marks.sort((a, b) => rank(a) - rank(b))) {
    const hex = find(location);
    if (hex === undefined) continue;
    const title = (name || kind).replace(/\s+/g, " ");
    if (hex.name === undefined && title !== "") Object.assign(hex, { name: title }, gmOnly && { gmOnly });
    else if (title !== hex.name) addNote(hex, gmOnly ? `${title} (GM only)` : title);
    if (kind !== "" && (!gmOnly || hex.gmOnly)) hex.feature ??= kind;
    addNote(hex, secretName);
  }
}

export function readWorldographer(xml: string): Result<ImportedMap> {
  const source = parseMap(xml);
  if (isRefusal(source)) return source;
  if (source.$hexOrientation === "SQUARE") return refuse("It is a map of squares. Wayworn plays on hexes.");
  const tiles = readTiles(source);
  if (isRefusal(tiles)) return tiles;
  const { layout, hexes } = tiles;
  const level = source.tiles.$viewLevel;

  const lost = { elsewhere: 0, outside: 0, covered: 0 };
  const hexUnder = (x: number, y: number): Hex => hexOfPosition(layout.orientation, { x, y });
  const find = ({ $viewLevel, $x, $y }: Place) => {
    const elsewhere = $viewLevel !== "" && level !== "" && $viewLevel !== level;
    const hex = elsewhere ? undefined : hexes.get(hexKey(hexUnder($x, $y)));
    if (hex === undefined) lost[elsewhere ? "elsewhere" : "outside"] += 1;
    return hex;
  };
  addMarks(source, find);
  for (const note of source.notes) {
    const [$viewLevel = "", x, y] =
      note.$key === "" ? [note.$viewLevel, note.$x, note.$y] : note.$key.split(",");
    const hex = find(note.location ?? { $viewLevel, $x: Number(x), $y: Number(y) });
    const text = textOfHtml(note.notetext?.text ?? note.text);
    if (hex !== undefined) addNote(hex, [note.$title, text].filter(Boolean).join(": "));
  }
  // Terrain on another layer is placed by the corner of its hex's square. It counts where the map is blank.
  for (const { $name, $gmOnly, $location } of source.extraTerrain.flat()) {
    const [x, y] = $location.split(",").map(Number);
    const hex = hexes.get(hexKey(hexUnder(Number(x) + 150, Number(y) + 150)));
    if (hex !== undefined && !$gmOnly && /(^|\/)(Blank|Border Only)$/.test(hex.sourceTerrain))
      hex.layered ??= $name;
    else lost.covered += 1;
  }

  const drawn = waysOf(source.shapes, layout.orientation, level);
  if (isRefusal(drawn)) return drawn;
  return {
    format: "worldographer",
    layout,
    hexes: [...hexes.values()],
    ways: drawn.ways,
    warnings: warningsOf(
      lost.elsewhere > 0 &&
        `Left out ${count(lost.elsewhere, "feature, label or note", "features, labels and notes")} at other view levels.`,
      lost.outside > 0 &&
        `Left out ${count(lost.outside, "feature, label or note", "features, labels and notes")} off the map.`,
      lost.covered > 0 && `Left out ${count(lost.covered, "tile")} on extra layers of terrain.`,
      /<information\s/.test(xml) && "Left out the pages on nations, cultures and religions.",
      ...drawn.warnings,
    ),
  };
}
