export interface JournalItem {
  day: number;
  period: string;
  text: string;
  /** Each is a line, and then the lines that explain it. */
  details?: string[][];
}

/** Users' text stays text: it makes no link, picture, heading or HTML. */
function literal(text: string): string {
  return text
    .replace(/[\\`*_[\]<>#|~&]|(?<=^\s*)[-+=]|(?<=^\s*\d{1,9})[.)]/g, "\\$&")
    .replace(/\s*\n\s*/g, " ");
}

export function writeJournal(title: string, items: readonly JournalItem[]): string {
  const lines = items.flatMap(({ day, period, text, details = [] }, at) => [
    ...(day === items[at - 1]?.day ? [] : ["", `## Day ${day}`, ""]),
    `- ${period === "" ? "" : `*${literal(period)}:* `}${literal(text)}`,
    ...details.flatMap((detail) =>
      detail.map((line, depth) => `${depth === 0 ? "  " : "    "}- ${literal(line)}`),
    ),
  ]);
  return `${[`# ${literal(title)}`, ...lines].join("\n")}\n`;
}
