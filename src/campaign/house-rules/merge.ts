import { at } from "../../base/field-words";
import { partSchema, type Schema } from "../../base/schema-parts";
import { alike, fromParts, hasParts, isOpenSet, keysOfAll, nameOf, partTitle } from "../../kit/rule-parts";

/** One part of a rule: as both sides began, as the campaign has it, and as it is being brought in. */
export interface Versions {
  base: unknown;
  ours: unknown;
  theirs: unknown;
}

export interface Part extends Versions {
  schema: Schema;
  path: (string | number)[];
  titles: string[];
}

interface Merging {
  /** The rules in force, for the names of things. */
  rules: object;
  /** Picks the version of a part that both sides have changed. */
  settle(part: Part): unknown;
  /** Whether the removal of an entry is to be settled too, though the campaign has not changed that entry. */
  disputes?(part: Part): boolean;
}

function partOf(whole: Part, key: string | number, rules: object): Part {
  const of = (value: unknown): unknown => (Array.isArray(value) ? value[Number(key)] : at(value, key));
  const [base, ours, theirs] = [whole.base, whole.ours, whole.theirs].map(of);
  return {
    schema: partSchema(whole.schema, key),
    path: [...whole.path, key],
    titles: [...whole.titles, partTitle(whole.schema, key, ours ?? theirs, rules)],
    base,
    ours,
    theirs,
  };
}

function mergedWhole(part: Part, merging: Merging): unknown {
  const { base, ours, theirs } = part;
  if (alike(theirs, base) || alike(theirs, ours)) return ours;
  return alike(ours, base) && !merging.disputes?.(part) ? theirs : merging.settle(part);
}

/** Rows have only their places to go by, so they are merged one by one only while their number stays. */
function mergedRows(part: Part, rows: readonly unknown[], merging: Merging): unknown {
  const lineUp = [part.base, part.theirs].every((each) => Array.isArray(each) && each.length === rows.length);
  if (!lineUp || !(rows[0] instanceof Object)) return mergedWhole(part, merging);
  return rows.map((_, index) => {
    const row = partOf(part, index, merging.rules);
    const keepsItsName = [row.ours, row.theirs].every(
      (each) => nameOf(each) && nameOf(each) === nameOf(row.base),
    );
    return keepsItsName ? merged(row, merging) : mergedWhole(row, merging);
  });
}

/** A table's rows make sense only with its dice, so where the dice differ the two go together. */
function withOtherDice(part: Part, merging: Merging): unknown {
  const rolled = (table: unknown) => ({ dice: at(table, "dice"), rows: at(table, "rows") });
  const versions = { base: rolled(part.base), ours: rolled(part.ours), theirs: rolled(part.theirs) };
  const sameDice = [versions.ours, versions.theirs].every(({ dice }) => dice === versions.base.dice);
  return sameDice || versions.base.rows === undefined
    ? undefined
    : mergedWhole({ ...part, ...versions }, merging);
}

/** Each side's changes to a rule, together: entry by entry, field by field and row by row. */
export function merged(part: Part, merging: Merging): unknown {
  const { schema, base, ours, theirs } = part;
  if (alike(theirs, base) || alike(theirs, ours)) return ours;
  if (Array.isArray(ours)) return mergedRows(part, ours, merging);
  if (!hasParts(schema, ours) || !hasParts(schema, theirs)) return mergedWhole(part, merging);
  if (base === undefined && !isOpenSet(schema)) {
    // Each side made its own, so they are not mixed. What only one has, such as an attachment, is never lost.
    const completed = { ...ours, ...theirs };
    return alike(completed, { ...theirs, ...ours })
      ? completed
      : merging.settle({ ...part, theirs: completed });
  }
  const rolled = isOpenSet(schema) ? undefined : withOtherDice(part, merging);
  return fromParts(
    keysOfAll(ours, theirs).map((key) => [
      key,
      at(rolled, key) ?? merged(partOf(part, key, merging.rules), merging),
    ]),
  );
}
