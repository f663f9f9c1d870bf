import { type Hex, hexKey, neighbour, sameHex } from "../base/hex/hex";
import { type Cell, cellOf, hexAt, type Layout, labelOf } from "../base/hex/layout";
import { sumOf } from "../base/numbers";
import { isRefusal, type Result, refuse } from "../base/result";
import { quoted } from "../base/words";
import { WAYS } from "../world/map/atlas";
import { asMap } from "./imported";
import { type ImportedHex, type ImportedMap, layoutAround } from "./imported-map";
import { FIT, type Reader } from "./readings";
import { gridOf, readGridComment } from "./text-mapper-grid";
import { type LeftOut, leftOut } from "./warnings";

const LONGEST_LINE = 100_000;
const MOST_PATH_STEPS = 1_000_000;

const POINT = String.raw`(?:-?\d{2,4}\.-?\d{2,4}(?:\.\d\d)?|-?\d\d-?\d\d(?:\d\d)?)`;
const HEX_LINE = new RegExp(String.raw`^(${POINT})(?:\s+(.*))?$`);
const PATH_LINE = new RegExp(String.raw`^(${POINT}(?:-${POINT})+)\s+([^\s"“]+)\s*(?:["“]([^"”]*))?`);
const PATH_POINT = new RegExp(`(?:^|-)(${POINT})`, "g");
const QUOTED = /(?:([\w-]{1,40})=)?["“”]([^"“”]*)(?:["“”]|$)/g;
const FENCE = /^```+\s*text-mapper\s*$/i;
const OPTION = /^option\s+(horizontal|swap-even-odd|global|coordinates-format)\b/i;
/** Blank lines, comments, and what only styles the drawing. */
const NO_CONTENT =
  /^($|#|<|(text|glow|label)\s+[\w-]+=|(license|other)\s+<|url\s+\S+$|\S+\s+(attributes|lib|xml|path)\s)/i;

/** Of two steps as good, each program takes the first of these directions. Both begin at the north-west. */
const TRIED_IN_ORDER = { flat: [5, 0, 1, 2, 3, 4], pointy: [0, 1, 2, 3, 4, 5] };

function readPoint(text: string): Cell & { level: number } {
  const parts = text.includes(".") ? text.split(".") : (text.match(/-?\d\d/g) ?? []);
  const [column = 0, row = 0, level = 0] = parts.map((part) => Number(part) + 0);
  return { column, row, level };
}

/** The lines of the map, each with its number. In a Markdown note, only the first fenced map counts. */
function mapLines(text: string, left = leftOut()): { line: string; number: number }[] {
  const lines = text.split(/\r\n|\r|\n/).map((line, at) => ({ line: line.trim(), number: at + 1 }));
  const start = lines.findIndex(({ line }) => FENCE.test(line));
  if (start < 0) return lines;
  const end = lines.findIndex(({ line }, at) => at > start && line.startsWith("```"));
  for (const { line, number } of [...lines.slice(0, start), ...(end < 0 ? [] : lines.slice(end + 1))])
    if (line !== "") left.add("line(s) outside the note's first map", number);
  return lines.slice(start + 1, end < 0 ? undefined : end);
}

function readStatements(lines: ReturnType<typeof mapLines>, left: LeftOut) {
  const hexes = [];
  const paths = [];
  const options = [];
  for (const { line, number } of lines) {
    const [, point, rest = ""] = HEX_LINE.exec(line) ?? [];
    const [, route, type = "", name] = PATH_LINE.exec(line) ?? [];
    const [, option] = OPTION.exec(line) ?? [];
    if (point !== undefined) hexes.push({ number, ...readPoint(point), rest });
    else if (route !== undefined) {
      const points = Array.from(route.matchAll(PATH_POINT), ([, each = ""]) => readPoint(each));
      paths.push({ number, points, type: type.toLowerCase(), name });
    } else if (option !== undefined) options.push(option.toLowerCase());
    else if (/^include\s+\S+$/i.test(line))
      left.add("include(s) without following", quoted(line.slice(7).trim()));
    else if (!NO_CONTENT.test(line)) left.add("line(s) that named no hex or path", number);
  }
  return { hexes, paths, options };
}

/** Adds one line's words, label and tags to a hex. */
function describeHex(hex: ImportedHex, rest: string): void {
  const notes = hex.notes === undefined ? [] : [hex.notes];
  for (const [, tag, whole = ""] of rest.matchAll(QUOTED)) {
    const text = whole.slice(whole.indexOf("|") + 1).trim();
    if (text === "") continue;
    if (tag !== undefined && tag.toLowerCase() !== "name") notes.push(`${tag}: ${whole}`);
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
function* walk(grid: Layout, points: readonly Cell[]): Generator<Hex> {
  let hex: Hex | undefined;
  for (const to of points) {
    const gap = (each: Hex) => {
      const { column, row } = cellOf(grid, each);
      return (column - to.column) ** 2 + (row - to.row) ** 2;
    };
    const goal = hexAt(grid, to);
    if (hex === undefined) {
      hex = goal;
      yield hex;
    }
    while (!sameHex(hex, goal)) {
      const from: Hex = hex;
      const steps = TRIED_IN_ORDER[grid.orientation].map((direction) => neighbour(from, direction));
      hex = steps.reduce((best, step) => (gap(step) < gap(best) ? step : best));
      yield hex;
    }
  }
}

function pathLength(points: readonly Cell[]): number {
  return points.reduce((sum, to, index) => {
    const from = points[index - 1] ?? to;
    return sum + Math.abs(to.column - from.column) + Math.abs(to.row - from.row);
  }, 0);
}

/** A table's "01-03" is also a hex, in row −3, so only plainer hexes count, or a statement that no table has. */
function isTextMapper(text: string): boolean {
  const lines = mapLines(text.slice(0, 1_000_000)).map(({ line }) => line);
  const numbered = lines.filter((line) => /^-?\d/.test(line));
  const hexes = numbered.filter((line) =>
    /^-?\d\d(\d\d|\d{0,2}\.-?\d{2,4})[\d.-]*($|\s+[\p{L}"“][^\t]*$)/u.test(line),
  );
  const styled = lines.some((line) =>
    /^(include \S+\.txt|\S+ (attributes|lib|path attributes) )/i.test(line),
  );
  // A key that is parted by tabs has prose where Text Mapper has single words.
  const prose = hexes.filter((line) => /^\S+\t[^"“]*[\p{Lu}.,]/u.test(line));
  const fromOne = /^0*1\b/.test(numbered[0] ?? "") && !/^01\./.test(numbered[0] ?? "");
  return styled || (!fromOne && (hexes.length - prose.length) * 2 > numbered.length);
}

export const textMapperReadings: Reader = ({ text }) => {
  const fit = isTextMapper(text) ? FIT.likely : FIT.asked;
  const read = () => asMap(readTextMapper(text));
  return [{ id: "text-mapper", kind: "text-mapper", title: "A Text Mapper map", fit, read }];
};

export function readTextMapper(text: string): Result<ImportedMap> {
  const left = leftOut();
  const lines = mapLines(text, left);
  const numbered = lines.filter(({ line }) => /^-?\d/.test(line));
  const overlong = numbered.find(({ line }) => line.length > LONGEST_LINE);
  if (overlong !== undefined)
    return refuse(
      `Line ${overlong.number} is over ${LONGEST_LINE.toLocaleString("en")} characters. Split it.`,
    );
  const { hexes: hexLines, paths, options } = readStatements(lines, left);
  const { level } = hexLines.find((each) => each.level === 0) ?? hexLines[0] ?? {};
  if (level === undefined) {
    const [first] = numbered;
    const where = first
      ? `Line ${first.number} is not a hex line, and nor is any other.`
      : "It has no hex lines.";
    return refuse(`${where} A Text Mapper map has lines like: 0101 forest "Old mill"`);
  }
  if (sumOf(paths, ({ points }) => pathLength(points)) > MOST_PATH_STEPS)
    return refuse(`Its paths run for more than ${MOST_PATH_STEPS.toLocaleString("en")} hexes. Shorten them.`);

  const exported = lines.map(({ line }) => readGridComment(line)).find(Boolean);
  const grid = gridOf(exported?.origin ?? { column: 1, row: 1 }, options);
  const own = exported?.own ?? grid;
  const hexes = new Map<string, ImportedHex>();
  for (const line of hexLines) {
    if (line.level !== level) {
      left.add("line(s) on other levels", line.number);
      continue;
    }
    const at = hexAt(grid, line);
    const hex = hexes.get(hexKey(at)) ?? { label: labelOf(own, at), ...at, sourceTerrain: "" };
    describeHex(hex, line.rest);
    hexes.set(hexKey(at), hex);
  }
  const around = layoutAround(Array.from(hexes.values(), (hex) => cellOf(own, hex)));
  if (isRefusal(around)) return around;

  const ways: ImportedMap["ways"] = [];
  for (const { number, points, type, name } of paths) {
    const way = WAYS.find((each) => type.includes(each));
    const through = [...walk(grid, points)];
    if (name) left.add("name(s) written along a path", quoted(name));
    if (points.some((point) => point.level !== level)) left.add("line(s) on other levels", number);
    else if (way === undefined) left.add("path(s) other than a road, trail or river", type);
    else if (!through.some((hex) => hexes.has(hexKey(hex))))
      left.add("line(s) with a path that touches no hex", number);
    else ways.push({ way, hexes: through });
  }
  return {
    format: "text-mapper",
    layout: { ...own, first: around.first, last: around.last },
    hexes: [...hexes.values()],
    ways,
    warnings: left.warnings(),
  };
}
