import { clsx } from "clsx";
import { useContext, useState } from "react";
import { optionsOf } from "../../../base/fields";
import { jsonSchemaOf } from "../../../base/schemas";
import { attachmentSchema, rollsText, usualAttachment } from "../../../base/tables";
import { count } from "../../../base/words";
import { Lists } from "../../forms/field-schema";
import { Switch } from "../../forms/inputs";
import { Fields } from "../../forms/schema-form";
import { Button } from "../../ui/button";
import { Segments, Select } from "../../ui/choices";
import { Table } from "../../ui/table";
import styles from "./importing.module.css";
import type { PreviewProps } from "./use-import";
import { Warnings } from "./warnings";

const ATTACHMENT = jsonSchemaOf(attachmentSchema);
const MOST_ROWS = 300;
const KEEP_OR_REPLACE = optionsOf({ keep: "Keep both", replace: "Replace it" });
const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

/** Each table with its die and odds, what is wrong with it, and where it is to come up. */
export function TablesPreview({ preview, choices, choose }: PreviewProps<"tables">) {
  const [picked, setPicked] = useState(0);
  const regions = useContext(Lists)("regions");
  const at = Math.min(picked, preview.tables.length - 1);
  const shown = preview.tables[at];
  const set = (index: number, changes: NonNullable<typeof choices.tables>[string]) =>
    choose({ tables: { ...choices.tables, [index]: { ...choices.tables?.[index], ...changes } } });
  if (shown === undefined) return null;
  const { table, odds, faults, fix, conflict, id, replaces } = shown;
  const readings = preview.readings?.filter(({ kind }) => kind === "tables") ?? [];
  const mine = choices.tables?.[at];
  const attach = mine?.attach ?? usualAttachment(table.name);

  return (
    <div className={styles.importPreview}>
      <div className="stack">
        <div className="spread">
          <input
            aria-label="Table name"
            maxLength={80}
            placeholder={table.name}
            value={mine?.name ?? table.name}
            onChange={({ target }) => set(at, { name: target.value })}
          />
          <b className="ruling whole">{table.dice}</b>
        </div>
        {conflict !== undefined && (
          <div className={clsx("small stack", styles.warning)}>
            <p>
              {replaces
                ? `This table takes the place of the campaign's ${conflict}.`
                : `The campaign has a different table called ${conflict}. It is kept, and this one comes in as ${table.name}.`}
            </p>
            <Segments
              label={`What becomes of ${conflict}`}
              options={KEEP_OR_REPLACE}
              value={replaces ? "replace" : "keep"}
              onChange={(chosen) => set(at, { replace: chosen === "replace" })}
            />
          </div>
        )}
        {id !== undefined && !replaces && <p className="muted small">The campaign has this table already.</p>}
        {table.everyRow && <p className="muted small">A roll gives every row that holds it.</p>}
        {table.once && (
          <p className="muted small">Each row comes up only once, until you put the rows back.</p>
        )}
        {faults.map((fault) => (
          <p key={fault} className={mine?.fix ? "muted small" : clsx("small", styles.warning)}>
            {fault}
          </p>
        ))}
        {fix !== undefined && (
          <Switch label={`Mend it: ${fix}`} on={mine?.fix} onChange={(on) => set(at, { fix: on })} />
        )}
        <Table className={clsx("ruled", styles.rolls)} columns={["Roll", "Result", "Chance"]}>
          {table.rows.slice(0, MOST_ROWS).map((row, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place
            <tr key={index}>
              <td>{rollsText(row)}</td>
              <td className="lines">{row.text}</td>
              <td>{percent.format(odds[index] ?? 0)}</td>
            </tr>
          ))}
        </Table>
        {table.rows.length > MOST_ROWS && (
          <p className="muted">And {count(table.rows.length - MOST_ROWS, "more row")}.</p>
        )}
      </div>
      <div className="stack">
        {readings.length > 1 && (
          <>
            <h3 className="eyebrow">How it is laid out</h3>
            <Select
              label="How it is laid out"
              options={readings.map(({ id, title }) => ({ id, label: title }))}
              value={readings.find(({ taken }) => taken)?.id}
              onChange={(reading) => choose({ reading, tables: undefined })}
            />
          </>
        )}
        {preview.tables.length > 1 && (
          <ul className="pick-list">
            {preview.tables.map((each, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a table is known by its place in the file
              <li key={index} className="spread">
                <input
                  type="checkbox"
                  aria-label={`Import ${each.table.name}`}
                  checked={!choices.tables?.[index]?.skip}
                  onChange={({ target }) => set(index, { skip: !target.checked })}
                />
                <Button aria-current={index === at} onClick={() => setPicked(index)}>
                  {each.table.name}
                  {each.conflict !== undefined ? (
                    <span className="problem small">{each.replaces ? "Replaces" : "Name in use"}</span>
                  ) : (
                    each.faults.length > 0 && !each.fixed && <span className="problem small">Check</span>
                  )}
                </Button>
              </li>
            ))}
          </ul>
        )}
        {(preview.tables.length > 1 || choices.joined) && (
          <Switch
            label="Make one table of several columns of results"
            on={choices.joined}
            onChange={(on) => choose({ joined: on, reading: undefined, tables: undefined })}
          />
        )}
        <Warnings warnings={preview.warnings} />
        <h3 className="eyebrow">
          {preview.tables.length > 1 ? `For ${table.name} to come up by itself` : "To come up by itself"},
          pick where
        </h3>
        <div className="fields">
          <Fields
            schema={ATTACHMENT}
            key={at}
            omit={[
              ...(regions.length === 0 ? ["regions"] : []),
              ...(attach.when === "instead" ? ["chance"] : []),
            ]}
            value={attach}
            onChange={(value) => set(at, { attach: attachmentSchema.safeParse(value).data ?? attach })}
          />
        </div>
      </div>
    </div>
  );
}
