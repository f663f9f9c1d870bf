import { useState } from "react";
import type { Edit } from "../../../campaign/answers";
import { reasonsText } from "../../../core/modifiers";
import { resultText, type Step, stepName } from "../../../core/play/steps";
import type { Refusal } from "../../../core/refusal";
import { figure, signed } from "../../../core/words";
import { OneOf } from "../../ui/choices";
import { Reasons } from "../../ui/summaries";
import { DiceFaces, TotalBox } from "./dice";
import { OverrideForm } from "./override";

export type SendEdit = (edit: Edit) => Promise<Refusal | undefined>;

interface Props {
  step: Step;
  /** Whether the card has said "GM only" already. */
  underSecret: boolean;
  /** Whether a later row gives this one's result in its final words. */
  restated: boolean;
  send?: SendEdit | undefined;
}

function throwText({ notation, bonus, total, dice }: NonNullable<Step["throw"]>): string {
  const real = dice.some(({ typed }) => typed) ? ", on real dice" : "";
  return `${notation}${bonus === 0 ? "" : ` ${signed(bonus)}`}${total === null ? "" : ` = ${figure(total)}`}${real}`;
}

/** One roll, choice or consequence. Its last line opens to every reason behind it. */
export function StepRow({ step, underSecret, restated, send }: Props) {
  const [overriding, setOverriding] = useState(false);
  const [problem, setProblem] = useState<string>();
  const { key, result, override } = step;
  const onEdit =
    send &&
    (async (edit: Edit) => {
      const refusal = await send(edit);
      setProblem(refusal?.refused);
      return refusal === undefined;
    });

  const waiting = step.throw?.total === null;
  const choosing = onEdit !== undefined && result?.kind === "choice";
  const said = [result && !choosing && !restated && resultText(result), ...step.text].filter(
    (line) => typeof line === "string" && line !== "",
  );
  const brief = [step.throw && throwText(step.throw), ...step.figures.map(reasonsText)]
    .filter(Boolean)
    .join(" · ");
  const canOverride = onEdit !== undefined && result !== undefined && !choosing;
  const overrideButton = canOverride && (
    <button
      type="button"
      className="quiet"
      aria-label={`Override ${stepName(step)}${result.kind === "text" ? ", in your own words" : ""}`}
      onClick={() => setOverriding(!overriding)}
    >
      {result.kind === "text" ? "Rewrite" : "Override"}
    </button>
  );

  return (
    <div className={step.joins ? "step joined" : "step"}>
      <div className="step-head">
        {step.joins && result?.kind === "text" ? (
          <p className="lines">{said.splice(0, 1)}</p>
        ) : (
          <p>
            <b>{step.title}</b> {step.who}
            {step.joins && step.who !== undefined && said.length > 0 && ":"}{" "}
            {step.secret && !underSecret && <span className="secret small">GM only</span>}{" "}
            {step.joins && said.length > 0 && <span>{said.splice(0, 1)}</span>}
          </p>
        )}
        {overrideButton}
        <DiceFaces step={step} onEdit={onEdit} />
      </div>
      {choosing && (
        <OneOf
          label={stepName(step)}
          options={result.options}
          value={result.value}
          onChange={(value) => onEdit({ type: "choose", key, value })}
        />
      )}
      {said.length > 0 && (
        <p className="lines">
          {said
            .map((line, at) => (at < said.length - 1 && !/[.!?…:]$/.test(String(line)) ? `${line}.` : line))
            .join(" ")}
        </p>
      )}
      {override && (
        <p className="ruling small">
          Overridden: {override.reason} (was: {override.was})
          {onEdit && (
            <button type="button" className="quiet" onClick={() => onEdit({ type: "restore", key })}>
              Take back
            </button>
          )}
        </p>
      )}
      {brief !== "" && (
        <details className="why">
          <summary>{brief}</summary>
          {step.figures.map((explained) => (
            <Reasons key={explained.label} explained={explained} />
          ))}
          <p className="spread">
            <i>{step.rule}</i>
            {onEdit && step.throw && !waiting && (
              <span className="row">
                <TotalBox step={step} onEdit={onEdit} />
                <button type="button" onClick={() => onEdit({ type: "reroll", key })}>
                  Reroll
                </button>
              </span>
            )}
          </p>
        </details>
      )}
      {onEdit && waiting && (
        <p className="row ruling">
          {step.who ?? "You"} {step.who === undefined ? "roll" : "rolls"} {step.throw?.notation}. Type the
          face, or
          <TotalBox step={step} onEdit={onEdit} />
          <button type="button" onClick={() => onEdit({ type: "reroll", key })}>
            Roll it for me
          </button>
        </p>
      )}
      {overriding && onEdit && result && (
        <OverrideForm step={step} result={result} onEdit={onEdit} onClose={() => setOverriding(false)} />
      )}
      {problem !== undefined && (
        <p className="problem small" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
