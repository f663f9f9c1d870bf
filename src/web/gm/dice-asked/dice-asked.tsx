import { clsx } from "clsx";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { spoken } from "../../../base/dice/spoken";
import { reasonsText } from "../../../base/modifiers";
import { signed } from "../../../base/words";
import type { Ask } from "../../../campaign/engine/asking";
import { stepName } from "../../../kit/steps";
import { Problem } from "../../forms/problem";
import { Button } from "../../ui/button";
import { TotalBox } from "../steps/dice";
import { TypeOver } from "../steps/type-over";
import { type SendEdit, useEditor } from "../steps/use-editor";
import styles from "./dice-asked.module.css";

const EMPTY_BOX = "input[data-state=wanted]";

/** The form that calls for a roll is still open when its dice are asked for. Returns the way to stop waiting. */
function onceDialogsClose(action: () => void): () => void {
  const watcher = new MutationObserver(look);
  function look() {
    if (document.querySelector("dialog[open]")) return;
    watcher.disconnect();
    action();
  }
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  look();
  return () => watcher.disconnect();
}

function Row({ ask: { step, told }, send, note }: { ask: Ask; send: SendEdit; note: ReactNode }) {
  const { editor, problem } = useEditor(send);
  if (step.throw === undefined || editor === undefined) return null;
  const { key, throw: thrown } = step;
  const waiting = thrown.total === null;
  const bonus = told.bonus?.value ?? 0;
  const asTold = told.notation === thrown.notation && bonus === thrown.bonus;
  return (
    <li className={styles.row}>
      <div className="grow">
        <p>
          <b>{step.who ?? "You"}</b> · {step.title}
          {step.secret && <span className="secret small"> GM only</span>}
        </p>
        <details className="muted small">
          <summary tabIndex={-1}>
            {spoken(told.notation)} {bonus !== 0 && signed(bonus)} {thrown.from ?? (waiting && note)}
          </summary>
          {step.figures.map((figure) => (
            <p key={figure.label}>{reasonsText(figure)}</p>
          ))}
        </details>
        {!asTold && (
          <p className="secret small">
            GM only. It is truly {spoken(thrown.notation)} {signed(thrown.bonus)}. Type the faces as they
            fall.
          </p>
        )}
        <Problem text={problem} small />
      </div>
      {!thrown.totalGiven &&
        thrown.dice.map(({ sides, face, typed }, die) => (
          <TypeOver
            // biome-ignore lint/suspicious/noArrayIndexKey: a die is known by its place in the roll
            key={die}
            label={`${stepName(step)}: d${sides}${thrown.dice.length > 1 ? `, die ${die + 1}` : ""}`}
            value={face}
            className={clsx(styles.box)}
            state={typed ? "typed" : face === null ? "wanted" : undefined}
            placeholder={`d${sides}`}
            editor={editor}
            editFor={(face) => ({ type: "face", key, die, face })}
          />
        ))}
      {asTold && <TotalBox step={step} editor={editor} className={clsx(styles.box, styles.total)} />}
    </li>
  );
}

interface Props {
  asks: readonly Ask[];
  send: SendEdit;
  /** What to say of a roll that is still waited for, such as whose phone has it. */
  noteFor?: (ask: Ask) => ReactNode;
}

/** The real dice that a proposal waits for, as one card. Tab or Enter goes from each die to the next. */
export function DiceAsked({ asks, send, noteFor }: Props) {
  const card = useRef<HTMLElement>(null);
  const open = asks.filter(({ step }) => step.throw?.total === null);
  const boxes = () => [...(card.current?.querySelectorAll<HTMLElement>("input") ?? [])];

  // An answer from a phone never moves the keys, and nothing takes them from a GM who is typing elsewhere.
  const typedByGm = asks.flatMap(({ step }) =>
    !step.throw?.from && step.throw?.total !== null ? step.key : [],
  );
  const typedBefore = useRef(typedByGm);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs for each new card, and each answer of the GM's
  useEffect(() => {
    // A die that is taken back gets the keys, or its new face would be typed as the next player's.
    const takenBack = asks.findIndex(
      (ask) => open.includes(ask) && typedBefore.current.includes(ask.step.key),
    );
    typedBefore.current = typedByGm;
    if (open.length === 0) return;
    return onceDialogsClose(() => {
      const busy = document.activeElement?.matches("textarea, select, input:not([data-unsent=false])");
      if (busy || (takenBack === -1 && document.activeElement?.matches(EMPTY_BOX))) return;
      const within = card.current?.querySelectorAll("li")[takenBack] ?? card.current;
      within?.querySelector<HTMLElement>(EMPTY_BOX)?.focus();
    });
  }, [typedByGm.join(), asks[0]?.step.key]);

  function toNextDie({ key, shiftKey, target }: KeyboardEvent): boolean {
    if (key !== "Enter" && (key !== "Tab" || shiftKey)) return false;
    if (!(target instanceof HTMLInputElement) || target.value === "" || target.ariaInvalid) return false;
    const later = boxes().slice(boxes().indexOf(target) + 1);
    const next = later.find((box) => box.matches(EMPTY_BOX));
    next?.focus();
    return next !== undefined;
  }

  if (asks.length === 0) return null;
  return (
    <section
      ref={card}
      className={clsx("card stack close", styles.card)}
      aria-label="Dice to roll"
      onKeyDown={(event) => toNextDie(event) && event.preventDefault()}
    >
      <p className="eyebrow ruling">{asks.length > 1 ? "Roll these together" : "A real die"}</p>
      <ul className="stack close">
        {asks.map((ask) => (
          <Row key={ask.step.key} ask={ask} send={send} note={noteFor?.(ask)} />
        ))}
      </ul>
      <div className="row">
        <Button onClick={() => send({ type: "roll-rest" })}>
          {open.length > 1 ? "Roll the rest for me" : "Roll it for me"}
        </Button>
      </div>
    </section>
  );
}
