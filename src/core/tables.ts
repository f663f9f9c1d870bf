import { z } from "zod";
import { dice, parseDice } from "./dice/notation";
import { choiceField, diceField, nameField, pickField, wholeField } from "./fields";
import type { Context, Request, Roller } from "./play/procedure";
import { isRefusal } from "./refusal";
import { sameName } from "./words";

/** One draw makes this many further rolls at most, so that tables which call each other come to a stop. */
const MOST_CALLS = 100;

const rowSchema = z.object({
  min: z.int().nullable().meta({ title: "From" }),
  max: z.int().nullable().meta({ title: "To" }),
  text: z.string().max(10_000).meta({ title: "Result", widget: "text" }),
});

const OCCASIONS = { entering: "On entering a hex", exploring: "On exploring a hex" };
export type Occasion = keyof typeof OCCASIONS;

export const attachmentSchema = z.strictObject({
  terrains: z.array(pickField("Terrain", "terrains")).default([]).meta({ title: "Terrains" }),
  regions: z.array(pickField("Region", "regions")).default([]).meta({ title: "Regions" }),
  when: choiceField("When", OCCASIONS).default("entering"),
  chance: wholeField("Chance in 6", 1, 1, 6),
});

/** In a row's text, `[2d6]` rolls dice and `[Name of a table]` rolls on that table. A null bound is open. */
export const tableSchema = z.object({
  name: nameField(),
  dice: diceField("Dice"),
  rows: z.array(rowSchema).min(1).meta({ title: "Rows" }),
  attached: attachmentSchema.optional().meta({ title: "Where it comes up by itself" }),
});
export type RandomTable = z.infer<typeof tableSchema>;

interface Range {
  min: number | null;
  max: number | null;
}

/** A table on one die, with a row for each face. */
export function evenTable(name: string, texts: readonly string[]): RandomTable {
  return {
    name,
    dice: `1d${texts.length}`,
    rows: texts.map((text, at) => ({ min: at + 1, max: at + 1, text })),
  };
}

/** The index of the row that holds a total. A total that none holds takes the nearest row. */
export function rowFor(rows: readonly Range[], total: number): number {
  const misses = rows.map(({ min, max }) => Math.max((min ?? total) - total, total - (max ?? total), 0));
  return misses.indexOf(Math.min(...misses));
}

export function findTable(tables: Record<string, RandomTable>, name: string): RandomTable | undefined {
  return Object.entries(tables).find(([id, table]) => id === name || sameName(table.name, name))?.[1];
}

type TableRequest = Request & { by: Roller };

function rollThrough(
  context: Context,
  table: RandomTable,
  request: TableRequest,
  calls: { left: number },
): string {
  const { outcome } = context.check({
    ...request,
    dice: dice(table.dice),
    outcomes: Object.fromEntries(table.rows.map((row, index) => [index, row.text])),
    judge: (total) => String(rowFor(table.rows, total)),
  });
  const text = table.rows[Number(outcome)]?.text ?? "";
  return text.replace(/\[([^[\]]+)\]/g, (whole, call: string) => {
    if (calls.left-- <= 0) return whole;
    const purpose = `${request.purpose}/${call}`;
    const called = findTable(context.rules.tables, call);
    if (called !== undefined) {
      return rollThrough(context, called, { ...request, purpose, title: called.name, joins: true }, calls);
    }
    const inline = parseDice(call);
    if (isRefusal(inline)) return whole;
    return String(context.roll({ ...request, purpose, title: call, dice: inline, joins: true }));
  });
}

/** Rolls on a table and on whatever its row calls. The GM can pick another row or write their own. */
export function draw(context: Context, table: RandomTable, request: TableRequest): string {
  const text = rollThrough(context, table, request, { left: MOST_CALLS });
  return context.write({ ...request, purpose: `${request.purpose}/text`, text, joins: true });
}
