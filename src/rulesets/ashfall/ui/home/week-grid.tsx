import { clsx } from "clsx";
import type { CSSProperties } from "react";
import { clamp, sumOf } from "../../../../base/numbers";
import { figure } from "../../../../base/words";
import { Button, QuietButton } from "../../../../web/ui/button";
import { Icon } from "../../../../web/ui/glyph";
import type { PlanView } from "../../downtime/view";
import styles from "./home.module.css";
import type { Plan, Task } from "./use-plan";

export function Purse({ purse, planning }: Pick<PlanView, "purse"> & { planning: boolean }) {
  return (
    <ul className={styles.purse} aria-label="Credits and capital">
      {purse.map(({ id, name, glyph, now, left }) => (
        <li key={id}>
          <Icon glyph={glyph} />
          <b>{figure(now)}</b>
          {planning && left !== now && <b className={left < 0 ? "problem" : "ruling"}>→ {figure(left)}</b>}
          <span className="muted small">{name}</span>
        </li>
      ))}
    </ul>
  );
}

function Block({ plan, task, at }: { plan: Plan; task: Task; at: number }) {
  const { days = 1, problem, quote } = plan.viewOf(task) ?? { problem: "Not filled in yet." };
  const spare = days === 0 && quote !== undefined;
  const span = clamp(days, 1, plan.view?.days ?? 1);
  return (
    <Button
      className={styles.task}
      style={{ gridColumn: spare ? "1 / -1" : `span ${span}` }}
      data-spare={spare}
      data-problem={problem !== undefined}
      aria-pressed={plan.editing?.at === at}
      onClick={() => plan.setEditing({ character: String(task.character), at })}
    >
      <b>{quote?.title ?? plan.schemaOf(task.activity).title}</b>
      {problem === undefined ? (
        <>
          <span>{quote?.check}</span>
          <span className="ruling">{quote?.odds}</span>
          <span className="muted">{[quote?.cost, quote?.time].filter(Boolean).join(" · ")}</span>
        </>
      ) : (
        <span className="problem">{problem}</span>
      )}
    </Button>
  );
}

export const dayColumns = (days: number): CSSProperties => ({
  gridTemplateColumns: `repeat(${days}, minmax(110px, 1fr))`,
});

const daysUpTo = (last: number) => Array.from({ length: last }, (_, day) => day + 1);

export function DayHeadings({ days }: { days: number }) {
  return (
    <>
      <span />
      <div className={clsx("eyebrow", styles.weekDays)} style={dayColumns(days)} aria-hidden="true">
        {daysUpTo(days).map((day) => (
          <span key={day}>Day {day}</span>
        ))}
      </div>
    </>
  );
}

/** Characters by days. A task that fits in spare hours takes no column, and sits under the row. */
export function WeekGrid({ plan, view }: { plan: Plan; view: PlanView }) {
  const days = daysUpTo(view.days);
  const columns = dayColumns(view.days);
  const numbered = plan.tasks.map((task, at) => ({
    task,
    at,
    days: plan.viewOf(task)?.quote && plan.viewOf(task)?.days,
  }));
  const strays = numbered.filter(({ task }) => !view.rows.some(({ id }) => id === task.character));
  const blocks = (list: typeof numbered) =>
    list.map(({ task, at }) => <Block key={at} plan={plan} task={task} at={at} />);
  return (
    <div className={styles.week}>
      <DayHeadings days={view.days} />
      {view.rows.map(({ id, name, recruit }) => {
        const own = numbered.filter(({ task }) => task.character === id);
        const filled = sumOf(own, (each) => each.days ?? 1);
        const add = () => plan.setEditing({ character: id });
        const choosing = plan.editing?.character === id && plan.editing.at === undefined;
        return (
          <section key={id} className={styles.weekRow} aria-label={name}>
            <div>
              <h3>{name}</h3>
              {recruit && <p className="muted small">Recruit: one activity</p>}
              {filled >= view.days && (
                <QuietButton aria-label={`Add to ${name}'s spare hours`} onClick={add}>
                  + Spare hours
                </QuietButton>
              )}
            </div>
            <div className={styles.weekDays} style={columns}>
              {blocks(own.filter((each) => each.days !== 0))}
              {days.slice(filled).map((day) => (
                <Button
                  key={day}
                  className={styles.freeDay}
                  aria-label={`Plan day ${day} for ${name}`}
                  aria-pressed={choosing && day === filled + 1}
                  onClick={add}
                >
                  +
                </Button>
              ))}
              {blocks(own.filter((each) => each.days === 0))}
            </div>
          </section>
        );
      })}
      {strays.length > 0 && (
        <section className={styles.weekRow} aria-label="No longer here">
          <h3>No longer here</h3>
          <div className={styles.weekDays} style={columns}>
            {blocks(strays)}
          </div>
        </section>
      )}
    </div>
  );
}
