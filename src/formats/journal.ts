export interface JournalItem {
  day: number;
  period: string;
  text: string;
  /** Each is a line, and then the lines that explain it. */
  details?: string[][];
}

/** Users' text stays text: a line of it makes no link, picture, heading, list or HTML. */
export function literal(line: string): string {
  return line.trim().replace(/[\\`*_[\]<>#|~&]|^[-+=]|(?<=^\d{1,9})[.)]/g, "\\$&");
}

/** A list item that keeps a text's paragraphs and line breaks. */
function bullet(depth: number, text: string, lead = ""): string {
  const indent = "  ".repeat(depth + 1);
  const paragraphs = text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) =>
      paragraph
        .split(/\r\n?|\n/)
        .map(literal)
        .join(`  \n${indent}`),
    );
  return `${"  ".repeat(depth)}- ${lead}${paragraphs.join(`\n\n${indent}`)}`;
}

/** The journal as Markdown, an item at a time. */
export function* writeJournal(title: string, items: Iterable<JournalItem>): Generator<string> {
  yield `# ${literal(title.replace(/\s+/g, " "))}\n`;
  let headed: number | undefined;
  for (const { day, period, text, details = [] } of items) {
    const lines = [
      ...(day === headed ? [] : ["", `## Day ${day}`, ""]),
      bullet(0, text, period === "" ? "" : `*${literal(period)}:* `),
      ...details.flatMap((detail) => detail.map((line, place) => bullet(place === 0 ? 1 : 2, line))),
    ];
    headed = day;
    yield `${lines.join("\n")}\n`;
  }
}
