import { z } from "zod";

export type Schema = z.core.$ZodType;

/** A field without its default or its leave to be empty, and what each layer of it says of itself. */
export function opened(schema: Schema): { inner: Schema; meta: Record<string, unknown> } {
  const own = z.globalRegistry.get(schema);
  const wraps =
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable;
  const within = wraps ? schema.unwrap() : schema instanceof z.ZodPipe ? schema.out : undefined;
  if (within === undefined) return { inner: schema, meta: { ...own } };
  const { inner, meta } = opened(within);
  return { inner, meta: { ...meta, ...own } };
}

/** The schema of one field, entry or row. Of several kinds of thing, it is that of the first kind to have one. */
export function partSchema(schema: Schema, key: string | number): Schema {
  const { inner } = opened(schema);
  if (inner instanceof z.ZodArray) return inner.element;
  if (inner instanceof z.ZodRecord) return inner.valueType;
  if (inner instanceof z.ZodUnion) {
    const parts = inner.options.map((option) => partSchema(option, key));
    return parts.find((part) => !(part instanceof z.ZodUnknown)) ?? z.unknown();
  }
  return inner instanceof z.ZodObject && Object.hasOwn(inner.shape, key) ? inner.shape[key] : z.unknown();
}
