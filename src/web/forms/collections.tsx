import { clsx } from "clsx";
import type { ComponentType, PropsWithChildren } from "react";
import { useContext, useState } from "react";
import { asSchema, isPlain } from "../../base/schemas";
import { idFrom } from "../../base/words";
import { Button, QuietButton } from "../ui/button";
import { type Option, Select, SomeOf } from "../ui/choices";
import { type FieldProps, fixedOptions, hint, initialValue, Lists, wordsOf } from "./field-schema";
import styles from "./forms.module.css";
import { Labelled } from "./inputs";
import { Section } from "./section";

/** Past this many options, a set is shown as those chosen and a menu to add another. */
const MOST_SHOWN = 12;

/** An entry may be of any shape, so a collection is handed the means to draw one. */
interface Props extends FieldProps {
  Field: ComponentType<FieldProps>;
  Fields: ComponentType<Omit<FieldProps, "label">>;
}

type RowProps = PropsWithChildren<{ name: string; short: boolean; onRemove(): void }>;

function Row({ name, short, onRemove, children }: RowProps) {
  return (
    <div className={clsx(styles.formRow, short && styles.short)}>
      <div className="fields">{children}</div>
      <QuietButton aria-label={`Remove ${name}`} onClick={onRemove}>
        Remove
      </QuietButton>
    </div>
  );
}

function useOptions(schema: FieldProps["schema"], name: "pick" | "keys"): readonly Option[] | undefined {
  const lists = useContext(Lists);
  const list = hint(schema, name);
  if (list !== undefined) return list === "places" ? undefined : lists(list);
  return fixedOptions(name === "pick" ? schema : asSchema(schema.propertyNames));
}

export function ListField({ schema, label, value, onChange, Field, Fields }: Props) {
  const item = asSchema(schema.items);
  const items: unknown[] = Array.isArray(value) ? value : [];
  const options = useOptions(item, "pick");
  if (options !== undefined && !schema.repeats) {
    return (
      <Labelled label={label} help={schema.description} width="full">
        <SomeOf options={options} values={items.map(String)} onChange={onChange} />
      </Labelled>
    );
  }
  const short = item.type !== "object" && item.type !== undefined;
  return (
    <Section label={label} schema={schema}>
      {items.map((each, index) => {
        const name = `${item.title ?? "Row"} ${index + 1}`;
        const change = (next: unknown) => onChange(items.with(index, next));
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows have no identity but their place
          <Row key={index} name={name} short={short} onRemove={() => onChange(items.toSpliced(index, 1))}>
            {item.properties ? (
              <Fields schema={item} value={each} onChange={change} />
            ) : (
              <Field schema={item} label={name} value={each} onChange={change} />
            )}
          </Row>
        );
      })}
      <Button aria-label={`Add to ${label}`} onClick={() => onChange([...items, initialValue(item)])}>
        Add
      </Button>
    </Section>
  );
}

function NewKey({ label, onAdd }: { label: string; onAdd(id: string, name: string): void }) {
  const [name, setName] = useState("");
  const id = idFrom(name);
  const add = () => {
    onAdd(id, name.trim());
    setName("");
  };
  return (
    <div className={clsx(styles.field, styles.wide, styles.withGlyph)}>
      <input
        aria-label={`Name of a new entry in ${label}`}
        placeholder="A new one's name"
        value={name}
        onChange={(event) => setName(event.target.value)}
        // A name that is left in the box would not be saved. A look at another window is not leaving it.
        onBlur={() => id !== "" && document.hasFocus() && add()}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // Left alone, it would send the whole form without this name.
          event.preventDefault();
          if (id !== "") add();
        }}
      />
      <Button disabled={id === ""} onClick={add}>
        Add
      </Button>
    </div>
  );
}

export function RecordField({ schema, label, value, onChange, Field }: Props) {
  const entry = asSchema(schema.additionalProperties);
  const record = isPlain(value) ? value : {};
  const options = useOptions(schema, "keys");
  const simple = entry.type !== "object" && entry.type !== "array";
  const put = (id: string, next: unknown) =>
    onChange(
      Object.fromEntries(Object.entries({ ...record, [id]: next }).filter(([, each]) => each !== undefined)),
    );

  if (options?.length === 0 && Object.keys(record).length === 0) return null;
  if (options !== undefined && options.length <= MOST_SHOWN && simple) {
    return (
      <Section label={label} schema={schema}>
        {options.map(({ id, label }) => (
          <Field
            key={id}
            schema={entry}
            label={label}
            value={record[id]}
            optional
            onChange={(next) => put(id, next)}
          />
        ))}
      </Section>
    );
  }

  const nameOf = (id: string, each: unknown) =>
    options?.find((option) => option.id === id)?.label ??
    (isPlain(each) && typeof each.name === "string" ? each.name : wordsOf(id));
  const add = (id: string, name?: string) => {
    const blank = initialValue(entry) ?? (entry.type === "string" ? "" : 1);
    put(id, record[id] ?? (isPlain(blank) && entry.properties?.name && name ? { ...blank, name } : blank));
  };
  const unused = options?.filter(({ id }) => !(id in record));
  return (
    <Section label={label} schema={schema}>
      {Object.entries(record).map(([id, each]) => (
        <Row key={id} name={nameOf(id, each)} short={simple} onRemove={() => put(id, undefined)}>
          <Field
            schema={simple ? entry : { ...entry, widget: "folded" }}
            label={nameOf(id, each)}
            value={each}
            onChange={(next) => put(id, next ?? (entry.type === "string" ? "" : null))}
          />
        </Row>
      ))}
      {unused === undefined ? (
        <NewKey label={label} onAdd={add} />
      ) : (
        <div className={clsx(styles.field, styles.medium)}>
          <Select
            label={`Add to ${label}`}
            options={unused}
            value=""
            none="Add…"
            onChange={(id) => add(id)}
          />
        </div>
      )}
    </Section>
  );
}
