import { certain, type Refusal, refuse } from "../base/result";
import type { Game, RuleSet } from "./ruleset";

export function whyNoPlanner({ name, planner }: RuleSet): Refusal | undefined {
  return planner === undefined
    ? refuse(`${name} has no planner, so Wayworn cannot give the odds of a trip in it.`)
    : undefined;
}

/** For what runs once `whyNoPlanner` has been asked. */
export function policyOf({ ruleset, rules }: Omit<Game, "state">) {
  return certain(ruleset.planner?.(rules), "a planner policy");
}
