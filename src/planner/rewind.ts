type Fields = Record<string, unknown>;

interface Noted {
  fields: Fields;
  keys: string[];
  values: unknown[];
}

const isNumber = (key: string) => /^\d+$/.test(key);
const hasFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

function sameItems(now: readonly unknown[], before: readonly unknown[]): boolean {
  if (now.length !== before.length) return false;
  for (let at = 0; at < now.length; at++) if (now[at] !== before[at]) return false;
  return true;
}

/** Puts back the values of a record, and returns whether it has just the keys that it had. */
function rewindValues(fields: Fields, keys: readonly string[], values: readonly unknown[]): boolean {
  let at = 0;
  for (const key in fields) {
    if (key !== keys[at]) return false;
    if (fields[key] !== values[at]) fields[key] = values[at];
    at++;
  }
  return at === keys.length;
}

/** Keys are kept in their order, since the rules go through some records from first to last. */
function rewindFields(fields: Fields, keys: readonly string[], values: readonly unknown[]): void {
  const now = Object.keys(fields);
  const kept = now.findIndex((key, at) => key !== keys[at]);
  if (kept >= 0) for (const key of now.slice(kept).reverse()) delete fields[key];
  const held = Object.values(fields);
  let at = 0;
  for (const key of keys) {
    if (at >= held.length || held[at] !== values[at]) fields[key] = values[at];
    at++;
  }
}

/**
 * Notes plain data as it is now, to any depth, and returns the way to put it back. A trial changes few fields,
 * so this is many times quicker than making a fresh copy for each.
 */
export function rewinderOf(data: object): () => void {
  const lists: { list: unknown[]; items: unknown[] }[] = [];
  const records: Noted[] = [];
  const byNumber: Noted[] = [];
  function note(value: unknown): void {
    if (!hasFields(value)) return;
    const values = Object.values(value);
    const keys = Object.keys(value);
    if (Array.isArray(value)) lists.push({ list: value, items: values });
    else (keys.some(isNumber) ? byNumber : records).push({ fields: value, keys, values });
    values.forEach(note);
  }
  note(data);
  return () => {
    for (const { list, items } of lists) if (!sameItems(list, items)) list.splice(0, list.length, ...items);
    for (const { fields, keys, values } of records)
      if (!rewindValues(fields, keys, values)) rewindFields(fields, keys, values);
    // Once `rewindValues` has met a record that is keyed by numbers, V8 makes it slow for every other.
    for (const { fields, keys, values } of byNumber) rewindFields(fields, keys, values);
  };
}

export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

export function rewindableCopy(data: object): { copy: object; rewind(): void } {
  const copy = copyOf(data);
  return { copy, rewind: rewinderOf(copy) };
}
