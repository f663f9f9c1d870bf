import type { Campaign } from "../campaign/campaign";
import { attachmentFault } from "../campaign/commands/table";
import type { Entry } from "../campaign/store";
import { type Result, refuse } from "../core/refusal";
import type { RandomTable } from "../core/tables";
import { count, idFrom, sameName } from "../core/words";
import { review } from "../formats/tables/faults";
import type { ImportedTables } from "../formats/tables/table";
import type { Choices } from "./import-choices";
import { asOneStep } from "./one-step";

/** Each table with its odds, its faults and their fix, and whether it takes the place of one that there is. */
export function planTables(
  { tables }: ImportedTables,
  existing: Record<string, RandomTable>,
  choices: Choices = {},
) {
  return tables.map((read, at) => {
    const { name, fix: fixed = false, skip = false } = choices.tables?.[at] ?? {};
    const named = { ...read, name: name || read.name };
    const { faults, fix, odds } = review(named);
    const table = fixed && fix !== undefined ? fix.table : named;
    const replaces = Object.keys(existing).find((id) => sameName(existing[id]?.name ?? "", table.name));
    return {
      table,
      odds: table === named ? odds : review(table).odds,
      faults,
      fix: fix?.text,
      fixed,
      skip,
      replaces,
    };
  });
}

export function importTables(campaign: Campaign, source: ImportedTables, choices: Choices): Result<Entry> {
  const { game } = campaign;
  const planned = planTables(source, game.rules.tables, choices).filter(({ skip }) => !skip);
  if (planned.length === 0) return refuse("Choose at least one table.");
  const twice = planned.find(
    ({ table }, at) => planned.findIndex((each) => sameName(each.table.name, table.name)) < at,
  );
  if (twice !== undefined) return refuse(`Two tables are called "${twice.table.name}". Rename one.`);
  const { attach } = choices;
  const fault = attach && attachmentFault(game, attach);
  if (fault !== undefined) return fault;

  const tables = { ...game.rules.tables };
  for (const { table, replaces } of planned) {
    // The prefix keeps a GM's table from being taken for one that the rule set looks up by its id.
    const stem = `own-${idFrom(table.name).slice(0, 60)}`;
    let id = replaces ?? stem;
    for (let copy = 2; replaces === undefined && id in tables; copy++) id = `${stem}-${copy}`;
    const placed = attach !== undefined && attach.terrains.length + attach.regions.length > 0;
    tables[id] = { ...table, attached: placed ? attach : tables[id]?.attached };
  }
  return asOneStep(campaign, `Import ${count(planned.length, "table")}`, "prep", (context) => {
    context.state.houseRules.tables = { value: tables };
    context.note({ title: "Tables" }, planned.map(({ table }) => table.name).join(", "));
    return undefined;
  });
}
