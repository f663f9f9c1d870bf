import { clsx } from "clsx";
import { Fragment, type ReactNode, useState } from "react";
import { dayOf } from "../../../base/clock";
import { type Card, foldedLine, readSteps, type SceneCard as Staged } from "../../../kit/reading";
import { isSummary, type Step, textOf, timeOfKey } from "../../../kit/steps";
import { Bundle, isBundle } from "./bundle";
import { Rows } from "./rows";
import { SceneCard } from "./scene-card";
import styles from "./steps.module.css";
import type { SendEdit } from "./use-editor";
import { useOverrides } from "./use-overrides";

type Labeller = (step: Step | undefined) => string;

/** Names a step's day in a long run, and its group where there are several. A note has the day of the step before it. */
function labelsOf(steps: readonly Step[]): Labeller {
  const dated = steps.some(isSummary);
  const severalGroups = new Set(steps.flatMap(({ group }) => group ?? [])).size > 1;
  const labels = new Map<Step | undefined, string>();
  let time = steps.map(({ key }) => timeOfKey(key)).find(Number.isFinite) ?? 0;
  for (const step of steps) {
    if (Number.isFinite(timeOfKey(step.key))) time = timeOfKey(step.key);
    const parts = [dated && `Day ${dayOf(time)}`, severalGroups && (step.group ?? "The world")];
    labels.set(step, parts.filter(Boolean).join(" · "));
  }
  return (step) => labels.get(step) ?? "";
}

function Cards({ cards, labelOf, send }: { cards: Card[]; labelOf: Labeller; send: SendEdit | undefined }) {
  if (cards.length === 0) return null;
  return (
    <div className={clsx("card", styles.cards)}>
      {cards.map((card, at) => (
        <Fragment key={card[0].key}>
          {labelOf(card[0]) !== labelOf(cards[at - 1]?.[0]) && <p className="eyebrow">{labelOf(card[0])}</p>}
          <article className={styles.rows} data-alert={card.some(({ alert }) => alert)}>
            {isBundle(card) ? <Bundle card={card} send={send} /> : <Rows steps={card} send={send} />}
          </article>
        </Fragment>
      ))}
    </div>
  );
}

function Summary({ steps: [sum, ...after], scenes }: { steps: Step[]; scenes: Staged[] }) {
  if (sum === undefined) return null;
  // It has listed the encounters itself.
  const others = scenes.flatMap(({ scene }) => (scene.kind === "encounter" ? [] : scene.title));
  return (
    <article className={clsx("card stack tight matter", styles.sum)}>
      <h2>{sum.title}</h2>
      {textOf(sum).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {others.length > 0 && <p className="muted small">On the way: {[...new Set(others)].join(" · ")}</p>}
      {after.map((step) => (
        <p key={step.key} className="muted small">
          <b>{step.title}</b> {textOf(step).join(" ")}
        </p>
      ))}
    </article>
  );
}

interface Props {
  steps: readonly Step[];
  /** Nothing is folded away. */
  whole?: boolean;
  send?: SendEdit | undefined;
  buttonsFor?(scene: Staged): ReactNode;
}

/** A proposal or a journal entry: its scenes, its rolls, and a fold. With `send`, every die and result can be changed. */
export function Steps({ steps, whole = false, send, buttonsFor }: Props) {
  const { summary, scenes, rolls, folded } = readSteps(steps, { whole });
  const labelOf = labelsOf(steps);
  const overrides = useOverrides();
  const [unfolded, setUnfolded] = useState(
    () => send !== undefined && folded.flat().some(({ key }) => overrides.value[key] !== undefined),
  );
  const long = summary.length > 0;
  const rolled = folded.flat().some((step) => step.throw !== undefined);
  const lead = scenes.length + rolls.length > 0 ? "Nothing else" : rolled ? "All quiet" : "Nothing";
  return (
    <div className={clsx("stack", styles.steps, scenes.length > 1 && styles.crowded)}>
      <Summary steps={summary} scenes={scenes} />
      {scenes.map((card) => (
        // A scene keeps its place, and its open form, when another roll moves it among the steps.
        <SceneCard
          key={card.steps[0]?.key ?? card.index}
          card={card}
          label={labelOf(card.steps[0])}
          send={send}
        >
          {buttonsFor?.(card)}
        </SceneCard>
      ))}
      <Cards cards={rolls} labelOf={labelOf} send={send} />
      {folded.length > 0 && (
        <details
          className={styles.fold}
          data-testid="fold"
          open={unfolded}
          onToggle={({ target, currentTarget }) =>
            target === currentTarget && setUnfolded(currentTarget.open)
          }
        >
          <summary className="muted small">
            {long
              ? "Every other roll"
              : rolled
                ? `${lead}: ${foldedLine(folded)}`
                : `${lead} but ${foldedLine(folded)}`}
          </summary>
          {(unfolded || !long) && <Cards cards={folded} labelOf={labelOf} send={send} />}
        </details>
      )}
    </div>
  );
}
