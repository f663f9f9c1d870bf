import { clsx } from "clsx";
import { type Step, seriesOf, stepName, textOf } from "../../../kit/steps";
import { Problem } from "../../forms/problem";
import { Button, QuietButton } from "../../ui/button";
import { fitsSegments } from "../../ui/choices";
import { Thrown } from "./dice";
import { outcomeOf } from "./outcome";
import styles from "./steps.module.css";
import { type Editor, type SendEdit, useEditor } from "./use-editor";

/** Up to this many rolls in a card, each has a row of its own. */
const MOST_ROWS = 4;

const optionsOf = ({ result }: Step) => (result?.kind === "choice" ? result.options : []);
const isChoice = (step: Step) => optionsOf(step).length > 0;

/** Whether a step can be given as its dice, a figure or a few short options. */
function isBrief(step: Step): boolean {
  const options = optionsOf(step);
  if (step.throw !== undefined) return step.throw.total !== null;
  if (step.result?.kind === "number") return true;
  return textOf(step).length === 0 && (options.length === 1 || fitsSegments(options));
}

/** The rows of a card that are many enough to be shown as one grid. One that needs more room is not. */
export function batchOf(card: readonly Step[]): Step[] {
  const plain = (step: Step) => step.joins && step.who !== undefined && !step.override && isBrief(step);
  const batch = card.filter(plain);
  return batch.length > MOST_ROWS ? batch : [];
}

function groupedBy(steps: readonly Step[], nameOf: (step: Step) => string | undefined) {
  const names = new Set(steps.map(nameOf));
  return [...names].map((name) => [name, steps.filter((step) => nameOf(step) === name)] as const);
}

/** What came of one character's rolls, each series under its name unless the card has given that. */
function outcomesOf(steps: readonly Step[], under: string): string {
  return groupedBy(steps, seriesOf)
    .map(([series, alike]) => (series === under ? outcomeOf(alike) : `${series}: ${outcomeOf(alike)}`))
    .join(" ");
}

/** Every row shows all its column's options, so that they line up. Those that it cannot take are disabled. */
function Pick({ step, column, editor }: { step: Step; column: readonly Step[]; editor: Editor | undefined }) {
  const all = column.map(optionsOf).reduce((most, each) => (each.length > most.length ? each : most));
  return (
    <fieldset className="segments" aria-label={stepName(step)}>
      {all.map(({ id, label }) => (
        <Button
          key={id}
          aria-pressed={id === step.result?.value}
          disabled={editor === undefined || !optionsOf(step).some((option) => option.id === id)}
          onClick={() => editor?.send({ type: "choose", key: step.key, value: id })}
        >
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

/** Repeated choices and rolls, a line for each character. */
export function Batch({
  steps,
  under,
  send,
  onOpen,
}: {
  steps: Step[];
  /** What their card is called. */
  under: string;
  send?: SendEdit | undefined;
  onOpen(): void;
}) {
  const { editor, problem } = useEditor(send);
  const columns = groupedBy(steps.filter(isChoice), ({ title }) => title);
  return (
    <div className={styles.batch}>
      {columns.length > 0 && (
        <div>
          <span className={clsx("muted small", styles.batchPicks)}>
            {columns.map(([title]) => (
              <span key={title}>{title}</span>
            ))}
          </span>
        </div>
      )}
      {groupedBy(steps, ({ who }) => who).map(([who, theirs]) => {
        const rolls = theirs.filter((step) => !isChoice(step));
        return (
          <div key={who}>
            <b className="clipped">{who}</b>
            {rolls.length < theirs.length && (
              <span className={styles.batchPicks}>
                {columns.map(([title, column]) => {
                  const step = column.find((each) => each.who === who);
                  return step ? (
                    <Pick key={title} step={step} column={column} editor={editor} />
                  ) : (
                    <span key={title} />
                  );
                })}
              </span>
            )}
            {rolls.length > 0 && (
              <span className={clsx("row", styles.batchDice)}>
                {rolls.map(
                  (step) =>
                    step.throw && (
                      <span key={step.key} data-alert={step.alert}>
                        <Thrown step={step} editor={editor} />
                      </span>
                    ),
                )}
                <span className={clsx("muted small", styles.batchOutcome)}>{outcomesOf(rolls, under)}</span>
              </span>
            )}
          </div>
        );
      })}
      <Problem text={problem} small />
      <QuietButton onClick={onOpen}>Show each roll, with its reasons</QuietButton>
    </div>
  );
}
