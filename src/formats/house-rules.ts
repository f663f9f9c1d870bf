import { stringify } from "yaml";
import { z } from "zod";
import type { Game, RuleSet } from "../core/play/ruleset";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { isPlain, type JsonSchema, jsonSchemaOf } from "../core/schemas";
import { readTyped, sameWord } from "../core/typed-input";
import { readYaml } from "./yaml";

/** Any of a rule set's rules, each given whole. */
export function someRules({ schemas }: RuleSet) {
  const rules = Object.entries(schemas.rules.shape).map(([rule, schema]) => [
    rule,
    z
      .optional(schema instanceof z.ZodPrefault ? schema.unwrap() : schema)
      .meta({ ...z.globalRegistry.get(schema) }),
  ]);
  return z.strictObject(Object.fromEntries(rules));
}

function fileSchema(ruleset: RuleSet) {
  return z.strictObject({ ruleset: z.enum([ruleset.id]), rules: someRules(ruleset) });
}

export function houseRulesSchema(ruleset: RuleSet): JsonSchema {
  return { title: `House rules for ${ruleset.name}`, ...jsonSchemaOf(fileSchema(ruleset)) };
}

export function writeHouseRules({ ruleset, state }: Game): string {
  const ids = Object.keys(ruleset.schemas.rules.shape).filter((id) => id in state.houseRules);
  const rules = Object.fromEntries(ids.map((id) => [id, state.houseRules[id]?.value]));
  const heading = `# Wayworn house rules for ${ruleset.name}. Each replaces the whole table or number of its name.\n`;
  return heading + stringify({ ruleset: ruleset.id, rules }, { aliasDuplicateObjects: false });
}

/** The value of each rule that a file replaces. */
export function readHouseRules(ruleset: RuleSet, text: string): Result<{ rules: Record<string, unknown> }> {
  const file = readYaml(text);
  if (isRefusal(file)) return file;
  if (!isPlain(file.value))
    return refuse("It holds no house rules. Such a file gives a ruleset and its rules.");
  const meantFor = file.value.ruleset;
  if (typeof meantFor === "string" && sameWord(meantFor, [ruleset.id]) === undefined) {
    return refuse(`These house rules are for "${meantFor}", and this campaign is played by ${ruleset.name}.`);
  }
  const read = readTyped(fileSchema(ruleset), file.value);
  return "mistake" in read ? file.blame(read) : { rules: read.value.rules };
}
