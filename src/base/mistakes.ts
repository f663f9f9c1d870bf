import { z } from "zod";
import { opened, partSchema, type Schema } from "./schema-parts";
import { anyOf, capitalised, count, cutShort, LONGEST_QUOTE, listed, quoted } from "./words";

// What is wrong with an input, in the words of the form that it came from.

type Issue = z.core.$ZodRawIssue;

const MOST_OPTIONS = 8;

const KINDS: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "yes or no",
  array: "a list",
  tuple: "a list",
};

const numeral = (limit: number | bigint) => limit.toLocaleString("en-GB").replace("-", "−");

function tooSmall({ origin, minimum, inclusive, exact }: Extract<Issue, { code: "too_small" }>): string {
  if (origin === "string")
    return minimum === 1 ? "cannot be empty" : `must be at least ${count(Number(minimum), "letter")} long`;
  if (origin !== "array")
    return inclusive ? `must be at least ${numeral(minimum)}` : `must be more than ${numeral(minimum)}`;
  if (minimum === 1 && !exact) return "cannot be empty";
  return `must have ${exact ? "exactly" : "at least"} ${count(Number(minimum), "entry", "entries")}`;
}

function tooBig({ origin, maximum, inclusive, exact }: Extract<Issue, { code: "too_big" }>): string {
  if (origin === "string") return `cannot be longer than ${numeral(maximum)} letters`;
  if (origin === "array")
    return `${exact ? "must have exactly" : "cannot have more than"} ${count(Number(maximum), "entry", "entries")}`;
  return inclusive ? `cannot be more than ${numeral(maximum)}` : `must be less than ${numeral(maximum)}`;
}

/** A form offers only what is allowed, so a wrong word was typed in a file or a program, which need the ids. */
function notAnOption(input: unknown, options: readonly unknown[]): string {
  if (typeof input !== "string") return "must be one of its options";
  if (input === "") return "is needed";
  return `cannot be ${quoted(input)}, only ${anyOf(cutShort(options.map(String), MOST_OPTIONS, "one of "))}`;
}

/** The rest of a sentence that begins with a field's name. A schema's own message is used before this. */
export function complaint(issue: Issue): string {
  if (issue.input === undefined || issue.input === null) return "is needed";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${KINDS[issue.expected] ?? "a set of fields"}`;
    case "too_small":
      return tooSmall(issue);
    case "too_big":
      return tooBig(issue);
    case "not_multiple_of":
      return `must be a multiple of ${numeral(issue.divisor)}`;
    case "invalid_value":
      return notAnOption(issue.input, issue.values);
    case "unrecognized_keys":
      return `has no place for ${listed(cutShort(issue.keys.map(quoted), MOST_OPTIONS))}`;
    case "invalid_key":
      return "is no name that can be used here";
    case "invalid_union":
      return "is none of the things that it can be";
    default:
      return "is not written in a way that Wayworn can read";
  }
}

/** "Name cannot be empty", or "Dice: Write them like 2d6". It has no full stop. */
export function saidOf(field: string, mistake: string): string {
  const follows = /^(is|cannot|must|has|needs) /.test(mistake);
  return `${field}${follows ? "" : ":"} ${mistake.replace(/\.$/, "")}`;
}

const named = z.object({ name: z.string().trim().min(1).max(LONGEST_QUOTE) });
const labelled = z.record(z.string(), z.string());

/** A part as its form labels it. A field that is on no form keeps its key, which is what its writer typed. */
function labelOf(within: Schema, key: string | number, part: unknown): string {
  const { inner } = opened(within);
  const name = named.safeParse(part).data?.name;
  if (typeof key === "number") return name ?? `Row ${key + 1}`;
  if (!(inner instanceof z.ZodRecord)) return String(opened(partSchema(within, key)).meta.title ?? key);
  const label = labelled.safeParse(opened(inner.keyType).meta.labels).data?.[key];
  return name ?? label ?? capitalised(key.replaceAll("-", " "));
}

/** One mistake in an input: `"Casualties › Row 1 › Damage taken" must be a whole number`. */
export function mistakeIn(schema: Schema, input: unknown, { path, message }: z.core.$ZodIssue): string {
  const labels: string[] = [];
  let [within, part] = [schema, input];
  for (const key of path.filter((step) => typeof step !== "symbol")) {
    part = Reflect.get(Object(part), key);
    labels.push(labelOf(within, key, part));
    within = partSchema(within, key);
  }
  const { title } = opened(schema).meta;
  if (labels.length === 0 && typeof title === "string") labels.push(title);
  if (labels.length > 0) return saidOf(`"${labels.join(" › ")}"`, message);
  return /^\p{Ll}/u.test(message) ? saidOf("What was given", message) : message.replace(/\.$/, "");
}
