import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contentsOf, searchManual } from "./contents";
import { PAGES, PICTURES } from "./files";
import { follow, htmlOf, isOutside, linksIn, readPage } from "./markdown";

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`.replaceAll("\\", "/"));

/** A page must be built in, with the anchor if there is one, and so must a picture. Any other file need only exist. */
function leadsNowhere(from, href) {
  const { path, anchor } = follow(from, href);
  const page = PAGES.get(path);
  if (page !== undefined) return anchor !== "" && !page.sections.some((each) => each.anchor === anchor);
  return path.startsWith("docs/") ? !PICTURES.has(path) : !existsSync(path);
}

const linksOf = ({ tokens }) => linksIn(tokens).filter((href) => !isOutside(href));

test("every link, anchor and picture in the manual and the README is there", () => {
  const links = [...PAGES.values()].flatMap((page) => linksOf(page).map((href) => [page.path, href]));
  expect(links.length).toBeGreaterThan(PAGES.size);
  expect(links.filter(([from, href]) => leadsNowhere(from, href))).toEqual([]);
});

test.each(["nowhere.md", "maps.md#no-such-heading", "#no-such-heading", "nothing.png", "../src/nothing.ts"])(
  "that check would catch a link to %s",
  (href) => expect(leadsNowhere("docs/maps.md", href)).toBe(true),
);

test("every page that a screen opens the manual at is there", () => {
  const topics = filesUnder("src")
    .filter((file) => /^src\/(web\/gm|rulesets\/\w+\/ui)\/.*(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => readFileSync(file, "utf8").match(/(?<=")[\w-]+\.md(#[^"]*)?(?=")/g) ?? [])
    .filter((topic) => topic !== "README.md");
  expect(topics).toContain("planner.md");
  expect(topics.filter((topic) => leadsNowhere("docs/", topic))).toEqual([]);
});

test("the contents list every page in docs/ once, and some page shows every picture", () => {
  const listed = contentsOf(PAGES).flatMap(({ pages }) => pages.map(({ path }) => path));
  expect(listed.sort()).toEqual(
    ["README.md", ...filesUnder("docs").filter((file) => file.endsWith(".md"))].sort(),
  );
  const linked = [...PAGES.values()].flatMap((page) =>
    linksOf(page).map((href) => follow(page.path, href).path),
  );
  expect([...PICTURES.keys()].filter((path) => !linked.includes(path))).toEqual([]);
});

const manual = (files) => new Map(Object.entries(files).map(([path, text]) => [path, readPage(path, text)]));

test("the contents follow the README's tables, and a page that it forgets still comes last", () => {
  const pages = manual({
    "README.md": "# Wayworn\n\n### For GMs\n\n| Page |\n|---|\n| [B](docs/b.md), [A](docs/a.md#a) |\n",
    "docs/a.md": "# A",
    "docs/b.md": "# B",
    "docs/c.md": "# C",
  });
  expect(contentsOf(pages).map(({ title, pages }) => [title, pages.map((page) => page.title)])).toEqual([
    ["For GMs", ["B", "A"]],
    ["More", ["C", "Wayworn"]],
  ]);
});

test("a heading has the anchor that GitHub gives it", () => {
  const { sections } = readPage("docs/a.md", "# D&D SRD 5.2.1\n## The `turn`'s end?\n## Keys\n### Keys");
  expect(sections.map(({ anchor }) => anchor)).toEqual(["dd-srd-521", "the-turns-end", "keys", "keys-1"]);
});

test("a link stays in the manual, opens a new tab, or is plain words if the app has no such file", () => {
  const pages = manual({
    "docs/a.md": "# A\n[in](#a) [out](https://example.org) [code](../src/index.ts) ![map](p/m.png)",
  });
  const html = htmlOf(pages.get("docs/a.md"), pages, new Map([["docs/p/m.png", "/assets/m.png"]]));
  expect(html).toContain('<h1 data-anchor="a">A</h1>');
  expect(html).toContain('<a href="/?manual=docs%2Fa.md&anchor=a">in</a>');
  expect(html).toContain('<a target="_blank" rel="noreferrer" href="https://example.org">out</a> code ');
  expect(html).toContain('<img src="/assets/m.png" alt="map">');
});

test("a search finds the sections that hold every word, in tables too, with matching headings first", () => {
  const pages = manual({
    "docs/a.md":
      "# A\n## Dice\n| Key | Does |\n|---|---|\n| `R` | **Reroll** a turn (`all`) |\n## Turns to reroll\n## Maps\nA turn.",
  });
  expect(
    searchManual(contentsOf(pages), "REROLL turn").map(({ title, text }) => [title, text.trim()]),
  ).toEqual([
    ["Turns to reroll", ""],
    ["Dice", "Key Does R Reroll a turn (all)"],
  ]);
});
