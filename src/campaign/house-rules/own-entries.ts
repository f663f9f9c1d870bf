import { at } from "../../base/field-words";
import { partSchema, type Schema } from "../../base/schema-parts";
import { fromParts, hasParts, isOpenSet, keysOfAll, partTitle } from "../../kit/rule-parts";

/** A rule put back to its default, but for the entries that the GM added to it; and the names of those. */
export function resetRule(schema: Schema, usual: unknown, current: unknown, rules: object) {
  const own: string[] = [];
  function reset(schema: Schema, usual: unknown, current: unknown): unknown {
    if (!hasParts(schema, usual)) return usual;
    return fromParts(
      keysOfAll(usual, isOpenSet(schema) && current).map((key) => {
        const [usualPart, part] = [at(usual, key), at(current, key)];
        if (usualPart !== undefined || part === undefined)
          return [key, reset(partSchema(schema, key), usualPart, part)];
        own.push(partTitle(schema, key, part, rules));
        return [key, part];
      }),
    );
  }
  return { value: reset(schema, usual, current), own };
}
