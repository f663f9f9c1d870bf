import type { ReactNode } from "react";
import { sumOf } from "../../base/numbers";
import { Button } from "./button";

export interface Option<Id = string> {
  id: Id;
  label: string;
}

export const namedOptions = (items: readonly { id: string; name: string }[]): Option[] =>
  items.map(({ id, name }) => ({ id, label: name }));

/** The entries of a table of the rules, as options. */
export const optionsIn = (table: Record<string, { name: string }>): Option[] =>
  Object.entries(table).map(([id, { name }]) => ({ id, label: name }));

interface Props<Id = string> {
  label: string;
  options: readonly Option<Id>[];
  value: string | undefined;
  onChange(id: Id): void;
  /** The wording of an extra option that picks nothing, which is reported as "". */
  none?: string | undefined;
}

interface SegmentsProps<Id> extends Omit<Props<Id>, "options"> {
  options: readonly { id: Id; label: ReactNode }[];
  className?: string;
}

/** Buttons side by side, of which one is pressed. */
export function Segments<Id extends string>(props: SegmentsProps<Id>) {
  const { label, options, value, onChange, className = "segments" } = props;
  return (
    <fieldset className={className} aria-label={label}>
      {options.map(({ id, label }) => (
        <Button key={id} aria-pressed={id === value} onClick={() => onChange(id)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

/** A button for each option, none of which stays pressed. */
export function Buttons({ options, onPick }: { options: readonly Option[]; onPick(id: string): void }) {
  return options.map(({ id, label }) => (
    <Button key={id} onClick={() => onPick(id)}>
      {label}
    </Button>
  ));
}

export function Select({ label, options, value = "", onChange, none }: Props) {
  const unlisted = !options.some(({ id }) => id === value);
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {none !== undefined && <option value="">{none}</option>}
      {unlisted && (none === undefined || value !== "") && (
        <option value={value}>{value || "Choose…"}</option>
      )}
      {options.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </select>
  );
}

const MOST_LETTERS_IN_SEGMENTS = 32;

export function fitsSegments(options: readonly Option[]): boolean {
  const letters = sumOf(options, ({ label }) => label.length);
  return options.length >= 2 && options.length <= 4 && letters <= MOST_LETTERS_IN_SEGMENTS;
}

/** One of several: as buttons side by side if they fit, and otherwise as a menu. */
export function OneOf(props: Props) {
  return props.none === undefined && fitsSegments(props.options) ? (
    <Segments {...props} />
  ) : (
    <Select {...props} />
  );
}

/** Past this many, only those chosen are shown, and the rest are in a menu. */
const MOST_CHIPS = 36;

export function SomeOf({
  options: listed,
  values,
  onChange,
}: {
  options: readonly Option[];
  values: readonly string[];
  onChange(ids: string[]): void;
}) {
  // A value that is no longer on offer is shown too, or it could never be taken off.
  const unlisted = values.filter((value) => !listed.some(({ id }) => id === value));
  const options = [...listed, ...unlisted.map((id) => ({ id, label: id }))];
  const toggled = (id: string) =>
    values.includes(id) ? values.filter((each) => each !== id) : [...values, id];
  const chosen = options.filter(({ id }) => values.includes(id));
  const others = options.filter(({ id }) => !values.includes(id));
  const long = options.length > MOST_CHIPS;
  return (
    <div className="chips">
      {(long ? chosen : options).map(({ id, label }) => (
        <Button key={id} aria-pressed={values.includes(id)} onClick={() => onChange(toggled(id))}>
          {label}
        </Button>
      ))}
      {long && (
        <Select label="Add" none="Add…" options={others} value="" onChange={(id) => onChange(toggled(id))} />
      )}
    </div>
  );
}
