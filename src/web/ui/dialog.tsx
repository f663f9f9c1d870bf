import { clsx } from "clsx";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { QuietButton } from "./button";
import styles from "./dialog.module.css";

interface Props {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, wide, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    dialog.current?.showModal();
    const first = dialog.current?.querySelector<HTMLElement>("input, textarea, select");
    first?.focus();
    // Typing replaces what the box came with, as it does after a Tab.
    if (first instanceof HTMLInputElement) first.select();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? styles.wide : undefined}
      aria-labelledby={heading}
      onClose={onClose}
      // The browser reports a closing a moment late, when the next key may have opened another dialog.
      onCancel={({ target, currentTarget }) => {
        if (target !== currentTarget) return;
        currentTarget.close();
        onClose();
      }}
    >
      <div className={clsx("stack", styles.body)}>
        <div className="spread">
          <h2 id={heading}>{title}</h2>
          <QuietButton onClick={onClose}>
            Close <kbd>Esc</kbd>
          </QuietButton>
        </div>
        {children}
      </div>
    </dialog>
  );
}
