import { clsx } from "clsx";
import { type Step, type StepResult, stepName } from "../../../kit/steps";
import { TextBox } from "../../forms/inputs";
import { Button, MainButton } from "../../ui/button";
import { Select } from "../../ui/choices";
import { Form } from "../../ui/form";
import styles from "./steps.module.css";
import type { Editor } from "./use-editor";
import { useOverrides } from "./use-overrides";

interface Props {
  step: Step;
  result: StepResult;
  editor: Editor;
  onClose(): void;
}

/** Puts another outcome, another figure or the GM's own words in place of a step's result. */
export function ChangeForm({ step, result, editor, onClose }: Props) {
  const overrides = useOverrides();
  const standing = { value: String(result.value), reason: step.override?.reason ?? "" };
  const { value, reason } = overrides.value[step.key] ?? standing;
  const unsent = value !== standing.value || reason !== standing.reason;
  const keep = (typed: Partial<typeof standing>) =>
    overrides.update((all) => ({ ...all, [step.key]: { value, reason, ...typed } }));
  const setValue = (value: string) => keep({ value });

  async function send() {
    const ruled = result.kind === "number" ? Number(value) : value;
    const why = reason.trim() || "The GM's ruling";
    if (!unsent || (await editor.send({ type: "override", key: step.key, value: ruled, reason: why })))
      onClose();
  }

  const label = `Result of ${stepName(step)}`;
  const typed = {
    "aria-label": label,
    value,
    onChange: (event: { target: { value: string } }) => setValue(event.target.value),
  };
  return (
    <Form
      className={clsx("stack close", styles.changeForm)}
      data-unsent={unsent}
      onSend={send}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault();
        onClose();
      }}
    >
      {"options" in result && (
        <Select label={label} options={result.options} value={value} onChange={setValue} />
      )}
      {result.kind === "number" && <input {...typed} type="number" step="any" required />}
      {result.kind === "text" && <textarea {...typed} />}
      <span className="beside close">
        <TextBox
          label="Reason"
          placeholder="Why, if you like"
          maxLength={500}
          value={reason}
          onText={(reason) => keep({ reason })}
        />
        <MainButton>Change</MainButton>
        {unsent && <Button onClick={onClose}>Cancel</Button>}
      </span>
    </Form>
  );
}
