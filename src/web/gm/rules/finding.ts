import { excerpt, holding, soughtWords } from "../../../base/matching";
import { isPlain } from "../../../base/schemas";
import type { Catalogue, RuleListing, RulingListing } from "../../../campaign/views/catalogue";

import { wordsOf } from "../../forms/field-schema";

const EXCERPT = 36;

export const MARKS = { game: "", wayworn: "Wayworn's", house: "House" };

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [/^[a-z]+(-[a-z]+)*$/.test(value) ? wordsOf(value) : value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** What a form would call the parts of a rule. */
function labelsIn(schema: unknown): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  const own = isPlain(schema) && typeof schema.title === "string" ? [schema.title] : [];
  return [
    ...own,
    ...Object.entries(schema).flatMap(([key, part]) => (key === "default" ? [] : labelsIn(part))),
  ];
}

export interface FoundRule {
  rule: RuleListing;
  /** The words inside it that were found, if its title does not hold them. */
  within?: string | undefined;
}

/** The chapters, each with those of its rules and rulings that hold every word. `best` is the first whose title does. */
export function findRules(
  { chapters, rules, rulings, schemas }: Pick<Catalogue, "chapters" | "rules" | "rulings" | "schemas">,
  typed: string,
) {
  const words = soughtWords(typed);
  const holds = holding(words);
  function match(rule: RuleListing, chapter: string): FoundRule[] {
    const heading = `${chapter} ${rule.title} ${MARKS[rule.origin]}`;
    if (holds(heading)) return [{ rule }];
    const inside = [...labelsIn(schemas.rules.properties?.[rule.id]), ...textsIn(rule.value), rule.source];
    if (!holds(`${heading} ${inside.join(" ")}`)) return [];
    const text = inside.find(holds);
    return [{ rule, within: text && text.length > EXCERPT ? excerpt(text, words[0] ?? "", EXCERPT) : text }];
  }
  function matchRuling(ruling: RulingListing): { ruling: RulingListing; within?: string }[] {
    const heading = `${ruling.chapter} ${ruling.title} Rulings`;
    if (holds(heading)) return [{ ruling }];
    const inside = [ruling.open, ...ruling.does, ruling.example ?? ""].join(" ").replaceAll("**", "");
    return holds(`${heading} ${inside}`)
      ? [{ ruling, within: excerpt(inside, words[0] ?? "", EXCERPT) }]
      : [];
  }
  const found = chapters
    .map(({ title, rules: ids }) => ({
      title,
      rules: ids
        .flatMap((id) => rules.filter((rule) => rule.id === id))
        .flatMap((rule) => match(rule, title)),
      rulings: rulings.filter(({ chapter }) => chapter === title).flatMap(matchRuling),
    }))
    .filter(({ rules, rulings }) => rules.length + rulings.length > 0);
  const all = found.flatMap(({ rules }) => rules.map(({ rule }) => rule));
  const allRulings = found.flatMap(({ rulings }) => rulings.map(({ ruling }) => ruling));
  const either = [...all, ...allRulings];
  return { chapters: found, all, allRulings, best: either.find(({ title }) => holds(title)) ?? either[0] };
}
