import { useState } from "react";
import { optionsIn, Select } from "../../../../web/ui/choices";
import { AddNamed, NewName, Several } from "./blanks";
import { addEntry, type Bound, useProcedure } from "./bound";
import { newNumber, newSupply, newTrack, newWeather } from "./stock";

// Blanks that name an entry of another rule. Where it makes sense, a new entry can be made on the spot.

type Table = "numbers" | "tracks" | "supplies" | "weathers" | "paces" | "difficulties" | "tables";

const NOUNS: Partial<Record<Table, string>> = {
  numbers: "number",
  tracks: "track",
  supplies: "supply",
  weathers: "weather",
};

/** No entry has a blank id. */
const NEW = " ";

function useTable(table: Table) {
  const { rules, rule } = useProcedure();
  function add(name: string): string {
    if (table === "numbers") return addEntry(rule(table), newNumber(name));
    if (table === "tracks") return addEntry(rule(table), newTrack(name));
    return table === "supplies"
      ? addEntry(rule(table), newSupply(name))
      : addEntry(rule("weathers"), newWeather(name));
  }
  return { options: optionsIn(rules[table]), noun: NOUNS[table], add };
}

interface Props<Value> extends Bound<Value> {
  label: string;
  from: Table;
}

/** `none` is the wording for picking nothing, where that is allowed. */
export function PickOne({ label, from, none, value, change }: Props<string | undefined> & { none?: string }) {
  const { options, noun, add } = useTable(from);
  const [naming, setNaming] = useState(false);
  const set = (id: string) => change(() => id || undefined);
  if (naming && noun !== undefined)
    return <NewName noun={noun} onAdd={(name) => set(add(name))} onDone={() => setNaming(false)} />;
  return (
    <Select
      label={label}
      none={none}
      options={noun === undefined ? options : [...options, { id: NEW, label: `A new ${noun}…` }]}
      value={value}
      onChange={(id) => (id === NEW ? setNaming(true) : set(id))}
    />
  );
}

export function MustPick({ change, ...props }: Props<string>) {
  return <PickOne {...props} change={(edit) => change((was) => edit(was) ?? was)} />;
}

export function PickSeveral({ from, ...bound }: Props<string[]>) {
  const { options, noun = "", add } = useTable(from);
  function addAndPick(name: string) {
    const id = add(name);
    bound.change((ids) => [...ids, id]);
  }
  return (
    <>
      {options.length + bound.value.length > 0 && <Several {...bound} of={options} />}{" "}
      <AddNamed label={`A new ${noun}`} noun={noun} onAdd={addAndPick} />
    </>
  );
}
