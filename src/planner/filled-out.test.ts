import { expect, test } from "vitest";
import { z } from "zod";
import { usualRules } from "../kit/usual-rules";
import { RULE_SETS } from "../rulesets";
import { ashfall } from "../rulesets/ashfall";
import { profileOf } from "../rulesets/ashfall/characters/profile";
import { filledOut } from "./filled-out";

test("every row of a table gets the same fields in the same order, and the table itself is left alone", () => {
  const row = z.object({ name: z.string(), hot: z.boolean().optional(), dc: z.int().optional() });
  const schema = z.object({
    terrains: z.record(z.string(), row).prefault({}),
    paces: z.array(row).optional(),
  });
  const rules = { terrains: { dune: { dc: 9, name: "Dune" } }, paces: [{ name: "Slow" }] };
  const { terrains, paces } = filledOut(schema, rules);

  expect([terrains.dune, paces[0]].map(Object.keys)).toEqual(Array(2).fill(["name", "hot", "dc"]));
  expect(Object.keys(rules.terrains.dune)).toEqual(["dc", "name"]);
});

test.each(RULE_SETS)("$name's rules say the same once they are filled out", (ruleset) => {
  const rules = usualRules(ruleset);
  expect(filledOut(ruleset.schemas.rules, rules)).toEqual(rules);
});

test("a half-healed injury hampers a character in a trial as it does in play", () => {
  const rules = usualRules(ashfall);
  const injuries = Object.entries(rules.injuries).map(([injury, { weeks = 0 }]) => ({
    injury,
    weeks: Math.ceil(weeks / 2),
  }));
  const sheet = ashfall.schemas.sheet.parse({ ailments: { injuries } });
  const effectsUnder = (given) => profileOf(given, sheet).influences.map(({ effects }) => effects);

  expect(Object.values(rules.injuries).some(({ halfHealed }) => halfHealed)).toBe(true);
  expect(effectsUnder(filledOut(ashfall.schemas.rules, rules))).toEqual(effectsUnder(rules));
});
