import { lazy, Suspense } from "react";
import type { PlannerView } from "../../../app/planning/live-planner";
import type { PlanView } from "../../../app/planning/planner";
import { percent } from "../../../base/words";
import { meanOf, type Odds, percentRange, sharesOf } from "../../../planner/odds";
import { Table } from "../../ui/table";
import styles from "./plan.module.css";

// Observable Plot is large, and only this page has a use for it.
const Charts = lazy(() => import("./charts"));

const BAD_CASE = 0.9;

/** The value that nine trips in ten do not pass. */
function badCase(shares: Record<string, number> = {}): string | undefined {
  let below = 0;
  return Object.keys(shares).find((value) => {
    below += shares[value] ?? 0;
    return below >= BAD_CASE - 1e-9;
  });
}

interface Props {
  odds: Odds;
  staples: PlanView["staples"];
  planner: PlannerView;
  intervals: boolean;
}

function Figures({ odds, staples, intervals }: Props) {
  const range = (share: number) => (intervals ? percentRange(share, odds.trials) : "");
  const chance = (label: string, share = 0) => [label, percent(share), range(share)];
  const figures = [
    chance("Someone arrives", odds.arrived),
    ...staples.map(({ id, name }) => chance(`Short of ${name.toLowerCase()}`, odds.ranOut[id])),
    chance("They get lost", odds.everLost),
    ["Encounters", odds.encounters.toFixed(1), intervals ? "on average" : ""],
  ];
  return (
    <dl className={styles.figures}>
      {figures.map(([label, value, note]) => (
        <div key={label} className="card">
          <dt className="small">{label}</dt>
          <dd>
            <b>{value}</b> <span className="muted small">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** One plan's odds in full. */
export function Outcome(props: Props) {
  const { odds, staples } = props;
  const { tracks } = props.planner;
  const columns = [<h3 key="title">At the end</h3>, "Dies", ...tracks.map(({ name }) => name)];
  return (
    <>
      <Figures {...props} />
      <Suspense fallback={<div className={styles.charts} />}>
        <Charts odds={odds} staples={staples} />
      </Suspense>
      <div className={styles.endings}>
        <section className="card" aria-label="What goes wrong">
          <h3>What goes wrong</h3>
          {odds.failures.length === 0 && <p className="muted">Everyone arrived on every trial.</p>}
          <ul>
            {sharesOf(odds).failures.map(({ cause, share }) => (
              <li key={cause} className="spread">
                {cause} <b>{share}</b>
              </li>
            ))}
          </ul>
        </section>
        <section className="card" aria-label="At the end">
          <Table className={styles.planTable} columns={columns}>
            {odds.characters.map((who) => (
              <tr key={who.name}>
                <th scope="row">{who.name}</th>
                <td>{percent(who.died)}</td>
                {tracks.map(({ id }) => (
                  <td key={id}>
                    {meanOf(who.tracks[id]).toFixed(1)}{" "}
                    <span className="muted">({badCase(who.tracks[id])})</span>
                  </td>
                ))}
              </tr>
            ))}
          </Table>
          <p className="muted small">The average, with the bad case in brackets.</p>
        </section>
      </div>
    </>
  );
}
