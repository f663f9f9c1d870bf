import { z } from "zod";
import { noSuch } from "../base/lookup";
import { type Result, refuse } from "../base/result";
import type { RuleSet } from "./ruleset";

export const ruleSetNamesSchema = z.object({ ruleset: z.string(), preset: z.string().optional() });
/** How a campaign, a file or a request says which rules it is played by. */
export type RuleSetNames = z.infer<typeof ruleSetNamesSchema>;

export function namesOf({ id, preset }: RuleSet): RuleSetNames {
  return preset === undefined ? { ruleset: id } : { ruleset: id, preset };
}

const presetIds = (ruleset: RuleSet) => (ruleset.presets?.() ?? []).flatMap(({ preset }) => preset ?? []);

/** With no id, it is the rule set that was given. */
export function findPreset(ruleset: RuleSet, id: string | undefined): Result<RuleSet> {
  if (id === undefined) return ruleset;
  if (ruleset.presets === undefined) return refuse(`${ruleset.name} has no presets.`);
  const found = ruleset.presets().find(({ preset }) => preset === id.trim().toLowerCase());
  return found ?? noSuch("preset", id, presetIds(ruleset));
}

/** The field in which a file names a preset. A game with none has no such field. */
export function presetField(ruleset: RuleSet): Record<string, z.ZodType<string | undefined>> {
  if (ruleset.presets === undefined) return {};
  return { preset: z.enum(presetIds(ruleset)).meta({ noun: "preset" }).optional() };
}
