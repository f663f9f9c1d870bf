import equal from "fast-deep-equal";
import { type FormEvent, type ReactNode, useState } from "react";
import { certain } from "../../../core/refusal";
import { asSchema, isPlain } from "../../../core/schemas";
import { Fields } from "../../forms/schema-form";
import { initialValue } from "../../forms/shape";
import { Dialog } from "../../ui/dialog";
import { type FormRequest, type Session, useSession } from "../session";
import { currentValues } from "./prefill";

/** These take a part of a record as it stands, so they are sent whole even if untouched. */
const SENT_WHOLE = ["supplies", "add-character"];

const listingOf = ({ catalogue }: Session, name: string) =>
  certain(
    catalogue.commands.find((each) => each.name === name),
    `the command "${name}"`,
  );

interface Props {
  request: FormRequest;
  /** Fields that must be filled in here, though the command can do without them. */
  insist?: readonly string[];
  onDone?(): void;
  /** More buttons, beside the one that sends it. */
  children?: ReactNode;
}

/** The form for any command, drawn from its input schema. */
export function CommandForm({ request, insist = [], onDone, children }: Props) {
  const session = useSession();
  const { name, given = {}, omit = [] } = request;
  const { input: schema, kind } = listingOf(session, name);
  const hasGroup = schema.properties?.group !== undefined;

  const [edits, setEdits] = useState<Record<string, unknown>>({});
  const [problem, setProblem] = useState<string>();
  const blank = initialValue(schema);
  const chosen = { ...(hasGroup && { group: session.group.id }), ...given, ...edits };
  const current = currentValues(name, chosen, session);
  const value = { ...(isPlain(blank) && blank), ...current, ...chosen };

  function change(next: unknown) {
    const changed = Object.entries(isPlain(next) ? next : {}).filter(
      ([key, each]) => each !== Reflect.get(value, key),
    );
    setEdits({ ...edits, ...Object.fromEntries(changed) });
  }

  async function send(event: FormEvent) {
    event.preventDefault();
    const missing = insist.find((key) => Reflect.get(value, key) === undefined);
    if (missing !== undefined)
      return setProblem(`${asSchema(schema.properties?.[missing]).title} is needed.`);
    // What the GM left alone is not sent, so that it cannot undo a change made meanwhile.
    const input = Object.entries(value).filter(
      ([key, each]) => SENT_WHOLE.includes(name) || !equal(each, current[key]),
    );
    const refusal = await session.give(name, Object.fromEntries(input), { inPlace: true });
    setProblem(refusal?.refused);
    if (refusal !== undefined) return;
    setEdits({});
    onDone?.();
  }

  return (
    <form
      onSubmit={send}
      onKeyDown={(event) =>
        event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.currentTarget.requestSubmit()
      }
    >
      <div className="fields">
        <Fields
          schema={{ ...schema, required: [...(schema.required ?? []), "group"] }}
          value={value}
          onChange={change}
          omit={session.screen.groups.length > 1 ? omit : [...omit, "group"]}
        />
      </div>
      <div className="form-actions">
        {problem !== undefined && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        {children}
        <button
          type="submit"
          className="primary"
          disabled={onDone === undefined && Object.keys(edits).length === 0}
        >
          {kind === "play" ? "Propose" : "Save"}
        </button>
      </div>
    </form>
  );
}

export function CommandDialog({ request, onClose }: { request: FormRequest; onClose(): void }) {
  const { title, summary } = listingOf(useSession(), request.name);
  return (
    <Dialog title={request.title ?? title} onClose={onClose}>
      <p className="muted">{summary}</p>
      <CommandForm request={request} onDone={onClose} />
    </Dialog>
  );
}

/** Gives a command at once if it needs nothing but the group, and otherwise opens its form. */
export function startCommand(session: Session, name: string): void {
  const fields = Object.keys(listingOf(session, name).input.properties ?? {});
  if (fields.some((field) => field !== "group")) session.openForm({ name });
  else void session.give(name, fields.length === 0 ? {} : { group: session.group.id });
}
