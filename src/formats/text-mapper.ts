import { DIRECTIONS, type Hex, hexKey, neighbour, sameHex } from "../core/hex/hex";
import { type Cell, cellOf, hexAt, type Layout, labelOf } from "../core/hex/layout";
import { WAYS } from "../core/map/atlas";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { count } from "../core/words";
import { type ImportedHex, type ImportedMap, layoutAround } from "./imported-map";
import { some, warningsOf } from "./warnings";

const LONGEST_LINE = 100_000;
const MOST_PATH_STEPS = 1_000_000;

const POINT = String.raw`(?:-?\d{2,4}\.-?\d{2,4}(?:\.\d\d)?|-?\d\d-?\d\d(?:\d\d)?)`;
const HEX_LINE = new RegExp(String.raw`^(${POINT})(?:\s+(.*))?$`);
const PATH_LINE = new RegExp(String.raw`^(${POINT}(?:-${POINT})+)\s+([^\s"“]+)`);
const PATH_POINT = new RegExp(`(?:^|-)(${POINT})`, "g");
const QUOTED = /(?:([\w-]{1,40})=)?["“”]([^"“”]*)["“”]/g;
const FENCE = /^```+\s*text-mapper\s*$/i;

interface Point extends Cell {
  level: number;
}

interface Statements {
  hexes: { point: Point; rest: string }[];
  paths: { points: Point[]; type: string }[];
  options: string[];
  includes: number;
  unread: number[];
}

function readPoint(text: string): Point {
  const parts = text.includes(".") ? text.split(".") : (text.match(/-?\d\d/g) ?? []);
  const [column = 0, row = 0, level = 0] = parts.map((part) => Number(part) + 0);
  return { column, row, level };
}

/** In a Markdown note, only the first fenced map counts. Other lines are blanked, to keep line numbers. */
function mapLines(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trim());
  const start = lines.findIndex((line) => FENCE.test(line));
  if (start < 0) return lines;
  const end = lines.findIndex((line, index) => index > start && line.startsWith("```"));
  return lines.map((line, index) => (index > start && (end < 0 || index < end) ? line : ""));
}

/** Style statements and raw markup begin with a word, and so are passed over unread. */
function readStatements(lines: readonly string[]): Statements {
  const found: Statements = { hexes: [], paths: [], options: [], includes: 0, unread: [] };
  lines.forEach((line, index) => {
    const [, point, rest = ""] = HEX_LINE.exec(line) ?? [];
    const [, points, type = ""] = PATH_LINE.exec(line) ?? [];
    if (point !== undefined) found.hexes.push({ point: readPoint(point), rest });
    else if (points !== undefined) {
      const read = Array.from(points.matchAll(PATH_POINT), ([, each = ""]) => readPoint(each));
      found.paths.push({ points: read, type: type.toLowerCase() });
    } else if (/^option\s/i.test(line)) found.options.push(line.slice(6).trim().toLowerCase());
    else if (/^include\s/i.test(line)) found.includes += 1;
    else if (/^-?\d/.test(line)) found.unread.push(index + 1);
  });
  return found;
}

/** Adds one line's words, label and tags to a hex. */
function describeHex(hex: ImportedHex, rest: string): void {
  const notes = hex.notes === undefined ? [] : [hex.notes];
  for (const [, tag, quoted = ""] of rest.matchAll(QUOTED)) {
    const text = quoted.slice(quoted.indexOf("|") + 1).trim();
    if (text === "") continue;
    if (tag !== undefined && tag.toLowerCase() !== "name") notes.push(`${tag}: ${quoted}`);
    else if (hex.name === undefined) hex.name = text;
    else if (hex.name !== text) notes.push(text);
  }
  // What is left beside the words is a label's size and transform, or a comment.
  const words = rest
    .replace(QUOTED, " ")
    .replace(/#.*|\b[a-z]{1,20}\([^()]*\)/gi, " ")
    .split(/\s+/);
  const all = [...hex.sourceTerrain.split(" "), ...words.filter((word) => /^\p{L}/u.test(word))];
  hex.sourceTerrain = [...new Set(all)].join(" ").trim();
  if (notes.length > 0) hex.notes = notes.join("\n");
}

/** Text Mapper fills a gap by stepping to the neighbour that is nearest in plain columns and rows. */
function* walk(layout: Layout, from: Hex, to: Cell): Generator<Hex> {
  const goal = hexAt(layout, to);
  const gap = (hex: Hex) => {
    const { column, row } = cellOf(layout, hex);
    return (column - to.column) ** 2 + (row - to.row) ** 2;
  };
  for (let hex = from; !sameHex(hex, goal); yield hex) {
    hex = DIRECTIONS.map((direction) => neighbour(hex, direction)).reduce((a, b) =>
      gap(b) < gap(a) ? b : a,
    );
  }
}

function pathLength(points: readonly Cell[]): number {
  return points.reduce((sum, to, index) => {
    const from = points[index - 1] ?? to;
    return sum + Math.abs(to.column - from.column) + Math.abs(to.row - from.row);
  }, 0);
}

/** A table's "01-03" is also a hex, in row −3, so only plainer hexes count, or a statement that no table has. */
export function isTextMapper(text: string): boolean {
  const lines = mapLines(text.slice(0, 1_000_000));
  const numbered = lines.filter((line) => /^-?\d/.test(line));
  const hexes = numbered.filter((line) =>
    /^-?\d\d(\d\d|\d{0,2}\.-?\d{2,4})[\d.-]*($|\s+[\p{L}"“][^\t]*$)/u.test(line),
  );
  const styled = lines.some((line) =>
    /^(include \S+\.txt|\S+ (attributes|lib|path attributes) )/i.test(line),
  );
  // A key that is parted by tabs has a heading, or prose where Text Mapper has single words.
  const prose = hexes.filter((line) => /^\S+\t[^"“]*[\p{Lu}.,]/u.test(line));
  const headed = lines.some((line) => /^hex[^\t]{0,10}\t/i.test(line));
  const fromOne = /^0*1\b/.test(numbered[0] ?? "") && !/^01\./.test(numbered[0] ?? "");
  return styled || (!headed && !fromOne && (hexes.length - prose.length) * 2 > numbered.length);
}

export function readTextMapper(text: string): Result<ImportedMap> {
  const lines = mapLines(text);
  const overlong = lines.findIndex((line) => line.length > LONGEST_LINE && /^-?\d/.test(line));
  if (overlong >= 0)
    return refuse(`Line ${overlong + 1} is over ${LONGEST_LINE.toLocaleString("en")} characters. Split it.`);
  const { hexes: allHexes, paths, options, includes, unread } = readStatements(lines);
  const level = allHexes.some(({ point }) => point.level === 0) ? 0 : allHexes[0]?.point.level;
  const hexLines = allHexes.filter(({ point }) => point.level === level);
  if (hexLines.length === 0) {
    const where =
      unread[0] === undefined
        ? "It has no hex lines."
        : `Line ${unread[0]} is not a hex line, and nor is any other.`;
    return refuse(`${where} A Text Mapper map has lines like: 0101 forest "Old mill"`);
  }

  const around = layoutAround(hexLines.map(({ point }) => point));
  if (isRefusal(around)) return around;
  const layout: Layout = {
    ...around,
    orientation: options.includes("horizontal") ? "pointy" : "flat",
    shifted: options.includes("swap-even-odd") ? "odd" : "even",
  };
  if (paths.reduce((sum, { points }) => sum + pathLength(points), 0) > MOST_PATH_STEPS) {
    return refuse(`Its paths run for more than ${MOST_PATH_STEPS.toLocaleString("en")} hexes. Shorten them.`);
  }

  const hexes = new Map<string, ImportedHex>();
  for (const { point, rest } of hexLines) {
    const at = hexAt(layout, point);
    const hex = hexes.get(hexKey(at)) ?? { label: labelOf(layout, at), ...at, sourceTerrain: "" };
    describeHex(hex, rest);
    hexes.set(hexKey(at), hex);
  }

  const ways: ImportedMap["ways"] = [];
  const dropped = new Set<string>();
  for (const { points, type } of paths) {
    const way = WAYS.find((each) => type.includes(each));
    if (way === undefined) dropped.add(type);
    if (way === undefined || points[0]?.level !== level) continue;
    const hexes = points.flatMap((to, index) => {
      const from = points[index - 1];
      return from === undefined ? [hexAt(layout, to)] : [...walk(layout, hexAt(layout, from), to)];
    });
    ways.push({ way, hexes });
  }

  const elsewhere = allHexes.length - hexLines.length;
  const warnings = warningsOf(
    unread.length > 0 &&
      `Left out ${count(unread.length, "line")} that named no hex or path: ${some(unread)}.`,
    elsewhere > 0 && `Left out ${count(elsewhere, "hex", "hexes")} on other levels.`,
    dropped.size > 0 && `Left out paths that are not roads, trails or rivers: ${some([...dropped])}.`,
    includes > 0 && `Did not follow ${count(includes, "include line")}.`,
  );
  return {
    format: "text-mapper",
    layout,
    hexes: [...hexes.values()],
    ways,
    warnings,
  };
}
