import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { z } from "zod";
import type { RuleSet } from "../kit/ruleset";

const SOURCE = join(import.meta.dirname, "..");
const TABLES = /(^|\/)(tables|rules)(\/|\.ts$)/;
/** Ashfall's Downtime Events are rules, whatever their file is called. */
const WORDING = /(^|\/)(views|ui)\/|((?<!downtime-)events|view|summaries|panel)\.ts$/;
/** The shared code that reads a game's terrains, supplies, tables and weather charts. */
const SHARED = ["base", "world", "kit"];
const STOCKING = ["siteKinds", "settlementKinds", "factionKinds", "townsfolk", "rumourForms"];

/** The names that a file reads from a record: `rule.name`, `{ name } = rule`, `rule["name"]` or `flag("name")`. */
function namesReadIn(path: string): string[] {
  const names: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isPropertyAccessExpression(node)) names.push(node.name.text);
    else if (ts.isBindingElement(node)) names.push((node.propertyName ?? node.name).getText(file));
    else if (ts.isStringLiteral(node)) names.push(node.text);
    ts.forEachChild(node, visit);
  };
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest);
  visit(file);
  return names;
}

function namesRead(folder: string, wanted: (file: string) => boolean): string[] {
  return readdirSync(join(SOURCE, folder), { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test(ing)?\./.test(file) && wanted(file))
    .flatMap((file) => namesReadIn(join(SOURCE, folder, file)));
}

/** The path of every field in a schema. A row of a table, and an item of a list, is written `*`. */
function fieldsOf(schema: unknown, path: readonly string[]): string[][] {
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).flatMap(([key, field]) => [
      [...path, key],
      ...fieldsOf(field, [...path, key]),
    ]);
  if (schema instanceof z.ZodRecord) return fieldsOf(schema.valueType, [...path, "*"]);
  if (schema instanceof z.ZodArray) return fieldsOf(schema.element, [...path, "*"]);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => fieldsOf(option, path));
  if (schema instanceof z.ZodPipe) return fieldsOf(schema.in, path);
  const wrapped = schema instanceof z.ZodType && "innerType" in schema.def;
  return wrapped ? fieldsOf(Reflect.get(schema.def, "innerType"), path) : [];
}

interface Exceptions {
  /** Fields that are text for the GM, and so need only be shown. Each is the end of a path: "weathers.*.conditions". */
  shown?: readonly string[];
  /** Fields that a procedure picks by a computed key, as in `daylight[season]`. Each is the end of a path. */
  byKey?: readonly string[];
}

/**
 * The fields of a game's rules that no procedure reads. Fields are matched by name, so one that shares its name with a
 * field that is read goes unnoticed.
 */
export function unreadRules(ruleset: RuleSet, { shown = [], byKey = [] }: Exceptions = {}): string[] {
  const folder = join("rulesets", ruleset.id);
  const sharedFields = new Set(SHARED.flatMap((shared) => namesRead(shared, () => true)));
  const applied = new Set(namesRead(folder, (file) => !TABLES.test(file) && !WORDING.test(file)));
  const worded = new Set(namesRead(folder, (file) => WORDING.test(file)));
  const isShared = ([rule, ...path]: string[]) =>
    ["terrains", "supplies", "tables", "meeting", "weatherChart", "charts", ...STOCKING].includes(
      rule ?? "",
    ) || path.some((part) => ["scene", "creature", "fits"].includes(part));
  // Shared code picks a list of names by its slot, and a chart's hex by its number.
  const keyed = [...byKey, "nameLists.word", "nameLists.given", "nameLists.family"];
  const isChartHex = (path: string[]) => /^weatherChart\.chart\.\d+$/.test(path.join("."));
  const endsWith = (path: string[], end: string) => `.${path.join(".")}`.endsWith(`.${end}`);

  const unapplied = fieldsOf(ruleset.schemas.rules, []).filter((path) => {
    const name = path.at(-1) ?? "";
    return !applied.has(name) && !(isShared(path) && sharedFields.has(name));
  });
  const unread = unapplied.filter(
    (path) =>
      !isChartHex(path) &&
      !keyed.some((end) => endsWith(path, end)) &&
      !(shown.some((end) => endsWith(path, end)) && worded.has(path.at(-1) ?? "")),
  );
  return [...new Set(unread.map((path) => path.join(".")))];
}
