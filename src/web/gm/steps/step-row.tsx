import { clsx } from "clsx";
import { useState } from "react";
import { colonAfter } from "../../../base/words";
import { againstText } from "../../../kit/step-lines";
import { gatheredLines, resultText, type Step, stepName } from "../../../kit/steps";
import { Problem } from "../../forms/problem";
import { QuietButton } from "../../ui/button";
import { fitsSegments, OneOf } from "../../ui/choices";
import { LinkedText } from "../map-editor/linked-text";
import { CitedRulings } from "../rules/rulings";
import { ChangeForm } from "./change-form";
import { Thrown } from "./dice";
import styles from "./steps.module.css";
import { type SendEdit, useEditor } from "./use-editor";
import { useOverrides } from "./use-overrides";
import { Why } from "./why";

interface Props {
  step: Step;
  /** Whether the card has said "GM only" already. */
  underSecret?: boolean;
  /** Whether a later row gives this one's result in its final words. */
  restated?: boolean;
  /** Whether it stands under a scene, which has said what the scene's own event says. */
  staged?: boolean;
  startsOpen?: boolean;
  send?: SendEdit | undefined;
}

function sentences(lines: readonly string[]): string {
  return lines
    .map((line, at) => (at < lines.length - 1 && !/[.!?…:]$/.test(line) ? `${line}.` : line))
    .join(" ");
}

/** One roll, choice or consequence, as a line that opens to its reasons and the way to change it. */
export function StepRow({ step, underSecret, restated, staged, startsOpen = false, send }: Props) {
  const { key, title, who, result, override } = step;
  const overrides = useOverrides();
  const [opened, setOpened] = useState(startsOpen);
  const { editor, problem } = useEditor(send);
  const changing = editor !== undefined && overrides.value[key] !== undefined;
  const open = opened || changing;
  function close() {
    setOpened(false);
    if (changing) overrides.update(({ [key]: _, ...others }) => others);
  }

  const choosing = editor !== undefined && result?.kind === "choice";
  // Where there is only one option, it is told and not asked.
  const offered = choosing && result.options.length > 1;
  const outcome = result && !offered && !restated ? resultText(result) : "";
  const told = sentences(gatheredLines(step.events.filter((event) => !(staged && event.scene))));
  const untitled = step.joins === true && result?.kind === "text";
  const against = againstText(step);
  const line = (
    <>
      {!untitled && <b>{who ?? title}</b>}
      {!untitled && who !== undefined && ` · ${title}`}
      {outcome !== "" && <LinkedText text={untitled ? outcome : `${colonAfter(title, outcome)}${outcome}`} />}
      {result === undefined && told !== "" && <LinkedText text={`${colonAfter(title, told)}${told}`} />}
      {against !== undefined && (
        <>
          {"\u00a0 "}
          <span className="muted small whole">{against}</span>
        </>
      )}
      {step.secret && !underSecret && (
        <>
          {" "}
          <span className="secret small whole">GM only</span>
        </>
      )}
    </>
  );
  const choice = offered && (
    <OneOf
      label={stepName(step)}
      options={result.options}
      value={result.value}
      onChange={(value) => editor.send({ type: "choose", key, value })}
    />
  );
  const beside = choosing && fitsSegments(result.options);
  const opens = step.figures.length > 0 || (result !== undefined && !choosing) || step.rule !== undefined;

  return (
    <div className={styles.step} data-step={stepName(step)}>
      {(step.throw || beside) && (
        <span className={clsx("beside close", styles.aside)}>
          {step.throw?.from && <span className="muted small">{step.throw.from}</span>}
          {beside ? choice : <Thrown step={step} editor={editor} />}
        </span>
      )}
      {opens ? (
        <details
          data-testid="why"
          open={open}
          onToggle={({ currentTarget }) => (currentTarget.open ? setOpened(true) : close())}
        >
          <summary className={clsx("lines", styles.line)}>{line}</summary>
          <div className={clsx("stack close muted small", styles.opened)}>
            <Why step={step} editor={editor} />
            {open && editor && result && !choosing && (
              <ChangeForm step={step} result={result} editor={editor} onClose={close} />
            )}
            {open && <CitedRulings source={step.rule} figures={step.figures} />}
          </div>
        </details>
      ) : (
        <p className={clsx("lines", styles.line)}>{line}</p>
      )}
      {!beside && choice}
      {result !== undefined && told !== "" && (
        <p className={clsx("lines", styles.told)}>
          <LinkedText text={told} />
        </p>
      )}
      {override && (
        <p className="ruling small">
          Changed from “{override.was}”: {override.reason}
          {editor && (
            <QuietButton onClick={() => editor.send({ type: "restore", key })}>Put it back</QuietButton>
          )}
        </p>
      )}
      <Problem text={problem} small />
    </div>
  );
}
