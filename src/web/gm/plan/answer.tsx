import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { useSession } from "../session";
import styles from "./plan.module.css";
import type { Work } from "./use-news";

interface Props {
  title: string;
  work: Work;
  /** The share of the trials that have been played. */
  done: number;
  assumptions: readonly string[];
  footer?: ReactNode;
  children: ReactNode;
}

/** The panel that holds an answer while it sharpens. */
export function Answer({
  title,
  work: { running, problem, unfinished, stop, again },
  done,
  assumptions,
  footer,
  children,
}: Props) {
  const { screen, group } = useSession();
  return (
    <section className={styles.planAnswer} aria-label="The odds" aria-busy={running}>
      <header>
        <div className="spread">
          <h1>
            {title}
            {screen.groups.length > 1 && <span className="muted"> · {group.name}</span>}
          </h1>
          {running && <Button onClick={stop}>Stop</Button>}
          {unfinished && (
            <span className="beside whole">
              <span className="muted small">Stopped early</span>
              <Button onClick={again}>Ask again</Button>
            </span>
          )}
        </div>
        <progress aria-label="Trials played" value={done} className={running ? undefined : styles.idle} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reachable by keyboard */}
      <div className="stack scrolls" tabIndex={0}>
        {problem !== undefined && <p className="problem">{problem}</p>}
        {screen.proposal !== null && (
          <p className="ruling small">
            A proposal is waiting on the Play page. These odds are from before it.
          </p>
        )}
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
