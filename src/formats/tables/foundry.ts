import { z } from "zod";
import { isRefusal, messageOf, type Result, refuse } from "../../base/result";
import { readInput } from "../../base/schemas";
import { totalsOf } from "../../base/table-odds";
import { rollsText } from "../../base/tables";
import { count, quoted, sameName } from "../../base/words";
import { textOfHtml } from "../html";
import { leftOut, some, warningsOf } from "../warnings";
import { fromFoundry, inlineFromFoundry } from "./foundry-dice";
import { checked, finishTables, type ImportedTable, type ImportedTables, likelyDice, oneDie } from "./table";

const words = z
  .string()
  .nullish()
  .transform((text) => text ?? "");
const bound = z.coerce.number().int().min(-1e6).max(1e6);

const resultSchema = z.object({
  text: z.union([z.number().transform(String), words]),
  name: words,
  description: words,
  range: z.array(bound.nullable()).nullish(),
  weight: z.coerce.number().min(0).max(1e6).nullish(),
  collection: words,
  documentCollection: words,
  documentUuid: words,
  drawn: z.boolean().catch(false),
});
const tableSchema = z.object({
  name: words,
  description: words,
  formula: words,
  replacement: z.boolean().catch(true),
  results: z.array(resultSchema).min(1, "has no rows"),
});

/** Inline rolls and links to tables become calls. Any other link leaves its label. */
function plain(html: string, unrolled: Set<string>): string {
  return textOfHtml(html)
    .replace(
      /@(\w{1,20})\[([^[\]]*)\](?:\{([^{}]*)\})?/g,
      (_, kind: string, target: string, label?: string) => {
        const name =
          label ?? (kind === "UUID" || kind === "Compendium" ? (target.split(".").at(-1) ?? "") : target);
        return `${kind}.${target}`.includes("RollTable") ? `[${name}]` : name;
      },
    )
    .replace(
      /&Reference\[([^[\]\s]*)[^[\]]{0,80}\](?:\{([^{}]*)\})?/gi,
      (_, term: string, label?: string) => label ?? term,
    )
    .replace(
      /\[\[(?:\/[a-z]{1,20} )?((?:[^[\]]|\[[^[\]]{0,40}\]){1,300})\]\](?:\{([^{}]*)\})?/g,
      (_, formula: string, label?: string) => {
        const roll = inlineFromFoundry(formula);
        if (roll === undefined && /d\d/.test(formula)) unrolled.add(formula);
        return roll === undefined ? (label ?? formula.replace(/#.*/, "").trim()) : `[${roll}]`;
      },
    );
}

function tableOf(
  { description, formula, replacement, results }: z.infer<typeof tableSchema>,
  name: string,
  warnings: string[],
  calls: Set<string>,
): Result<ImportedTable> {
  const ranged = results.some(({ range }) => typeof range?.[0] === "number");
  const unrolled = new Set<string>();
  let highest = 0;
  const all = results.map((result, at) => {
    const texts = [result.name, result.description, result.text].map((each) => plain(each, unrolled));
    const written = [...new Set(texts)].filter(Boolean);
    const links = [result.collection, result.documentCollection, result.documentUuid];
    const [called] = links.some((link) => /RollTable|\.[\w-]*tables?\d*$/.test(link)) ? written : [];
    if (called !== undefined) calls.add(called);
    const min = result.range?.[0] ?? highest + 1;
    const max = result.range?.[1] ?? (ranged ? min : highest + Math.round(result.weight ?? 1));
    highest = Math.max(highest, max);
    const text = (called === undefined ? written : written.with(0, `[${called}]`)).join(": ");
    return { number: at + 1, drawn: result.drawn, row: { min, max, text }, weightless: !ranged && max < min };
  });
  const kept = all.filter(({ weightless }) => !weightless);
  const rows = kept.map(({ row }) => row);
  if (rows.length === 0) return refuse(`${quoted(name)} has no result with a range or a weight.`);
  const stated = ranged ? fromFoundry(formula) : oneDie(highest);
  const dice = stated ?? likelyDice(rows);
  const left = leftOut();
  for (const { weightless, number, row } of all)
    if (weightless) left.add(`result(s) of ${name} with no weight`, number, row.text);
  const about = plain(description, new Set());
  if (about !== "" && about !== name) left.add(`description of ${name}`, quoted(about));
  warnings.push(
    ...warningsOf(
      stated === undefined &&
        `${name} ${formula ? `is rolled on ${quoted(formula)}, which Wayworn cannot roll` : "names no die"}, so it is taken to be ${dice}.`,
      unrolled.size > 0 &&
        `${name} has rolls that Wayworn cannot make, which stay as words: ${some([...unrolled].map(quoted))}.`,
    ),
    ...left.warnings(),
  );
  const table = checked({ name, dice, rows }, (at) => `Result ${kept[at]?.number}`);
  if (isRefusal(table)) return table;
  const drawn = kept.flatMap((each) => (each.drawn ? rollsText(each.row) : []));
  return {
    ...table,
    ...(totalsOf(table).some(({ rows }) => rows.length > 1) && { everyRow: true }),
    ...(!replacement && { once: true }),
    ...(drawn.length > 0 && { drawn }),
  };
}

function parse(text: string): Result<{ json: unknown }> {
  try {
    return { json: JSON.parse(text) };
  } catch (error) {
    const message = messageOf(error);
    // The parser gives a position, or quotes the ten characters on each side of the fault, or has run out of text.
    const [, position] = /position (\d+)/.exec(message) ?? [];
    const [, token = "", cut, around] = /token '(.+?)', (\.\.\.)?"(.*)"/s.exec(message) ?? [];
    const near =
      around === undefined ? text.length : text.indexOf(token, text.indexOf(around) + (cut ? 10 : 0));
    const before = text.slice(0, Number(position ?? near)).split("\n");
    const place = ` at line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
    const cause = message.replace(/( in JSON)? at position.*|(?<='), (\.\.\.)?".*/s, "").replace(/\s+/g, " ");
    return refuse(
      `It is not valid JSON${place}: ${cause}. Mend that, or export the table from Foundry again.`,
    );
  }
}

/** One RollTable of any version of Foundry, or a list of them. */
export function readFoundry(text: string, fallback: string): Result<ImportedTables> {
  const parsed = parse(text);
  if (isRefusal(parsed)) return parsed;
  const { json } = parsed;
  const tables = readInput(
    Array.isArray(json) ? z.array(tableSchema) : tableSchema.transform((one) => [one]),
    json,
  );
  if (isRefusal(tables)) return refuse(`It is not a Foundry RollTable. ${tables.refused}`);
  const calls = new Set<string>();
  const named = tables.map((table) => ({ ...table, name: table.name || fallback }));
  const read = finishTables(named, (table, name, warnings) => tableOf(table, name, warnings, calls));
  if (isRefusal(read)) return read;
  const missing = [...calls].filter((call) => !read.tables.some(({ name }) => sameName(name, call)));
  if (missing.length > 0)
    read.warnings.push(
      `It calls ${count(missing.length, "table")} that the file lacks: ${some(missing.map(quoted))}. Import each under that name, and it will be rolled.`,
    );
  return read;
}
