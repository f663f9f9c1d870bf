import { useContext } from "react";
import { isRefusal } from "../../../base/result";
import { asSchema } from "../../../base/schemas";
import { type FieldProps, fieldsOf, hint, initialValue, Lists } from "../../forms/field-schema";
import { Problem } from "../../forms/problem";
import { Fields } from "../../forms/schema-form";
import { asShown } from "../../forms/sending";
import { Button, MainButton } from "../../ui/button";
import { Select } from "../../ui/choices";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { Table } from "../../ui/table";
import { useGroupForm } from "../commands/use-sending";
import { DraftNote } from "../drafts/draft-note";
import { listingOf, useSession } from "../session";
import styles from "./fight-dialog.module.css";
import type { DialogProps } from "./panels";

interface Fight {
  /** By character, and then by column. */
  wounds: Record<string, Record<string, unknown>>;
  spoils: Record<string, unknown>;
}

function Picks({ schema, label, value, onChange }: FieldProps) {
  const known = useContext(Lists)(hint(asSchema(schema.items), "pick") ?? "");
  const picked: unknown[] = Array.isArray(value) ? value : [];
  return (
    <div className="chips">
      <Select
        label={label}
        none="Add…"
        options={known.filter(({ id }) => !picked.includes(id))}
        value=""
        onChange={(id) => onChange([...picked, id])}
      />
      {known
        .filter(({ id }) => picked.includes(id))
        .map(({ id, label }) => (
          <Button
            key={id}
            aria-pressed="true"
            onClick={() => onChange(picked.length === 1 ? undefined : picked.filter((each) => each !== id))}
          >
            {label} ×
          </Button>
        ))}
    </div>
  );
}

function Cell(props: FieldProps) {
  const { schema, label, value, onChange } = props;
  if (schema.type === "array") return <Picks {...props} />;
  return schema.type === "boolean" ? (
    <input
      type="checkbox"
      aria-label={label}
      checked={value === true}
      onChange={({ target }) => onChange(target.checked || undefined)}
    />
  ) : (
    <input
      type="number"
      min={0}
      aria-label={label}
      value={typeof value === "number" ? value : ""}
      onChange={({ target }) => onChange(target.value === "" ? undefined : target.valueAsNumber)}
    />
  );
}

/** A rule set's `after-fight` command, with a row for each character and a column for each field of a casualty. */
export function FightDialog({ onClose }: DialogProps) {
  const { group, screen, catalogue } = useSession();
  const { input: schema, summary } = listingOf({ catalogue }, "after-fight");
  const columns = fieldsOf(asSchema(asSchema(schema.properties?.casualties).items)).filter(
    ([key]) => key !== "character",
  );
  const headings = ["HP now", ...columns.map(([key, { title = key }]) => title)];
  const fighters = group.members.filter(({ fate }) => fate === "alive");
  const title = screen.groups.length > 1 ? `After a fight: ${group.name}` : "After a fight";
  const untouched: Fight = {
    wounds: Object.fromEntries(fighters.map(({ id }) => [id, {}])),
    spoils: Object(initialValue(schema)),
  };
  const { kept, sending } = useGroupForm("after-fight", title, group, untouched, onClose);
  const { wounds, spoils } = kept.value;

  function send() {
    const casualties = Object.entries(wounds).flatMap(([character, each]) =>
      Object.keys(each).length === 0 ? [] : { character, ...each },
    );
    const shown = asShown(schema, {}, spoils);
    void sending.send(
      isRefusal(shown) ? shown : { fields: { ...shown.fields, group: group.id, casualties } },
    );
  }

  return (
    <Dialog title={title} wide onClose={onClose}>
      <Form className="stack" onSend={send}>
        <Table className={styles.casualties} columns={headings}>
          {fighters.map(({ id, name, summary: { meter } }) => (
            <tr key={id}>
              <th>
                {name}{" "}
                <span className="muted small">
                  {meter.value}/{meter.most}
                </span>
              </th>
              {columns.map(([key, field]) => (
                <td key={key}>
                  <Cell
                    schema={field}
                    label={`${name}: ${field.title}`}
                    value={wounds[id]?.[key]}
                    onChange={(next) =>
                      kept.set({ spoils, wounds: { ...wounds, [id]: { ...wounds[id], [key]: next } } })
                    }
                  />
                </td>
              ))}
            </tr>
          ))}
        </Table>
        <div className="fields">
          <Fields
            schema={schema}
            value={spoils}
            omit={["group", "casualties"]}
            onChange={(next) => kept.set({ wounds, spoils: Object(next) })}
          />
        </div>
        <div className="form-actions">
          <Problem text={sending.problem} otherwise={summary} small />
          <DraftNote kept={sending.note} />
          <MainButton>Propose</MainButton>
        </div>
      </Form>
    </Dialog>
  );
}
