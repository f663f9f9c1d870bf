import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Refusal } from "../../../base/result";
import type { ProposalView } from "../../../campaign/views/gm-view";
import { useSession } from "../session";
import type { SendEdit } from "../steps/use-editor";
import { useOverrides } from "../steps/use-overrides";

/** An act that accepts the proposal with this id. */
type Accepting = (proposal: string) => Promise<Refusal | undefined>;

/**
 * Accept saves what the panel shows. It waits for a die that is still on its way to the server, and stops at
 * anything in `body` that was typed but not taken: a refused face, or a change that has not been sent. While
 * `showNext` has a scene to bring into sight, it does that instead.
 */
export function useAccept(
  proposal: ProposalView,
  body: RefObject<HTMLElement | null>,
  showNext: () => boolean,
) {
  const { act } = useSession();
  const overrides = useOverrides();
  const [sending, setSending] = useState(0);
  const [asked, setAsked] = useState<{ by: Accepting; next?: (() => unknown) | undefined }>();
  const leaving = useRef(false);
  const [stopped, setStopped] = useState(false);

  const send: SendEdit = async (edit) => {
    setStopped(false);
    setSending((count) => count + 1);
    const refusal = await act({ act: "edit", edit }, { inPlace: true });
    // The box that sent it must first have cleared itself, or have marked itself as refused.
    setTimeout(() => setSending((count) => count - 1));
    return refusal;
  };

  /** Whether it can be accepted as it stands. If not, the GM is shown what is in the way. */
  function ready(): boolean {
    const unsent = body.current?.querySelector<HTMLElement>("[data-unsent=true]");
    setStopped(Boolean(unsent));
    if (unsent) {
      for (const fold of body.current?.querySelectorAll("details") ?? []) fold.open ||= fold.contains(unsent);
      (unsent.querySelector<HTMLElement>("[type=submit]") ?? unsent).focus();
    }
    if (unsent || proposal.after === null || showNext()) return false;
    overrides.discard();
    return true;
  }

  const finish = useEffectEvent(() => {
    setAsked(undefined);
    // Enter just after Show players would ask for a proposal that has gone.
    if (asked === undefined || leaving.current || !ready()) return;
    leaving.current = true;
    void asked.by(proposal.id).then((refusal) => {
      leaving.current = false;
      return refusal ?? asked.next?.();
    });
  });
  useEffect(() => {
    if (asked && sending === 0) finish();
  }, [asked, sending]);

  return {
    send,
    accept: (next?: () => unknown) => setAsked({ by: (id) => act({ act: "accept", proposal: id }), next }),
    acceptBy: (by: Accepting) => setAsked({ by }),
    stopped,
  };
}
