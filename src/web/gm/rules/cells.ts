import type { RuleListing } from "../../../campaign/catalogue";
import { parseDice } from "../../../core/dice/notation";
import { oddsOf } from "../../../core/dice/odds";
import { isRefusal } from "../../../core/refusal";
import { asSchema, isPlain, type JsonSchema } from "../../../core/schemas";
import { rowFor } from "../../../core/tables";
import { figure } from "../../../core/words";
import { fieldsOf, fixedOptions, hint, withoutNull, wordsOf } from "../../forms/shape";
import type { Option } from "../../ui/choices";

type Lists = (name: string) => readonly Option[];

/** Whether a value says anything that its field's default does not. */
export function isTelling(schema: JsonSchema, value: unknown): boolean {
  if (value === undefined || value === null || value === "" || value === false) return false;
  if (Array.isArray(value)) return value.length > 0;
  if (!isPlain(value)) return value !== 0 || schema.default !== 0;
  return Object.entries(value).some(([key, each]) => isTelling(asSchema(schema.properties?.[key]), each));
}

/** Any value of a rule, in words. */
export function cellText(given: JsonSchema, value: unknown, lists: Lists): string {
  const schema = withoutNull(given);
  if (value === undefined || value === null) return "";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return figure(value);
  if (Array.isArray(value)) {
    const items = value.map((each) => cellText(asSchema(schema.items), each, lists));
    return value.some(isPlain)
      ? items.map((item, index) => `${index + 1}. ${item}`).join("\n")
      : items.join(", ");
  }
  if (isPlain(value)) {
    if (typeof value.name === "string") return value.name;
    const parts = Object.entries(value).map(([key, each]) => {
      const field = asSchema(schema.properties?.[key] ?? schema.additionalProperties);
      const label = schema.properties === undefined ? wordsOf(key) : (field.title ?? wordsOf(key));
      if (!isTelling(field, each) || each === field.default) return "";
      return each === true
        ? label
        : hint(field, "widget") === "text"
          ? String(each)
          : `${label}: ${cellText(field, each, lists)}`;
    });
    return parts.filter(Boolean).join("; ").replaceAll(".; ", ". ");
  }
  const pick = hint(schema, "pick");
  const options = fixedOptions(schema) ?? (pick === undefined ? [] : lists(pick));
  return options.find(({ id }) => id === value)?.label ?? String(value);
}

/** The dice that an object's rows are rolled on, if it names any. */
export function diceOf(schema: JsonSchema, value: unknown): string | undefined {
  const rolled =
    schema.rolledOn ??
    (isPlain(value) && fieldsOf(schema).some(([key]) => key === "dice") ? value.dice : undefined);
  return typeof rolled === "string" ? rolled : undefined;
}

/** The chance of each row: by its bounds if it has them, and otherwise by its place on the die. */
function chancesOf(
  notation: string | undefined,
  rows: readonly unknown[],
  mayMiss: boolean,
): number[] | undefined {
  const tops = rows.flatMap((row) => (isPlain(row) && typeof row.upTo === "number" ? row.upTo : []));
  const faces = tops.length === 0 ? rows.length : Math.max(...tops);
  const dice = notation === undefined ? undefined : parseDice(notation === "rows" ? `1d${faces}` : notation);
  const odds = dice === undefined || isRefusal(dice) ? undefined : oddsOf(dice);
  if (odds === undefined || isRefusal(odds)) return undefined;
  const bound = (row: unknown, key: string, place: number) => {
    if (!isPlain(row) || !(key in row)) return place;
    return typeof row[key] === "number" ? row[key] : null;
  };
  const ranges =
    tops.length === rows.length
      ? tops.map((max) => ({ min: Math.max(0, ...tops.filter((top) => top < max)) + 1, max }))
      : rows.map((row, index) => ({ min: bound(row, "min", index + 1), max: bound(row, "max", index + 1) }));
  const chances = rows.map(() => 0);
  for (const [total, chance] of odds) {
    if (mayMiss && total > rows.length) continue;
    const row = rowFor(ranges, total);
    chances[row] = (chances[row] ?? 0) + chance;
  }
  return chances;
}

export interface OddsColumn {
  heading: string;
  chances: number[];
}

/** A column of odds for each throw that can pick among some rows, under the rules in force. */
export function oddsColumns(
  schema: JsonSchema,
  rows: readonly unknown[],
  dice: string | undefined,
  rules: readonly Pick<RuleListing, "id" | "value">[],
): OddsColumn[] {
  const notationAt = (path: unknown) => {
    const [id, field = ""] = String(path).split(".");
    const rule = rules.find((each) => each.id === id)?.value;
    return isPlain(rule) ? String(rule[field]) : undefined;
  };
  const throws = isPlain(schema.rolledOn)
    ? Object.entries(schema.rolledOn).map(([heading, path]) => ({
        heading: `${heading} (${notationAt(path)})`,
        notation: notationAt(path),
      }))
    : [{ heading: "Odds", notation: dice }];
  return throws.flatMap(({ heading, notation }) => {
    const chances = chancesOf(notation, rows, schema.mayMiss === true);
    return chances === undefined ? [] : { heading, chances };
  });
}
