import type { ReactNode } from "react";
import type { Glyph } from "../../../../base/glyphs";
import { Icon } from "../../../../web/ui/glyph";
import { AddButton, AddNamed } from "./blanks";
import { addEntry, type Bound, entriesOf, useProcedure } from "./bound";
import { Additions, Sentence, useOpened } from "./sentence";
import type { Stock } from "./stock";

interface Props<Value> {
  path: string;
  noun: string;
  /** The words of the button that adds one. */
  label?: string;
  table: Bound<Record<string, Value>>;
  stock?: readonly Stock[];
  sentence(entry: Value): string;
  Settings(entry: Bound<Value>): ReactNode;
  create(name: string): Value;
}

/** A sentence for each entry of a rule, and the buttons that add more. */
export function EntryList<Value extends { name: string; glyph?: Glyph }>(props: Props<Value>) {
  const {
    path,
    noun,
    label = `A ${noun} of your own`,
    table,
    stock = [],
    sentence,
    Settings,
    create,
  } = props;
  const { change } = useProcedure();
  const { show } = useOpened(path);
  const entries = entriesOf(table);
  const unused = stock.filter(
    ({ id, name }) => !entries.some((each) => each.id === id || each.value.name === name),
  );
  return (
    <>
      {entries.map(({ id, remove, ...entry }) => {
        const { name, glyph } = entry.value;
        const lead = (
          <>
            {glyph && <Icon glyph={glyph} />}
            {name}.
          </>
        );
        return (
          <Sentence
            key={id}
            path={`${path}/${id}`}
            lead={lead}
            text={sentence(entry.value)}
            onRemove={{ what: name, remove }}
          >
            <Settings {...entry} />
          </Sentence>
        );
      })}
      <Additions>
        {unused.map(({ id, name, add }) => (
          <AddButton key={id} onClick={() => change(add)}>
            {name}
          </AddButton>
        ))}
        <AddNamed label={label} noun={noun} onAdd={(name) => show(addEntry(table, create(name)))} />
      </Additions>
    </>
  );
}
