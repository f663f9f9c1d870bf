import { z } from "zod";
import { dice } from "../../base/dice/notation";
import { diceField, pickField, switchField } from "../../base/fields";
import { noSuch } from "../../base/lookup";
import { type Refusal, refuse } from "../../base/result";
import { type Attachment, attachmentSchema, namedTable, rollsText, tableSchema } from "../../base/tables";
import { briefly, count } from "../../base/words";
import { command } from "../../kit/command";
import { draw, idOf, rowsLeft } from "../../kit/draw";
import { edited } from "../../kit/events";
import { forgetSeen, seenLately } from "../../kit/lately";
import { stageRow } from "../../kit/parts/encounters";
import type { Command, Game } from "../../kit/ruleset";
import { surroundings } from "../../world/journey/stretches";
import { regionNamer, regionsOf } from "../../world/map/regions";
import * as events from "./events";

const HEADLINE_LENGTH = 48;

/**
 * A table that is attached to a misspelt place would never come up, and nobody would know why. A place that it
 * `had` already, from another map or other house rules, may stay.
 */
export function attachmentFault(
  { state, rules }: Game,
  where: Attachment,
  had?: Attachment,
): Refusal | undefined {
  const lacking = (kind: string, wanted: string[], known: string[], kept: string[] = []) => {
    const unknown = wanted.find((each) => !known.includes(each) && !kept.includes(each));
    return unknown === undefined ? undefined : noSuch(kind, unknown, known);
  };
  const spelt = regionNamer(state);
  return (
    lacking("terrain", where.terrains, Object.keys(rules.terrains), had?.terrains) ??
    lacking("region", where.regions.map(spelt), regionsOf(state), had?.regions.map(spelt))
  );
}

const findNamedTable = ({ rules }: Game, { table }: { table: string }) => ({
  table: namedTable(rules.tables, table),
});

/** What a GM does at the table whatever the rule set: roll dice, roll on a table, write something down. */
export const tableCommands: Command[] = [
  command({
    name: "roll",
    title: "Roll dice",
    summary: "Rolls any dice and keeps the result in the journal.",
    topic: "At the table",
    kind: "play",
    input: z.strictObject({ dice: diceField("Dice") }),
    run(context, input) {
      context.report(events.diceRolled, input.dice);
      context.roll({ purpose: "roll", title: input.dice, by: "app", dice: dice(input.dice) });
    },
  }),

  command({
    name: "roll-table",
    title: "Roll on a table",
    summary: "Rolls on a random table, and on any table that its row calls.",
    topic: "At the table",
    kind: "play",
    input: z.strictObject({ table: pickField("Table", "tables") }),
    find: findNamedTable,
    run(context, { table }) {
      if (rowsLeft(context, table).length === 0)
        return refuse(`Every row of ${table.name} has been drawn. Put its rows back first.`);
      context.report(events.tableRolled, table);
      context.card(() => {
        const drawn = draw(context, table, { purpose: "table", title: table.name, by: "gm", secret: true });
        const [group] = Object.values(context.state.groups);
        // A list of names or loot is only read. What was written to be run is staged.
        if (group === undefined || (drawn.row?.scene === undefined && table.attached === undefined)) return;
        stageRow(context, { group, terrain: surroundings(context.state, group).terrain }, table, drawn);
      });
    },
  }),

  command({
    name: "reset-table",
    title: "Put a table's rows back",
    summary: "Lets the rows that have been drawn from a table come up again.",
    topic: "At the table",
    kind: "prep",
    input: z.strictObject({ table: pickField("Table", "tables") }),
    find: findNamedTable,
    run(context, { table }) {
      const { state } = context;
      const id = idOf(context, table) ?? "";
      if (state.drawn[id] === undefined && seenLately(state, id).length === 0)
        return refuse(`No row of ${table.name} has been set aside.`);
      delete state.drawn[id];
      forgetSeen(state, id);
      context.report(edited, { headline: `Put back the rows of ${table.name}` });
    },
  }),

  command({
    name: "retire-row",
    title: "Retire a table's row",
    summary: "Keeps one row of a table from coming up, or brings it back.",
    topic: "At the table",
    kind: "prep",
    input: z.strictObject({
      table: pickField("Table", "tables"),
      row: z.int().min(1).meta({ title: "Row", description: "Counted from the top." }),
      back: switchField("Bring it back"),
    }),
    find: findNamedTable,
    run(context, { table, row: place, back }) {
      const { drawn } = context.state;
      const row = table.rows[place - 1];
      if (row === undefined) return refuse(`${table.name} has only ${count(table.rows.length, "row")}.`);
      const id = idOf(context, table) ?? "";
      const others = (drawn[id] ?? []).filter((rolls) => rolls !== rollsText(row));
      if (back && others.length === 0) delete drawn[id];
      else drawn[id] = back ? others : [...others, rollsText(row)];
      const what = row.scene?.title ?? `row ${place}`;
      context.report(edited, { headline: `${back ? "Bring back" : "Retire"} ${what} of ${table.name}` });
    },
  }),

  command({
    name: "attach-table",
    title: "Attach a table",
    summary:
      "Makes a table come up by itself in some terrains or regions. With none, it is rolled only when you ask.",
    topic: "Map",
    needsMap: true,
    kind: "prep",
    input: z.strictObject({
      table: pickField("Table", "tables"),
      ...attachmentSchema.shape,
      prompts: tableSchema.shape.prompts,
    }),
    find: findNamedTable,
    run(context, { table, prompts = table.prompts, ...where }) {
      const { state, rules } = context;
      const fault = attachmentFault(context, where, table.attached);
      if (fault !== undefined) return fault;
      const attached =
        where.terrains.length + where.regions.length > 0
          ? { ...where, regions: [...new Set(where.regions.map(regionNamer(state)))] }
          : undefined;
      const tables = Object.entries(rules.tables).map(([id, each]) => [
        id,
        each === table ? { ...each, attached, prompts } : each,
      ]);
      state.houseRules.tables = { value: Object.fromEntries(tables) };
      context.report(edited, { headline: `${attached ? "Attach" : "Detach"} ${table.name}` });
    },
  }),

  command({
    name: "note",
    title: "Write a note",
    summary: "Adds a note to the journal. Only the GM sees it unless it is shared.",
    topic: "At the table",
    kind: "prep",
    journalOnly: true,
    input: z.strictObject({
      text: z.string().trim().min(1, "cannot be empty").max(10_000).meta({ title: "Note", widget: "text" }),
      shared: switchField("Players can read it"),
    }),
    run(context, { text, shared }) {
      context.report(edited, {
        headline: `Note: ${briefly(text, HEADLINE_LENGTH)}`,
        title: "Note",
        secret: !shared,
        gm: text,
        players: shared ? text : undefined,
      });
    },
  }),
];
