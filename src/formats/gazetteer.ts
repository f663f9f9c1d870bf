import { literal } from "./journal";

/** A site or an entry of the gazetteer, as it is written out. Facts and texts that are empty are left out. */
export interface Article {
  title: string;
  facts: (string | false | null | undefined)[];
  /** Each has the words that lead it, which may be none. */
  texts: [lead: string, text: string | undefined][];
}

export interface Chapter {
  heading: string;
  articles: Article[];
}

const oneLine = (text: string) => literal(text.replace(/\s+/g, " "));

function articleLines({ title, facts, texts }: Article): string[] {
  const stated = facts.filter(Boolean).join(" · ");
  return [
    `### ${oneLine(title)}`,
    ...(stated === "" ? [] : [`*${oneLine(stated)}*`]),
    ...texts.flatMap(([lead, text]) => {
      const lines = text?.split(/\s*[\r\n]\s*/).map(literal) ?? [];
      return text ? `${lead && `**${lead}:** `}${lines.join("  \n")}` : [];
    }),
  ];
}

/** The gazetteer as Markdown. */
export function writeGazetteer(title: string, chapters: readonly Chapter[]): string {
  const parts = chapters.flatMap(({ heading, articles }) => [
    `## ${heading}`,
    ...articles.flatMap(articleLines),
  ]);
  return `${[`# ${oneLine(title)}`, ...parts].join("\n\n")}\n`;
}
