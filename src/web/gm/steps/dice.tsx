import { useEffect, useRef, useState } from "react";
import type { Edit } from "../../../campaign/answers";
import { type Step, stepName } from "../../../core/play/steps";

/** Resolves to whether the edit was taken. */
export type OnEdit = (edit: Edit) => Promise<boolean>;

interface BoxProps {
  label: string;
  value: number | null;
  className: string;
  placeholder: string;
  wanted?: boolean;
  onType(value: number): Promise<boolean>;
}

/** A number to type over. Enter or leaving the box sends it; Enter also hands the keys back to the turn. */
function TypeOver({ label, value, className, placeholder, wanted, onType }: BoxProps) {
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    if (wanted) box.current?.focus();
  }, [wanted]);

  async function send() {
    const taken = typed === undefined || !/\d/.test(typed) || (await onType(Number(typed)));
    setTyped(undefined);
    if (!taken) box.current?.focus();
  }

  return (
    <input
      ref={box}
      className={className}
      aria-label={label}
      inputMode="numeric"
      autoComplete="off"
      placeholder={placeholder}
      value={typed ?? value ?? ""}
      onFocus={({ target }) =>
        requestAnimationFrame(
          () => target === document.activeElement && target.value === String(value) && target.select(),
        )
      }
      onChange={(event) => setTyped(event.target.value.replace(/[^\d-]/g, "").slice(0, 6))}
      onBlur={send}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        event.preventDefault();
        if (event.key === "Escape" && typed !== undefined) setTyped(undefined);
        else event.currentTarget.blur();
      }}
    />
  );
}

export function DiceFaces({ step, onEdit }: { step: Step; onEdit?: OnEdit | undefined }) {
  const dice = step.throw?.dice ?? [];
  const firstWanted = dice.findIndex(({ face }) => face === null);
  return (
    <span className="dice">
      {dice.map(({ sides, face, typed, kept }, die) => {
        const key = `${die}/${sides}`;
        const className = `die${typed ? " typed" : ""}${kept ? "" : " dropped"}${face === null ? " wanted" : ""}`;
        const label = `${stepName(step)}: d${sides}${dice.length > 1 ? `, die ${die + 1}` : ""}`;
        return onEdit === undefined ? (
          <span key={key} className={className} title={typed ? `d${sides}, a real die` : `d${sides}`}>
            {face}
          </span>
        ) : (
          <TypeOver
            key={key}
            label={label}
            value={face}
            className={className}
            placeholder={`d${sides}`}
            wanted={die === firstWanted}
            onType={(typed) => onEdit({ type: "face", key: step.key, die, face: typed })}
          />
        );
      })}
    </span>
  );
}

export function TotalBox({ step, onEdit }: { step: Step; onEdit: OnEdit }) {
  return (
    <TypeOver
      label={`${stepName(step)}: total`}
      value={null}
      className="die total"
      placeholder="Total"
      onType={(total) => onEdit({ type: "total", key: step.key, total })}
    />
  );
}
