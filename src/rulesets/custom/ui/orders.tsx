import { clsx } from "clsx";
import { Fragment } from "react";
import { optionsOf } from "../../../base/fields";
import { certain } from "../../../base/result";
import { count, signed } from "../../../base/words";
import type { GroupView } from "../../../campaign/views/gm-view";
import type { OrdersProps } from "../../../web/gm/rulesets/panels";
import { useSession } from "../../../web/gm/session";
import stepsStyles from "../../../web/gm/steps/steps.module.css";
import { Button } from "../../../web/ui/button";
import { OneOf, type Option, Select } from "../../../web/ui/choices";
import { Icon } from "../../../web/ui/glyph";
import { Reasons } from "../../../web/ui/summaries";
import { ordersSchema, PORTIONS, STANDING } from "../schemas";
import { USAGE_DICE } from "../time/supplies";
import type { Duty } from "../views/panel";
import styles from "./orders.module.css";

export const panelOf = ({ panel }: GroupView) => certain(panel?.custom);

const DICE = ["None left", ...USAGE_DICE.map((sides) => `d${sides}`)].map((label, steps) => ({
  id: String(steps),
  label,
}));

const dutyOption = ({ id, name, bonus }: Duty): Option => ({
  id,
  label: bonus === undefined ? name : `${name} (${signed(bonus.value)})`,
});

function Setting(props: Parameters<typeof OneOf>[0]) {
  return (
    <>
      <span className="muted">{props.label}</span>
      <OneOf {...props} />
    </>
  );
}

/** One turn's action now, and the standing orders that the turn key plays. Only the parts in use are shown. */
export function Orders({ group, orders: given, change, start }: OrdersProps) {
  const { give } = useSession();
  const panel = panelOf(group);
  const orders = ordersSchema.parse(given);
  const workers = panel.workers.filter(({ duties }) => duties.length > 0);
  const assign = (who: string, job: string) =>
    change({
      jobs: Object.fromEntries(
        Object.entries({ ...orders.jobs, [who]: job }).filter(([, each]) => each !== ""),
      ),
    });
  return (
    <>
      <fieldset className={styles.actions} aria-label={`This ${panel.turn}`}>
        {panel.actions.map(({ command, input, title, glyph, forbidden }) => (
          <Button
            key={`${command} ${JSON.stringify(input)}`}
            className={forbidden === undefined ? undefined : styles.forbidden}
            title={forbidden}
            disabled={group.waiting !== null}
            onClick={() => start(command, input)}
          >
            <Icon glyph={glyph} />
            {title}
          </Button>
        ))}
      </fieldset>
      {panel.progress !== null && <p className="muted small">{panel.progress}</p>}
      <details className={clsx("muted small", stepsStyles.why)}>
        <summary>
          {panel.ground}: {count(panel.miles.value, "mile")} a day
        </summary>
        <Reasons explained={panel.miles} />
      </details>
      <div className={styles.settings}>
        <span className="eyebrow">Standing orders</span>
        <Setting
          label="By day"
          options={optionsOf(STANDING)}
          value={orders.activity}
          onChange={(activity) => change({ activity })}
        />
        {panel.paces.length > 0 && (
          <Setting
            label="Pace"
            options={panel.paces}
            value={orders.pace ?? panel.pace}
            onChange={(pace) => change({ pace })}
          />
        )}
        {panel.push !== null && (
          <Setting
            label="Push on each day"
            options={panel.push}
            value={String(Math.min(orders.push, panel.push.length - 1))}
            onChange={(push) => change({ push: Number(push) })}
          />
        )}
        {panel.portions && (
          <Setting
            label="Portions"
            options={optionsOf(PORTIONS)}
            value={orders.portions}
            onChange={(portions) => change({ portions })}
          />
        )}
        {panel.modes.length > 0 && (
          <Setting
            label="Going by"
            none="On foot"
            options={panel.modes}
            value={orders.mode ?? ""}
            onChange={(mode) => change({ mode: mode || null })}
          />
        )}
        {panel.usageDice.length > 0 && <span className="eyebrow">Usage dice</span>}
        {panel.usageDice.map(({ id, name, steps }) => (
          <Setting
            key={id}
            label={name}
            options={DICE}
            value={String(steps)}
            onChange={(picked) => give("supplies", { group: group.id, supplies: { [id]: Number(picked) } })}
          />
        ))}
        {workers.length > 0 && <span className="eyebrow">Jobs</span>}
        <div className={styles.jobs}>
          {workers.map(({ id, name, navigates, duties }) => (
            <Fragment key={id}>
              <span className="clipped">{name}</span>
              <Select
                label={`${name}'s job`}
                none={navigates ? "None (navigates)" : "None"}
                options={duties.map(dutyOption)}
                value={orders.jobs[id]}
                onChange={(job) => assign(id, job)}
              />
            </Fragment>
          ))}
        </div>
      </div>
    </>
  );
}
