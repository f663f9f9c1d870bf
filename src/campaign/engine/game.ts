import { houseRuleValues } from "../../kit/rules";
import type { Game, RuleSet } from "../../kit/ruleset";
import { replacedRulesSchema, usualRules } from "../../kit/usual-rules";
import type { CommonRules } from "../../world/common-rules";
import type { State } from "../../world/state";

const inForce = new WeakMap<State["houseRules"], CommonRules>();

/** A state with the rules in force for it: the rule set's own, under the GM's house rules. */
export function gameOf(ruleset: RuleSet, state: State): Game {
  let rules = inForce.get(state.houseRules);
  if (rules === undefined) {
    const values = houseRuleValues(state.houseRules);
    const own = replacedRulesSchema(ruleset, values).parse(values, { jitless: true });
    rules = { ...usualRules(ruleset), ...own };
    inForce.set(state.houseRules, rules);
  }
  return { ruleset, state, rules };
}
