import type { Range } from "../../base/tables";
import { type Line, type Page, textOf } from "../page";
import { blocksOf, inLowerCase } from "./blocks";
import { draftOf } from "./grid";
import { isHeading } from "./headings";
import { diceIn, follows, readKey, startOf } from "./rolls";
import { type Draft, fitOf, SOUND } from "./table";

const PART = String.raw`[<>≤≥]?=? ?[-−+]?\d{1,6}(?: ?(?:--|[-‐-―−]|to) ?[-−]?\d{1,6}(?![\p{L}\d]))?(?:\+| or (?:less|lower|more|higher))?`;
const KEYED = new RegExp(
  String.raw`^\(?(${PART}(?:, ?\d{1,4}(?=[,.):\s]|$))*)([.):,;](?!\d)|\s+[-–—:|=](?=\s)|\t|\s|$)\s*(.*)$`,
  "su",
);
/** "4 HP" begins a monster's figures. */
const UNIT = /^(HP|HD|XP|[gsc]p)\b/;
export const BULLET = /^[-*•+]\s+(?=\S)/;
/** How many lines that begin with a number may stand between two rows. */
const LOOK_BACK = 12;

/** A line that begins with a roll, and the best way to take it as a row. */
interface Keyed {
  at: number;
  key: string;
  ranges: Range[];
  /** What parts the roll from the rest. */
  mark: string;
  rest: string;
  score: number;
  before?: Keyed | undefined;
  opens: boolean;
}

const keyIn = (line: Line) => KEYED.exec(textOf(line).replace(BULLET, "")) ?? [];
export const isKeyed = (line: Line) => keyIn(line).length > 0;

/** What it is worth to take one line as the row after another. */
function worthAfter(row: Keyed, before: Keyed, sameSection: boolean): number {
  const alike = row.mark === before.mark;
  const runsOn = inLowerCase(row.rest) && !inLowerCase(before.rest);
  if (follows(row.ranges, before.ranges)) return 3 - (alike ? 0 : 1) - (runsOn ? 1 : 0);
  // After a mistyped roll the next goes down, and only its punctuation shows that it is a row.
  const plausible = startOf(row.ranges) >= Math.min(startOf(before.ranges), row.mark === " " ? Infinity : 4);
  if (!plausible || !sameSection || runsOn) return Number.NEGATIVE_INFINITY;
  if (alike) return 0.5;
  // A higher roll after a gap is a poor next row, but a worse first row of another table.
  return startOf(row.ranges) > startOf(before.ranges) ? -2 : Number.NEGATIVE_INFINITY;
}

/** A wrapped line may begin with a number too. The rows are the lines that make the best runs of rolls. */
function findRows(lines: readonly Line[]): Map<number, Keyed> {
  const keyed: Keyed[] = [];
  let best: Keyed | undefined;
  let section = -1;
  lines.forEach((line, at) => {
    if (isHeading(line)) section = at;
    const [, key = "", mark = "", rest = ""] = keyIn(line);
    const ranges = readKey(key);
    if (ranges === undefined || (mark === " " && UNIT.test(rest))) return;
    const underDie = diceIn(textOf(lines[at - 1])) !== undefined && keyed.at(-1)?.at !== at - 1;
    const toOpen = underDie ? 0.25 : startOf(ranges) <= 3 ? 0.4 : 2.5;
    const row: Keyed = {
      at,
      key,
      ranges,
      mark,
      rest,
      score: (best?.score ?? 0) - toOpen,
      before: best,
      opens: true,
    };
    for (const before of keyed.slice(-LOOK_BACK)) {
      const score = before.score + worthAfter(row, before, before.at > section);
      if (score >= row.score) Object.assign(row, { score, before, opens: false });
    }
    keyed.push(row);
    if (row.score > (best?.score ?? 0)) best = row;
  });
  const rows = new Map<number, Keyed>();
  for (let row = best; row !== undefined; row = row.before) rows.set(row.at, row);
  return rows;
}

/** Tables as they are copied from a book or a web page, with wrapped lines and rolls on lines of their own. */
export function readPasted(page: Page): Draft[] {
  const found = findRows(page.lines);
  const opens = new Map<Line, boolean>();
  const lines = page.lines.flatMap((line, at) => {
    const [row, next] = [found.get(at), page.lines[at + 1]];
    if (row === undefined) return found.get(at - 1)?.rest === "" && !isHeading(line) ? [] : line;
    const result = row.rest === "" && next && !found.has(at + 1) && !isHeading(next) ? next : undefined;
    const cut = { ...line, last: (result ?? line).last, cells: [row.key, row.rest || textOf(result)] };
    opens.set(cut, row.opens);
    return cut;
  });
  const blocks = blocksOf(
    { ...page, lines, delimiter: "\t" },
    (line) => opens.has(line),
    (line) => opens.get(line) === true,
  );
  const drafts = blocks.map((block) => draftOf(block, 0, [1]));
  // In a long text, any two lines that begin with rising numbers make a run.
  const sound = drafts.filter((draft) => fitOf(draft) > SOUND);
  return sound.length > 0 ? sound : drafts;
}
