import { asSchema, isPlain, type JsonSchema } from "../../../base/schemas";
import { fixedOptions, withoutNull, wordsOf } from "../../forms/field-schema";
import { useSession } from "../session";
import { Cell, isTelling } from "./cell";
import { diceOf, oddsColumns, tableOdds } from "./odds";
import { RowsTable } from "./rows-table";
import styles from "./rules.module.css";

interface Props {
  schema: JsonSchema;
  value: unknown;
  /** The dice that pick a row, from whatever holds the rows. */
  dice?: string | undefined;
  /** What holds the rows. */
  holder?: unknown;
}

/** A switch that is off or a 0 is a figure like any other, but an empty list or text is not. */
const isShown = ({ field, value }: { field: JsonSchema; value: unknown }) =>
  value === false || value === 0 || isTelling(field, value);

const isSentence = (value: unknown) => typeof value === "string" && /[.!?]['"”]?$/.test(value);

const holdsRows = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.some((each) => isPlain(each) || isSentence(each))
    : isPlain(value) && Object.values(value).some(holdsRows);

/** A rule as it would be printed: its numbers in a list, its rows in tables, with the odds of each. */
export function RuleSheet({ schema: given, value, dice: outerDice, holder }: Props) {
  const { catalogue } = useSession();
  const schema = withoutNull(given);
  const dice = diceOf(schema, value) ?? outerDice;
  const nameOf = (each: unknown, otherwise: string) =>
    isPlain(each) && typeof each.name === "string" ? each.name : otherwise;

  if (Array.isArray(value) && value.some(isSentence))
    return (
      <ul className={styles.sentences}>
        {[...new Set(value.map(String))].map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    );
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
        odds={tableOdds(holder) ?? oddsColumns(schema, value, dice, catalogue.rules)}
      />
    );
  }
  if (!isPlain(value))
    return (
      <p className={styles.ruleValue}>
        <Cell schema={schema} value={value} />
      </p>
    );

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
  const small = entries.filter((entry) => !large.includes(entry) && entry.key !== "name" && isShown(entry));
  return (
    <>
      {small.length > 0 && (
        <dl className={styles.ruleFigures}>
          {small.map(({ key, field, label, value }) => (
            <div key={key}>
              <dt className="muted">{label}</dt>
              <dd>
                <Cell schema={field} value={isPlain(value) ? { ...value, name: undefined } : value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {large.map(({ key, field, label, value: each }) => (
        <section key={key} className="stack">
          {key !== "rows" && (
            <h2 className={Array.isArray(each) && each.some(isSentence) ? "eyebrow" : undefined}>{label}</h2>
          )}
          <RuleSheet schema={field} value={each} dice={dice} holder={value} />
        </section>
      ))}
    </>
  );
}
