import { hexKey } from "../../base/hex/hex";
import { sumOf } from "../../base/numbers";
import { sameName } from "../../base/words";
import { cellsOf } from "../../world/map/chunks";
import type { KeyMemory } from "../../world/map/key-memory";
import { type Facts, hasSite, TEXT_FIELDS } from "./facts";
import type { Features } from "./features";
import { roleSchema, wordsOf } from "./roles";
import { fingerprint } from "./stamp";
import type { KeyColumn, KeyTable } from "./table";

/** A column is remembered by its heading, so that it may be moved. One with no heading of its own, by its place. */
export function columnRoles(columns: readonly KeyColumn[]): KeyMemory["columns"] {
  return Object.fromEntries(columns.map((column, at) => [nameOf(columns, at), column.role]));
}

function nameOf(columns: readonly KeyColumn[], at: number): string {
  const words = wordsOf(columns[at]?.heading ?? "");
  const first = columns.findIndex(({ heading }) => wordsOf(heading) === words);
  return words !== "" && first === at ? words : `#${at + 1}`;
}

/** The table with its columns as they were taken last time. A new one named for a rule feature fills it, if it can. */
export function asBefore(table: KeyTable, memory: KeyMemory | undefined, features: Features): KeyTable {
  const columns = table.columns.map((column, at) => {
    const before = roleSchema.safeParse(memory?.columns[nameOf(table.columns, at)]).data;
    if (before !== undefined) return { ...column, role: before };
    const named = Object.values(features).find(
      ({ field, title, free, read }) =>
        column.role === "notes" &&
        !free &&
        [field, title].some((name) => wordsOf(name) === wordsOf(column.heading)) &&
        table.rows.every(({ cells }) => !cells[at] || read(cells[at]) !== undefined),
    );
    return named === undefined ? column : { ...column, role: `feature:${named.field}` as const };
  });
  return { ...table, columns };
}

/** A browser saves a second download of "key.csv" as "key (1).csv". */
const withoutCopyNumber = (name: string) => name.replace(/ ?\(\d+\)/g, "");

/**
 * How surely a file is a later version of a remembered key, from 0 for not at all. It is if it has the same name and
 * some of the same hexes. Under another name it must repeat most of what was said, and contradict no whole column.
 */
export function likeness(file: string, hexes: Map<string, Facts>, name: string, memory: KeyMemory): number {
  const said = [...cellsOf(memory.said)];
  const fields = said.some(([, before]) => hasSite(before)) ? TEXT_FIELDS : ["terrain", "region"];
  const tallies = fields.map((field) => {
    const filled = said.filter(([, before]) => field in before);
    const same = filled.filter(
      ([hex, before]) => fingerprint(hexes.get(hexKey(hex))?.[field]) === before[field],
    );
    return { filled: filled.length, same: same.length };
  });
  const total = (side: "filled" | "same") => sumOf(tallies, (tally) => tally[side]);
  const share = total("same") / Math.max(total("filled"), 1);
  const namesake = file !== "" && sameName(withoutCopyNumber(file), withoutCopyNumber(name));
  if (namesake && said.some(([hex]) => hexes.has(hexKey(hex)))) return 1 + share;
  const contradicts = tallies.some(({ filled, same }) => filled - same > Math.max(same, 1));
  return share > 0.5 && !contradicts ? share : 0;
}

/** What to remember a key as, beside the others of its map. */
export function freeName(file: string, taken: readonly string[]): string {
  const stem = file.slice(0, 200) || "Pasted text";
  let name = stem;
  for (let copy = 2; taken.includes(name); copy++) name = `${stem} (${copy})`;
  return name;
}
