import { at } from "../../../base/field-words";
import { holding, soughtWords } from "../../../base/matching";
import { asSchema, type JsonSchema } from "../../../base/schemas";
import { fieldsOf, hint, wordsOf } from "../../forms/field-schema";
import type { Option } from "../../ui/choices";

type Path = readonly string[];

/** One value of a group, a character or the world that a correction can change. */
export interface Correctable {
  label: string;
  /** The titles of the sections that it is in, or other words that should find it. */
  context: string;
  /** The fields to show for it. */
  paths: readonly Path[];
  now?: unknown;
}

/** The fields of a form, however deep. Amounts by name, such as supplies, count one by one. */
export function correctablesIn(
  schema: JsonSchema,
  values: unknown,
  lists: (name: string) => readonly Option[],
  above: { path: Path; context: string } = { path: [], context: "" },
): Correctable[] {
  return fieldsOf(schema).flatMap(([key, field]): Correctable[] => {
    if (hint(field, "widget") === "hidden") return [];
    const [label, path, now] = [field.title ?? wordsOf(key), [...above.path, key], at(values, key)];
    const context = `${above.context} ${label}`;
    if (field.properties !== undefined) return correctablesIn(field, now, lists, { path, context });
    const list = field.amounts ? hint(field, "keys") : undefined;
    if (list === undefined) return [{ label, context: above.context, paths: [path], now }];
    return lists(list).map(({ id, label }) => ({ label, context, paths: [path], now: at(now, id) ?? 0 }));
  });
}

/** Those that hold every word, in their label or beside it. A label that is just what was typed comes first. */
export function findCorrectables<Found extends Correctable & { whose: string }>(all: Found[], typed: string) {
  const words = soughtWords(typed);
  const holds = holding(words);
  const rank = ({ label }: Found) => {
    const own = soughtWords(label);
    const hits = own.filter((each) => words.some((word) => each.startsWith(word))).length;
    return hits / Math.max(own.length, 1);
  };
  return all
    .filter(({ whose, label, context }) => holds(`${whose} ${context} ${label}`))
    .sort((a, b) => rank(b) - rank(a));
}

/** A form with only the fields on some paths, and none of them folded away. */
export function narrowed(schema: JsonSchema, paths: readonly Path[]): JsonSchema {
  const { widget, ...unfolded } = schema;
  const shown = widget === "folded" || widget === "rare" ? unfolded : schema;
  if (paths.some((path) => path.length === 0)) return shown;
  const kept = [...new Set(paths.map(([key = ""]) => key))].flatMap((key) => {
    const field = schema.properties?.[key];
    const below = paths.filter(([first]) => first === key).map((path) => path.slice(1));
    return field === undefined ? [] : [[key, narrowed(asSchema(field), below)]];
  });
  return { ...shown, properties: Object.fromEntries(kept) };
}
