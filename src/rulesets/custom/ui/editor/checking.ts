import { at } from "../../../../base/field-words";
import { saidOf } from "../../../../base/mistakes";
import { partSchema, type Schema } from "../../../../base/schema-parts";
import { checked } from "../../../../base/schemas";
import { alike, partTitle } from "../../../../kit/rule-parts";
import { procedureSchema, type Rules, TITLES } from "../../procedure";
import { type Fault, faultsByRule } from "../../procedure/faults";

/** The rules that differ from the saved ones, each whole. */
export function changedIn(typed: Rules, saved: Rules): Record<string, unknown> {
  return Object.fromEntries(Object.entries(typed).filter(([id, rule]) => !alike(rule, at(saved, id))));
}

/** "Events › Sign › Damage" */
function placeOf(rules: Rules, path: readonly PropertyKey[]): string {
  const titles: string[] = [];
  let [schema, part]: [Schema, unknown] = [procedureSchema, rules];
  for (const key of path.filter((step) => typeof step !== "symbol")) {
    part = Array.isArray(part) ? part[Number(key)] : at(part, key);
    titles.push(titles.length === 0 ? String(at(TITLES, key)) : partTitle(schema, key, part, rules));
    schema = partSchema(schema, key);
  }
  return titles.join(" › ");
}

/** What is wrong with a procedure as it is typed: first any setting by itself, and then the settings together. */
export function faultsOfDraft(typed: Rules, changed: object): Fault[] {
  const read = checked(procedureSchema.partial(), changed);
  if (read.success) return faultsByRule(typed);
  return read.error.issues.map((issue) => ({
    rule: String(issue.path[0]),
    text: `${saidOf(placeOf(typed, issue.path), issue.message)}.`,
  }));
}
