import { clsx } from "clsx";
import { keysOf, optionsOf } from "../../../base/fields";
import { count, listed } from "../../../base/words";
import type { OrdersProps } from "../../../web/gm/rulesets/panels";
import { useSession } from "../../../web/gm/session";
import stepsStyles from "../../../web/gm/steps/steps.module.css";
import { Button, QuietButton } from "../../../web/ui/button";
import { Select } from "../../../web/ui/choices";
import { Icon } from "../../../web/ui/glyph";
import { Reasons } from "../../../web/ui/summaries";
import { ordersSchema, STANDING } from "../schemas";
import { ACTIVITY_GLYPHS } from "../tables/fields";
import type { PolemicPanel } from "../views/panel";
import { panelOf } from "./panel";
import { Wagons } from "./wagons";
import styles from "./watch-orders.module.css";

const SWITCHES = {
  trail: "Leave a trail",
  map: "By map",
  landmark: "To a landmark",
  heedWarning: "Heed The Warning",
};

function Threat({ threat, onRun }: { threat: NonNullable<PolemicPanel["threat"]>; onRun(): void }) {
  return (
    <section
      className={clsx("card stack close matter", styles.threat)}
      data-tone={threat.secret ? "secret" : "bad"}
      aria-label="Shelter"
    >
      <div className="spread">
        <p>
          <b>{threat.title}</b> {threat.secret && <span className="secret small">GM only</span>}
        </p>
        {threat.shelters.length > 0 && <Button onClick={onRun}>Run for shelter</Button>}
      </div>
      <ul className="small">
        {threat.notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
        {threat.shelters.map(({ name, miles, inReach }) => (
          <li key={name} className={inReach ? undefined : "muted"}>
            {`${count(miles, "mile")} to ${name}${inReach ? ", within this watch" : ""}.`}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Step 2 of a watch: one activity now, or standing orders for the turn key. */
export function WatchOrders({ group, orders: given, change, start }: OrdersProps) {
  const { openForm } = useSession();
  const panel = panelOf(group);
  const orders = ordersSchema.parse(given);
  const matters = {
    trail: true,
    map: panel.canGetLost,
    landmark: panel.canGetLost,
    heedWarning: panel.weather !== null,
  };
  return (
    <>
      {panel.threat !== null && <Threat threat={panel.threat} onRun={() => start("run-for-shelter")} />}
      {panel.slowed !== null && <p className="muted small">{panel.slowed}</p>}
      <fieldset className={styles.activities} aria-label="This watch">
        {panel.activities.map(({ name, title, forbidden }) => (
          <Button
            key={name}
            className={forbidden === null ? undefined : styles.forbidden}
            title={forbidden ?? undefined}
            disabled={group.waiting !== null}
            onClick={() => start(name)}
          >
            <Icon glyph={ACTIVITY_GLYPHS[name] ?? "hourglass"} />
            {title}
          </Button>
        ))}
      </fieldset>
      <Wagons panel={panel} speed={orders.speed} onSpeed={(speed) => change({ speed })} />
      {panel.chances.length > 0 && (
        <details className={clsx("muted small", stepsStyles.why)}>
          <summary>{panel.chances.map(({ label, odds }) => `${label}: ${odds}`).join(" · ")}</summary>
          {panel.chances.map((chance) => (
            <Reasons key={chance.label} explained={chance} />
          ))}
        </details>
      )}
      <div className="spread whole">
        <span className="eyebrow">Standing orders</span>
        <Select
          label="Standing orders"
          options={optionsOf(STANDING)}
          value={orders.activity}
          onChange={(activity) => change({ activity })}
        />
      </div>
      <div className="chips">
        {keysOf(SWITCHES)
          .filter((key) => matters[key])
          .map((key) => (
            <Button key={key} aria-pressed={orders[key]} onClick={() => change({ [key]: !orders[key] })}>
              {SWITCHES[key]}
            </Button>
          ))}
        <QuietButton onClick={() => openForm({ name: "add-vehicle" })}>Add a vehicle</QuietButton>
      </div>
      {panel.larder.length > 0 && <p className="muted small">For the pot: {listed(panel.larder)}.</p>}
    </>
  );
}
