import { spoken } from "../../../base/dice/spoken";
import { capitalised, figure, signed } from "../../../base/words";
import { isTyped, type Step, type StepThrow } from "../../../kit/steps";
import { Button } from "../../ui/button";
import { Reasons } from "../../ui/summaries";
import { DiceFaces, TotalBox } from "./dice";
import type { Editor } from "./use-editor";

function throwText(thrown: StepThrow): string {
  const { notation, bonus, total, totalGiven } = thrown;
  const real = totalGiven ? ", given as a total" : isTyped(thrown) ? ", on real dice" : "";
  const dice = spoken(notation).replace(/^the/, capitalised);
  return `${dice}${bonus === 0 ? "" : ` ${signed(bonus)}`}${total === null ? "" : ` = ${figure(total)}`}${real}`;
}

/** Every reason behind a step, its rule, and the other ways to give its roll. */
export function Why({ step, editor }: { step: Step; editor: Editor | undefined }) {
  return (
    <>
      {step.figures.map((explained) => (
        <Reasons key={explained.label} explained={explained} />
      ))}
      {step.throw && (
        <p className="spread">
          {throwText(step.throw)}
          {editor && (
            <span className="beside close">
              {step.throw.totalGiven ? (
                <DiceFaces step={step} editor={editor} />
              ) : (
                <TotalBox step={step} editor={editor} />
              )}
              <Button onClick={() => editor.send({ type: "reroll", key: step.key })}>Reroll</Button>
            </span>
          )}
        </p>
      )}
      {step.rule !== undefined && (
        <p>
          <i>{step.rule}</i>
        </p>
      )}
    </>
  );
}
