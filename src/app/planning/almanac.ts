import { randomUUID } from "node:crypto";
import { seeded } from "../../base/dice/random";
import { isRefusal, type Result, refuse } from "../../base/result";
import { readInput } from "../../base/schemas";
import { gameOf } from "../../campaign/engine/game";
import { unplayed } from "../../campaign/engine/opening";
import type { RuleSetNames } from "../../kit/presets";
import type { AlmanacQuery, WeatherChange } from "../../kit/ruleset";
import { silentContext } from "../../kit/silent";
import { noMap } from "../../world/map/atlas";
import { findRuleSet } from "../campaign-files/campaigns";

export const LONGEST_ALMANAC = 1_000_000;

/** Rolls a rule set's weather for a run of days, outside any campaign. */
export function almanac(
  query: AlmanacQuery &
    RuleSetNames & {
      seed?: string | undefined;
      /** House rules, each whole and by its id, such as a weather chart. */
      rules?: Record<string, unknown> | undefined;
    },
): Result<WeatherChange[]> {
  const ruleset = findRuleSet(query);
  if (isRefusal(ruleset)) return ruleset;
  if (ruleset.almanac === undefined) return refuse(`${ruleset.name} has no weather rules.`);
  if (!Number.isInteger(query.days) || query.days < 1 || query.days > LONGEST_ALMANAC) {
    return refuse(`An almanac covers from 1 to ${LONGEST_ALMANAC.toLocaleString("en")} days.`);
  }
  const seed = query.seed ?? randomUUID();
  const state = unplayed(ruleset, { name: "Almanac", atlas: noMap() }, seed);
  const rules = readInput(ruleset.schemas.rules, query.rules ?? {});
  if (isRefusal(rules)) return rules;
  const context = silentContext({ ruleset, state, rules }, seeded(seed));
  return ruleset.rulesChanged?.(context, gameOf(ruleset, state).rules) ?? ruleset.almanac(context, query);
}
