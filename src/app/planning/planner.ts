import { certain, isRefusal } from "../../base/result";
import type { Game } from "../../kit/ruleset";
import type { Counts } from "../../planner/counts";
import { type Odds, oddsOf } from "../../planner/odds";
import { type Plan, plansFor, type Question } from "../../planner/question";
import type { Scenario } from "../../planner/scenario";
import { type SurveyOptions, survey } from "../../planner/survey";

export interface Trials extends Omit<SurveyOptions, "onProgress"> {
  /** Is told the share of the trials that have been played. A scenario that has had none yet has no odds. */
  onProgress?(done: number, oddsSoFar: () => (Odds | null)[]): void;
}

export type PlanView = Omit<Plan, "scenario"> & { returning: boolean };

/** The ways in which a group could make a trip, as they are shown and as they are played. */
export function* plansToCompare(game: Game, question: Question) {
  const found = yield* plansFor(game, question);
  if (isRefusal(found)) return found;
  return {
    to: found.to,
    plans: found.plans.map(({ scenario, ...plan }): PlanView => ({ ...plan, returning: scenario.returning })),
    scenarios: found.plans.map(({ scenario }) => scenario),
  };
}

/** Plays each scenario on the same dice. The app, the command line and the library all get their odds here. */
export async function oddsOfEach(
  game: Game,
  scenarios: readonly Scenario[],
  options: Trials,
): Promise<Odds[]> {
  const oddsFrom = (counts: Counts, at: number) =>
    oddsOf({ ...game, state: certain(scenarios[at]).state }, counts);
  const totals = await survey(scenarios, {
    ...options,
    onProgress(all, done) {
      options.onProgress?.(done, () =>
        all.map((counts, at) => (counts.trials ? oddsFrom(counts, at) : null)),
      );
    },
  });
  return totals.map(oddsFrom);
}
