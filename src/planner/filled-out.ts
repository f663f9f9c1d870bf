import { z } from "zod";

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

function withFields(
  record: Fields,
  keys: readonly string[],
  schemaOf: (key: string) => z.core.$ZodType | undefined,
) {
  const fields = keys.map((key) => [key, filledOut(schemaOf(key), record[key])] as const);
  return fields.every(([key, value]) => key in record && record[key] === value)
    ? record
    : Object.fromEntries(fields);
}

/**
 * The same data, in which each record has every field of its schema, even those that it leaves undefined. The rules
 * read records that are all alike much sooner than those whose fields come and go. What lacks nothing is not copied.
 */
export function filledOut<Value>(schema: z.core.$ZodType | undefined, value: Value): Value;
export function filledOut(schema: z.core.$ZodType | undefined, value: unknown): unknown {
  if (!hasFields(value)) return value;
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    const items = value.map((item) => filledOut(schema.element, item));
    return items.every((item, at) => item === value[at]) ? value : items;
  }
  if (schema instanceof z.ZodRecord) return withFields(value, Object.keys(value), () => schema.valueType);
  if (schema instanceof z.ZodObject)
    return withFields(value, Object.keys({ ...schema.shape, ...value }), (key) => schema.shape[key]);
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault;
  return isWrapper ? filledOut(schema.unwrap(), value) : value;
}
