import { useState } from "react";
import { resultText, type Step } from "../../../core/play/steps";
import { DiceFaces } from "./dice";
import type { SendEdit } from "./step-row";

/** Up to this many rolls in a card, each has a row of its own. */
const MOST_ROWS = 4;

/** The rolls of a card that are many enough to be shown as one grid. One that needs more than its dice is not. */
export function batchOf(card: readonly Step[]): Step[] {
  const plain = ({ joins, who, override, throw: thrown }: Step) =>
    joins && who !== undefined && override === undefined && typeof thrown?.total === "number";
  const batch = card.filter(plain);
  return batch.length > MOST_ROWS ? batch : [];
}

const MOVE = /^(.+) \S+ → (\S+)$/;

/** "HP 9 → 7." and "HP 7 → 4." become "HP 9 → 4." */
function inOneMove(lines: readonly string[]): string[] {
  return lines.flatMap((line, at) => {
    const what = MOVE.exec(line)?.[1];
    if (what === undefined) return line;
    const moves = lines
      .map((each) => MOVE.exec(each))
      .map((move) => (move?.[1] === what ? move[2] : undefined));
    const first = moves.findIndex(Boolean);
    return at === first ? line.replace(/\S+$/, moves.findLast(Boolean) ?? "") : [];
  });
}

/** Repeated rolls, a line of dice for each character. */
export function Batch({
  steps,
  send,
  onOpen,
}: {
  steps: Step[];
  send?: SendEdit | undefined;
  onOpen(): void;
}) {
  const [problem, setProblem] = useState<string>();
  const onEdit =
    send &&
    (async (...edit: Parameters<SendEdit>) => {
      const refusal = await send(...edit);
      setProblem(refusal?.refused);
      return refusal === undefined;
    });
  return (
    <div className="step joined batch">
      {[...new Set(steps.map(({ who }) => who))].map((who) => {
        const theirs = steps.filter((step) => step.who === who);
        const results = new Set(theirs.flatMap(({ result }) => (result ? resultText(result) : [])));
        const said = theirs.flatMap(({ text }) => text).map((line) => line.replace(`${who}: `, ""));
        return (
          <div key={who}>
            <b>{who}</b>
            <span className="batch-dice">
              {theirs.map((step) => (
                <span key={step.key} data-alert={step.alert}>
                  <DiceFaces step={step} onEdit={onEdit} />
                </span>
              ))}
            </span>
            <p className="muted small">{inOneMove(said).join(" ") || [...results].join(", ")}</p>
          </div>
        );
      })}
      {problem !== undefined && (
        <p className="problem small" role="alert">
          {problem}
        </p>
      )}
      <button type="button" className="quiet" onClick={onOpen}>
        Show each roll, to see its reasons or override it
      </button>
    </div>
  );
}
