import { clsx } from "clsx";
import { type Step, stepName } from "../../../kit/steps";
import styles from "./steps.module.css";
import { TypeOver } from "./type-over";
import type { Editor } from "./use-editor";

interface Props {
  step: Step;
  editor?: Editor | undefined;
}

export function DiceFaces({ step, editor }: Props) {
  const dice = step.throw?.dice ?? [];

  return (
    <span className={styles.dice}>
      {dice.map(({ sides, face, typed, kept }, die) => {
        const key = `${die}/${sides}`;
        const className = clsx(styles.die, !kept && styles.dropped);
        const state = typed ? "typed" : undefined;
        const label = `${stepName(step)}: d${sides}${dice.length > 1 ? `, die ${die + 1}` : ""}`;
        return editor === undefined ? (
          <span
            key={key}
            className={className}
            data-state={state}
            title={typed ? `d${sides}, a real die` : `d${sides}`}
          >
            {face}
          </span>
        ) : (
          <TypeOver
            key={key}
            label={label}
            value={face}
            className={className}
            state={state}
            placeholder={`d${sides}`}
            editor={editor}
            editFor={(face) => ({ type: "face", key: step.key, die, face })}
          />
        );
      })}
    </span>
  );
}

export function TotalBox({
  step,
  editor,
  className = clsx(styles.die, styles.total),
}: Props & { editor: Editor; className?: string }) {
  const given = step.throw?.totalGiven ? step.throw.total : null;
  return (
    <TypeOver
      label={`${stepName(step)}: total`}
      value={given}
      className={className}
      state={given === null ? undefined : "typed"}
      placeholder="Total"
      editor={editor}
      editFor={(total) => ({ type: "total", key: step.key, total })}
    />
  );
}

/** A roll's faces, or its total if that is all that was given. */
export function Thrown({ step, editor }: Props) {
  if (!step.throw?.totalGiven) return <DiceFaces step={step} editor={editor} />;
  return (
    <span
      className={clsx("beside close", styles.totalGiven)}
      data-testid="total-given"
      title="A total was given, so the faces are not known"
    >
      <span className="muted small">Total</span>
      {editor ? (
        <TotalBox step={step} editor={editor} />
      ) : (
        <span className={styles.die} data-state="typed">
          {step.throw.total}
        </span>
      )}
    </span>
  );
}
