import { closest } from "fastest-levenshtein";
import type { z } from "zod";
import { saidOf } from "./mistakes";
import { asSchema, checked, isPlain, type JsonSchema, jsonSchemaOf } from "./schemas";

export type Path = (string | number)[];

/** What is wrong with something that a person typed, and where. */
export interface Mistake {
  path: Path;
  mistake: string;
}

const bare = (word: string) =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");

/** The known word that was meant, whatever its case, spaces and hyphens. */
export function sameWord(word: string, known: readonly string[]): string | undefined {
  return known.includes(word) ? word : known.find((each) => bare(each) === bare(word));
}

function unknownWord(what: string, word: string, known: readonly string[]): string {
  return `there is no ${what} "${word}"${known.length === 0 ? "" : `; the nearest is "${closest(word, known)}"`}`;
}

const YES_OR_NO = new Map([
  ...["yes", "y", "on", "true"].map((word) => [word, true] as const),
  ...["no", "n", "off", "false"].map((word) => [word, false] as const),
]);

const isNumeral = (value: unknown) => typeof value === "string" && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value);
const isNumeric = ({ type }: JsonSchema) => type === "number" || type === "integer";

/** A set whose meta has a `noun` is named by it when a word is not in the set. */
function nounFor({ noun }: JsonSchema, otherwise: string): string {
  return typeof noun === "string" ? noun : otherwise;
}

/** Of a schema's alternatives, the one that a value was meant for. */
function branchFor(schema: JsonSchema, value: unknown): JsonSchema {
  const branches = schema.anyOf?.filter(({ type }) => type !== "null") ?? [];
  if (branches.length < 2) return branches[0] ?? schema;
  const numeric = typeof value === "number" || isNumeral(value);
  const kind = Array.isArray(value) ? "array" : typeof value;
  return branches.find((branch) => (numeric ? isNumeric(branch) : branch.type === kind)) ?? schema;
}

function respell(given: JsonSchema, value: unknown, path: Path, mistakes: Mistake[]): unknown {
  const schema = branchFor(given, value);
  const spelt = (what: string, word: string, known: string[], at: Path) => {
    const meant = sameWord(word, known);
    if (meant === undefined) mistakes.push({ path: at, mistake: unknownWord(what, word, known) });
    return meant ?? word;
  };

  if (typeof value === "string" && schema.enum?.every((each) => typeof each === "string"))
    return spelt(nounFor(schema, "option"), value, schema.enum, path);
  if (typeof value === "string" && schema.type === "boolean") return YES_OR_NO.get(bare(value)) ?? value;
  if (isNumeral(value) && isNumeric(schema)) return Number(value);
  if (typeof value === "number" && schema.type === "string") return String(value);
  if (schema.type === "array" && !Array.isArray(value) && value !== null)
    return [respell(asSchema(schema.items), value, [...path, 0], mistakes)];
  if (Array.isArray(value))
    return value.map((item, index) => respell(asSchema(schema.items), item, [...path, index], mistakes));
  if (!isPlain(value) || schema.type !== "object") return value;
  const known = schema.properties
    ? Object.keys(schema.properties)
    : asSchema(schema.propertyNames).enum?.map(String);
  const noun = nounFor(asSchema(schema.propertyNames), "field");
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const name = known === undefined ? key : spelt(noun, key, known, [...path, key]);
    const field = asSchema(schema.properties?.[name] ?? schema.additionalProperties);
    // A field that is named and left blank takes its default.
    if (item === null && field.default !== undefined && field.anyOf === undefined) return [];
    return [[name, respell(field, item, [...path, key], mistakes)]];
  });
  return Object.fromEntries(entries);
}

/** What a person wrote, in a schema's own spelling. Letter case is forgiven; a misspelt field is never passed over. */
export function respelt(schema: z.ZodType, input: unknown): { value: unknown } | Mistake {
  const mistakes: Mistake[] = [];
  const value = respell(jsonSchemaOf(schema), input, [], mistakes);
  return mistakes[0] ?? { value };
}

export function readTyped<Value>(schema: z.ZodType<Value>, input: unknown): { value: Value } | Mistake {
  const spelt = respelt(schema, input);
  if ("mistake" in spelt) return spelt;
  const read = checked(schema, spelt.value);
  if (read.success) return { value: read.data };
  const [issue] = read.error.issues;
  return {
    path: issue?.path.filter((step) => typeof step !== "symbol") ?? [],
    mistake: issue?.message ?? "",
  };
}

export function mistakeText({ path, mistake }: Mistake): string {
  const said = path.length === 0 ? mistake : saidOf(path.join("."), mistake);
  return `${said.replace(/\.$/, "")}.`;
}
