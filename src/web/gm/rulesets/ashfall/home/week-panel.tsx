import { asSchema } from "../../../../../core/schemas";
import { count } from "../../../../../core/words";
import type { PlanView } from "../../../../../rulesets/ashfall/downtime/view";
import { Labelled, NumberInput, SwitchInput } from "../../../../forms/inputs";
import { Fields } from "../../../../forms/schema-form";
import { fixedOptions } from "../../../../forms/shape";
import { Segments } from "../../../../ui/choices";
import { useKeys } from "../../../../ui/keys";
import { Reasons } from "../../../../ui/summaries";
import { GroupTabs, Matters } from "../../../play/group-status";
import { useSession } from "../../../session";
import type { Plan } from "./use-plan";

interface Props {
  plan: Plan;
  view: PlanView;
}

/** These are what is done with days left over, so they start by filling the row. */
const DAILY = ["earn-capital", "work"];

function TaskEditor({ plan, view, character, at }: Props & { character: string; at?: number }) {
  const task = plan.tasks[at ?? -1];
  const { name, used = 0 } = view.rows.find(({ id }) => id === character) ?? {};
  const daysLeft = Math.max(view.days - used, 1);
  const close = () => plan.setEditing(undefined);
  const { quote, problem = plan.problem } = (task && plan.viewOf(task)) ?? {};
  useKeys({ Escape: close });
  function remove() {
    plan.setTasks(plan.tasks.filter((each) => each !== task));
    close();
  }
  return (
    <section className="turn-panel" aria-label="Activity">
      <header>
        <h1>{task === undefined ? `What does ${name} do?` : plan.schemaOf(task.activity).title}</h1>
        {task !== undefined && <p className="muted">{name}</p>}
      </header>
      <div className="turn-body stack">
        {task === undefined ? (
          view.activities.map(({ name, options }) => (
            <div key={name}>
              <p className="eyebrow">{name}</p>
              <div className="chips">
                {options.map(({ id, label }) => (
                  <button
                    key={id}
                    type="button"
                    onClick={() => plan.add(character, id, DAILY.includes(id) ? { days: daysLeft } : {})}
                  >
                    {label}
                  </button>
                ))}
              </div>
            </div>
          ))
        ) : (
          <>
            <div key={at} className="fields">
              <Fields
                schema={plan.schemaOf(task.activity)}
                value={task}
                omit={["character"]}
                onChange={(next) =>
                  plan.setTasks(plan.tasks.map((each) => (each === task ? Object(next) : each)))
                }
              />
            </div>
            {problem !== undefined && (
              <p className="problem" role="alert">
                {problem}
              </p>
            )}
            {quote !== undefined && (
              <div className="card">
                <p className="spread">
                  <b>{quote.cost || "No cost"}</b> <b className="ruling">{quote.odds}</b>
                </p>
                {quote.bonus !== undefined && <Reasons explained={quote.bonus} />}
              </div>
            )}
          </>
        )}
      </div>
      <footer>
        <button type="button" className={task && "primary"} onClick={close}>
          {task === undefined ? "Back" : "Done"} <kbd>Esc</kbd>
        </button>
        {task !== undefined && (
          <button type="button" onClick={remove}>
            Remove
          </button>
        )}
      </footer>
    </section>
  );
}

const SPANS = [
  { id: "week", label: "Long rest" },
  { id: "free", label: "Free days" },
];

function WeekOrders({ plan, view }: Props) {
  const { group, catalogue, give, openForm } = useSession();
  const { options, setOptions } = plan;
  const { properties = {} } = catalogue.commands.find(({ name }) => name === "downtime")?.input ?? {};
  const free = options.freeDays !== undefined;
  const problem = plan.problem ?? view.problem;
  const ready = !view.blocked && !plan.unfinished && plan.problem === undefined && group.waiting === null;
  const propose = () => give("downtime", plan.orders);
  useKeys({ Space: ready && propose });
  function choice(key: string, label: string, usual: unknown = asSchema(properties[key]).default) {
    const offered = fixedOptions(asSchema(properties[key])) ?? [];
    return (
      <Labelled label={label} width="full">
        <Segments
          label={label}
          options={offered}
          value={String(options[key] ?? usual)}
          onChange={(id) => setOptions({ [key]: id })}
        />
      </Labelled>
    );
  }
  return (
    <section className="turn-panel" aria-label="Downtime">
      <header>
        <GroupTabs />
        <h1>{free ? `${count(view.days, "free day")}` : "The downtime week"}</h1>
        <p className="muted">{group.waiting ?? `At ${group.place}`}</p>
      </header>
      <div className="turn-body stack">
        <Matters />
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
            <SwitchInput
              schema={{}}
              label="Average income, with no rolls"
              value={options.average}
              onChange={(average) => setOptions({ average })}
            />
            {choice("events", "Events", view.events)}
          </div>
        )}
        <div className="chips">
          {plan.repeat && (
            <button type="button" onClick={plan.repeat}>
              Same as last time
            </button>
          )}
          {plan.tasks.length > 0 && (
            <button type="button" onClick={() => plan.setTasks([])}>
              Clear the plan
            </button>
          )}
          <button type="button" onClick={() => openForm({ name: "exchange" })}>
            Buy or cash in capital
          </button>
          <button type="button" onClick={() => openForm({ name: "award" })}>
            Award loot
          </button>
        </div>
      </div>
      <footer>
        <button type="button" className="primary" disabled={!ready} onClick={propose}>
          {free ? "Play the days" : "Play the week"} <kbd>Space</kbd>
        </button>
      </footer>
    </section>
  );
}

export function WeekPanel({ plan, view }: Props) {
  const { editing } = plan;
  return editing === undefined ? (
    <WeekOrders plan={plan} view={view} />
  ) : (
    <TaskEditor plan={plan} view={view} {...editing} />
  );
}
