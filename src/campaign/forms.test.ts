import { describe, expect, test } from "vitest";
import { jsonSchemaOf, readInput } from "../base/schemas";
import { RULE_SETS } from "../rulesets";
import { FORMS } from "../testing/forms";
import { commandsOf } from "./commands";

const VALIDATORS_WORDS =
  /invalid|expected|received|unrecognized|too (big|small)|\b(int|string|array|object|boolean|undefined|null|NaN)\b|[<>]=|\d{10}/i;

/** The least that a form takes. */
function filledIn(schema) {
  const [kind] = schema.anyOf ?? schema.oneOf ?? [];
  if (kind) return filledIn(kind);
  if (schema.enum || "const" in schema) return schema.const ?? schema.enum[0];
  if (schema.type === "array")
    return Array.from({ length: schema.minItems ?? 0 }, () => filledIn(schema.items));
  if (schema.type === "object")
    return Object.fromEntries(
      (schema.required ?? []).map((key) => [
        key,
        filledIn(schema.properties?.[key] ?? schema.additionalProperties),
      ]),
    );
  return { string: "1d6", boolean: true }[schema.type] ?? Math.max(schema.minimum ?? 1, 1);
}

/** Each box of a form in turn, left empty, given the wrong kind of thing, and taken past each of its limits. */
function* spoilt(schema, title = undefined) {
  const label = schema.title ?? title;
  for (const kind of schema.anyOf ?? schema.oneOf ?? []) if (kind.type !== "null") yield* spoilt(kind, label);
  if (schema.type === undefined) return;
  const wrong = [null, "", schema.type === "string" ? 3 : [{}]];
  if (schema.type === "integer") wrong.push(1.5);
  if ("minimum" in schema) wrong.push(schema.minimum - 1);
  if ("maximum" in schema) wrong.push(schema.maximum + 1);
  if (schema.maxLength) wrong.push("a".repeat(schema.maxLength + 1));
  if (schema.type === "array") wrong.push([]);
  for (const value of wrong) yield { value, label };

  if (schema.items) for (const each of spoilt(schema.items)) yield { ...each, value: [each.value] };
  const entry = schema.additionalProperties?.type && [
    schema.propertyNames?.enum?.[0] ?? "rations",
    schema.additionalProperties,
  ];
  for (const [key, field] of entry ? [entry] : Object.entries(schema.properties ?? {})) {
    if (field.widget === "hidden" || "const" in field) continue;
    const rest = filledIn(schema);
    for (const each of spoilt(field)) yield { ...each, value: { ...rest, [key]: each.value } };
  }
}

function refusalsOf(schema, form) {
  return [...spoilt(form)].flatMap(({ value }) => readInput(schema, value)?.refused ?? []);
}

/** A label begins with a capital, and a key does not. */
function isUnfit(refusal) {
  const fields = [...refusal.matchAll(/(?:^|\. )"([^"]*)"/g)].flatMap(([, place]) => place.split(" › "));
  const words = refusal.replace(/"[^"]*"/g, "");
  return (
    VALIDATORS_WORDS.test(words) || /^\p{Ll}/u.test(refusal) || fields.some((field) => /^\p{Ll}/u.test(field))
  );
}

describe.each(RULE_SETS)("$name", (ruleset) => {
  test("no command's form is refused with a field's key or a validator's words", () => {
    const refusals = commandsOf(ruleset).flatMap(({ input }, at) =>
      refusalsOf(input, FORMS.get(ruleset.id)[at].input),
    );
    expect(refusals.length).toBeGreaterThan(1000);
    expect([...new Set(refusals.filter(isUnfit))]).toEqual([]);
  });

  test("nor is any rule's", () => {
    const refusals = Object.values(ruleset.schemas.rules.shape).flatMap((rule) =>
      refusalsOf(rule, jsonSchemaOf(rule)),
    );
    expect(refusals.length).toBeGreaterThan(100);
    expect([...new Set(refusals.filter(isUnfit))]).toEqual([]);
  });
});
