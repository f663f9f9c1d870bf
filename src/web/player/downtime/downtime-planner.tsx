import { clsx } from "clsx";
import { useState } from "react";
import { isPlain } from "../../../base/schemas";
import { count } from "../../../base/words";
import { activityOf, type OfferedActivity } from "../../../world/downtime-forms";
import type { DowntimeOffer, DowntimeTask, Quote } from "../../../world/seat-terms";
import { initialValue, Lists } from "../../forms/field-schema";
import { Fields } from "../../forms/schema-form";
import { Button, QuietButton } from "../../ui/button";
import styles from "./downtime-planner.module.css";

function Terms({ quote }: { quote: Quote | undefined }) {
  if (quote === undefined) return null;
  const { days, check, odds, cost, problem } = quote;
  return (
    <span className={styles.terms}>
      <span className="muted">
        {[days > 0 && count(days, "day"), check, cost].filter(Boolean).join(" · ")}
      </span>
      <span className={problem === undefined ? "ruling" : "problem"}>{problem ?? odds}</span>
    </span>
  );
}

function Menu({
  offer: { activities },
  onPick,
}: {
  offer: DowntimeOffer;
  onPick(activity: OfferedActivity): void;
}) {
  return [...new Set(activities.map(({ heading }) => heading))].map((heading, place) => (
    <details key={heading} open={place === 0}>
      <summary className="eyebrow">{heading}</summary>
      <div className="stack close">
        {activities
          .filter((activity) => activity.heading === heading)
          .map((activity) => (
            <Button key={activity.id} className={styles.activity} onClick={() => onPick(activity)}>
              <b>{activity.title}</b>
              <Terms quote={activity.usual} />
            </Button>
          ))}
      </div>
    </details>
  ));
}

interface Props {
  offer: DowntimeOffer;
  tasks: readonly DowntimeTask[];
  /** For each task, where there is anything to price it. */
  quotes: readonly (Quote | undefined)[];
  onChange(tasks: DowntimeTask[]): void;
}

/** One character's downtime, drawn from plain data. It calls no server. */
export function DowntimePlanner({ offer, tasks, quotes, onChange }: Props) {
  const [adding, setAdding] = useState(false);
  const used = tasks.reduce((sum, task, at) => sum + (quotes[at]?.days ?? Number(task.days ?? 0)), 0);
  const { days, activities } = offer;
  const only = activities.length === 1 ? activities[0] : undefined;

  function add({ id, fields }: OfferedActivity) {
    const blank = initialValue(fields);
    onChange([...tasks, { ...(isPlain(blank) && blank), activity: id }]);
    setAdding(false);
  }

  return (
    <Lists value={(name) => offer.lists[name] ?? []}>
      {days !== undefined && (
        <div className="beside">
          <span className={clsx("grow", styles.days)} aria-hidden="true">
            {Array.from({ length: days }, (_, day) => day).map((day) => (
              <i key={day} data-used={day < used} />
            ))}
          </span>
          <span className={used > days ? "problem" : "muted"}>
            {quotes.includes(undefined) && "At least "}
            {used} of {count(days, "day")}
          </span>
        </div>
      )}
      {tasks.map((task, at) => {
        const { title = "No longer on offer", fields = {} } = activityOf(offer, task) ?? {};
        const change = (next: unknown) =>
          onChange(
            tasks.map((each) =>
              each === task ? { ...(isPlain(next) && next), activity: task.activity } : each,
            ),
          );
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: tasks have no identity but their place
          <article key={`${at} ${task.activity}`} className="card stack close" aria-label={title}>
            <div className="spread">
              <h2>{title}</h2>
              <QuietButton onClick={() => onChange(tasks.filter((each) => each !== task))}>
                Remove
              </QuietButton>
            </div>
            <div className="fields">
              <Fields schema={fields} value={task} onChange={change} />
            </div>
            <Terms quote={quotes[at]} />
          </article>
        );
      })}
      {adding && <Menu offer={offer} onPick={add} />}
      {(days !== undefined || tasks.length === 0) && (
        <Button onClick={() => (only ? add(only) : setAdding(!adding))}>
          {adding ? "Never mind" : "Add an activity"}
        </Button>
      )}
    </Lists>
  );
}
