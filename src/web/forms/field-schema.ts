import { createContext } from "react";
import { asSchema, isPlain, type JsonSchema } from "../../base/schemas";
import { capitalised } from "../../base/words";
import type { Option } from "../ui/choices";

/** The options of each open set, by the name that a field's `pick` or `keys` gives. */
export const Lists = createContext<(name: string) => readonly Option[]>(() => []);

export interface FieldProps {
  schema: JsonSchema;
  label: string;
  value: unknown;
  onChange(value: unknown): void;
  /** Whether it may be left empty. */
  optional?: boolean;
}

export function hint(schema: JsonSchema, name: "pick" | "keys" | "widget"): string | undefined {
  const value = schema[name];
  return typeof value === "string" ? value : undefined;
}

/** Plain types with no limits are written as a list of types, and any others as a list of schemas. */
function choicesIn({ anyOf, oneOf, type }: JsonSchema): JsonSchema[] {
  return anyOf ?? oneOf ?? (Array.isArray(type) ? type.map((each) => ({ type: each })) : []);
}

export function variantsOf(schema: JsonSchema): JsonSchema[] {
  return choicesIn(schema).filter(({ type }) => type !== "null");
}

export function isNullable(schema: JsonSchema): boolean {
  return choicesIn(schema).some(({ type }) => type === "null");
}

/** A field that is one thing or null is drawn as that thing. */
export function withoutNull(schema: JsonSchema): JsonSchema {
  const [only, ...others] = variantsOf(schema);
  const { anyOf: _, type: __, ...outer } = schema;
  return only === undefined || others.length > 0 ? schema : { ...only, ...outer };
}

export function wordsOf(id: string): string {
  return capitalised(id.replace(/-/g, " "));
}

export function fixedOptions(schema: JsonSchema): Option[] | undefined {
  const { labels } = schema;
  return schema.enum
    ?.map(String)
    .map((id) => ({ id, label: String((isPlain(labels) && labels[id]) || wordsOf(id)) }));
}

export function fieldsOf(schema: JsonSchema): [string, JsonSchema][] {
  return Object.entries(schema.properties ?? {}).map(([key, field]) => [key, asSchema(field)]);
}

/** What a form starts with: every default, and for the rest something to type into. */
export function initialValue(schema: JsonSchema): unknown {
  const [variant] = variantsOf(schema);
  if (schema.properties !== undefined) {
    const wanted = fieldsOf(schema).filter(
      ([key, field]) => field.default !== undefined || schema.required?.includes(key),
    );
    const fields = Object.fromEntries(wanted.map(([key, field]) => [key, initialValue(field)]));
    return { ...fields, ...(isPlain(schema.default) ? schema.default : {}) };
  }
  if (schema.default !== undefined) return schema.default;
  if (isNullable(schema)) return null;
  if (variant !== undefined) return initialValue(variant);
  if (schema.type === "array") return [];
  if (schema.type === "object") return {};
  return schema.type === "boolean" ? false : schema.const;
}
