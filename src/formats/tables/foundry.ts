import { z } from "zod";
import { dice, parseDice } from "../../core/dice/notation";
import { oddsOf } from "../../core/dice/odds";
import { isRefusal, messageOf, type Result, refuse } from "../../core/refusal";
import { readInput } from "../../core/schemas";
import type { RandomTable } from "../../core/tables";
import { count, sameName } from "../../core/words";
import { escaped, textOfHtml } from "../html";
import { quoted, some, warningsOf } from "../warnings";
import { type Draft, type Drafts, oneDie } from "./table";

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
});
const tableSchema = z.object({
  name: words,
  formula: words,
  results: z.array(resultSchema).min(1, "has no rows"),
});

/** Inline rolls and links to tables become calls. Any other link leaves its label. */
function plain(html: string): string {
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
      /\[\[(?:\/[a-z]{1,20} )?([^[\]]*)\]\](?:\{([^{}]*)\})?/g,
      (_, formula: string, label?: string) => {
        const roll = formula.replace(/#.*/, "").trim();
        return isRefusal(parseDice(roll)) ? (label ?? roll) : `[${roll}]`;
      },
    );
}

function draftOf(
  { name, formula, results }: z.infer<typeof tableSchema>,
  fallback: string,
  calls: string[],
): Draft {
  const ranged = results.some(({ range }) => typeof range?.[0] === "number");
  let highest = 0;
  const rows = results.flatMap((result, at) => {
    const [title, detail] = [plain(result.name), plain(result.description)];
    const text =
      plain(result.text) || (title && detail && title !== detail ? `${title}: ${detail}` : title || detail);
    const links = [result.collection, result.documentCollection, result.documentUuid];
    const called = links.some((link) => /RollTable|\.[\w-]*tables?\d*$/.test(link))
      ? title || text
      : undefined;
    if (called !== undefined) calls.push(called);
    const min = result.range?.[0] ?? highest + 1;
    const max = result.range?.[1] ?? (ranged ? min : highest + Math.round(result.weight ?? 1));
    highest = Math.max(highest, max);
    if (!ranged && max < min) return [];
    return {
      place: `Result ${at + 1}`,
      ranges: [{ min, max }],
      text: called === undefined ? text : `[${called}]`,
    };
  });
  return {
    name: name || fallback,
    heading: formula,
    formula: ranged ? formula : oneDie(Math.max(highest, 1)),
    rows,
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
export function readFoundry(text: string, fallback: string): Result<Drafts> {
  const parsed = parse(text);
  if (isRefusal(parsed)) return parsed;
  const { json } = parsed;
  const tables = Array.isArray(json)
    ? readInput(z.array(tableSchema), json)
    : readInput(
        tableSchema.transform((one) => [one]),
        json,
      );
  if (isRefusal(tables)) return refuse(`It is not a Foundry RollTable. ${tables.refused}`);
  const calls: string[] = [];
  const drafts = tables.map((table) => draftOf(table, fallback, calls)).filter(({ rows }) => rows.length > 0);
  const missing = [...new Set(calls)].filter((call) => !drafts.some(({ name }) => sameName(name, call)));
  return {
    drafts,
    warnings: warningsOf(
      missing.length > 0 &&
        `It calls ${count(missing.length, "table")} that the file lacks: ${some(missing.map(quoted))}. Import each under that name, and it will be rolled.`,
    ),
  };
}

/** Old versions of Foundry read `text`, and new ones `description`. An open end stops at the die's own. */
export function foundryTable(table: RandomTable) {
  const odds = oddsOf(dice(table.dice));
  const totals = isRefusal(odds) ? [] : [...odds.keys()];
  const formula = table.dice
    .replace(/\b1?d66\b/i, "1d6*10+1d6")
    .replace("d066", "d66")
    .replace(/[x×]/g, "*");
  const results = table.rows.map(({ min, max, text }) => {
    const low = min ?? Math.min(totals[0] ?? 1, max ?? 1);
    const high = max ?? Math.max(totals.at(-1) ?? low, low);
    const html = escaped(text)
      .replace(/\[([^[\]]+)\]/g, (whole, call: string) =>
        isRefusal(parseDice(call)) ? whole : `[[${call}]]`,
      )
      .replaceAll("\n", "<br>");
    return {
      type: "text",
      text: html,
      description: html,
      range: [low, high],
      weight: high - low + 1,
      drawn: false,
    };
  });
  return { name: table.name, description: "", formula, replacement: true, displayRoll: true, results };
}
