import { clsx } from "clsx";
import type { PlanView } from "../../../app/planning/planner";
import { count } from "../../../base/words";
import { mostlyArrives, whySlower } from "../../../planner/guide";
import { interval, type Odds, percentRange, sharesOf } from "../../../planner/odds";
import { Table } from "../../ui/table";
import styles from "./plan.module.css";

const COLUMNS = ["Plan", "All arrive", "A death", "Days"];

export function nameOf({ route, pace, returning }: PlanView): string {
  return [route, pace, returning && "and back"].filter(Boolean).join(" · ");
}

interface ChanceProps {
  odds: Odds;
  of: "everyoneArrived" | "anyDeath";
  intervals: boolean;
}

/** A chance in figures and as a bar. Its 95% interval is the pale end of the bar. */
function Chance({ odds, of, intervals }: ChanceProps) {
  const [share, good] = [odds[of], of === "everyoneArrived"];
  const [low, high] = intervals ? interval(share, odds.trials) : [share, share];
  return (
    <td>
      <b>{sharesOf(odds)[of]}</b>{" "}
      {intervals && <span className="muted small">{percentRange(share, odds.trials)}</span>}
      <span className={good ? clsx(styles.likelihood, styles.good) : styles.likelihood}>
        <i style={{ width: `${high * 100}%` }} />
        <i style={{ width: `${low * 100}%` }} />
      </span>
    </td>
  );
}

interface Props {
  plans: readonly PlanView[];
  odds: readonly (Odds | null)[];
  chosen: PlanView | undefined;
  intervals: boolean;
  onChoose(plan: PlanView): void;
}

export function Comparison({ plans, odds, chosen, intervals, onChoose }: Props) {
  const compared = plans.map((plan, at) => ({ plan, odds: odds[at] }));
  return (
    <Table className={clsx(styles.planTable, styles.comparison)} aria-label="Plans" columns={COLUMNS}>
      {compared.map((each) => {
        const { plan, odds: own } = each;
        const slower = whySlower(each, compared);
        return (
          <tr key={nameOf(plan)} className={plan === chosen ? styles.chosen : undefined}>
            <th scope="row">
              <label className="beside">
                <input type="radio" name="plan" checked={plan === chosen} onChange={() => onChoose(plan)} />
                <span>
                  {nameOf(plan)}{" "}
                  {plan.miles !== null && (
                    <span className="muted small">
                      {" "}
                      {count(plan.miles * (plan.returning ? 2 : 1), "mile")}
                    </span>
                  )}
                  {slower && <span className={clsx("muted small", styles.slower)}>{slower}</span>}
                </span>
              </label>
            </th>
            {own ? (
              <>
                <Chance odds={own} of="everyoneArrived" intervals={intervals} />
                <Chance odds={own} of="anyDeath" intervals={intervals} />
                {mostlyArrives(own) ? (
                  <td>
                    <b>{own.days.p50}</b> <span className="muted small">(bad case {own.days.p90})</span>
                  </td>
                ) : (
                  <td className="muted small">Most never arrive</td>
                )}
              </>
            ) : (
              <td colSpan={3} className="muted">
                No trials yet
              </td>
            )}
          </tr>
        );
      })}
    </Table>
  );
}
