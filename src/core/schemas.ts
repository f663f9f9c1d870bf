import { z } from "zod";
import { type Result, refuse } from "./refusal";

/** As `safeParse`, with plain words for a field that is missing or left blank. */
export function checked<Value>(schema: z.ZodType<Value>, input: unknown) {
  return schema.safeParse(input, {
    error: ({ input }) => (input === undefined || input === null ? "is needed" : undefined),
  });
}

/** Checks input from outside. The refusal names each field that is wrong. */
export function readInput<Value>(schema: z.ZodType<Value>, input: unknown): Result<Value> {
  const read = checked(schema, input);
  if (read.success) return read.data;
  const problems = read.error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length === 0 ? message : `${path.join(".")}: ${message}`));
  return refuse(`${problems.join("; ").replace(/\.$/, "")}.`);
}

export function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function withoutDefault(schema: z.core.$ZodType): z.core.$ZodType {
  return schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault ? schema.unwrap() : schema;
}

/** Any of an object's fields, at any depth, with no defaults filled in. */
export function patchOf(schema: z.core.$ZodType): z.ZodType {
  const inner = withoutDefault(schema);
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
  if (!(inner instanceof z.ZodObject && isPlain(current) && isPlain(patch))) return patch;
  return Object.fromEntries(
    Object.entries(inner.shape).map(([key, field]) => [key, overlay(field, current[key], patch[key])]),
  );
}

/** Fixed fields are merged. Lists and open sets are replaced whole, so that entries can be taken out. */
export function patched<Value>(schema: z.ZodType<Value>, current: Value, patch: unknown): Result<Value> {
  return readInput(schema, overlay(schema, current, patch));
}

function shown(value: unknown, labels: unknown): string {
  if (Array.isArray(value)) return value.map((item) => shown(item, labels)).join(", ") || "none";
  if (isPlain(value)) {
    if (typeof value.name === "string") return value.name;
    const entries = Object.entries(value).map(([key, item]) => `${key} ${shown(item, labels)}`);
    return entries.join(", ") || "none";
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (value === undefined || value === null || value === "") return "none";
  return String(isPlain(labels) ? (labels[String(value)] ?? value) : value);
}

/** What changed, in the schema's own titles: "Exhaustion: 2 → 0". */
export function differences(schema: z.core.$ZodType, before: unknown, after: unknown, key = ""): string[] {
  const inner = withoutDefault(schema);
  if (inner instanceof z.ZodObject && isPlain(before) && isPlain(after)) {
    return Object.entries(inner.shape).flatMap(([name, field]) =>
      differences(field, before[name], after[name], name),
    );
  }
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const meta = { ...z.globalRegistry.get(inner), ...z.globalRegistry.get(schema) };
  const item = inner instanceof z.ZodArray ? inner.element : inner instanceof z.ZodRecord && inner.valueType;
  const labels = item ? z.globalRegistry.get(item)?.labels : meta.labels;
  return [`${meta.title ?? key}: ${shown(before, labels)} → ${shown(after, labels)}`];
}

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export function jsonSchemaOf(schema: z.core.$ZodType): JsonSchema {
  return z.toJSONSchema(schema, { io: "input" });
}

export function asSchema(schema: JsonSchema["items"]): JsonSchema {
  return typeof schema === "object" && !Array.isArray(schema) ? schema : {};
}
