import { Lexer, marked, type Token, type Tokens } from "marked";
import { isRefusal, type Result, refuse } from "../../core/refusal";
import { count } from "../../core/words";
import { textOfHtml } from "../html";
import type { Sheet } from "../sheets";
import { warningsOf } from "../warnings";
import { diceIn } from "./rolls";
import type { Drafts } from "./table";

const FRONT_MATTER = /^---\n(?:.*\n){0,100}?---\n/;
const TOO_DEEP = /^ {0,3}(?:> ?|[*+-] |\d{1,9}[.)] ){50}|^ {200,1000}[*+-] /m;
const LONGEST_MARKED = 2000;

const isTable = (token: Token): token is Tokens.Table => token.type === "table";

/** A line of Markdown as plain words. Obsidian's links to tables and its dice become calls. */
function plain(line: string): string {
  if (!/[*_`[<&\\~]/.test(line) || line.length > LONGEST_MARKED) return line.trim();
  const called = line
    .replace(/`dice: ?(?:\[\[([^[\]`^|]+)[^[\]`]*\]\]|([^`]+))`/g, (_, table, dice) => `[${table ?? dice}]`)
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]+)\]\]/g, "[$1]");
  return textOfHtml(marked.parseInline(called, { async: false }));
}

export function isMarkdown(text: string, name: string): boolean {
  return (
    /\.(md|markdown)$/i.test(name) ||
    /^[ |:]{0,9}-[ |:-]{0,2000}$(?<=\|.{0,2000})/m.test(text) ||
    /^#{1,6} \S/m.test(text)
  );
}

export interface Note {
  /** Its tables and numbered lists, each named for the heading over it, with the line on which it begins. */
  sheets: (Sheet & { line: number })[];
  /** Its words with no markup, for a note that has neither. */
  plainText(): string;
}

export function readMarkdown(source: string, name: string): Result<Note> {
  if (TOO_DEEP.test(source)) return refuse("Its lists or quotations are nested over 50 deep.");
  const text = source.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ""));
  const sheets: Note["sheets"] = [];
  let broken = false;
  let [line, heading, lead] = [1, name, ""];
  for (const token of new Lexer({ gfm: true }).blockTokens(text)) {
    if (token.type === "heading") [heading, lead] = [plain(token.text), ""];
    if (token.type === "paragraph") lead = plain(token.raw.slice(0, 200));
    if (isTable(token)) {
      const cells = (row: Tokens.TableCell[]) => row.map((cell) => plain(cell.text));
      sheets.push({ name: heading, line, rows: [cells(token.header), [], ...token.rows.map(cells)] });
    }
    if (token.type === "list" && token.ordered) {
      // Markdown numbers the items itself, so a list may be typed with 1 on every line.
      const items: Tokens.ListItem[] = token.items;
      const typed = items.map(({ raw }) => Number.parseInt(raw, 10));
      const numbers = new Set(typed).size === 1 ? typed.map((first, at) => first + at) : typed;
      const rows = items.map((item, at) => [String(numbers[at]), plain(item.text.replace(/\s*\n\s*/g, " "))]);
      // An item with more under it than its own wrapped text, such as a row for 2-3, is left to be read as text.
      broken ||= items.some(({ text }) => /\n\s*\d+ ?[-–] ?\d/.test(text));
      sheets.push({ name: heading, line: line - 1, rows: [[diceIn(lead) ?? "Roll", "Result"], ...rows] });
    }
    line += token.raw.split("\n").length - 1;
  }
  const plainText = () =>
    text
      .split("\n")
      .map((each) => plain(each.replace(/^#+ /, "# ")))
      .join("\n");
  return { sheets: broken && !/\|/.test(text) ? [] : sheets, plainText };
}

/** Gathers the roll tables of several sheets, and counts those that are for reference only. */
export function gathered(readings: readonly Result<Drafts>[]): Result<Drafts> {
  const read = readings.flatMap((each) => (isRefusal(each) ? [] : each));
  const others = read.filter(({ drafts }) => drafts.length === 0).length;
  return (
    readings.find(isRefusal) ?? {
      drafts: read.flatMap(({ drafts }) => drafts),
      warnings: warningsOf(
        ...read.flatMap(({ warnings }) => warnings),
        others > 0 && `Left out ${count(others, "table")} with no rolls.`,
      ),
    }
  );
}
