import { useState } from "react";
import type { Ask } from "../../../campaign/engine/asking";
import type { ProposalView } from "../../../campaign/views/gm-view";

/**
 * Sorts a proposal into the rolls of the dice card and the steps to show beside it. A roll that has been answered
 * keeps its row until the whole card is done, so that no box moves under the GM's fingers.
 */
export function useDiceAsked({ steps, asked = [] }: Pick<ProposalView, "steps" | "asked">) {
  const [card, setCard] = useState<Ask[]>([]);
  const isAsked = (key: string) => asked.some(({ step }) => step.key === key);
  const goesOn = card.some(({ step }) => isAsked(step.key));
  const answered = (goesOn ? card : []).flatMap((ask) => {
    const step = steps.find(({ key }) => key === ask.step.key);
    return step === undefined || isAsked(step.key) ? [] : [{ ...ask, step }];
  });
  const asks = [...answered, ...asked];
  const keysOf = (list: readonly Ask[]) => list.map(({ step }) => step.key).join();
  if (keysOf(asks) !== keysOf(card)) setCard(asks);
  return { asks, steps: steps.filter(({ key }) => asks.every(({ step }) => step.key !== key)) };
}
