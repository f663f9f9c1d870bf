import { remembered } from "../base/remembered";
import type { RuleSet } from "./ruleset";

// The rules are read once, and compiling a parser for each of their tables costs more than it saves.
const readOnce = remembered((schema: RuleSet["schemas"]["rules"]) => schema.parse({}, { jitless: true }));

/** A rule set's rules with no house rule. Every campaign of that rule set shares them. */
export function usualRules(ruleset: RuleSet) {
  return readOnce(ruleset.schemas.rules);
}
