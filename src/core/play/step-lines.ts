import { reasonsText } from "../modifiers";
import { isRestated, resultText, type Step, stepName } from "./steps";

/** A step in words: what came of it, and then its reasons. */
export function stepLines(step: Step, at: number, steps: readonly Step[]): string[] {
  const faces =
    step.throw && `[${step.throw.notation}: ${step.throw.dice.map(({ face }) => face).join(", ")}]`;
  const headline = [
    `${stepName(step)}${step.secret ? " (GM only)" : ""}:`,
    faces,
    step.result && !isRestated(step, steps.slice(at + 1)) && resultText(step.result),
    ...step.text,
  ];
  const override = step.override && `Overridden from "${step.override.was}": ${step.override.reason}`;
  const reasons = [...step.figures.map(reasonsText), ...(override === undefined ? [] : [override])];
  return [headline.filter(Boolean).join(" "), ...reasons];
}
