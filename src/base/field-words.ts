import { z } from "zod";
import { opened, type Schema } from "./schema-parts";
import { isPlain } from "./schemas";

// Values put into words by their schema: its titles and labels, and the names that the rules give to ids.

/** What a record holds under a key. A GM may call an entry "constructor", so nothing inherited counts. */
export function at(record: unknown, key: unknown): unknown {
  return isPlain(record) && Object.hasOwn(record, String(key)) ? record[String(key)] : undefined;
}

const nameIn = (rules: object, table: unknown, id: unknown) => at(at(at(rules, table), id), "name");

function isBlank(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).every(isBlank) : !value;
}

export function shown(schema: Schema, value: unknown, rules: object): string {
  const { inner, meta } = opened(schema);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (value === undefined || value === null || value === "") return "none";
  if (typeof value !== "object")
    return String(at(meta.labels, value) ?? nameIn(rules, meta.pick, value) ?? value);
  const name = at(value, "name");
  if (typeof name === "string" && name !== "") return name;
  if (inner instanceof z.ZodObject) return stated(inner, value, rules).join(", ") || "none";
  const item =
    inner instanceof z.ZodArray
      ? inner.element
      : inner instanceof z.ZodRecord
        ? inner.valueType
        : z.unknown();
  const keyName = (key: string) =>
    nameIn(rules, meta.namedBy ?? meta.keys, key) ??
    (inner instanceof z.ZodRecord ? shown(inner.keyType, key, rules) : key);
  const parts = Array.isArray(value)
    ? value.map((each) => listedItem(item, each, rules))
    : Object.entries(value).map(([key, each]) => `${keyName(key)} ${shown(item, each, rules)}`);
  return parts.join(", ") || "none";
}

/** A record in a list goes by its first field, with whatever else is not at its default: "Rope (Number 2)". */
function listedItem(schema: Schema, value: unknown, rules: object): string {
  const { inner } = opened(schema);
  const [first, ...others] = inner instanceof z.ZodObject ? Object.entries(inner.shape) : [];
  if (first === undefined || at(value, "name")) return shown(schema, value, rules);
  const unusual = others.filter(([key, field]) => at(value, key) !== z.safeParse(field, undefined).data);
  const more = stated(z.object(Object.fromEntries(unusual)), value, rules).join(", ");
  return `${shown(first[1], at(value, first[0]), rules)}${more && ` (${more})`}`;
}

/** Each field of an object that is not hidden, folded away or blank: "Bushcraft 4", "Gear (Furs, Shield)". */
export function stated(schema: Schema, value: unknown, rules: object): string[] {
  const { inner } = opened(schema);
  return Object.entries(inner instanceof z.ZodObject ? inner.shape : {}).flatMap(([key, field]) => {
    const { title = key, widget } = opened(field).meta;
    const each = at(value, key);
    if (widget === "hidden" || (widget === "folded" && isPlain(each)) || isBlank(each)) return [];
    if (each === true) return String(title);
    const text = shown(field, each, rules);
    return typeof each === "object"
      ? `${title} (${text})`
      : `${title}${typeof each === "string" ? ":" : ""} ${text}`;
  });
}

/** What changed, in the schema's own titles: "Exhaustion: 2 → 0". */
export function differences(
  schema: Schema,
  before: unknown,
  after: unknown,
  rules: object = {},
  key = "",
): string[] {
  const { inner, meta } = opened(schema);
  if (inner instanceof z.ZodObject && isPlain(before) && isPlain(after)) {
    return Object.entries(inner.shape).flatMap(([name, field]) =>
      differences(field, before[name], after[name], rules, name),
    );
  }
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  return [`${meta.title ?? key}: ${shown(schema, before, rules)} → ${shown(schema, after, rules)}`];
}
