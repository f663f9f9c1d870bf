import { useState } from "react";
import { bestOf } from "../../../planner/guide";
import type { Question } from "../../../planner/question";
import { streamingApi } from "../api";
import { useSession } from "../session";
import { nameOf } from "./comparison";
import { useNews } from "./use-news";

/** The plans for a question and their odds. The best is chosen until the GM picks another. */
export function useTrip(question: Question | null, version: string) {
  const { id } = useSession();
  const [trials, setTrials] = useState<number>();
  const [picked, setPicked] = useState<{ name: string; to: string | undefined }>();
  const { news, ...work } = useNews(streamingApi.planner.odds, question && { id, question, trials }, version);
  const { to, plans = [], odds = [], done = 0 } = news;
  /** A way there is not weighed against a way there and back. */
  const bestFor = (returning = false) =>
    bestOf(plans.map((plan, at) => (plan.returning === returning ? odds[at] : null)));
  const own = plans.findIndex((plan) => nameOf(plan) === picked?.name && to === picked.to);
  const at = own < 0 ? bestFor(plans[0]?.returning) : own;
  const chosen = plans[at];
  return {
    work,
    to,
    plans,
    odds,
    done,
    at,
    chosen,
    own: odds[at] ?? undefined,
    best: at === bestFor(chosen?.returning),
    pick: (name: string) => setPicked({ name, to }),
    trials,
    setTrials,
  };
}
export type Trip = ReturnType<typeof useTrip>;
