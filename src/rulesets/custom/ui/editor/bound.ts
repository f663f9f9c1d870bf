import { createContext, useContext } from "react";
import { certain } from "../../../../base/result";
import { idFrom } from "../../../../base/words";
import type { Rules } from "../../procedure";

/** A part of the procedure that is being edited. An edit is made to its latest value, so one event can make several. */
export interface Bound<Value> {
  value: Value;
  change(edit: (latest: Value) => Value): void;
}

type Removable<Value> = Bound<Value> & { remove(): void };
export type Entry<Value> = Removable<Value> & { id: string };

export function fieldsOf<Value extends object>({ value, change }: Bound<Value>) {
  return <Key extends keyof Value>(key: Key): Bound<Value[Key]> => ({
    value: value[key],
    change: (edit) => change((latest) => ({ ...latest, [key]: edit(latest[key]) })),
  });
}

/** A setting that may be left out, if it is there. */
export function present<Value>({ value, change }: Bound<Value | undefined>): Bound<Value> | undefined {
  return value === undefined
    ? undefined
    : { value, change: (edit) => change((latest) => edit(latest ?? value)) };
}

export function rowsOf<Value>({
  value: rows,
  change,
}: Bound<Value[]>): (Removable<Value> & { place: number })[] {
  return rows.map((value, place) => ({
    place,
    value,
    change: (edit) => change((latest) => latest.map((row, at) => (at === place ? edit(row) : row))),
    remove: () => change((latest) => latest.toSpliced(place, 1)),
  }));
}

export function entriesOf<Value>({ value: table, change }: Bound<Record<string, Value>>): Entry<Value>[] {
  return Object.entries(table).map(([id, value]) => ({
    id,
    value,
    change: (edit) => change((latest) => ({ ...latest, [id]: edit(latest[id] ?? value) })),
    remove: () => change(({ [id]: _, ...others }) => others),
  }));
}

/** Adds an entry under an id that is made from its name, and returns that id. */
export function addEntry<Value extends { name: string }>(
  table: Bound<Record<string, Value>>,
  entry: Value,
): string {
  const stem = idFrom(entry.name).slice(0, 60) || "entry";
  let id = stem;
  for (let copy = 2; id in table.value; copy++) id = `${stem}-${copy}`;
  table.change((latest) => ({ ...latest, [id]: entry }));
  return id;
}

export const Editing = createContext<Bound<Rules> | undefined>(undefined);

/** The whole procedure as it has been typed so far, and each of its rules. */
export function useProcedure() {
  const whole = certain(useContext(Editing), "a procedure");
  return { rules: whole.value, change: whole.change, rule: fieldsOf(whole) };
}
