import { clsx } from "clsx";
import type { TaskResult } from "../../../../kit/downtime";
import { MemberAvatar } from "../../../../web/gm/players/looks";
import { useSession } from "../../../../web/gm/session";
import styles from "./home.module.css";
import { DayHeadings, dayColumns } from "./week-grid";

function Result({ what, day, days, roll, lines }: TaskResult) {
  return (
    <div
      className={clsx(styles.task, styles.result)}
      style={{
        gridColumn: days === 0 ? "1 / -1" : `${day} / span ${days}`,
        gridRow: days === 0 ? undefined : 1,
      }}
      data-spare={days === 0}
      data-outcome={roll?.outcome}
    >
      <b>{what}</b>
      {roll !== undefined && <span className={styles.verdict}>{roll.text}</span>}
      <span>{lines.join(" ")}</span>
    </div>
  );
}

/** The week's grid once it is played, with what came of each task in its place. */
export function WeekResults({ results }: { results: readonly TaskResult[] }) {
  const { screen } = useSession();
  const days = Math.max(...results.map(({ of }) => of));
  const workers = screen.groups
    .flatMap(({ members }) => members)
    .filter(({ id }) => results.some(({ who }) => who === id));
  return (
    <div className={styles.week} data-testid="results">
      <DayHeadings days={days} />
      {workers.map((member) => (
        <section key={member.id} className={styles.weekRow} aria-label={member.name}>
          <h3 className="beside close">
            <MemberAvatar member={member} /> <span className="grow">{member.name}</span>
          </h3>
          <div className={styles.weekDays} style={dayColumns(days)}>
            {results.map(
              (result) => result.who === member.id && <Result key={results.indexOf(result)} {...result} />,
            )}
          </div>
        </section>
      ))}
    </div>
  );
}
