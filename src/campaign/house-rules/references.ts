import { z } from "zod";
import { remembered } from "../../base/remembered";
import { opened, partSchema, type Schema } from "../../base/schema-parts";
import { fromParts, hasParts } from "../../kit/rule-parts";

/** One entry of a rule, such as the terrain "lake", and the entry that takes its place. With null, none does. */
export interface Swap {
  rule: string;
  id: string;
  instead: string | null;
}

/** Stands for a value that cannot be without the entry. */
export const NEEDS_IT = Symbol("needs the entry");

/** The rules whose entries a value of this schema can name. Most can name none, and need no reading. */
const rulesNamedBy = remembered((schema: Schema): Set<unknown> => {
  const { inner, meta } = opened(schema);
  const hasItems = inner instanceof z.ZodArray || inner instanceof z.ZodRecord;
  const keys = inner instanceof z.ZodObject ? Object.keys(inner.shape) : hasItems ? [0] : [];
  return new Set([
    meta.pick,
    meta.keys,
    ...keys.flatMap((key) => [...rulesNamedBy(partSchema(schema, key))]),
  ]);
});

function swappedList(schema: Schema, list: readonly unknown[], swap: Swap, belongings: boolean): unknown {
  const items = list.map((item) => swapped(partSchema(schema, 0), item, swap, belongings));
  if (items.every((item, index) => item === list[index])) return list;
  const ofIds = list.every((item) => typeof item === "string");
  if (items.includes(NEEDS_IT) && !ofIds && !belongings) return NEEDS_IT;
  const left = items.filter((item) => item !== NEEDS_IT);
  return ofIds && !opened(schema).meta.repeats ? [...new Set(left)] : left;
}

function swappedAmounts(amounts: Record<string, unknown>, { id, instead }: Swap): unknown {
  const { [id]: amount, ...others } = amounts;
  if (typeof amount !== "number" || amount === 0) return amounts;
  return instead === null ? others : { ...others, [instead]: Number(others[instead] ?? 0) + amount };
}

/**
 * A value in which every field that picks an entry picks the other. It is the very same value if none does.
 * Among `belongings`, a row goes with its entry, as a possession does; a row of a rule cannot be without it.
 */
export function swapped(schema: Schema, value: unknown, swap: Swap, belongings = false): unknown {
  if (!rulesNamedBy(schema).has(swap.rule)) return value;
  const { meta } = opened(schema);
  if (typeof value === "string") {
    if (meta.pick !== swap.rule || value !== swap.id) return value;
    const blanks = [null, undefined].filter((blank) => {
      const read = z.safeParse(schema, blank);
      return read.success && read.data === blank;
    });
    return swap.instead ?? (blanks.length > 0 ? blanks[0] : NEEDS_IT);
  }
  if (Array.isArray(value)) return swappedList(schema, value, swap, belongings);
  if (!hasParts(schema, value)) return value;
  if (belongings && meta.keys === swap.rule) return swappedAmounts(value, swap);
  const parts = Object.entries(value).map(
    ([key, part]) => [key, swapped(partSchema(schema, key), part, swap, belongings)] as const,
  );
  if (parts.every(([key, part]) => part === value[key])) return value;
  return parts.some(([, part]) => part === NEEDS_IT) ? NEEDS_IT : fromParts(parts);
}
