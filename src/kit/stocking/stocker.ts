import { z } from "zod";
import { fraction, type Generator, rollDie, seeded } from "../../base/dice/random";
import { LONGEST_NAME } from "../../base/fields";
import { type Hex, hexKey } from "../../base/hex/hex";
import { certain } from "../../base/result";
import type { Gazetteer } from "../../world/gazetteer/records";
import type { Atlas } from "../../world/map/atlas";
import { regionsOf } from "../../world/map/regions";
import type { State } from "../../world/state";
import type { Stocked } from "../../world/stocking/records";
import { type PlaceKind, type StockingTables, stockingSchemas } from "../../world/stocking/tables";
import type { Game } from "../ruleset";
import { PLAIN_TABLES } from "./plain-tables";

/** All that stocking reads or writes. It replaces a record, and never changes one in place. */
export type Land = Atlas & Gazetteer & Pick<State, "features" | "stocked">;

/** One piece of stocking in progress. */
export interface Stocker extends Omit<Game, "state"> {
  land: Land;
  tables: StockingTables;
  random: Generator;
  /** How often each row, and each kind of place, is in use. */
  uses: Map<string, number>;
  /** Every name on the map, in lower case. */
  names: Set<string>;
  /** The new name of whatever has been renamed, by its old one in lower case, for links to follow. */
  renamed: Map<string, string>;
}

let plainTables: StockingTables | undefined;

export function tablesOf(rules: Game["rules"]): StockingTables {
  plainTables ??= z.object(stockingSchemas(z.object({}))).parse(PLAIN_TABLES, { jitless: true });
  return { ...plainTables, ...rules };
}

export function stockerOf({ ruleset, rules }: Omit<Game, "state">, land: Land, seed: string): Stocker {
  const named = [land.sites, land.people, land.factions, land.bands].flatMap((records) =>
    Object.values<{ name: string }>(records).map(({ name }) => name),
  );
  const stocker: Stocker = {
    ruleset,
    rules,
    land,
    tables: tablesOf(rules),
    random: seeded(`stock/${seed}`),
    uses: new Map(),
    names: new Set([...named, ...regionsOf(land)].map((name) => name.toLowerCase())),
    renamed: new Map(),
  };
  for (const [key, stocked] of Object.entries(land.stocked)) {
    if (land.sites[key] === undefined) continue;
    use(stocker, deckOf(stocked));
    for (const { row } of [...Object.values(stocked.parts), ...stocked.made]) use(stocker, row);
    for (const value of Object.values(stocked.features)) if (typeof value === "string") use(stocker, value);
  }
  return stocker;
}

export const deckOf = ({ table, kind }: Pick<Stocked, "table" | "kind">) => `${table}/${kind}`;

export const usesOf = ({ uses }: Stocker, row: string) => uses.get(row) ?? 0;

export function use(stocker: Stocker, row: string): void {
  stocker.uses.set(row, usesOf(stocker, row) + 1);
}

/** A house rule may have taken the kind away since. */
export function kindOf({ tables }: Stocker, stocked: Stocked | undefined): PlaceKind | undefined {
  return stocked && tables[stocked.table][stocked.kind];
}

export function changeRecord({ land }: Stocker, hex: Hex, changes: Partial<Stocked>): void {
  land.stocked[hexKey(hex)] = { ...certain(land.stocked[hexKey(hex)]), ...changes };
}

export function anyOf<Item>({ random }: Stocker, items: readonly Item[]): Item | undefined {
  return items.length === 0 ? undefined : items[rollDie(random, items.length) - 1];
}

/** In a random order, but with a lower `rank` always first. */
export function shuffled<Item>(
  { random }: Stocker,
  items: readonly Item[],
  rank: (item: Item, at: number) => number = () => 0,
): Item[] {
  return items
    .map((item, at) => ({ item, lot: rank(item, at) + fraction(random) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

/** Deals the least used of the rows that `write` can make something of, so that none repeats while others are left. */
export function deal<Row, Value>(
  stocker: Stocker,
  deck: string,
  rows: readonly Row[],
  write: (row: Row) => Value | undefined,
): { row: string; value: Value } | undefined {
  const cards = rows.map((each, at) => ({ each, row: `${deck}/${at}` }));
  for (const { each, row } of shuffled(stocker, cards, ({ row }) => usesOf(stocker, row))) {
    const value = write(each);
    if (value === undefined) continue;
    use(stocker, row);
    return { row, value };
  }
  return undefined;
}

/** Takes a name, unless something has it. */
export function claim({ names }: Stocker, name: string | undefined): string | undefined {
  if (name === undefined || name === "" || name.length > LONGEST_NAME) return undefined;
  if (names.has(name.toLowerCase())) return undefined;
  names.add(name.toLowerCase());
  return name;
}
