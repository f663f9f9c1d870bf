import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import type { Edit } from "../../../campaign/engine/answers";
import type { Editor } from "./use-editor";

const NUMBER = /^[+-]?\d*\.?\d+$/;

interface Props {
  label: string;
  value: number | null;
  className: string;
  state: "typed" | "wanted" | undefined;
  placeholder: string;

  editor: Editor;
  editFor(typed: number): Edit;
}

/**
 * A number to type over. Enter or leaving the box sends it; Enter also hands the keys back to the turn, so that
 * a second Enter accepts. What is refused stays in the box until it is mended, or dropped with Esc.
 */
export function TypeOver({ label, value, className, state, placeholder, editor, editFor }: Props) {
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ text: string; refused?: true }>();

  function drop() {
    setTyped(undefined);
    editor.setProblem(undefined);
  }

  async function send() {
    if (typed === undefined || typed.refused) return;
    const { text } = typed;
    if (text === "") return drop();
    if (!NUMBER.test(text)) editor.setProblem(`"${text}" is not a whole number.`);
    else if (await editor.send(editFor(Number(text))))
      return setTyped((now) => (now === typed ? undefined : now));
    setTyped((now) => (now === typed ? { text, refused: true } : now));
  }

  useEffect(() => {
    if (!typed?.refused) return;
    box.current?.focus();
    box.current?.select();
  }, [typed]);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    if (event.key === "Escape" && typed !== undefined) drop();
    else if (!typed?.refused) event.currentTarget.blur();
  }

  return (
    <input
      ref={box}
      className={className}
      data-state={state}
      aria-label={label}
      aria-invalid={typed?.refused}
      data-unsent={typed !== undefined}
      data-repeats
      inputMode="numeric"
      autoComplete="off"
      maxLength={9}
      placeholder={placeholder}
      value={typed?.text ?? value ?? ""}
      onFocus={({ target }) => {
        const selectAll = () =>
          target === document.activeElement && target.value === String(value) && target.select();
        // At once for a key that follows closely, and again after a click has placed the caret.
        selectAll();
        requestAnimationFrame(selectAll);
      }}
      onChange={(event) => setTyped({ text: event.target.value.trim() })}
      onBlur={send}
      onKeyDown={onKeyDown}
    />
  );
}
