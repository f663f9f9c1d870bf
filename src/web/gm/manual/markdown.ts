import { Marked, Renderer, type Token } from "marked";

/** A page by its path in the project, such as "docs/maps.md", and one of its headings or none. */
export interface Spot {
  path: string;
  anchor: string;
}

export interface Section {
  title: string;
  anchor: string;
  depth: number;
  /** Its words without their marks, for searching. */
  text: string;
}

export interface ManualPage {
  path: string;
  title: string;
  tokens: Token[];
  /** One for each heading, the page's own included. */
  sections: Section[];
}

const markdown = new Marked();

export const isOutside = (href: string) => /^[a-z]+:/.test(href);

/** Where a link on a page leads. */
export function follow(from: string, href: string): Spot {
  const { pathname, hash } = new URL(href, `file:///${from}`);
  return { path: decodeURIComponent(pathname.slice(1)), anchor: decodeURIComponent(hash.slice(1)) };
}

/** The address that opens the manual at a spot in a tab of its own. */
export const addressOfSpot = ({ path, anchor }: Spot) => `/?${new URLSearchParams({ manual: path, anchor })}`;

/** The words of a block, or of part of a line, without their marks. */
export function plainText(token: Token): string {
  if (token.type === "html") return "";
  const blocks: Token[] | undefined =
    token.type === "table"
      ? [...token.header, ...token.rows.flat()]
      : token.type === "list"
        ? token.items
        : undefined;
  if (blocks !== undefined) return blocks.map(plainText).join(" ");
  const parts: Token[] | undefined = "tokens" in token ? token.tokens : undefined;
  if (parts === undefined) return "text" in token ? token.text.replace(/\s+/g, " ") : " ";
  return parts.map(plainText).join(token.type === "list_item" ? " " : "");
}

/** Every link and picture of a page, as it is written. */
export function linksIn(tokens: Token[]): string[] {
  const links: string[] = [];
  markdown.walkTokens(tokens, (token) => {
    if (token.type === "link" || token.type === "image") links.push(token.href);
  });
  return links;
}

export function readPage(path: string, source: string): ManualPage {
  const tokens = markdown.lexer(source);
  const sections: Section[] = [];
  const slugs: string[] = [];
  for (const token of tokens) {
    const last = sections.at(-1);
    if (token.type === "heading") {
      const title = plainText(token);
      // Anchors are made as GitHub makes them, so that one link works in both places.
      const slug = title
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-");
      const repeats = slugs.filter((each) => each === slug).length;
      slugs.push(slug);
      sections.push({
        title,
        anchor: repeats === 0 ? slug : `${slug}-${repeats}`,
        depth: token.depth,
        text: "",
      });
    } else if (last !== undefined) last.text += `${plainText(token)} `;
  }
  return { path, title: sections[0]?.title ?? path, tokens, sections };
}

/** `pictures` gives each one's address by its path. A link to a file that is not part of the manual is only its words. */
export function htmlOf(
  { path, tokens, sections }: ManualPage,
  pages: ReadonlyMap<string, unknown>,
  pictures: ReadonlyMap<string, string>,
): string {
  const anchors = sections.map(({ anchor }) => anchor);
  const usual = Renderer.prototype;
  const inNewTab = (html: string) => html.replace("<a ", '<a target="_blank" rel="noreferrer" ');
  const renderer = Object.assign(new Renderer(), {
    heading(token) {
      return usual.heading.call(this, token).replace(">", ` data-anchor="${anchors.shift()}">`);
    },
    link(token) {
      if (isOutside(token.href)) return inNewTab(usual.link.call(this, token));
      const spot = follow(path, token.href);
      const words = this.parser.parseInline(token.tokens);
      return pages.has(spot.path) ? `<a href="${addressOfSpot(spot)}">${words}</a>` : words;
    },
    image(token) {
      const href = pictures.get(follow(path, token.href).path) ?? token.href;
      return inNewTab(`<a href="${href}">${usual.image.call(this, { ...token, href })}</a>`);
    },
    // What may scroll sideways must take the focus, to be read with a keyboard.
    table(token) {
      return `<div tabindex="0">${usual.table.call(this, token)}</div>`;
    },
    code(token) {
      return usual.code.call(this, token).replace("<pre>", '<pre tabindex="0">');
    },
  } satisfies Partial<Renderer> & ThisType<Renderer>);
  return markdown.parser(tokens, { renderer });
}
