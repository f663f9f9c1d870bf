import { createContext, type PropsWithChildren, type ReactNode, useContext } from "react";
import { certain } from "../../../../base/result";
import { Button, QuietButton } from "../../../../web/ui/button";
import type { Bound } from "./bound";
import styles from "./sentence.module.css";

/** The paths of the sentences that are open, such as "events/2". Opening one shuts no other, so the page never jumps. */
export const Opened = createContext<Bound<string[]> | undefined>(undefined);

export function useOpened(path: string) {
  const { value, change } = certain(useContext(Opened), "what is open");
  const isHere = (each: string) => each === path || each.startsWith(`${path}/`);
  const open = value.some(isHere);
  const elsewhere = (paths: string[]) => paths.filter((each) => !isHere(each));
  return {
    open,
    toggle: () => change((paths) => (open ? elsewhere(paths) : [...paths, path])),
    /** Opens it, with nothing open inside it. */
    showAlone: () => change((paths) => [...elsewhere(paths), path]),
    show: (within: string | number) => change((paths) => [...paths, `${path}/${within}`]),
  };
}

interface Props {
  path: string;
  /** What the sentence is about, where its heading does not say. */
  lead?: ReactNode;
  text: string;
  onRemove?: { what: string; remove(): void };
}

/** A plain sentence that opens to its settings. */
export function Sentence({ path, lead, text, onRemove, children }: PropsWithChildren<Props>) {
  const { open, toggle } = useOpened(path);
  return (
    <div className={styles.sentence}>
      <Button className={styles.opener} aria-expanded={open} onClick={toggle}>
        <span className="grow">
          {lead && <b>{lead} </b>}
          {text}
        </span>
      </Button>
      {open && (
        <div className={styles.settings}>
          {children}
          {onRemove && (
            <QuietButton
              className={styles.remove}
              onClick={() => {
                toggle();
                onRemove.remove();
              }}
            >
              Remove {onRemove.what}
            </QuietButton>
          )}
        </div>
      )}
    </div>
  );
}

/** Buttons that add to a list of sentences. */
export function Additions({ children }: PropsWithChildren) {
  return <div className={styles.additions}>{children}</div>;
}
