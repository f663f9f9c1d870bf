import type { Group } from "../world/state";
import type { Downtime } from "../world/summary";
import { type Fact, withFact } from "./events";
import { hasScene } from "./reading";
import { eventLines, resultText, type Step } from "./steps";

type Task = Omit<Extract<Fact, { kind: "task" }>, "kind">;

/** Puts how a group has just spent its downtime on the players' screen, where it stays until they play on. */
export function showDowntime(group: Group, downtime: Downtime): void {
  group.downtime = { ...downtime, until: group.time };
}

export function downtimeShown({ downtime, time }: Group): Downtime | undefined {
  if (downtime?.until !== time) return undefined;
  const { until: _, ...shown } = downtime;
  return shown;
}

/** Reported last on the card of a task of downtime, so that what came of it can be shown in its place in the week. */
export const taskDone = withFact(
  (task: Task): Fact => ({ kind: "task", ...task }),
  (_: Task) => ({}),
);

export interface TaskResult extends Task {
  checks: { key: string; total: number; text: string; outcome: string }[];
  lines: string[];
}

function resultOf(task: Task, card: readonly Step[]): TaskResult {
  // A scene has a card of its own, with the roll that drew it and its secret. The grid has only what they were told.
  const own = card.some(hasScene) ? card.filter(({ who }) => who !== undefined) : card;
  const checks = own.flatMap(({ key, throw: thrown, result }) =>
    typeof thrown?.total === "number" && result?.kind === "outcome"
      ? { key, total: thrown.total, text: resultText(result), outcome: result.value }
      : [],
  );
  const lines = card.flatMap((step) => [
    ...(step.result?.kind === "text" && own.includes(step) ? [step.result.value] : []),
    ...step.events.flatMap((event) =>
      event.scene === undefined ? eventLines(event) : (event.scene.aloud ?? event.scene.title),
    ),
  ]);
  return { ...task, checks, lines };
}

/** What came of each task among the steps of a proposal or an entry. */
export function taskResults(steps: readonly Step[]): TaskResult[] {
  return steps.flatMap(({ events }, at) => {
    const start = steps.findLastIndex(({ joins }, before) => before <= at && !joins);
    return events.flatMap(({ fact }) =>
      fact?.kind === "task" ? resultOf(fact, steps.slice(start, at + 1)) : [],
    );
  });
}
