import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useContext, useId, useState } from "react";
import { glyphSchema } from "../../base/glyphs";
import { completed } from "../../base/lookup";
import { fitsSegments, OneOf, Segments, Select } from "../ui/choices";
import { Icon } from "../ui/glyph";
import { type FieldProps, fixedOptions, hint, Lists } from "./field-schema";
import styles from "./forms.module.css";
import { ProseBox } from "./prose-box";

const WIDTHS = { narrow: styles.narrow, medium: styles.medium, wide: styles.wide, full: styles.full };
export type Width = keyof typeof WIDTHS;

export function Labelled({
  label,
  help,
  width,
  children,
}: {
  label: string;
  help?: string | undefined;
  width: Width;
  children: ReactNode;
}) {
  // Where boxes share a row, it stands above its box, so that they stay level.
  const helping = help !== undefined && <span className={clsx("muted", styles.help)}>{help}</span>;
  return (
    <div className={clsx(styles.field, WIDTHS[width])}>
      <span className="muted small" aria-hidden="true">
        {label}
      </span>
      {width !== "full" && helping}
      {children}
      {width === "full" && helping}
    </div>
  );
}

const SHORT_LABEL = 12;
const MEDIUM_LABEL = 28;
/** A menu with a longer option than this would cut it short. */
const MEDIUM_OPTION = 22;

export function NumberInput({ schema, label, value, onChange }: FieldProps) {
  // What is typed is kept while it is being typed, since "-" and "1." are not yet numbers.
  const [typing, setTyping] = useState<string>();
  const width = label.length <= SHORT_LABEL ? "narrow" : label.length <= MEDIUM_LABEL ? "medium" : "wide";
  return (
    <Labelled label={label} help={schema.description} width={schema.description ? "wide" : width}>
      <input
        type="number"
        aria-label={label}
        min={schema.minimum}
        max={schema.maximum}
        step={schema.type === "integer" ? 1 : "any"}
        value={typing ?? (typeof value === "number" ? Math.round(value * 1e6) / 1e6 : "")}
        onFocus={(event) => event.target.select()}
        onBlur={() => setTyping(undefined)}
        onChange={({ target }) => {
          setTyping(target.value);
          onChange(target.value === "" ? undefined : target.valueAsNumber);
        }}
      />
    </Labelled>
  );
}

interface SwitchProps {
  label: ReactNode;
  help?: string | undefined;
  on: boolean | undefined;
  onChange(on: boolean): void;
}

export function Switch({ label, help, on = false, onChange }: SwitchProps) {
  const wide = String(label).length > MEDIUM_LABEL - 6 || help !== undefined;
  return (
    <label className={clsx(styles.field, styles.switch, wide ? styles.wide : styles.medium)}>
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {label} {help !== undefined && <span className={clsx("muted", styles.help)}>{help}</span>}
      </span>
    </label>
  );
}

type BoxProps = ComponentProps<"input"> & { label: string; onText(text: string): void };

export function TextBox({ label, onText, ...input }: BoxProps) {
  return <input aria-label={label} {...input} onChange={({ target }) => onText(target.value)} />;
}

/** A box that narrows a list as it is typed in. */
export const SearchBox = (props: BoxProps) => <TextBox type="search" placeholder={props.label} {...props} />;

export function TextInput({ schema, label, value, onChange, optional }: FieldProps) {
  const lists = useContext(Lists);
  const suggestions = useId();
  const text = value === undefined || value === null ? "" : String(value);
  const widget = hint(schema, "widget");
  const pick = hint(schema, "pick");
  const change = (typed: string) => {
    if (typed === "" && widget !== "text") onChange(undefined);
    else onChange(typeof schema.enum?.[0] === "number" ? Number(typed) : typed);
  };

  const options = fixedOptions(schema) ?? (pick === undefined || pick === "places" ? undefined : lists(pick));
  if (options !== undefined) {
    const choice = { label, options, value: text, onChange: change, none: optional ? "—" : undefined };
    const glyph = widget === "glyph" ? glyphSchema.safeParse(value).data : undefined;
    const segments = pick === undefined && !optional && fitsSegments(options);
    const wordy =
      label.length > MEDIUM_LABEL || options.some((option) => option.label.length > MEDIUM_OPTION);
    return (
      <Labelled
        label={label}
        help={schema.description}
        width={segments || schema.description || wordy ? "wide" : "medium"}
      >
        <span className={styles.withGlyph}>
          {glyph !== undefined && <Icon glyph={glyph} />}
          {segments ? <OneOf {...choice} /> : <Select {...choice} />}
        </span>
      </Labelled>
    );
  }

  const control = { "aria-label": label, value: text, maxLength: schema.maxLength };
  function complete() {
    const names = pick === undefined ? [] : lists(pick).map(({ id }) => id);
    const whole = completed(text, names);
    if (whole !== undefined && whole !== text) change(whole);
  }
  return (
    <Labelled
      label={label}
      help={schema.description}
      width={widget === "text" ? "full" : widget === "colour" ? "narrow" : "wide"}
    >
      {widget === "text" ? (
        <ProseBox {...control} onText={change} />
      ) : (
        <input
          {...control}
          type={widget === "colour" ? "color" : "text"}
          autoComplete="off"
          list={pick === undefined ? undefined : suggestions}
          placeholder={pick === undefined ? undefined : "A site's name or a hex number"}
          onChange={(event) => change(event.target.value)}
          onKeyDown={({ key }) => key === "Enter" && complete()}
          onBlur={complete}
        />
      )}
      {pick !== undefined && (
        <datalist id={suggestions}>
          {lists(pick).map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </datalist>
      )}
    </Labelled>
  );
}

type LabelledChoice = ComponentProps<typeof Segments<string>> & { help?: string | undefined; width?: Width };

export function SegmentsField({ help, width = "full", ...choice }: LabelledChoice) {
  return (
    <Labelled label={choice.label} help={help} width={width}>
      <Segments {...choice} />
    </Labelled>
  );
}
