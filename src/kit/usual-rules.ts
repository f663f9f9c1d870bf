import { z } from "zod";
import { remembered } from "../base/remembered";
import type { RuleSet } from "./ruleset";

// The rules are read once, and compiling a parser for each of their tables costs more than it saves.
const readOnce = remembered((schema: RuleSet["schemas"]["rules"]) => schema.parse({}, { jitless: true }));

/** A rule set's rules with no house rule. Every campaign of that rule set shares them. */
export function usualRules(ruleset: RuleSet) {
  return readOnce(ruleset.schemas.rules);
}

/** The schema of the rules that `values` replaces. Only those need reading, as the rest are the usual ones. */
export function replacedRulesSchema({ schemas }: RuleSet, values: Record<string, unknown>) {
  return z.object(Object.fromEntries(Object.entries(schemas.rules.shape).filter(([id]) => id in values)));
}
