import { clsx } from "clsx";
import type { TaskResult } from "../../../../kit/downtime";
import { MemberAvatar } from "../../../../web/gm/players/looks";
import { useSession } from "../../../../web/gm/session";
import styles from "./home.module.css";
import { DayHeadings, dayColumns } from "./week-grid";

function Result({ what, day, days, checks, lines }: TaskResult) {
  return (
    <div
      className={clsx(styles.task, styles.result)}
      style={{
        gridColumn: days === 0 ? "1 / -1" : `${day} / span ${days}`,
        gridRow: days === 0 ? undefined : 1,
      }}
      data-spare={days === 0}
      data-outcome={checks.length === 1 ? checks[0]?.outcome : undefined}
    >
      <b>{what}</b>
      <ul
        className={styles.checks}
        style={{ gridTemplateColumns: `repeat(${checks.length === days ? days : 1}, 1fr)` }}
      >
        {checks.map(({ key, total, text, outcome }) => (
          <li key={key} data-outcome={outcome}>
            <b>{text}</b> <span className="muted">on {total}</span>
          </li>
        ))}
      </ul>
      <span>{lines.join(" ")}</span>
    </div>
  );
}

/** The week's grid once it is played, with what came of each task in its place. */
export function WeekResults({ results }: { results: readonly TaskResult[] }) {
  const { screen } = useSession();
  const days = Math.max(...results.map(({ of }) => of));
  const worked = ({ id }: { id: string }) => results.some(({ who }) => who === id);
  const workers = screen.groups
    .flatMap(({ members }) => (members.some(worked) ? members : []))
    .filter((each) => worked(each) || (each.fate === "alive" && each.role !== "animal"));
  return (
    <div className={styles.week} data-testid="results">
      <DayHeadings days={days} />
      {workers.map((member) => (
        <section key={member.id} className={styles.weekRow} aria-label={member.name}>
          <h3 className="beside close">
            <MemberAvatar member={member} /> <span className="grow">{member.name}</span>
          </h3>
          <div className={styles.weekDays} style={dayColumns(days)}>
            {!worked(member) && <p className={clsx("muted", styles.rested)}>No activity</p>}
            {results.map(
              (result) => result.who === member.id && <Result key={results.indexOf(result)} {...result} />,
            )}
          </div>
        </section>
      ))}
    </div>
  );
}
