import equal from "fast-deep-equal";
import { reasonsText } from "../../../core/modifiers";
import type { Step } from "../../../core/play/steps";
import { capitalised, figure, signed } from "../../../core/words";
import { Reasons } from "../../ui/summaries";
import { type OnEdit, TotalBox } from "./dice";

/** "2d20kh1" as it is said at the table. */
export function spoken(notation: string): string {
  return notation.replace(
    /(\d+d\d+)k([hl])1\b/g,
    (_, dice, keep) => `the ${keep === "h" ? "best" : "worst"} of ${dice}`,
  );
}

function throwText({ notation, bonus, total, dice }: NonNullable<Step["throw"]>): string {
  const real = dice.some(({ typed }) => typed) ? ", on real dice" : "";
  return `${capitalised(spoken(notation))}${bonus === 0 ? "" : ` ${signed(bonus)}`}${total === null ? "" : ` = ${figure(total)}`}${real}`;
}

/** A figure that is the step's own result has been named already, so only its reasons are given. */
function briefOf(step: Step, previous: Step | undefined): string {
  const reasons = step.figures.map(reasonsText);
  // A roll that is made again and again gives its reasons once.
  if (step.throw !== undefined && equal(step.figures, previous?.figures)) return throwText(step.throw);
  if (step.throw !== undefined) return [throwText(step.throw), ...reasons].join(" · ");
  return reasons.map((text) => /\((.*)\)$/.exec(text)?.[1] ?? text).join(" · ");
}

/** One line of reasons, which opens to all of them, the rule, and the other ways to change the roll. */
export function Why({
  step,
  previous,
  open,
  onEdit,
}: {
  step: Step;
  previous: Step | undefined;
  open: boolean;
  onEdit: OnEdit | undefined;
}) {
  return (
    <details className="why" open={open}>
      <summary>{briefOf(step, previous)}</summary>
      {step.figures.map((explained) => (
        <Reasons key={explained.label} explained={explained} />
      ))}
      <p className="spread">
        <i>{step.rule}</i>
        {onEdit && step.throw && step.throw.total !== null && (
          <span className="row">
            <TotalBox step={step} onEdit={onEdit} />
            <button type="button" onClick={() => onEdit({ type: "reroll", key: step.key })}>
              Reroll
            </button>
          </span>
        )}
      </p>
    </details>
  );
}
