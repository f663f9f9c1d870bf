import { useState } from "react";
import { bestPlan } from "../../../planner/guide";
import type { Question } from "../../../planner/question";
import { streamingApi } from "../api";
import { useSession } from "../session";
import { nameOf } from "./comparison";
import { useNews } from "./use-news";

/** The plans for a question and their odds. The best, or else the one that the GM drew, is chosen until they pick another. */
export function useTrip(question: Question | null, version: string) {
  const { id } = useSession();
  const [trials, setTrials] = useState<number>();
  const [picked, setPicked] = useState<{ name: string; place: string }>();
  const { news, ...work } = useNews(streamingApi.planner.odds, question && { id, question, trials }, version);
  const { to, plans = [], odds = [], supplied = [], done = 0 } = news;
  const place = JSON.stringify([to, question?.via]);
  const compared = { plans, odds, supplied };
  const drawn = plans.filter(({ adoption: { via = [], destination } }) =>
    question?.via.every((stop) => stop === destination || via.includes(stop)),
  );
  const own = plans.findIndex((plan) => nameOf(plan) === picked?.name && place === picked.place);
  const at = own < 0 ? bestPlan(compared, plans[0]?.returning, drawn.length > 0 ? drawn : plans) : own;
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
    best: at === bestPlan(compared, chosen?.returning),
    pick: (name: string) => setPicked({ name, place }),
    trials,
    setTrials,
  };
}
export type Trip = ReturnType<typeof useTrip>;
