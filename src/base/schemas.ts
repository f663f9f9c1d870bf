import { z } from "zod";
import { complaint, mistakeIn } from "./mistakes";
import type { Result } from "./result";

const MOST_MISTAKES = 3;

/** As `safeParse`, with plain words for whatever is wrong. */
export function checked<Value>(schema: z.ZodType<Value>, input: unknown) {
  return schema.safeParse(input, { error: complaint });
}

/** Checks input from outside. The refusal names each field that is wrong. */
export function readInput<Value>(schema: z.ZodType<Value>, input: unknown): Result<Value> {
  const read = checked(schema, input);
  if (read.success) return read.data;
  const issues = read.error.issues.slice(0, MOST_MISTAKES);
  const sentences = new Set(issues.map((issue) => `${mistakeIn(schema, input, issue)}.`));
  const fields = new Set(issues.flatMap(({ path }) => path.join(".") || []));
  return { refused: [...sentences].join(" "), fields: [...fields] };
}

export function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function withoutDefault(schema: z.core.$ZodType): z.core.$ZodType {
  return schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault ? schema.unwrap() : schema;
}

/** Any of an object's fields, at any depth, with no defaults filled in. Null takes away one that is optional. */
export function patchOf(schema: z.core.$ZodType): z.ZodType {
  const inner = withoutDefault(schema);
  if (inner instanceof z.ZodOptional) {
    const meta = { ...z.globalRegistry.get(inner.unwrap()), ...z.globalRegistry.get(inner) };
    return z.nullish(inner.unwrap()).meta({ ...meta, patch: true });
  }
  const patch =
    inner instanceof z.ZodObject
      ? z.strictObject(
          Object.fromEntries(Object.entries(inner.shape).map(([key, field]) => [key, patchOf(field)])),
        )
      : inner;
  return z
    .optional(patch)
    .meta({ ...z.globalRegistry.get(inner), ...z.globalRegistry.get(schema), patch: true });
}

function overlay(schema: z.core.$ZodType, current: unknown, patch: unknown): unknown {
  const inner = withoutDefault(schema);
  if (patch === undefined) return current;
  if (patch === null && inner instanceof z.ZodOptional) return undefined;
  if (!(inner instanceof z.ZodObject && isPlain(current) && isPlain(patch))) return patch;
  return Object.fromEntries(
    Object.entries(inner.shape).map(([key, field]) => [key, overlay(field, current[key], patch[key])]),
  );
}

/** Fixed fields are merged. Lists and open sets are replaced whole, so that entries can be taken out. */
export function patched<Value>(schema: z.ZodType<Value>, current: Value, patch: unknown): Result<Value> {
  return readInput(schema, overlay(schema, current, patch));
}

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export function jsonSchemaOf(schema: z.core.$ZodType): JsonSchema {
  return z.toJSONSchema(schema, { io: "input" });
}

export function asSchema(schema: JsonSchema["items"]): JsonSchema {
  return typeof schema === "object" && !Array.isArray(schema) ? schema : {};
}
