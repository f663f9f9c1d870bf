import { type ComponentType, useEffect, useLayoutEffect, useRef, useState } from "react";
import { Button, QuietButton } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import styles from "./manual.module.css";
import { closeManual, openManual, useVisit, type Visit } from "./visit";

/** Says where the manual opens while this is on the screen: a file of docs/, with or without an anchor. */
export const ManualTopic = ({ at }: { at: string }) => <span hidden data-manual={at} />;

export function ManualButton({ brief }: { brief?: boolean }) {
  return (
    <Button
      className={brief ? styles.brief : undefined}
      title="The manual, at the page for this screen (F1)"
      onClick={openManual}
    >
      <Icon glyph="help" /> <span>Manual</span>
    </Button>
  );
}

function ManualDialog({ visit }: { visit: Visit }) {
  const dialog = useRef<HTMLDialogElement>(null);
  // The pages are fetched only now, so that they cost the start nothing.
  const [loaded, setLoaded] = useState<{ Reader: ComponentType<{ visit: Visit }> } | "failed">();
  useEffect(() => void import("./reader").then(setLoaded, () => setLoaded("failed")), []);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing gives the focus back to whatever had it.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={styles.manual}
      aria-label="Manual"
      onCancel={closeManual}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        // One press closes the manual alone, and not a form or a proposal under it too.
        event.preventDefault();
        event.stopPropagation();
        closeManual();
      }}
    >
      <header className="beside">
        <span className="wordmark">Manual</span>
        {visit.depth > 1 && <QuietButton onClick={() => history.back()}>← Back</QuietButton>}
        <span className="grow" />
        <Button onClick={closeManual}>
          Close <kbd>Esc</kbd>
        </Button>
      </header>
      {loaded === "failed" ? (
        <p className="vacant">
          The manual did not load. Check that Wayworn is still running, and reload this page.
        </p>
      ) : (
        loaded && <loaded.Reader visit={visit} />
      )}
    </dialog>
  );
}

/** The manual, over whatever screen is showing. Unlike other keys, F1 works in a text box and in a dialog. */
export function Manual() {
  const visit = useVisit();
  const isOpen = visit !== undefined;
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.key !== "F1") return;
      event.preventDefault();
      if (!event.repeat) (isOpen ? closeManual : openManual)();
    }
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [isOpen]);
  return visit && <ManualDialog visit={visit} />;
}
