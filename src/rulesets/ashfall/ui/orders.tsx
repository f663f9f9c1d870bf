import { clsx } from "clsx";
import { optionsOf } from "../../../base/fields";
import { reasonsText } from "../../../base/modifiers";
import { figure } from "../../../base/words";
import { Fields } from "../../../web/forms/schema-form";
import type { OrdersProps } from "../../../web/gm/rulesets/panels";
import { useSession } from "../../../web/gm/session";
import { Segments, Select } from "../../../web/ui/choices";
import { Meter } from "../../../web/ui/summaries";
import { ordersSchema } from "../schemas";
import { ACTIVITIES, PACES } from "../tables/terms";
import { Lead } from "./lead";
import styles from "./orders.module.css";
import { panelOf } from "./panel";
import { Tracker } from "./tracker";

export function Orders({ group, orders, change }: OrdersProps) {
  const { catalogue } = useSession();
  const { crew, load } = panelOf(group);
  const { pace, activities } = ordersSchema.pick({ pace: true, activities: true }).loose().parse(orders);
  return (
    <>
      <Tracker group={group} />
      <Lead group={group} />
      <Segments
        label="Pace"
        options={optionsOf(PACES)}
        value={pace}
        onChange={(next) => change({ pace: next })}
      />
      <ul className={clsx("stack tight", styles.crew)} aria-label="Activities">
        {crew.map(({ id, name, activity, note }) => (
          <li key={id}>
            <b className="clipped">{name}</b>
            <Select
              label={`${name}'s activity`}
              options={optionsOf(ACTIVITIES)}
              value={activities[id] ?? activity}
              onChange={(next) => change({ activities: { ...activities, [id]: next } })}
            />
            {note !== undefined && <span className="muted small">{note}</span>}
          </li>
        ))}
      </ul>
      <details className={styles.fieldOrders}>
        <summary>
          {load !== null && (
            <span className={load.over ? "problem" : undefined}>
              Load {figure(load.carried)} of {figure(Math.floor(load.capacity.value))} lb ·{" "}
            </span>
          )}
          <span className="muted">Rations, storms and marching</span>
        </summary>
        {load !== null && (
          <>
            <Meter label="Load" value={load.carried} most={load.capacity.value} />
            <p className="muted small">{reasonsText(load.capacity)}</p>
          </>
        )}
        <div className="fields">
          <Fields
            schema={catalogue.schemas.orders}
            value={orders}
            omit={["pace", "activities"]}
            onChange={(next) => change(Object(next))}
          />
        </div>
      </details>
    </>
  );
}
