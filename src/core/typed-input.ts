import { closest } from "fastest-levenshtein";
import type { z } from "zod";
import { isPlain, type JsonSchema, jsonSchemaOf } from "./schemas";

export type Path = (string | number)[];

/** What is wrong with something that a person typed, and where. */
export interface Mistake {
  path: Path;
  mistake: string;
}

const bare = (word: string) => word.toLowerCase().replace(/[\s_-]/g, "");

/** The known word that was meant, whatever its case, spaces and hyphens. */
export function sameWord(word: string, known: readonly string[]): string | undefined {
  return known.includes(word) ? word : known.find((each) => bare(each) === bare(word));
}

export function unknownWord(what: string, word: string, known: readonly string[]): string {
  return `there is no ${what} "${word}"${known.length === 0 ? "" : `; the nearest is "${closest(word, known)}"`}`;
}

function part(schema: JsonSchema["items"]): JsonSchema {
  return typeof schema === "object" && !Array.isArray(schema) ? schema : {};
}

function respell(given: JsonSchema, value: unknown, path: Path, mistakes: Mistake[]): unknown {
  const [only, ...others] = given.anyOf?.filter(({ type }) => type !== "null") ?? [];
  const schema = only !== undefined && others.length === 0 ? only : given;
  const spelt = (what: string, word: string, known: string[], at: Path) => {
    const meant = sameWord(word, known);
    if (meant === undefined) mistakes.push({ path: at, mistake: unknownWord(what, word, known) });
    return meant ?? word;
  };

  if (typeof value === "string" && schema.enum?.every((each) => typeof each === "string"))
    return spelt("option", value, schema.enum, path);
  if (Array.isArray(value))
    return value.map((item, index) => respell(part(schema.items), item, [...path, index], mistakes));
  if (!isPlain(value) || schema.type !== "object") return value;
  const known = schema.properties
    ? Object.keys(schema.properties)
    : part(schema.propertyNames).enum?.map(String);
  const entries = Object.entries(value).map(([key, item]) => {
    const name = known === undefined ? key : spelt("field", key, known, [...path, key]);
    return [
      name,
      respell(part(schema.properties?.[name] ?? schema.additionalProperties), item, [...path, key], mistakes),
    ];
  });
  return Object.fromEntries(entries);
}

/** Checks what a person wrote. Letter case is forgiven; a misspelt field is never passed over. */
export function readTyped<Value>(schema: z.ZodType<Value>, input: unknown): { value: Value } | Mistake {
  const mistakes: Mistake[] = [];
  const respelt = respell(jsonSchemaOf(schema), input, [], mistakes);
  if (mistakes[0] !== undefined) return mistakes[0];
  const read = schema.safeParse(respelt, {
    error: (issue) => (issue.input === undefined ? "is needed" : undefined),
  });
  if (read.success) return { value: read.data };
  const [issue] = read.error.issues;
  return {
    path: issue?.path.filter((step) => typeof step !== "symbol") ?? [],
    mistake: issue?.message ?? "",
  };
}

export function mistakeText({ path, mistake }: Mistake): string {
  return `${path.length === 0 ? "" : `${path.join(".")}: `}${mistake.replace(/\.$/, "")}.`;
}
