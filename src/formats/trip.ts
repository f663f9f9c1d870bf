import { z } from "zod";
import { certain, isRefusal, type Result, refuse } from "../base/result";
import { isPlain } from "../base/schemas";
import { readTyped, sameWord } from "../base/typed-input";
import { policyOf, whyNoPlanner } from "../kit/planner";
import type { Trip } from "../kit/planner-terms";
import { findPreset, presetField } from "../kit/presets";
import type { RuleSet } from "../kit/ruleset";
import { someRules } from "./house-rules";
import { savedTripSchema } from "./saved-trip";
import { readYaml } from "./yaml";

/** A file's own spelling of one field, as a record by itself. */
function only(field: string, file: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(file).filter(([key]) => sameWord(key, [field]) !== undefined));
}

/** Reads a trip file, YAML or JSON. Its rule set and house rules come first, since they say what its words mean. */
export function readTrip(text: string, rulesets: readonly RuleSet[]): Result<Trip & { ruleset: RuleSet }> {
  const file = readYaml(text);
  if (isRefusal(file)) return file;
  const { value } = file;
  if (!isPlain(value)) return refuse("It is not a trip. A trip file gives a ruleset, a party and a route.");

  const ids = z.enum(rulesets.map(({ id }) => id)).meta({ noun: "rule set" });
  const named = readTyped(z.object({ ruleset: ids }), only("ruleset", value));
  if ("mistake" in named) return file.blame(named);
  const listed = certain(rulesets.find(({ id }) => id === named.value.ruleset));
  const chosen = readTyped(z.object(presetField(listed)), only("preset", value));
  if ("mistake" in chosen) return file.blame(chosen);
  const ruleset = certain(findPreset(listed, chosen.value.preset));
  const unplanned = whyNoPlanner(ruleset);
  if (unplanned !== undefined) return unplanned;

  const own = readTyped(z.object({ rules: someRules(ruleset).default({}) }), only("rules", value));
  if ("mistake" in own) return file.blame(own);
  const rest = Object.entries(value).filter(([key]) => sameWord(key, ["rules"]) === undefined);
  const rules = ruleset.schemas.rules.parse(own.value.rules);
  const saved = Object.keys(only("campaign", value)).length > 0;
  const schema = saved ? savedTripSchema(ruleset) : policyOf({ ruleset, rules }).tripSchema(rules);
  const trip = readTyped(schema, { ...Object.fromEntries(rest), ...own.value });
  return "mistake" in trip ? file.blame(trip) : { ...trip.value, ruleset };
}
