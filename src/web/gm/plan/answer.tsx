import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import styles from "./plan.module.css";

interface Props {
  title: string;
  work: { running: boolean; problem?: string | undefined; stop(): void };
  /** The share of the trials that have been played. */
  done: number;
  assumptions: readonly string[];
  footer?: ReactNode;
  children: ReactNode;
}

/** The panel that holds an answer while it sharpens. */
export function Answer({
  title,
  work: { running, problem, stop },
  done,
  assumptions,
  footer,
  children,
}: Props) {
  return (
    <section className={styles.planAnswer} aria-label="The odds" aria-busy={running}>
      <header>
        <div className="spread">
          <h1>{title}</h1>
          {running && <Button onClick={stop}>Stop</Button>}
          {!running && done > 0 && done < 1 && <span className="muted small">Stopped early</span>}
        </div>
        <progress aria-label="Trials played" value={done} className={running ? undefined : styles.idle} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reachable by keyboard */}
      <div className="stack scrolls" tabIndex={0}>
        {problem !== undefined && <p className="problem">{problem}</p>}
        {children}
        {assumptions.length > 0 && (
          <section className="small" aria-label="Assumptions">
            <h2 className="eyebrow">What this assumes</h2>
            <ul className="muted bullets">
              {assumptions.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </section>
        )}
      </div>
      {footer}
    </section>
  );
}
