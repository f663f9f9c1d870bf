import { z } from "zod";
import { at, shown } from "../base/field-words";
import { certain } from "../base/result";
import { opened, partSchema, type Schema } from "../base/schema-parts";
import { isPlain } from "../base/schemas";
import { capitalised } from "../base/words";
import type { RuleSet } from "./ruleset";
import { usualRules } from "./usual-rules";

// A rule taken apart by its schema: into fields, the entries of an open set, and the rows of a list.

export function ruleSchema({ schemas }: RuleSet, id: string): Schema {
  return certain(schemas.rules.shape[id], `the rule ${id}`);
}

/** A rule as the rule set has it. */
export function defaultRule(ruleset: RuleSet, id: string): unknown {
  return at(usualRules(ruleset), id);
}

/** Whether a GM can add entries and remove them, as with terrains, gear and tables. */
export function isOpenSet(schema: Schema): boolean {
  const { inner } = opened(schema);
  return inner instanceof z.ZodRecord && !(inner.keyType instanceof z.ZodEnum);
}

/** Whether a value is made of named parts, each of which can change by itself. */
export function hasParts(schema: Schema, value: unknown): value is Record<string, unknown> {
  const { inner } = opened(schema);
  return isPlain(value) && (inner instanceof z.ZodObject || inner instanceof z.ZodRecord);
}

export function nameOf(entry: unknown): string | undefined {
  const name = at(entry, "name");
  return typeof name === "string" && name !== "" ? name : undefined;
}

/** What the Rules page calls one part of a rule. */
export function partTitle(schema: Schema, key: string | number, part: unknown, rules: object): string {
  const { inner, meta } = opened(schema);
  if (typeof key === "number") return nameOf(part) ?? `Row ${key + 1}`;
  if (!(inner instanceof z.ZodRecord))
    return String(opened(partSchema(schema, key)).meta.title ?? capitalised(key));
  return (
    nameOf(part) ?? nameOf(at(at(rules, meta.keys), key)) ?? capitalised(shown(inner.keyType, key, rules))
  );
}

/** The keys of any of some records, in the order in which they are first met. */
export function keysOfAll(...records: unknown[]): string[] {
  return [...new Set(records.filter(isPlain).flatMap(Object.keys))];
}

/** A record of the parts that are there. */
export function fromParts(parts: readonly (readonly [string, unknown])[]): Record<string, unknown> {
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

export function ruleTitle(ruleset: RuleSet, id: string): string {
  return String(opened(ruleSchema(ruleset, id)).meta.title);
}

/** Whether two values are the same once saved, when a field that is undefined is one that is not there. */
export function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, index) => alike(each, b[index]));
  return isPlain(a) && isPlain(b) && keysOfAll(a, b).every((key) => alike(at(a, key), at(b, key)));
}

/** What the Rules page calls each part on the way into a rule. */
export function titlesAlong(
  schema: Schema,
  value: unknown,
  [key, ...rest]: readonly (string | number)[],
  rules: object,
): string[] {
  if (key === undefined) return [];
  const part = Array.isArray(value) ? value[Number(key)] : at(value, key);
  return [partTitle(schema, key, part, rules), ...titlesAlong(partSchema(schema, key), part, rest, rules)];
}
