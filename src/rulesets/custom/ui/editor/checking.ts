import { at } from "../../../../base/field-words";
import { saidOf } from "../../../../base/mistakes";
import { checked } from "../../../../base/schemas";
import { alike, titlesAlong } from "../../../../kit/rule-parts";
import { procedureSchema, type Rules, TITLES } from "../../procedure";
import { type Fault, faultsByRule } from "../../procedure/faults";

/** The rules that differ from the saved ones, each whole. */
export function changedIn(typed: Rules, saved: Rules): Record<string, unknown> {
  return Object.fromEntries(Object.entries(typed).filter(([id, rule]) => !alike(rule, at(saved, id))));
}

/** "Events › Sign › Damage" */
function placeOf(rules: Rules, path: readonly PropertyKey[]): string {
  const [, ...parts] = titlesAlong(
    procedureSchema,
    rules,
    path.filter((key) => typeof key !== "symbol"),
    rules,
  );
  return [at(TITLES, path[0]), ...parts].join(" › ");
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
