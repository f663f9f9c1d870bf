import equal from "fast-deep-equal";
import { listed } from "../../../base/words";
import { Button } from "../../ui/button";
import { useSeats } from "./use-seats";

type Task = Record<string, unknown>;

/** The plans that players have sent and the grid does not show. Taking them up replaces those characters' rows. */
export function PlayersPlans({ tasks, onTasks }: { tasks: readonly Task[]; onTasks(tasks: Task[]): void }) {
  const { own } = useSeats();
  const rowOf = (character: string) => tasks.filter((task) => task.character === character);
  const plans = (own?.plans ?? [])
    .map((plan) => ({ ...plan, row: plan.tasks.map((task) => ({ ...task, character: plan.character })) }))
    .filter(({ character, row }) => !equal(row, rowOf(character)));
  if (plans.length === 0) return null;
  const others = tasks.filter((task) => plans.every(({ character }) => character !== task.character));
  return (
    <section className="card stack close" aria-label="Players' plans">
      {plans.map(({ character, name, titles }) => (
        <p key={character} className="small">
          <b>{name}</b> plans: {listed(titles)}.
        </p>
      ))}
      <Button className="ruling" onClick={() => onTasks([...others, ...plans.flatMap(({ row }) => row)])}>
        Put {plans.length > 1 ? "these" : "this"} in the grid
      </Button>
    </section>
  );
}
