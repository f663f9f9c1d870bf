import { useState } from "react";
import { isRefusal, type Result } from "../../../base/result";
import type { GroupView } from "../../../campaign/views/gm-view";
import { stillNeeded } from "../../forms/sending";
import { ownedBy } from "../drafts/store";
import type { Kept } from "../drafts/use-kept";
import { useKept } from "../drafts/use-kept";
import { listingOf, useSession } from "../session";

type Draft = Pick<Kept<unknown>, "changed" | "discard" | "saved" | "proposed">;

/** Gives a form's command. A refusal is held for the form to show, and leaves the draft as it is. */
export function useSending(command: string, draft: Draft, onDone?: () => void) {
  const session = useSession();
  const [problem, setProblem] = useState<string>();
  const clearProblem = () => setProblem(undefined);

  async function send(input: Result<{ fields: object }>) {
    const { kind, input: schema } = listingOf(session, command);
    const refusal = isRefusal(input)
      ? input
      : (stillNeeded(schema, input.fields) ?? (await session.give(command, input.fields, { inPlace: true })));
    setProblem(refusal?.refused);
    if (refusal !== undefined) return;
    if (kind === "play") draft.proposed();
    else draft.saved();
    onDone?.();
  }

  function discard() {
    draft.discard();
    clearProblem();
  }

  return { send, problem, clearProblem, note: { changed: draft.changed, discard } };
}

/** The draft of a dialog that gives one group's command, and the way to send it. */
export function useGroupForm<Value>(
  name: string,
  title: string,
  group: GroupView,
  blank: Value,
  onDone: () => void,
) {
  const form = { name, given: { group: group.id } };
  const kept = useKept(`${name} ${group.id}`, blank, { title, form, ...ownedBy("group", group) });
  return { kept, sending: useSending(name, kept, onDone) };
}
