import type { JournalLine } from "../../../campaign/views/player-view";

/** Discord's limit, which is the shortest among the usual chats. */
const LONGEST_MESSAGE = 2000;

/** Text that a chat shows as it was typed, and that calls nobody. */
function plain(text: string): string {
  return text
    .replace(/[\\*_~`|[\]<]/g, "\\$&")
    .replace(/^(\s*)([#>])/gm, "$1\\$2")
    .replace(/@(?=\w)/g, "@\u200b");
}

/** A paragraph that is too long for one message is cut at a line, a sentence or a word. */
function* fitted(paragraph: string): Generator<string> {
  let rest = paragraph;
  while (rest.length > LONGEST_MESSAGE) {
    const start = rest.slice(0, LONGEST_MESSAGE);
    const gap = ["\n", ". ", " "]
      .map((mark) => start.lastIndexOf(mark))
      .find((at) => at > LONGEST_MESSAGE / 2);
    const head =
      gap === undefined ? start.replace(/(\\+|[\ud800-\udbff])$/, "") || start : start.slice(0, gap + 1);
    yield head.trimEnd();
    rest = rest.slice(head.length).trimStart();
  }
  yield rest;
}

function messagesOf(paragraphs: readonly string[]): string[] {
  const messages: string[] = [];
  for (const paragraph of paragraphs.filter(Boolean).flatMap((each) => [...fitted(each)])) {
    const joined = `${messages.at(-1)}\n\n${paragraph}`;
    if (messages.length > 0 && joined.length <= LONGEST_MESSAGE) messages[messages.length - 1] = joined;
    else messages.push(paragraph);
  }
  return messages;
}

const bold = (text: string) => text && `**${plain(text.replace(/\s+/g, " "))}**`;

/** A recap in Markdown, as the messages that it takes. The first paragraph is its title. */
export function recapForChat([title = "", ...paragraphs]: readonly string[]): string[] {
  const headings = /^(Days? \d+(?:–\d+)?\.|What changed$|Leads$|Now: .*)/gm;
  return messagesOf([bold(title), ...paragraphs.map((text) => plain(text).replace(headings, "**$1**"))]);
}

/** What one entry told players, likewise. */
export function entryForChat({ title, lines }: { title: string; lines: readonly JournalLine[] }): string[] {
  const told = lines.map(({ text, scene }) =>
    scene ? [bold(scene.title), plain(scene.text).replace(/^(?=.)/gm, "> ")].join("\n").trim() : plain(text),
  );
  return messagesOf([bold(title), ...told]);
}
