import { clsx } from "clsx";
import { useState } from "react";
import { isRefusal } from "../../base/result";
import formsStyles from "../forms/forms.module.css";
import { TextBox } from "../forms/inputs";
import { Problem } from "../forms/problem";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { api } from "./api";
import styles from "./backups.module.css";
import { useKeptAt } from "./drafts/use-kept";
import { addressOf, reloadAt } from "./routing";
import { useAnswer } from "./use-answer";
import { useRequest } from "./use-request";

const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A campaign's backups and restore points. `opens` is false for a campaign that can only be restored. */
export function Backups({ id, opens }: { id: string; opens: boolean }) {
  const [marks, setMarks] = useState(0);
  const { value: name, set: setName } = useKeptAt({ campaign: id, subject: "restore point" }, "", {
    title: "A restore point",
  });
  const { request, busy, problem } = useRequest();
  const view = useAnswer(api.backups.list, { id }, marks);

  async function mark() {
    await request(api.backups.make.mutate({ id, name }), () => setName(""));
    setMarks(marks + 1);
  }

  const restore = (backup: string) =>
    request(api.backups.restore.mutate({ id, backup }), () => reloadAt(addressOf(id)));

  if (view === undefined || isRefusal(view)) return null;
  return (
    <section className="stack" aria-label="Backups">
      <h2>Backups</h2>
      {opens && (
        <Form className={formsStyles.withGlyph} onSend={mark}>
          <TextBox
            required
            maxLength={80}
            label="Name of a restore point"
            placeholder="Name this moment, to come back to it"
            value={name}
            onText={setName}
          />
          <button type="submit" className="whole" disabled={busy}>
            Mark a restore point
          </button>
        </Form>
      )}
      <Problem text={problem} />
      <ul className={clsx("ruled", styles.backups)}>
        {view.backups.map((backup) => (
          <li key={backup.id}>
            {backup.name === undefined ? <span className="muted">Automatic</span> : <b>{backup.name}</b>}
            {backup.damaged ? <span className="problem">Damaged</span> : <span>{backup.date}</span>}
            <span className="muted">{times.format(backup.made)}</span>
            <Button
              aria-label={`Restore ${backup.name ?? times.format(backup.made)}`}
              disabled={busy || backup.damaged}
              onClick={() => restore(backup.id)}
            >
              Restore
            </Button>
          </li>
        ))}
      </ul>
      <p className="muted small">
        {view.backups.length === 0
          ? "There are none yet. "
          : "Restoring keeps what it replaces, so it can be taken back. "}
        Wayworn makes and checks one every ten minutes of play and when it closes, in {view.folder}
      </p>
    </section>
  );
}
