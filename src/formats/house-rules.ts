import { z } from "zod";
import { at } from "../base/field-words";
import { certain, isRefusal, type Result, refuse } from "../base/result";
import { partSchema, type Schema } from "../base/schema-parts";
import { asSchema, isPlain, type JsonSchema, jsonSchemaOf } from "../base/schemas";
import { readTyped, respelt, sameWord } from "../base/typed-input";
import { findPreset, namesOf, presetField } from "../kit/presets";
import { alike, defaultRule, fromParts, hasParts, isOpenSet, keysOfAll, ruleSchema } from "../kit/rule-parts";
import type { GivenRules } from "../kit/rules";
import type { Game, RuleSet } from "../kit/ruleset";
import { isOfFormat1, withTodaysDefaults } from "./format-1-rules";
import { readYaml, writeYaml } from "./yaml";

/** How every file that Wayworn saves begins. */
const HEADING = "Wayworn house rules for";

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
  return z.strictObject({
    ruleset: z.enum([ruleset.id]),
    ...presetField(ruleset),
    rules: someRules(ruleset),
  });
}

/** A field that the default has can be left out of a file. */
function withNothingNeeded(schema: JsonSchema): JsonSchema {
  const { required: _, properties, additionalProperties: entry, ...rest } = schema;
  const fields = Object.entries(properties ?? {}).map(([key, field]) => [
    key,
    withNothingNeeded(asSchema(field)),
  ]);
  return {
    ...rest,
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(entry !== undefined && { additionalProperties: isPlain(entry) ? withNothingNeeded(entry) : entry }),
  };
}

export function houseRulesSchema(ruleset: RuleSet): JsonSchema {
  const schema = withNothingNeeded(jsonSchemaOf(fileSchema(ruleset)));
  return { title: `House rules for ${ruleset.name}`, ...schema, required: ["ruleset", "rules"] };
}

export function writeHouseRules({ ruleset, state }: Game): string {
  const ids = Object.keys(ruleset.schemas.rules.shape).filter((id) => id in state.houseRules);
  const rules = Object.fromEntries(ids.map((id) => [id, state.houseRules[id]?.value]));
  const heading = `${HEADING} ${ruleset.name}. Each is given whole, and what differs from the default is loaded.`;
  return writeYaml(heading, { ...namesOf(ruleset), rules });
}

/** Nobody who types a few changes names every field of a rule, or copies out an entry that stays as it is. */
function looksWhole(schema: Schema, usual: unknown, given: unknown): boolean {
  if (!hasParts(schema, given)) return false;
  if (!isOpenSet(schema))
    return keysOfAll(usual).every((key) => key in given || at(usual, key) === undefined);
  return Object.entries(given).some(([id, entry]) => alike(entry, at(usual, id)));
}

/** What a file leaves out is as the default has it. But a rule that is given whole lacks only what was removed. */
function filledIn(schema: Schema, usual: unknown, given: unknown, whole: boolean): unknown {
  if (!hasParts(schema, usual) || !isPlain(given)) return given;
  return fromParts(
    keysOfAll(usual, given).map((key) => {
      const part = partSchema(schema, key);
      if (Object.hasOwn(given, key)) return [key, filledIn(part, at(usual, key), given[key], whole)];
      const removable = isOpenSet(schema) || part instanceof z.ZodOptional;
      return [key, whole && removable ? undefined : at(usual, key)];
    }),
  );
}

/** The default, less whatever a typed file restates: to type `stress: true` is to ask for it, default or not. */
function lessRestated(usual: unknown, given: unknown, read: unknown): unknown {
  if (given === undefined) return usual;
  if (!isPlain(usual)) return alike(usual, read) ? undefined : usual;
  return fromParts(
    keysOfAll(usual).map((key) => [key, lessRestated(usual[key], at(given, key), at(read, key))]),
  );
}

/** A file that began from another preset brings all of that preset with it. */
function acrossPresets(ours: RuleSet, theirs: RuleSet, given: unknown): GivenRules {
  const entries = Object.keys(ours.schemas.rules.shape).map((id) => [
    id,
    { base: defaultRule(ours, id), value: at(given, id) ?? defaultRule(theirs, id) },
  ]);
  return Object.fromEntries(entries);
}

/** The rules of a file, whether it gives each whole or only the parts that it changes. */
export function readHouseRules(ruleset: RuleSet, text: string): Result<{ rules: GivenRules }> {
  const file = readYaml(text);
  if (isRefusal(file)) return file;
  if (!isPlain(file.value))
    return refuse("It holds no house rules. Such a file gives a ruleset and its rules.");
  const meantFor = file.value.ruleset;
  if (typeof meantFor === "string" && sameWord(meantFor, [ruleset.id]) === undefined) {
    return refuse(`These house rules are for "${meantFor}", and this campaign is played by ${ruleset.name}.`);
  }
  const spelt = respelt(fileSchema(ruleset), file.value);
  if ("mistake" in spelt) return file.blame(spelt);
  const named = readTyped(z.object(presetField(ruleset)), fromParts([["preset", at(spelt.value, "preset")]]));
  if ("mistake" in named) return file.blame(named);
  const theirs = certain(findPreset(ruleset, named.value.preset));
  const stated = at(spelt.value, "rules");
  const saved = text.includes(`# ${HEADING}`);
  const asWritten = keysOfAll(stated).map((id) => ({
    id,
    usual: defaultRule(theirs, id),
    given: at(stated, id),
  }));
  const old = isOfFormat1(ruleset.id, text, asWritten);
  const rules = asWritten.map((rule) => {
    const { id, usual } = rule;
    const schema = ruleSchema(ruleset, id);
    const given = old ? withTodaysDefaults(ruleset.id, rule) : rule.given;
    const whole = saved || looksWhole(schema, usual, given);
    return { id, usual, given, whole, value: filledIn(schema, usual, given, whole) };
  });
  const read = readTyped(fileSchema(ruleset), {
    ruleset: at(spelt.value, "ruleset"),
    rules: isPlain(stated) ? Object.fromEntries(rules.map(({ id, value }) => [id, value])) : stated,
  });
  if ("mistake" in read) return file.blame(read);
  if (theirs !== ruleset) return { rules: acrossPresets(ruleset, theirs, read.value.rules) };
  const entries = rules.map(({ id, usual, given, whole }) => {
    const value = at(read.value.rules, id);
    return [id, { base: whole ? usual : lessRestated(usual, given, value), value }];
  });
  return { rules: Object.fromEntries(entries) };
}
