import { clsx } from "clsx";
import equal from "fast-deep-equal";
import { isRefusal, type Result } from "../../../base/result";
import { isFilledIn } from "../../../world/downtime-forms";
import type { DowntimeOffer, DowntimeTask, Quote } from "../../../world/seat-terms";
import { MainButton } from "../../ui/button";
import { useLatest } from "../../ui/use-latest";
import { DowntimePlanner } from "../downtime/downtime-planner";
import { useDraft } from "../downtime/use-draft";
import type { SeatProps } from "./props";
import styles from "./seat.module.css";

export type Pricing = (tasks: DowntimeTask[]) => Promise<Result<{ quotes: Quote[] }>>;

/** A seat's plan, priced by the server as it is written, and sent to the GM when it is done. */
export function Downtime({ me, say, offer, quote }: SeatProps & { offer: DowntimeOffer; quote: Pricing }) {
  const [draft, setDraft] = useDraft([location.pathname, me.name, me.turn]);
  const tasks = draft ?? me.plan.tasks;
  const whole = tasks.filter((task) => isFilledIn(offer, task));
  const priced = useLatest(async () => ({ whole, answer: draft && (await quote(whole)) }), draft);
  const answer = draft === undefined ? me.plan : priced?.answer;
  const asked = draft === undefined ? whole : (priced?.whole ?? []);
  const quotes = tasks.map((task) =>
    answer === undefined || isRefusal(answer) ? undefined : answer.quotes[asked.indexOf(task)],
  );
  const sent = equal(JSON.parse(JSON.stringify(tasks)), me.plan.tasks);
  async function send() {
    if (await say({ type: "plan", turn: me.turn, tasks })) setDraft(undefined);
  }
  return (
    <section className={clsx("stack", styles.apart)} aria-label="Downtime">
      <h1>Your {offer.span} of downtime</h1>
      <DowntimePlanner offer={offer} tasks={tasks} quotes={quotes} onChange={setDraft} />
      {isRefusal(answer) && (
        <p className="problem">Something in that plan is not filled in as it should be.</p>
      )}
      {!sent && (
        <MainButton disabled={whole.length < tasks.length} onClick={send}>
          {tasks.length === 0 ? "Take back your plan" : "Send your plan"}
        </MainButton>
      )}
      {sent && tasks.length > 0 && (
        <p className="ruling" role="status">
          The game master has your plan.
        </p>
      )}
    </section>
  );
}
