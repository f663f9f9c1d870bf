import { expect, test } from "vitest";
import { catalogue, formsOf } from "../../../campaign/views/catalogue";
import { chaptersOf, NO_CHAPTER } from "../../../kit/chapters";
import { RULE_SETS } from "../../../rulesets";
import { wasteland } from "../../../testing/ashfall";
import { findRules } from "./finding";

test.each(RULE_SETS)("every rule of $name is in one named chapter", (ruleset) => {
  const chapters = chaptersOf(ruleset);
  expect(chapters.flatMap(({ rules }) => rules).sort()).toEqual(
    Object.keys(ruleset.schemas.rules.shape).sort(),
  );
  expect(chapters.find(({ title }) => title === NO_CHAPTER)?.rules).toBeUndefined();
});

const { game } = wasteland();
const rules = catalogue(game, formsOf(game.ruleset));

test("a rule is found by the name of a number in it, in any order of words", () => {
  const { chapters } = findRules(rules, "HEAT water day");
  const found = chapters.find(({ title }) => title === "Supplies and rest").rules;
  expect(found).toMatchObject([{ rule: { id: "needs" }, within: "Water a day in heat" }]);
});

test("a chapter's name finds all of it, and a rule whose title matches is opened first", () => {
  expect(findRules(rules, "ruins").all.map(({ id }) => id)).toContain("baseDv");
  expect(findRules(rules, "water").best.title).toBe("Food and water");
  expect(findRules(rules, "zzyzx")).toEqual({ chapters: [], all: [], allRulings: [], best: undefined });
});

test("a ruling is found in its chapter by its words, and opened first if only its title matches", () => {
  const { chapters } = findRules(rules, "ninth hour inspire");
  expect(chapters).toMatchObject([
    {
      title: "Travel",
      rules: [],
      rulings: [{ ruling: { title: "Forced march" }, within: expect.stringContaining("ninth hour") }],
    },
  ]);
  expect(findRules(rules, "convoys").best.id).toBe("ruling-convoys");
  expect(findRules(rules, "rulings").allRulings).toEqual(rules.rulings);
});
