import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulingsOf } from "../kit/chapters";
import { rulingsBehind } from "../kit/rulings";
import { rulingsPage } from "../testing/rulings-page";
import { RULE_SETS } from ".";

/** A game's rules as text, without its tests, its comments or the rulings themselves. */
function sourceOf(id) {
  return readdirSync(`src/rulesets/${id}`, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !/(\.test|\.testing|rulings)\.ts$/.test(name))
    .map((name) =>
      readFileSync(`src/rulesets/${id}/${name}`, "utf8").replace(/\/\*.*?\*\/|\/\/ [^\n]*/gs, ""),
    )
    .join("\n");
}

describe.each(RULE_SETS.filter(({ rulings }) => rulings))("$name", (ruleset) => {
  const { id } = ruleset;
  const rulings = rulingsOf(ruleset);
  const source = sourceOf(id);

  test('the manual has the words of the source; if not, run "npm run rulings"', async () => {
    const home = id === "custom" ? "your-own-game.md" : `${id}.md`;
    await expect(rulingsPage(ruleset, home)).toMatchFileSnapshot(`../../docs/${id}-rulings.md`);
  });

  test("every ruling is in a chapter of the Rules page, with an id and a title of its own", () => {
    const written = Object.values(ruleset.rulings).flatMap(Object.keys).length;
    expect(new Set(rulings.map((each) => each.id)).size).toBe(written);
    expect(new Set(rulings.map(({ title }) => title.toLowerCase())).size).toBe(written);
  });

  test("every ruling is in whole sentences", () => {
    const texts = rulings.flatMap(({ open, does, example }) => [open, ...does, example ?? []].flat());
    expect(texts.filter((text) => !/^[A-Z*].*[.?]"?$/.test(text))).toEqual([]);
  });

  test("every section that a ruling fills in is one that the rules cite", () => {
    // A condition's steps cite it by its name.
    const isCited = (section) =>
      source.includes(`"${section}`) || source.includes(`"${section.replace(/^Conditions: /, "")}"`);
    expect(rulings.flatMap(({ sections = [] }) => sections).filter((each) => !isCited(each))).toEqual([]);
  });

  test("rules cite a ruling through RULINGS, so that no citation leads nowhere", () => {
    expect(source.match(/Rulings?: [^"`]*/g)).toBeNull();
  });
});

test.each([
  ["ashfall", "Exploration: Travel Pace; Ruling: overload", ["Overload"], ["Miles"]],
  ["ashfall", "Ruling: subsystems", ["Leaving part of the rules out"], []],
  ["ashfall", "Exploration: Getting Lost", [], ["Navigation", "Getting lost"]],
  ["ashfall", "Ruling: one that is gone", [], []],
])("a step of format 1 in %s that cites “%s” leads to today's words", (game, cited, named, related) => {
  const found = rulingsBehind(rulingsOf(RULE_SETS.find(({ id }) => id === game)), [cited, undefined]);
  expect([found.named, found.related].map((each) => each.map(({ title }) => title))).toEqual([
    named,
    related,
  ]);
});
