import { type ReactNode, useContext, useState } from "react";
import { asSchema, isPlain } from "../../core/schemas";
import { idFrom } from "../../core/words";
import { type Option, Select, SomeOf } from "../ui/choices";
import { Labelled, NumberInput, SwitchInput, TextInput } from "./inputs";
import {
  type FieldProps,
  fieldsOf,
  fixedOptions,
  hint,
  initialValue,
  isNullable,
  Lists,
  variantsOf,
  withoutNull,
  wordsOf,
} from "./shape";
import "./forms.css";

/** Past this many options, a set is shown as those chosen and a menu to add another. */
const MOST_SHOWN = 12;

function Section({ label, folded, children }: { label: string; folded?: boolean; children: ReactNode }) {
  return (
    <details className="form-section" open={!folded}>
      <summary className="eyebrow">{label}</summary>
      <div className="fields">{children}</div>
    </details>
  );
}

function Remove({ what, onClick }: { what: string; onClick(): void }) {
  return (
    <button type="button" className="quiet" aria-label={`Remove ${what}`} onClick={onClick}>
      Remove
    </button>
  );
}

/** The fields of an object. Those named in `omit` keep their value but are not shown. */
export function Fields({
  schema,
  value,
  onChange,
  omit = [],
}: Omit<FieldProps, "label"> & { omit?: readonly string[] }) {
  const record = isPlain(value) ? value : {};
  // Rare fields wait behind a button, unless they came with a value.
  const [waiting, setWaiting] = useState(() =>
    fieldsOf(schema)
      .filter(([key, field]) => hint(field, "widget") === "rare" && record[key] === undefined)
      .map(([key]) => key),
  );
  const shut = waiting.filter((key) => record[key] === undefined);
  const fields = fieldsOf(schema)
    .filter(
      ([key, field]) =>
        !omit.includes(key) &&
        !shut.includes(key) &&
        field.const === undefined &&
        hint(field, "widget") !== "hidden",
    )
    .map(([key, field]) => (
      <Field
        key={key}
        schema={field}
        label={field.title ?? wordsOf(key)}
        value={record[key]}
        // A field that came with a value is being edited, and emptying it would only leave that value be.
        optional={
          !schema.required?.includes(key) &&
          field.default === undefined &&
          (record[key] === undefined || !field.patch)
        }
        onChange={(next) => onChange({ ...record, [key]: next })}
      />
    ));
  return (
    <>
      {fields}
      {shut.length > 0 && (
        <button type="button" className="quiet more-fields" onClick={() => setWaiting([])}>
          More
        </button>
      )}
    </>
  );
}

function useOptions(schema: FieldProps["schema"], name: "pick" | "keys"): readonly Option[] | undefined {
  const lists = useContext(Lists);
  const list = hint(schema, name);
  if (list !== undefined) return list === "places" ? undefined : lists(list);
  return fixedOptions(name === "pick" ? schema : asSchema(schema.propertyNames));
}

function ListField({ schema, label, value, onChange }: FieldProps) {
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
  const noun = item.title ?? "Row";
  return (
    <Section label={label} folded={hint(schema, "widget") === "folded"}>
      {items.map((each, index) => {
        const change = (next: unknown) => onChange(items.with(index, next));
        return (
          <div
            // biome-ignore lint/suspicious/noArrayIndexKey: rows have no identity but their place
            key={index}
            className={item.type === "object" || item.type === undefined ? "form-row" : "form-row short"}
          >
            <div className="fields">
              {item.properties ? (
                <Fields schema={item} value={each} onChange={change} />
              ) : (
                <Field schema={item} label={`${noun} ${index + 1}`} value={each} onChange={change} />
              )}
            </div>
            <Remove what={`${noun} ${index + 1}`} onClick={() => onChange(items.toSpliced(index, 1))} />
          </div>
        );
      })}
      <button
        type="button"
        className="add"
        aria-label={`Add to ${label}`}
        onClick={() => onChange([...items, initialValue(item)])}
      >
        Add
      </button>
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
    <div className="field wide with-glyph">
      <input
        aria-label={`Name of a new entry in ${label}`}
        placeholder="A new one's name"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <button type="button" disabled={id === ""} onClick={add}>
        Add
      </button>
    </div>
  );
}

function RecordField({ schema, label, value, onChange }: FieldProps) {
  const entry = asSchema(schema.additionalProperties);
  const record = isPlain(value) ? value : {};
  const options = useOptions(schema, "keys");
  const simple = entry.type !== "object" && entry.type !== "array";
  const put = (id: string, next: unknown) =>
    onChange(
      Object.fromEntries(Object.entries({ ...record, [id]: next }).filter(([, each]) => each !== undefined)),
    );

  if (options !== undefined && options.length <= MOST_SHOWN && simple) {
    return (
      <Section label={label} folded={hint(schema, "widget") === "folded"}>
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
    <Section label={label} folded={hint(schema, "widget") === "folded"}>
      {Object.entries(record).map(([id, each]) => (
        <div key={id} className={simple ? "form-row short" : "form-row"}>
          <div className="fields">
            <Field
              schema={simple ? entry : { ...entry, widget: "folded" }}
              label={nameOf(id, each)}
              value={each}
              onChange={(next) => put(id, next ?? each)}
            />
          </div>
          <Remove what={nameOf(id, each)} onClick={() => put(id, undefined)} />
        </div>
      ))}
      {unused === undefined ? (
        <NewKey label={label} onAdd={add} />
      ) : (
        <div className="field medium">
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

/** Objects told apart by one constant field, or failing that by the kind of their value. */
function UnionField({ schema, label, value, onChange }: FieldProps) {
  const variants = variantsOf(schema);
  const tagOf = (variant: FieldProps["schema"]) =>
    fieldsOf(variant).find(([, field]) => field.const !== undefined);
  const fits = (variant: FieldProps["schema"]) => {
    const [key, field] = tagOf(variant) ?? [];
    if (key !== undefined) return isPlain(value) && value[key] === field?.const;
    return variant.const === undefined
      ? (variant.type === "integer" ? "number" : variant.type) === typeof value
      : variant.const === value;
  };
  const chosen = Math.max(variants.findIndex(fits), 0);
  const variant = asSchema(variants[chosen]);
  const options = variants.map((each, index) => ({
    id: String(index),
    label: each.title ?? wordsOf(String(tagOf(each)?.[1].const ?? each.const ?? each.type)),
  }));
  return (
    <>
      <Labelled label={label} width="medium">
        <Select
          label={label}
          options={options}
          value={String(chosen)}
          onChange={(id) => onChange(initialValue(asSchema(variants[Number(id)])))}
        />
      </Labelled>
      {variant.properties && <Fields schema={variant} value={value} onChange={onChange} />}
      {!variant.properties && variant.const === undefined && (
        <Field schema={variant} label={label} value={value} onChange={onChange} />
      )}
    </>
  );
}

function ObjectField({ schema, label, value, onChange, optional }: FieldProps) {
  if (fieldsOf(schema).length === 0) return null;
  const absent = optional && !schema.patch && !isPlain(value);
  return (
    <Section label={label} folded={hint(schema, "widget") === "folded"}>
      {!absent && <Fields schema={schema} value={value} onChange={onChange} />}
      {optional && !schema.patch && (
        <button
          type="button"
          className="add"
          aria-label={`${absent ? "Add" : "Remove"} ${label}`}
          onClick={() => onChange(absent ? initialValue(schema) : undefined)}
        >
          {absent ? "Add" : "Remove"}
        </button>
      )}
    </Section>
  );
}

/** Any value, drawn from its JSON Schema. It belongs inside an element of the class "fields". */
export function Field(given: FieldProps) {
  const schema = withoutNull(given.schema);
  const props = isNullable(given.schema)
    ? { ...given, schema, optional: true, onChange: (next: unknown) => given.onChange(next ?? null) }
    : { ...given, schema };
  if (variantsOf(schema).length > 1) return <UnionField {...props} />;
  if (schema.properties !== undefined) return <ObjectField {...props} />;
  if (schema.type === "object") return <RecordField {...props} />;
  if (schema.type === "array") return <ListField {...props} />;
  if (schema.type === "boolean") return <SwitchInput {...props} />;
  return schema.type === "string" || schema.enum !== undefined ? (
    <TextInput {...props} />
  ) : (
    <NumberInput {...props} />
  );
}
