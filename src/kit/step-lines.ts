import { namedText, reasonsText } from "../base/modifiers";
import { figure } from "../base/words";
import type { Scene } from "./scene";
import { isRestated, isSummary, resultText, type Step, type StepThrow, stepName, textOf } from "./steps";

function throwText({ notation, dice, total, totalGiven }: StepThrow): string {
  return `[${notation}: ${totalGiven ? `${total} given as the total` : dice.map(({ face }) => face).join(", ")}]`;
}

/** An entry for a script to read: each step has its `text` beside its events, and a summary is marked `sums`. */
export function withText<Entry extends { steps: Step[] }>({ steps, ...entry }: Entry) {
  return {
    ...entry,
    steps: steps.map((step) => ({ ...step, text: textOf(step), ...(isSummary(step) && { sums: true }) })),
  };
}

/** What a check had to make, beside what it made: "18 against DC 12". */
export function againstText({ throw: thrown, figures, result }: Step): string | undefined {
  const against = figures.at(-1);
  if (thrown?.total == null || result?.kind !== "outcome" || against === undefined) return undefined;
  const isBonus =
    figures.length === 1 && against.value === thrown.bonus && !against.label.startsWith("Chance");
  if (isBonus) return thrown.bonus === 0 ? undefined : `${figure(thrown.total)} in all`;
  const named = namedText(against).replace(/^(Needs|Chance|No chance|On)\b/, (word) => word.toLowerCase());
  return thrown.bonus === 0 ? named : `${figure(thrown.total)} against ${named.replace(/^needs /, "")}`;
}

/** A scene in words: its title, and then what to read aloud and what to run it by. */
export function sceneLines({ title, aloud, details = [], secret }: Scene): string[] {
  const lines = [aloud && `"${aloud}"`, details.join(" · "), secret && `GM only: ${secret}`];
  return [`Scene: ${title}`, ...lines.flatMap((line) => line || [])];
}

/** A step in words: what came of it, and then its reasons. */
export function stepLines(step: Step, at: number, steps: readonly Step[]): string[] {
  const headline = [
    `${stepName(step)}${step.secret ? " (GM only)" : ""}:`,
    step.throw && throwText(step.throw),
    step.result && !isRestated(step, steps.slice(at + 1)) && resultText(step.result),
    ...textOf(step),
  ];
  const override = step.override && `Changed from "${step.override.was}": ${step.override.reason}`;
  const reasons = [...step.figures.map(reasonsText), ...(override === undefined ? [] : [override])];
  return [headline.filter(Boolean).join(" "), ...reasons];
}
