import { excerpt, holding, searchable, soughtWords } from "../../../base/matching";
import { trailingOff } from "../../../base/words";
import { follow, linksIn, type ManualPage, plainText } from "./markdown";

const EXCERPT = 90;
const MOST_FOUND = 40;

export interface Part {
  title: string;
  pages: ManualPage[];
}

/** Every page in docs/, in the parts and the order of the README's tables. Any that it leaves out come last. */
export function contentsOf(pages: ReadonlyMap<string, ManualPage>): Part[] {
  const left = new Map([...pages].filter(([path]) => path.startsWith("docs/")));
  const readme = pages.get("README.md");
  const parts: Part[] = [];
  let title = "";
  for (const token of readme?.tokens ?? []) {
    if (token.type === "heading") title = plainText(token);
    if (token.type !== "table") continue;
    const listed = linksIn([token]).flatMap((href) => {
      const { path } = follow("README.md", href);
      const page = left.get(path);
      left.delete(path);
      return page ?? [];
    });
    parts.push({ title, pages: listed });
  }
  parts.push({ title: "More", pages: [...left.values(), ...(readme ? [readme] : [])] });
  return parts.filter((part) => part.pages.length > 0);
}

/** The sections that hold every word. Those whose headings do come first. */
export function searchManual(parts: readonly Part[], typed: string) {
  const words = soughtWords(typed);
  const holds = holding(words);
  return parts
    .flatMap(({ pages }) => pages.flatMap((page) => page.sections.map((section) => ({ page, ...section }))))
    .filter(({ page, title, text }) => holds(`${page.title} ${title} ${text}`))
    .sort((a, b) => Number(holds(b.title)) - Number(holds(a.title)))
    .slice(0, MOST_FOUND)
    .map((found) => {
      const word = [words.join(" "), ...words].find((each) => searchable(found.text).includes(each));
      const text = excerpt(found.text, holds(found.title) ? "" : (word ?? ""), EXCERPT);
      return {
        ...found,
        text: text.replace(/^…\S* /, "…").replace(/(.*) \S*…$/s, (_, whole: string) => trailingOff(whole)),
      };
    });
}
