import { type ReactNode, useContext } from "react";
import { Lists } from "../../forms/field-schema";
import { Problem } from "../../forms/problem";
import { Fields } from "../../forms/schema-form";
import { MainButton } from "../../ui/button";
import { Form } from "../../ui/form";
import { DraftNote } from "../drafts/draft-note";
import { listingOf, useSession } from "../session";
import styles from "./commands.module.css";
import { narrowed } from "./correctables";
import type { FormRequest } from "./form-request";
import { useCommandDraft } from "./use-command-draft";
import { useSending } from "./use-sending";

interface Props {
  request: FormRequest;
  /** For a form that is part of a page, the address at which it shows. */
  address?: string;
  /** Shows only the fields on these paths. */
  only?: readonly (readonly string[])[] | undefined;
  onDone?(): void;
  /** More buttons, beside the one that sends it. */
  children?: ReactNode;
}

/** The form for any command, drawn from its input schema. */
export function CommandForm({ request, address, only, onDone, children }: Props) {
  const session = useSession();
  const { name, omit = [], reasoned = false } = request;
  const { kind } = listingOf(session, name);
  const draft = useCommandDraft(request, address);
  const { schema, value } = draft;
  const sending = useSending(name, draft, onDone);

  // A group's command picks among that group's members. Which group is asked last, since it is seldom changed.
  const lists = useContext(Lists);
  const members = session.screen.groups.find(({ id }) => id === value.group)?.members;
  const offered = (list: string) =>
    lists(list).filter(({ id }) => list !== "characters" || (members?.some((who) => who.id === id) ?? true));
  const { group: groupField, ...others } = (only ? narrowed(schema, only) : schema).properties ?? {};
  const properties =
    groupField && session.screen.groups.length > 1 ? { ...others, group: groupField } : others;

  function send() {
    if (draft.idle) onDone?.();
    else void sending.send(draft.toSend());
  }

  return (
    <Form
      onSend={send}
      onKeyDown={(event) =>
        event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.currentTarget.requestSubmit()
      }
    >
      <div className="fields">
        <Lists value={offered}>
          <Fields
            schema={{ ...schema, properties, required: [...(schema.required ?? []), "group"] }}
            value={value}
            onChange={draft.set}
            omit={reasoned ? [...omit, "reason"] : omit}
          />
        </Lists>
      </div>
      <div className="form-actions">
        <Problem text={sending.problem} />
        <DraftNote kept={sending.note} fields={draft.edited} />
        {reasoned && (
          <input
            required
            className={styles.reason}
            aria-label="Reason"
            placeholder="Your reason, for the journal"
            maxLength={500}
            value={String(value.reason ?? "")}
            onChange={({ target }) => draft.set({ ...value, reason: target.value })}
          />
        )}
        {children}
        <MainButton disabled={onDone === undefined && !draft.changed}>
          {kind === "play" ? "Propose" : "Save"}
        </MainButton>
      </div>
    </Form>
  );
}
