import { type PropsWithChildren, type ReactNode, useState } from "react";
import { parseDice } from "../../../../base/dice/notation";
import { LONGEST_NAME, optionsOf } from "../../../../base/fields";
import { GLYPHS, type Glyph } from "../../../../base/glyphs";
import { isRefusal } from "../../../../base/result";
import { wordsOf } from "../../../../web/forms/field-schema";
import { TextBox } from "../../../../web/forms/inputs";
import { Button, QuietButton } from "../../../../web/ui/button";
import { type Option, Select } from "../../../../web/ui/choices";
import { Icon } from "../../../../web/ui/glyph";
import styles from "./blanks.module.css";
import { type Bound, present } from "./bound";

// Settings are sentences with blanks in them. These are the blanks.

type Blank<Value> = Bound<Value> & { label: string };

export const Line = ({ children }: PropsWithChildren) => <div className={styles.line}>{children}</div>;

/** Settings that belong to the line above them. */
export const Under = ({ children }: PropsWithChildren) => <div className={styles.under}>{children}</div>;

/** Settings that few games need. */
export function More({ title = "More", children }: PropsWithChildren<{ title?: string }>) {
  return (
    <details className={styles.more}>
      <summary className="muted small">{title}</summary>
      <Under>{children}</Under>
    </details>
  );
}

export function MaybeNumber({ label, value, change, blank }: Blank<number | undefined> & { blank?: string }) {
  // What is typed is kept while it is being typed, since "-" and "1." are not yet numbers.
  const [typing, setTyping] = useState<string>();
  return (
    <input
      className={styles.number}
      type="number"
      step="any"
      aria-label={label}
      placeholder={blank}
      value={typing ?? (value === undefined ? "" : Math.round(value * 1000) / 1000)}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyping(undefined)}
      onChange={({ target }) => {
        setTyping(target.value);
        const typed = Number.isFinite(target.valueAsNumber) ? target.valueAsNumber : undefined;
        change(() => typed);
      }}
    />
  );
}

/** Left empty, it goes back to what it was. */
export function NumberBlank({ label, value, change }: Blank<number>) {
  return <MaybeNumber label={label} value={value} change={(edit) => change((was) => edit(was) ?? was)} />;
}

export function MaybeDice({ label, value, change, blank }: Blank<string | undefined> & { blank?: string }) {
  return (
    <TextBox
      className={styles.dice}
      label={label}
      placeholder={blank}
      autoComplete="off"
      aria-invalid={value !== undefined && isRefusal(parseDice(value))}
      value={value ?? ""}
      onText={(text) => change(() => text || undefined)}
    />
  );
}

export function DiceBlank({ label, value, change }: Blank<string>) {
  return <MaybeDice label={label} value={value} change={(edit) => change((was) => edit(was) ?? "")} />;
}

export function NameBlank({ label, value, change, blank }: Blank<string> & { blank?: string }) {
  return (
    <TextBox
      className={styles.name}
      label={label}
      placeholder={blank}
      maxLength={LONGEST_NAME}
      autoComplete="off"
      value={value}
      onText={(text) => change(() => text)}
    />
  );
}

export function Words({ label, value, change }: Blank<string | undefined>) {
  return (
    <textarea
      className={styles.words}
      aria-label={label}
      rows={1}
      value={value ?? ""}
      onChange={({ target: { value: text } }) => change(() => text)}
    />
  );
}

export function Choice<Id extends string>(props: Blank<Id> & { of: Readonly<Record<NoInfer<Id>, string>> }) {
  const options = optionsOf(props.of);
  return (
    <Select
      label={props.label}
      options={options}
      value={props.value}
      onChange={(picked) => props.change((was) => options.find(({ id }) => id === picked)?.id ?? was)}
    />
  );
}

const GLYPH_OPTIONS = GLYPHS.map((id) => ({ id, label: wordsOf(id) }));

export function GlyphBlank({ label, value, change }: Blank<Glyph>) {
  const pick = (picked: string) => change((was) => GLYPHS.find((id) => id === picked) ?? was);
  return (
    <span className="whole">
      <Icon glyph={value} /> <Select label={label} options={GLYPH_OPTIONS} value={value} onChange={pick} />
    </span>
  );
}

export function Tick({ value, change, children }: PropsWithChildren<Bound<boolean>>) {
  return (
    <label className={styles.tick}>
      <input type="checkbox" checked={value} onChange={({ target: { checked } }) => change(() => checked)} />
      <span>{children}</span>
    </label>
  );
}

interface OptionalProps<Value> extends Blank<Value | undefined> {
  initial(): Value;
  children(setting: Bound<Value>): ReactNode;
}

/** A tick that brings more settings. */
export function Optional<Value>({ label, initial, children, ...bound }: OptionalProps<Value>) {
  const setting = present(bound);
  function toggle() {
    const next = setting === undefined ? initial() : undefined;
    bound.change(() => next);
  }
  return (
    <>
      <Tick value={setting !== undefined} change={toggle}>
        {label}
      </Tick>
      {setting && <Under>{children(setting)}</Under>}
    </>
  );
}

/** Any of some options, as buttons that stay pressed. They are kept in the order in which they were pressed. */
export function Several<Id extends string | number>(
  props: Blank<Id[]> & { of: readonly Option<NoInfer<Id>>[] },
) {
  const { label, value, change } = props;
  // One that is no longer on offer is shown too, or it could never be taken off.
  const stray = value.filter((id) => !props.of.some((option) => option.id === id));
  const toggle = (id: Id) =>
    change((ids) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]));
  return (
    <fieldset className="chips" aria-label={label}>
      {[...props.of, ...stray.map((id) => ({ id, label: String(id) }))].map(({ id, label }) => (
        <Button key={id} aria-pressed={value.includes(id)} onClick={() => toggle(id)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

export function Remove({ what, onClick }: { what: string; onClick(): void }) {
  return (
    <QuietButton aria-label={`Remove ${what}`} title="Remove" onClick={onClick}>
      ✕
    </QuietButton>
  );
}

interface Naming {
  noun: string;
  onAdd(name: string): void;
}

/** A box for the name of something new, which is added on Enter or on leaving the box. */
export function NewName({ noun, onAdd, onDone }: Naming & { onDone(): void }) {
  const [name, setName] = useState("");
  function finish() {
    onDone();
    if (name.trim() !== "") onAdd(name.trim());
  }
  return (
    <TextBox
      autoFocus
      className={styles.name}
      label={`Name of the new ${noun}`}
      placeholder="Its name"
      maxLength={LONGEST_NAME}
      value={name}
      onText={setName}
      // A look at another window is not leaving it.
      onBlur={() => document.hasFocus() && finish()}
      onKeyDown={({ key }) => (key === "Enter" ? finish() : key === "Escape" && onDone())}
    />
  );
}

export function AddNamed({ label, ...naming }: Naming & { label: string }) {
  const [asking, setAsking] = useState(false);
  return asking ? (
    <NewName {...naming} onDone={() => setAsking(false)} />
  ) : (
    <AddButton onClick={() => setAsking(true)}>{label}</AddButton>
  );
}

export function AddButton({ children, onClick }: PropsWithChildren<{ onClick(): void }>) {
  return (
    <Button className={styles.add} onClick={onClick}>
      {children}
    </Button>
  );
}
