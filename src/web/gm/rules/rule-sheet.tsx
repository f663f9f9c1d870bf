import { useContext } from "react";
import { glyphSchema } from "../../../core/glyphs";
import { asSchema, isPlain, type JsonSchema } from "../../../core/schemas";
import { fieldsOf, fixedOptions, hint, Lists, withoutNull, wordsOf } from "../../forms/shape";
import { Icon } from "../../ui/glyph";
import { useSession } from "../session";
import { cellText, diceOf, isTelling, type OddsColumn, oddsColumns } from "./cells";

/** A field gets a column of its own if at least this share of the rows use it; the rest share the last. */
const COMMON = 0.5;
const MOST_COLUMNS = 7;
const LOOKS = ["name", "glyph", "colour"];

interface Props {
  schema: JsonSchema;
  value: unknown;
  /** The dice that pick a row, from whatever holds the rows. */
  dice?: string | undefined;
}

interface Row {
  key: string;
  label: string;
  value: Record<string, unknown>;
}

function RowName({ label, value }: Omit<Row, "key">) {
  const glyph = glyphSchema.safeParse(value.glyph).data;
  return (
    <th scope="row">
      {glyph !== undefined && (
        <span
          className="swatch"
          style={
            typeof value.colour === "string" ? { background: value.colour, color: "#1b1711" } : undefined
          }
        >
          <Icon glyph={glyph} />
        </span>
      )}
      {label}
    </th>
  );
}

function RowsTable({ schema, rows, odds }: { schema: JsonSchema; rows: Row[]; odds: OddsColumn[] }) {
  const lists = useContext(Lists);
  const fields = fieldsOf(schema).filter(
    ([key, field]) => !LOOKS.includes(key) && hint(field, "widget") !== "hidden",
  );
  const share = ([key, field]: (typeof fields)[number]) =>
    rows.filter(({ value }) => isTelling(field, value[key])).length / rows.length;
  const columns = fields.filter((field) => share(field) >= COMMON).slice(0, MOST_COLUMNS);
  const others = fields.filter((field) => !columns.includes(field) && share(field) > 0);
  const rest = ({ value }: Row) =>
    cellText(schema, Object.fromEntries(others.map(([key]) => [key, value[key]])), lists);
  const named = rows.some(({ label }) => label !== "");
  return (
    <table className="rule-table">
      <thead>
        <tr>
          {named && <th scope="col">Name</th>}
          {columns.map(([key, field]) => (
            <th key={key} scope="col">
              {field.title}
            </th>
          ))}
          {others.length > 0 && <th scope="col">Also</th>}
          {odds.map(({ heading }) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.key}>
            {named && <RowName label={row.label} value={row.value} />}
            {columns.map(([key, field]) => (
              <td key={key}>{cellText(field, row.value[key], lists)}</td>
            ))}
            {others.length > 0 && <td className="muted">{rest(row)}</td>}
            {odds.map(({ heading, chances }) => (
              <td key={heading} className="odds">
                {((chances[index] ?? 0) * 100).toFixed(1)}%
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const holdsRows = (value: unknown): boolean =>
  Array.isArray(value) ? value.some(isPlain) : isPlain(value) && Object.values(value).some(holdsRows);

/** A rule as it would be printed: its numbers in a list, its rows in tables, with the odds of each. */
export function RuleSheet({ schema: given, value, dice: outerDice }: Props) {
  const lists = useContext(Lists);
  const { catalogue } = useSession();
  const schema = withoutNull(given);
  const dice = diceOf(schema, value) ?? outerDice;
  const nameOf = (each: unknown, otherwise: string) =>
    isPlain(each) && typeof each.name === "string" ? each.name : otherwise;

  if (Array.isArray(value) && holdsRows(value)) {
    const rows = value.filter(isPlain).map((each, index) => ({
      key: String(index),
      label: nameOf(each, "min" in each || "from" in each ? "" : String(index + 1)),
      value: each,
    }));
    return (
      <RowsTable
        schema={asSchema(schema.items)}
        rows={rows}
        odds={oddsColumns(schema, value, dice, catalogue.rules)}
      />
    );
  }
  if (!isPlain(value)) return <p className="rule-value">{cellText(schema, value, lists)}</p>;

  const keys = fixedOptions(asSchema(schema.propertyNames));
  const keyName = (key: string) => keys?.find(({ id }) => id === key)?.label ?? wordsOf(key);
  const entries = Object.entries(value).map(([key, each]) => {
    const field = withoutNull(asSchema(schema.properties?.[key] ?? schema.additionalProperties));
    return {
      key,
      field,
      label: nameOf(each, schema.properties ? (field.title ?? wordsOf(key)) : keyName(key)),
      value: each,
    };
  });
  const alike = new Set(entries.map(({ field }) => Object.keys(field.properties ?? {}).join())).size === 1;
  const rows = entries.flatMap(({ value, ...entry }) => (isPlain(value) ? { ...entry, value } : []));
  // Named rows that are rolled among are one table, whatever each of them holds.
  const odds =
    schema.rolledOn === undefined ? [] : oddsColumns(schema, Object.values(value), dice, catalogue.rules);
  if (
    alike &&
    rows[0]?.field.properties &&
    rows.length === entries.length &&
    (odds.length > 0 || !rows.every(({ value }) => holdsRows(value)))
  )
    return <RowsTable schema={rows[0].field} rows={rows} odds={odds} />;

  const large = entries.filter(
    (entry) => holdsRows(entry.value) || (isPlain(entry.value) && Object.values(entry.value).some(isPlain)),
  );
  const small = entries.filter(
    (entry) =>
      !large.includes(entry) && entry.key !== "name" && cellText(entry.field, entry.value, lists) !== "",
  );
  return (
    <>
      {small.length > 0 && (
        <dl className="rule-figures">
          {small.map(({ key, field, label, value }) => (
            <div key={key}>
              <dt>{label}</dt>
              <dd>{cellText(field, isPlain(value) ? { ...value, name: undefined } : value, lists)}</dd>
            </div>
          ))}
        </dl>
      )}
      {large.map(({ key, field, label, value }) => (
        <section key={key} className="stack">
          {key !== "rows" && <h2>{label}</h2>}
          <RuleSheet schema={field} value={value} dice={dice} />
        </section>
      ))}
    </>
  );
}
