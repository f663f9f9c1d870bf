import equal from "fast-deep-equal";
import type { PastedPlan } from "../../../app/seats/plan-codes";
import { listed, names } from "../../../base/words";
import { Button, QuietButton } from "../../ui/button";
import { useSession } from "../session";
import { DownloadPlayersPage } from "./between-nights";
import { PasteCodes } from "./paste-codes";
import styles from "./seats.module.css";
import { useSeats } from "./use-seats";

type Task = Record<string, unknown>;
type Plan = Pick<PastedPlan, "character" | "tasks">;

const rowFor = ({ character, tasks }: Plan) => tasks.map((task) => ({ ...task, character }));

const hasRow = (tasks: readonly Task[], plan: Plan) =>
  tasks.some(({ character }) => character === plan.character);

/** What players have planned for those whose rows are empty. It is played with the rest, as a job that they pick is. */
export function usePlannedBySeats(tasks: readonly Task[]): Task[] {
  const { own } = useSeats();
  return (own?.plans ?? []).filter((plan) => !hasRow(tasks, plan)).flatMap(rowFor);
}

/** Players' plans, from their seats or their codes. Taking one up replaces that character's row of the grid. */
export function PlayersPlans({ tasks, onTasks }: { tasks: readonly Task[]; onTasks(tasks: Task[]): void }) {
  const { group } = useSession();
  const { own, rule } = useSeats();
  const isInGrid = (plan: Plan) =>
    equal(
      rowFor(plan),
      tasks.filter(({ character }) => character === plan.character),
    );
  const waiting = (own?.plans ?? []).filter((plan) => !isInGrid(plan));

  function takeUp(plans: readonly Plan[]) {
    const others = tasks.filter((task) => plans.every(({ character }) => character !== task.character));
    onTasks([...others, ...plans.flatMap(rowFor)]);
  }
  function takePasted(plans: PastedPlan[]) {
    const [here = [], away = []] = [true, false].map((ours) =>
      plans.filter((plan) => (plan.group === group.id) === ours),
    );
    takeUp(here);
    return [
      here.length > 0 && `The grid has what ${names(here)} planned.`,
      away.length > 0 && `What ${names(away)} planned is waiting with their own group.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  return (
    <section className="card stack close" aria-label="Players' plans">
      {waiting.map(({ character, name, titles, ...plan }) => (
        <p key={character} className="spread small">
          <span>
            <b>{name}</b> plans: {listed(titles)}.{" "}
            <span className="muted">
              {hasRow(tasks, { character, ...plan })
                ? "The grid has something else, which will be played instead."
                : "It will be played unless you set it aside."}
            </span>
          </span>
          <QuietButton
            aria-label={`Set aside ${name}'s plan`}
            title="Set aside"
            onClick={() => rule({ type: "drop-plan", group: group.id, character })}
          >
            ×
          </QuietButton>
        </p>
      ))}
      {waiting.length > 0 && (
        <Button className="ruling" onClick={() => takeUp(waiting)}>
          Put {waiting.length > 1 ? "these" : "this"} in the grid
        </Button>
      )}
      <details className={styles.byCode}>
        <summary>Let players plan by code</summary>
        <div className="stack close">
          <DownloadPlayersPage />
          <PasteCodes onPlans={takePasted} />
        </div>
      </details>
    </section>
  );
}
