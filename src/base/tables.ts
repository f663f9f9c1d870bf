import { z } from "zod";
import { choiceField, diceField, flagField, LONGEST_TEXT, nameField, pickField, wholeField } from "./fields";
import { noSuch } from "./lookup";
import { type Prompt, promptFields, TIMES } from "./prompts";
import type { Result } from "./result";
import { sameName } from "./words";

const rowSchema = z.object({
  min: z.int().nullable().meta({ title: "From" }),
  max: z.int().nullable().meta({ title: "To" }),
  text: z.string().max(LONGEST_TEXT).meta({ title: "Result", widget: "text" }),
  ...promptFields,
});

const OCCASIONS = {
  instead: "In place of the game's own encounters",
  entering: "Also, on entering a hex",
  exploring: "Also, on exploring a hex",
};

export const attachmentSchema = z.strictObject({
  terrains: z.array(pickField("Terrain", "terrains")).default([]).meta({ title: "Terrains" }),
  regions: z.array(pickField("Region", "regions")).default([]).meta({ title: "Regions" }),
  when: choiceField("When", OCCASIONS).default("entering"),
  chance: wholeField("Chance in 6", 1, 1, 6).describe(
    "Only for a table that comes up as well as the game's own.",
  ),
  time: choiceField("Hours, if not all", TIMES).optional(),
  readAloud: flagField(
    "Its rows can be read aloud",
    "Otherwise they are for you alone, and Show players sends none of their words.",
  ),
  creatures: flagField(
    "Every row is a creature",
    "Distance, mood and surprise are rolled. Otherwise only for rows like “2d6 dogs”.",
  ),
});

export type Attachment = z.infer<typeof attachmentSchema>;

/** What a form offers first. A table of encounters that came up as well as the game's own would put two in one turn. */
export function usualAttachment(name: string): Attachment {
  return attachmentSchema.parse(/encounter|wandering|monster|trouble/i.test(name) ? { when: "instead" } : {});
}

/** In a row's text, `[2d6]` rolls dice and `[Name of a table]` rolls on that table. A null bound is open. */
export const tableSchema = z.object({
  name: nameField(),
  dice: diceField("Dice"),
  rows: z.array(rowSchema).min(1).meta({ title: "Rows" }),
  everyRow: flagField("A roll gives every row that holds it"),
  once: flagField("Each row comes up only once"),
  prompts: flagField("Rows seen lately are passed over"),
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

/** A list of prompts: a row for each face, of which those seen lately are passed over. */
export function promptTable<Row extends Prompt>(name: string, prompts: readonly Row[]) {
  const rows = prompts.map((prompt, at) => ({ min: at + 1, max: at + 1, ...prompt }));
  return { name, dice: `1d${rows.length === 66 ? "066" : rows.length}`, prompts: true, rows };
}

/** For a rule's own rows, which a modifier may overshoot: the index of the one that holds a total, or is nearest. */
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

/** As `findTable`, for a name that a person gave. */
export function namedTable(tables: Record<string, RandomTable>, name: string): Result<RandomTable> {
  const known = Object.values(tables).map((table) => table.name);
  return findTable(tables, name) ?? noSuch("table", name, known);
}

export function findTable(tables: Record<string, RandomTable>, name: string): RandomTable | undefined {
  return Object.entries(tables).find(([id, table]) => id === name || sameName(table.name, name))?.[1];
}
