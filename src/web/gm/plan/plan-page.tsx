import { clsx } from "clsx";
import { useState } from "react";
import type { PlannerView } from "../../../app/planning/live-planner";
import type { PlanView } from "../../../app/planning/planner";
import type { Hex } from "../../../base/hex/hex";
import { isRefusal } from "../../../base/result";
import { USUAL_DAYS } from "../../../kit/trips";
import type { Question } from "../../../planner/question";
import { groundAt, hexLabel } from "../../../world/map/atlas";
import { Button, MainButton } from "../../ui/button";
import { Select } from "../../ui/choices";
import { download } from "../../ui/download";
import { api, streamingApi } from "../api";
import { useKept } from "../drafts/use-kept";
import pageStyles from "../page.module.css";
import { addressOf, go } from "../routing";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";
import { useRequest } from "../use-request";
import { Comparison, nameOf } from "./comparison";
import { Outcome } from "./outcome";
import { Packing } from "./packing";
import styles from "./plan.module.css";
import { PlanMap } from "./plan-map";
import { QuestionForm } from "./question";
import { ShowOdds } from "./show-odds";
import { useNews } from "./use-news";

const TRIALS = [1000, 10_000, 100_000].map((trials) => ({
  id: String(trials),
  label: `${trials.toLocaleString("en")} trials`,
}));
const FIRST_QUESTION: Question = { view: "gm", via: [], paces: [], ways: ["there"], maxDays: USUAL_DAYS };

function Actions({ question, plans, chosen }: { question: Question; plans: PlanView[]; chosen: PlanView }) {
  const { id, give } = useSession();
  const { request, problem } = useRequest();
  async function adopt() {
    if ((await give("orders", chosen.adoption)) === undefined) go(addressOf(id));
  }
  const wanted = { id, question, plan: plans.indexOf(chosen) };
  const save = () => request(api.planner.trip.query(wanted), (trip) => download("trip.yaml", trip));
  return (
    <footer className="row">
      <MainButton className="primary grow" onClick={adopt}>
        Make it their orders: {nameOf({ ...chosen, returning: false })}
      </MainButton>
      <Button onClick={save}>Save as a trip file</Button>
      {problem !== undefined && <p className="problem">{problem}</p>}
    </footer>
  );
}

function Planner({ planner }: { planner: PlannerView }) {
  const { id, screen, atlas, group } = useSession();
  const { value: asked, set: setAsked } = useKept("plan", FIRST_QUESTION);
  const [trials, setTrials] = useState(1000);
  const [picked, setPicked] = useState<string>();
  const [drawing, setDrawing] = useState(false);
  const [cursor, setCursor] = useState<Hex>();
  const question = { ...asked, group: group.id };
  const bound = planner.bound || question.destination !== undefined;
  const asking = bound ? { id, question, trials } : null;
  const { news, problem, running, stop } = useNews(streamingApi.planner.odds, asking, screen.head);
  const { plans = [], odds = [], done = 0 } = news;
  const chosen = plans.find((plan) => nameOf(plan) === picked) ?? plans[0];
  const at = chosen === undefined ? 0 : plans.indexOf(chosen);
  const own = odds[at] ?? undefined;

  const change = (changes: Partial<Question>) => setAsked({ ...asked, ...changes });
  function pickHex(hex: Hex, adding: boolean) {
    if (groundAt(atlas, hex) === undefined) return;
    setCursor(hex);
    const label = hexLabel(atlas, hex);
    change(bound && (adding || drawing) ? { via: [...asked.via, label] } : { destination: label, via: [] });
  }

  return (
    <main className={atlas.map === null ? clsx(styles.plan, styles.mapless) : styles.plan}>
      <QuestionForm
        planner={planner}
        question={question}
        change={change}
        drawing={drawing}
        onDrawing={setDrawing}
      />
      {atlas.map !== null && (
        <PlanMap
          map={atlas.map}
          view={question.view}
          plans={plans}
          chosen={chosen}
          odds={own}
          cursor={cursor}
          onPick={pickHex}
        />
      )}
      <section className={styles.planAnswer} aria-label="The odds" aria-busy={running}>
        <header>
          <div className="spread">
            <h1>{news.to === undefined ? "Will they make it?" : `To ${news.to}`}</h1>
            <div className="beside whole">
              {running && <Button onClick={stop}>Stop</Button>}
              {!running && own !== undefined && done < 1 && (
                <span className="muted small">Stopped at {own.trials.toLocaleString("en")} of</span>
              )}
              <Select
                label="Trials"
                options={TRIALS}
                value={String(trials)}
                onChange={(n) => setTrials(Number(n))}
              />
            </div>
          </div>
          <progress aria-label="Trials played" value={done} className={running ? undefined : styles.idle} />
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reachable by keyboard */}
        <div className="stack scrolls" tabIndex={0}>
          {problem !== undefined && <p className="problem">{problem}</p>}
          {!bound && (
            <p className="muted">
              {atlas.map === null ? "Plan a leg on the Play page" : "Click a hex or name a place"}, and
              Wayworn plays the trip many times over by your rules. Your campaign and its dice are not
              touched.
            </p>
          )}
          {plans.length > 0 && (
            <Comparison
              plans={plans}
              odds={odds}
              chosen={chosen}
              onChoose={(plan) => setPicked(nameOf(plan))}
            />
          )}
          {chosen !== undefined && own !== undefined && !running && (
            <div className="row">
              <ShowOdds
                title={`To ${news.to}`}
                text={nameOf(chosen)}
                view={question.view}
                odds={own}
                staples={planner.staples}
              />
            </div>
          )}
          {own !== undefined && <Outcome odds={own} planner={planner} />}
          {chosen !== undefined && own !== undefined && (
            <>
              <Packing question={question} plan={at} />
              <section className="small" aria-label="Assumptions">
                <h2 className="eyebrow">What this assumes</h2>
                <ul className="muted bullets">
                  {chosen.assumptions.map((line) => (
                    <li key={line}>{line}</li>
                  ))}
                  <li>Ranges are 95% intervals. One trip in ten is worse than the bad case.</li>
                  <li>Trouble on the map is getting lost, going short, lasting harm or a death.</li>
                </ul>
              </section>
            </>
          )}
        </div>
        {chosen !== undefined && <Actions question={question} plans={plans} chosen={chosen} />}
      </section>
    </main>
  );
}

export function PlanPage() {
  const { id, screen, group } = useSession();
  const planner = useAnswer(api.planner.describe, { id, group: group.id }, screen.head);
  if (planner !== undefined && !isRefusal(planner)) return <Planner planner={planner} />;
  return (
    <main className={pageStyles.page}>
      {planner !== undefined && <p className="problem">{planner.refused}</p>}
    </main>
  );
}
