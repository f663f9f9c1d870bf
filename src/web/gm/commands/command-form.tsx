import equal from "fast-deep-equal";
import { type FormEvent, type ReactNode, useContext, useState } from "react";
import { isPlain } from "../../../core/schemas";
import { Fields } from "../../forms/schema-form";
import { initialValue, Lists } from "../../forms/shape";
import { type FormRequest, useSession } from "../session";
import { currentValues } from "./prefill";
import { listingOf } from "./starting";

/** These take a part of a record as it stands, so they are sent whole even if untouched. */
const SENT_WHOLE = ["supplies", "add-character"];

interface Props {
  request: FormRequest;
  /** It asks for the GM's reason, beside the button that sends it. */
  reasoned?: boolean;
  onDone?(): void;
  /** More buttons, beside the one that sends it. */
  children?: ReactNode;
}

/** The form for any command, drawn from its input schema. */
export function CommandForm({ request, reasoned = false, onDone, children }: Props) {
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

  // A group's command picks among that group's members. Which group is asked last, since it is seldom changed.
  const lists = useContext(Lists);
  const members = session.screen.groups.find(({ id }) => id === chosen.group)?.members;
  const offered = (list: string) =>
    lists(list).filter(({ id }) => list !== "characters" || (members?.some((who) => who.id === id) ?? true));
  const { group: groupField, ...others } = schema.properties ?? {};
  const properties =
    groupField && session.screen.groups.length > 1 ? { ...others, group: groupField } : others;

  function change(next: unknown) {
    const changed = Object.entries(isPlain(next) ? next : {}).filter(
      ([key, each]) => each !== Reflect.get(value, key),
    );
    setEdits({ ...edits, ...Object.fromEntries(changed) });
  }

  async function send(event: FormEvent) {
    event.preventDefault();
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
        <Lists value={offered}>
          <Fields
            schema={{ ...schema, properties, required: [...(schema.required ?? []), "group"] }}
            value={value}
            onChange={change}
            omit={reasoned ? [...omit, "reason"] : omit}
          />
        </Lists>
      </div>
      <div className="form-actions">
        {problem !== undefined && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        {reasoned && (
          <input
            required
            className="reason"
            aria-label="Reason"
            placeholder="Your reason, for the journal"
            maxLength={500}
            value={String(edits.reason ?? "")}
            onChange={({ target }) => setEdits({ ...edits, reason: target.value })}
          />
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
