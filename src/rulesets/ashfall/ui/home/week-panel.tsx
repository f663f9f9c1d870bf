import { clsx } from "clsx";
import { optionsOf } from "../../../../base/fields";
import { asSchema } from "../../../../base/schemas";
import { count } from "../../../../base/words";
import { fixedOptions } from "../../../../web/forms/field-schema";
import { NumberInput, SegmentsField, Switch } from "../../../../web/forms/inputs";
import { GroupTabs, Matters } from "../../../../web/gm/play/group-status";
import { StagedScenes } from "../../../../web/gm/play/staged-scenes";
import turnPanelStyles from "../../../../web/gm/play/turn-panel.module.css";
import { PlayersPlans, usePlannedBySeats } from "../../../../web/gm/seats/players-plans";
import { listingOf, useSession } from "../../../../web/gm/session";
import { Button, MainButton } from "../../../../web/ui/button";
import { Segments } from "../../../../web/ui/choices";
import { useKeys } from "../../../../web/ui/keys";
import type { BaseView } from "../../base/view";
import type { PlanView } from "../../downtime/view";
import { TaskEditor } from "./task-editor";
import type { Plan } from "./use-plan";
import { WorkUnderWay } from "./work";

interface Props {
  plan: Plan;
  view: PlanView;
  home: BaseView;
}

const SPANS = optionsOf({ week: "Long rest", free: "Free days" });

function WeekOrders({ plan, view, home }: Props) {
  const { group, catalogue, give, openForm } = useSession();
  const { options, setOptions } = plan;
  const { properties = {} } = listingOf({ catalogue }, "downtime").input;
  const free = options.freeDays !== undefined;
  const problem = plan.problem ?? view.problem;
  const ready = !view.blocked && !plan.unfinished && plan.problem === undefined && group.waiting === null;
  const bySeats = usePlannedBySeats(plan.tasks);
  async function propose() {
    const tasks = [...plan.orders.tasks, ...bySeats];
    if ((await give("downtime", { ...plan.orders, tasks })) === undefined) plan.used();
  }
  useKeys({ Space: ready && propose });
  function choice(key: string, label: string, usual: unknown = asSchema(properties[key]).default) {
    const offered = fixedOptions(asSchema(properties[key])) ?? [];
    return (
      <SegmentsField
        label={label}
        options={offered}
        value={String(options[key] ?? usual)}
        onChange={(id) => setOptions({ [key]: id })}
      />
    );
  }
  return (
    <section className={turnPanelStyles.turnPanel} aria-label="Downtime">
      <header>
        <GroupTabs />
        <h1>{free ? `${count(view.days, "free day")}` : "The downtime week"}</h1>
        <p className="muted">{group.waiting ?? `At ${group.place}`}</p>
      </header>
      <div className={clsx("stack", turnPanelStyles.turnBody)}>
        <Matters />
        <PlayersPlans tasks={plan.tasks} onTasks={plan.setTasks} />
        <Segments
          label="Kind of downtime"
          options={SPANS}
          value={free ? "free" : "week"}
          onChange={(id) => setOptions({ freeDays: id === "free" ? view.days : undefined })}
        />
        {free && (
          <NumberInput
            schema={asSchema(properties.freeDays)}
            label="Free days"
            value={options.freeDays}
            onChange={(freeDays) => freeDays !== undefined && setOptions({ freeDays })}
          />
        )}
        <p className={problem === undefined ? "muted small" : "problem"}>
          {problem ??
            (free
              ? "Activities only: no long rest, upkeep, income or event."
              : "Seven days of rest, with five for activities.")}
        </p>
        {view.away && !free && (
          <p className="muted small">They are away from the base, so it has no upkeep, income or event.</p>
        )}
        {view.upkeep !== undefined && (
          <div className="card fields">
            {choice("upkeep", `Upkeep: ${view.upkeep}`)}
            {choice("income", "Income in")}
            <Switch
              label="Average income, with no rolls"
              on={options.average === true}
              onChange={(average) => setOptions({ average })}
            />
            {choice("events", "Events", view.events)}
          </div>
        )}
        <WorkUnderWay view={home} workers={view.rows} onPlan={plan.add} />
        <div className="chips">
          {plan.repeat && <Button onClick={plan.repeat}>Same as last time</Button>}
          {plan.tasks.length > 0 && <Button onClick={() => plan.setTasks([])}>Clear the plan</Button>}
          <Button onClick={() => openForm({ name: "exchange" })}>Buy or cash in capital</Button>
          <Button onClick={() => openForm({ name: "award" })}>Award loot</Button>
          <Button onClick={() => openForm({ name: "hand-over-credits" })}>Pool credits</Button>
        </div>
        <StagedScenes />
      </div>
      <footer>
        <MainButton disabled={!ready} onClick={propose}>
          {free ? "Play the days" : "Play the week"} <kbd>Space</kbd>
        </MainButton>
      </footer>
    </section>
  );
}

export function WeekPanel({ plan, view, home }: Props) {
  const { editing } = plan;
  return editing === undefined ? (
    <WeekOrders plan={plan} view={view} home={home} />
  ) : (
    <TaskEditor plan={plan} view={view} {...editing} />
  );
}
