import type { RuleSet } from "./ruleset";

/** The ids of a game's rules, under the heading that the Rules page gives them. */
export type Chapters<Rules> = Record<string, (keyof Rules & string)[]>;

const FIRST = { "This campaign": ["subsystems", "newcomer", "tables", "meeting"] };
const STOCKING = {
  "Stocking the map": [
    "siteKinds",
    "settlementKinds",
    "factionKinds",
    "townsfolk",
    "siteTies",
    "rumourForms",
    "nameLists",
    "regionNames",
  ],
};
export const NO_CHAPTER = "Other rules";

/** All of a game's rules by chapter. Those that every game shares are placed for it, unless it places them itself. */
export function chaptersOf({ schemas, chapters = {} }: RuleSet): { title: string; rules: string[] }[] {
  const ids = Object.keys(schemas.rules.shape);
  const placed = Object.values(chapters).flat();
  const shared = (all: Record<string, string[]>) =>
    Object.entries(all).map(([title, rules]) => ({
      title,
      rules: rules.filter((id) => ids.includes(id) && !placed.includes(id)),
    }));
  const listed = [
    ...shared(FIRST),
    ...Object.entries(chapters).map(([title, rules]) => ({ title, rules: [...rules] })),
    ...shared(STOCKING),
  ];
  const others = ids.filter((id) => !listed.some(({ rules }) => rules.includes(id)));
  return [...listed, { title: NO_CHAPTER, rules: others }].filter(({ rules }) => rules.length > 0);
}

/** All of a game's rulings, in the order of its chapters. No rule has the id of one. */
export function rulingsOf(ruleset: RuleSet) {
  return chaptersOf(ruleset).flatMap(({ title: chapter }) =>
    Object.entries(ruleset.rulings?.[chapter] ?? {}).map(([id, ruling]) => ({
      ...ruling,
      id: `ruling-${id}`,
      chapter,
    })),
  );
}
