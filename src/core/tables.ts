import { z } from "zod";
import { type Dice, dice, parseDice } from "./dice/notation";
import { choiceField, diceField, LONGEST_TEXT, nameField, pickField, wholeField } from "./fields";
import type { Context, Request, Roller } from "./play/procedure";
import { certain, isRefusal, type Result } from "./refusal";
import { sameName } from "./words";

/** One draw makes this many further rolls at most, so that tables which call each other come to a stop. */
const MOST_CALLS = 100;

const rowSchema = z.object({
  min: z.int().nullable().meta({ title: "From" }),
  max: z.int().nullable().meta({ title: "To" }),
  text: z.string().max(LONGEST_TEXT).meta({ title: "Result", widget: "text" }),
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

/** The rolls that pick a row. A null bound is open. */
export interface Range {
  min: number | null;
  max: number | null;
}

export function rollsText({ min, max }: Range): string {
  if (min === null || max === null) return min === null ? `${max} or less` : `${min} or more`;
  return min === max ? String(min) : `${min}–${max}`;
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
  let nearest = -1;
  let least = Number.POSITIVE_INFINITY;
  let at = -1;
  for (const { min, max } of rows) {
    at++;
    const miss = Math.max((min ?? total) - total, total - (max ?? total), 0);
    if (miss === 0) return at;
    if (miss >= least) continue;
    nearest = at;
    least = miss;
  }
  return nearest;
}

export function findTable(tables: Record<string, RandomTable>, name: string): RandomTable | undefined {
  return Object.entries(tables).find(([id, table]) => id === name || sameName(table.name, name))?.[1];
}

type TableRequest = Request & { by: Roller };

/** What each call in brackets means among some tables: another table, dice, or nothing. */
const meanings = new WeakMap<object, Map<string, Result<RandomTable | Dice>>>();

function meaningOf(tables: Record<string, RandomTable>, call: string): Result<RandomTable | Dice> {
  const known = meanings.get(tables) ?? new Map<string, Result<RandomTable | Dice>>();
  let meaning = known.get(call);
  if (meaning === undefined) {
    meaning = findTable(tables, call) ?? parseDice(call);
    meanings.set(tables, known.set(call, meaning));
  }
  return meaning;
}

/** Rolls for one of some rows: a face each, unless other dice are given. Totals past the end take the last. */
export function rollRow<Row>(
  context: Context,
  { purpose, title, rule, who, secret, joins, by }: TableRequest,
  rows: readonly Row[],
  label: (row: Row) => string,
  notation = `1d${rows.length}`,
  placeOf = (total: number) => Math.min(Math.max(total, 1), rows.length) - 1,
): Row {
  const { outcome } = context.check({
    purpose,
    title,
    rule,
    who,
    secret,
    joins,
    by: rows.length === 1 ? "app" : by,
    dice: dice(notation),
    outcomes: () => Object.fromEntries(rows.map((row, index) => [index, label(row)])),
    judge: (total) => String(placeOf(total)),
  });
  return certain(rows[Number(outcome)]);
}

type Rolled<Row> = { dice: string; rows: readonly Row[] };
type TableRow = RandomTable["rows"][number];

function rollOn<Row extends TableRow>(context: Context, table: Rolled<Row>, request: TableRequest): Row {
  const { rows } = table;
  return rollRow(
    context,
    request,
    rows,
    ({ text }) => text,
    table.dice,
    (total) => rowFor(rows, total),
  );
}

/** Each row's text, cut at its brackets so that every second piece is a call. */
const piecesOf = new WeakMap<TableRow, string[]>();

/** A row's text, with each call in brackets rolled. */
function filledIn(context: Context, row: TableRow, request: TableRequest, calls: { left: number }): string {
  let pieces = piecesOf.get(row);
  if (pieces === undefined) {
    pieces = row.text.split(/\[([^[\]]+)\]/);
    piecesOf.set(row, pieces);
  }
  let text = pieces[0] ?? "";
  for (let at = 1; at < pieces.length; at += 2)
    text += rollCall(context, pieces[at] ?? "", request, calls) + pieces[at + 1];
  return text;
}

function rollCall(
  context: Context,
  call: string,
  { purpose: outer, rule, who, secret, by }: TableRequest,
  calls: { left: number },
): string {
  const called = meaningOf(context.rules.tables, call);
  if (calls.left-- <= 0 || isRefusal(called)) return `[${call}]`;
  const purpose = `${outer}/${call}`;
  if (!("rows" in called))
    return String(context.roll({ purpose, title: call, rule, who, secret, joins: true, by, dice: called }));
  const further = { purpose, title: called.name, rule, who, secret, joins: true, by };
  return filledIn(context, rollOn(context, called, further), further, calls);
}

/**
 * Rolls on a table and on whatever its row calls. The GM can pick another row, or write their own, and then
 * no row is returned.
 */
export function draw<Row extends TableRow>(
  context: Context,
  table: Rolled<Row>,
  request: TableRequest,
): { text: string; row: Row | undefined } {
  const row = rollOn(context, table, request);
  const rolled = filledIn(context, row, request, { left: MOST_CALLS });
  const { purpose, title, rule, who, secret } = request;
  const text = context.write({
    purpose: `${purpose}/text`,
    title,
    rule,
    who,
    secret,
    joins: true,
    text: rolled,
  });
  return { text, row: text === rolled ? row : undefined };
}
