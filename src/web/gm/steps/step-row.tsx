import { useState } from "react";
import type { Edit } from "../../../campaign/answers";
import { resultText, type Step, stepName } from "../../../core/play/steps";
import type { Refusal } from "../../../core/refusal";
import { OneOf } from "../../ui/choices";
import { DiceFaces, TotalBox } from "./dice";
import { OverrideForm } from "./override";
import { spoken, Why } from "./why";

export type SendEdit = (edit: Edit) => Promise<Refusal | undefined>;

interface Props {
  step: Step;
  /** Whether the card has said "GM only" already. */
  underSecret: boolean;
  /** Whether a later row gives this one's result in its final words. */
  restated: boolean;
  /** The row above it in its card. */
  previous: Step | undefined;
  send?: SendEdit | undefined;
}

/** Whether a line fits beside the title, counting the row's marks and dice as so many letters each. */
function fitsBeside(step: Step, line: string): boolean {
  const marks =
    (step.secret ? 8 : 0) +
    (step.throw === undefined ? 0 : 5 * step.throw.dice.length + (step.figures.length === 0 ? 4 : 0));
  return stepName(step).length + marks + line.length <= 38;
}

function sentences(lines: readonly string[]): string {
  return lines
    .map((line, at) => (at < lines.length - 1 && !/[.!?…:]$/.test(line) ? `${line}.` : line))
    .join(" ");
}

/** One roll, choice or consequence. Its last line opens to every reason behind it. */
export function StepRow({ step, underSecret, restated, previous, send }: Props) {
  const [overriding, setOverriding] = useState(false);
  const [explaining, setExplaining] = useState(false);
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
  const said = [result && !choosing && !restated ? resultText(result) : "", ...step.text].filter(
    (line) => line !== "",
  );
  const untitled = step.joins === true && result?.kind === "text";
  const [first = "", ...later] = said;
  const beside = untitled || fitsBeside(step, first);
  const below = beside ? later : said;
  // A bare roll has no line of reasons to open, so its notation opens the rest.
  const bare = step.throw !== undefined && step.figures.length === 0;

  return (
    <div className={step.joins ? "step joined" : "step"}>
      <div className="step-head">
        <p className="lines">
          {!untitled && <b>{step.title}</b>}
          {!untitled && step.who !== undefined && ` ${step.who}`}
          {step.secret && !underSecret && <span className="secret small"> GM only</span>}
          {beside && first !== "" && <span className={untitled ? undefined : "outcome"}> {first}</span>}
        </p>
        {onEdit !== undefined && result !== undefined && !choosing && (
          <button
            type="button"
            className="quiet"
            aria-label={`Override ${stepName(step)}${result.kind === "text" ? ", in your own words" : ""}`}
            onClick={() => setOverriding(!overriding)}
          >
            {result.kind === "text" ? "Rewrite" : "Override"}
          </button>
        )}
        {onEdit !== undefined && bare && restated && (
          <button
            type="button"
            className="quiet"
            aria-label={`Roll ${stepName(step)} again`}
            onClick={() => onEdit({ type: "reroll", key })}
          >
            Again
          </button>
        )}
        {bare && (
          <button
            type="button"
            className="quiet notation"
            aria-expanded={explaining}
            aria-label={`About the roll for ${stepName(step)}`}
            onClick={() => setExplaining(!explaining)}
          >
            {step.throw?.notation}
          </button>
        )}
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
      {below.length > 0 && <p className="lines">{sentences(below)}</p>}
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
      {(step.figures.length > 0 || explaining) && (
        <Why step={step} previous={previous} open={explaining} onEdit={onEdit} />
      )}
      {onEdit && waiting && (
        <p className="row ruling">
          {step.who ?? "You"} {step.who === undefined ? "roll" : "rolls"} {spoken(step.throw?.notation ?? "")}
          . Type the face, or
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
