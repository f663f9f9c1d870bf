import equal from "fast-deep-equal";
import { type Result, refuse } from "../../base/result";
import { rowOdds } from "../../base/table-odds";
import type { RandomTable } from "../../base/tables";
import { count, idFrom, sameName } from "../../base/words";
import { attachmentFault } from "../../campaign/commands/table";
import type { Campaign } from "../../campaign/engine/campaign";
import type { Entry } from "../../campaign/engine/store";
import { review } from "../../formats/tables/faults";
import { inlineToFoundry } from "../../formats/tables/foundry-dice";
import { freeName, type ImportedTables } from "../../formats/tables/table";
import { edited } from "../../kit/events";
import type { Choices } from "./import-choices";
import { asOneEntry } from "./one-entry";

const LONGEST_NAME = 80;

/** "[2d6*10]" and "[2d6x10]" are one roll, and a table that has been through Foundry may have either. */
const spelledAlike = (text: string) =>
  text.replace(/\[([^[\]]+)\]/g, (_, call: string) => `[${inlineToFoundry(call) ?? call}]`);

const contents = ({ dice, rows, everyRow = false, once = false }: RandomTable) => ({
  dice,
  rows: rows.map(({ min, max, text }) => [min, max, spelledAlike(text)]),
  everyRow,
  once,
});

/** A table whose calls follow the tables of its own file to their new names. */
function calling(renamed: readonly { was: string; name: string }[], table: RandomTable): RandomTable {
  const follow = (whole: string, call: string) => {
    const called = renamed.find(({ was }) => sameName(was, call));
    return called === undefined ? whole : `[${called.name}]`;
  };
  return {
    ...table,
    rows: table.rows.map((row) => ({ ...row, text: row.text.replace(/\[([^[\]]+)\]/g, follow) })),
  };
}

/**
 * Each table with its odds, its faults and their fix. One that has the name of a different table in the
 * campaign is a `conflict`, and comes in beside it under another name unless the GM chooses to replace it.
 */
export function planTables(
  { tables, from }: ImportedTables,
  existing: Record<string, RandomTable>,
  choices: Choices = {},
) {
  const held = Object.entries(existing).map(([id, table]) => ({ id, table }));
  const given: string[] = [];
  const named = tables.map(({ drawn, ...read }, at) => {
    const {
      name: typed,
      fix: fixed = false,
      skip = false,
      replace = choices.replace,
      attach = choices.attach,
    } = choices.tables?.[at] ?? {};
    const wanted = typed || read.name;
    const { faults, fix } = review({ ...read, name: wanted });
    const table = fixed && fix !== undefined ? fix.table : read;
    const namesake = held.find((each) => sameName(each.table.name, wanted));
    const isCopy = (each: RandomTable) => equal(contents(each), contents(table));
    const conflict = namesake !== undefined && !isCopy(namesake.table) ? namesake.table.name : undefined;
    // A file that is imported again finds the table that it made before, so that it makes no third.
    const isTaken = (name: string) =>
      given.some((each) => sameName(each, name)) ||
      (!replace && held.some((each) => sameName(each.table.name, name) && !isCopy(each.table)));
    const withFile = `${wanted} (${from})`;
    const fileTells = from && !sameName(from, wanted) && withFile.length <= LONGEST_NAME;
    const name = freeName(isTaken(wanted) && fileTells ? withFile : wanted, isTaken);
    if (!skip) given.push(name);
    const onto = held.find((each) => sameName(each.table.name, name));
    const replaces = onto !== undefined && !isCopy(onto.table);
    return {
      was: read.name,
      name,
      table,
      drawn,
      faults,
      fix: fix?.text,
      fixed,
      skip,
      conflict,
      id: onto?.id,
      replaces,
      attach,
    };
  });
  const renamed = named.filter(({ was, name, skip }) => was !== name && !skip);
  return named.map(({ was: _, name, table, ...plan }) => ({
    ...plan,
    table: { ...calling(renamed, table), name },
    odds: rowOdds(table),
  }));
}

export function importTables(campaign: Campaign, source: ImportedTables, choices: Choices): Result<Entry> {
  const { game } = campaign;
  const planned = planTables(source, game.rules.tables, choices).filter(({ skip }) => !skip);
  if (planned.length === 0) return refuse("Choose at least one table.");
  const [fault] = planned.flatMap(({ attach }) => (attach && attachmentFault(game, attach)) ?? []);
  if (fault !== undefined) return fault;

  return asOneEntry(campaign, `Import ${count(planned.length, "table")}`, "prep", (context) => {
    const { state } = context;
    const tables = { ...game.rules.tables };
    for (const { table, drawn, id: onto, replaces, attach } of planned) {
      const placed = attach !== undefined && attach.terrains.length + attach.regions.length > 0;
      // The prefix keeps a GM's table from being taken for one that the rule set looks up by its id.
      const stem = `own-${idFrom(table.name).slice(0, 60)}`;
      let id = onto ?? stem;
      for (let copy = 2; onto === undefined && id in tables; copy++) id = `${stem}-${copy}`;
      // A table that the campaign has already stays as it is, with whatever its rule set has added to its rows.
      const kept = replaces ? undefined : tables[id];
      tables[id] = { ...(kept ?? table), attached: placed ? attach : tables[id]?.attached };
      if (kept !== undefined) continue;
      if (drawn === undefined) delete state.drawn[id];
      else state.drawn[id] = drawn;
    }
    state.houseRules.tables = { value: tables };
    context.report(edited, { title: "Tables", gm: planned.map(({ table }) => table.name).join(", ") });
    return undefined;
  });
}
