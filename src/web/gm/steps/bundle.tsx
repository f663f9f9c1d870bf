import { clsx } from "clsx";
import { useState } from "react";
import type { Card } from "../../../kit/reading";
import { resultText, textOf } from "../../../kit/steps";
import { Rows } from "./rows";
import styles from "./steps.module.css";
import type { SendEdit } from "./use-editor";
import { useOverrides } from "./use-overrides";

const MOST_ROWS = 2;

/** Whether a card is a run of the app's own secret rolls with nothing to tell, such as those that stock a room. */
export const isBundle = (card: Card) =>
  card.length > MOST_ROWS &&
  card.every(
    (step) =>
      step.secret &&
      step.who === undefined &&
      (step.throw === undefined ? step.result?.kind === "number" : step.throw.by === "app") &&
      textOf(step).length === 0,
  );

/** Such a card as one line of its results, which opens to the rolls. */
export function Bundle({ card, send }: { card: Card; send: SendEdit | undefined }) {
  const overrides = useOverrides();
  const [open, setOpen] = useState(() => card.some(({ key, override }) => override ?? overrides.value[key]));
  const results = card.flatMap(({ result }) => (result ? resultText(result) : []));
  return (
    <details
      className={styles.step}
      open={open}
      onToggle={({ target, currentTarget }) => target === currentTarget && setOpen(currentTarget.open)}
    >
      <summary className={clsx("lines", styles.line)}>
        <b>{card[0].title}</b>: {results.filter((text) => text !== "No").join(" · ")}{" "}
        <span className="secret small whole">GM only</span>
      </summary>
      <div className={clsx(styles.rows, styles.opened)}>
        <Rows steps={card} send={send} />
      </div>
    </details>
  );
}
