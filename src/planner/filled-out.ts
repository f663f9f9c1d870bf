import { z } from "zod";
import { opened, type Schema } from "../base/schema-parts";
import { isPlain } from "../base/schemas";

type Fields = Record<string, unknown>;

/** What lacks nothing is not copied. */
function remade(record: Fields, keys: readonly string[], valueAt: (key: string) => unknown): Fields {
  const fields = keys.map((key) => [key, valueAt(key)] as const);
  const same = fields.every(([key, value]) => key in record && record[key] === value);
  return same ? record : Object.fromEntries(fields);
}

function filled(given: Schema | undefined, value: unknown, isRow: boolean): unknown {
  if (given === undefined || typeof value !== "object") return value;
  const schema = opened(given).inner;
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    const rows = value.map((row) => filled(schema.element, row, true));
    return rows.every((row, at) => row === value[at]) ? value : rows;
  }
  if (!isPlain(value)) return value;
  if (schema instanceof z.ZodRecord)
    return remade(value, Object.keys(value), (key) => filled(schema.valueType, value[key], true));
  if (!(schema instanceof z.ZodObject)) return value;
  const keys = Object.keys(isRow ? { ...schema.shape, ...value } : value);
  return remade(value, keys, (key) => filled(schema.shape[key], value[key], false));
}

/**
 * The same record, in which it and each row of its tables have every field of their schemas, even those that they leave
 * undefined. The rules read rows much sooner when they are all alike. A part of a row is left as it is, since a rule may
 * lay it over another.
 */
export function filledOut<Value>(schema: Schema | undefined, record: Value): Value;
export function filledOut(schema: Schema | undefined, record: unknown): unknown {
  return filled(schema, record, true);
}
