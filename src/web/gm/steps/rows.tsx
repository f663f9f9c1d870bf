import { useState } from "react";
import { isRestated, type Step, seriesOf } from "../../../kit/steps";
import { Batch, batchOf } from "./batch";
import { StepRow } from "./step-row";
import type { SendEdit } from "./use-editor";

interface Props {
  steps: readonly Step[];
  staged?: boolean;
  /** The one that is open from the start. */
  opened?: Step | undefined;
  send?: SendEdit | undefined;
}

/** The steps of one card, a line each, or as a grid where they are many. */
export function Rows({ steps, staged = false, opened, send }: Props) {
  const [singly, setSingly] = useState(false);
  const [first] = steps;
  if (first === undefined) return null;
  const batch = singly ? [] : batchOf(steps);
  return steps.map((step, at) =>
    batch.includes(step) ? (
      step === batch.at(-1) && (
        <Batch key="batch" steps={batch} under={seriesOf(first)} send={send} onOpen={() => setSingly(true)} />
      )
    ) : (
      <StepRow
        key={step.key}
        step={step}
        underSecret={at > 0 && first.secret}
        restated={isRestated(step, steps.slice(at + 1))}
        staged={staged}
        startsOpen={step === opened}
        send={send}
      />
    ),
  );
}
