import { clsx } from "clsx";
import { useState } from "react";
import type { PlannerView } from "../../../app/planning/live-planner";
import type { Hex } from "../../../base/hex/hex";
import { isRefusal } from "../../../base/result";
import { USUAL_DAYS } from "../../../kit/trips";
import type { Question } from "../../../planner/question";
import { groundAt, hexLabel } from "../../../world/map/atlas";
import { api, streamingApi } from "../api";
import { useKept } from "../drafts/use-kept";
import pageStyles from "../page.module.css";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";
import styles from "./plan.module.css";
import { PlanMap } from "./plan-map";
import { type Ask, QuestionForm } from "./question";
import { ReachAnswer, ReachLegend, reachDrawn } from "./reach-answer";
import { routesDrawn, TroubleLegend } from "./route-drawing";
import { TripAnswer } from "./trip-answer";
import { useNews } from "./use-news";
import { useTrip } from "./use-trip";

const FIRST_QUESTION: Question = { view: "gm", via: [], paces: [], ways: ["there"], maxDays: USUAL_DAYS };

function Planner({ planner }: { planner: PlannerView }) {
  const { id, atlas, group } = useSession();
  const { value: asked, set: setAsked } = useKept("plan", FIRST_QUESTION);
  const { value: ask, set: setAsk } = useKept<Ask>("plan ask", "trip");
  const [drawing, setDrawing] = useState(false);
  const [cursor, setCursor] = useState<Hex>();
  const question = { ...asked, group: group.id };
  const bound = planner.bound || question.destination !== undefined;
  const trip = useTrip(bound && ask === "trip" ? question : null, planner.version);
  const reaching = ask === "reach" ? { id, question } : null;
  const { news: reach, ...work } = useNews(streamingApi.planner.reach, reaching, planner.version);

  const change = (changes: Partial<Question>) => setAsked({ ...asked, ...changes });
  function pickHex(hex: Hex, adding = false) {
    if (groundAt(atlas, hex) === undefined) return;
    setCursor(hex);
    setAsk("trip");
    const label = hexLabel(atlas, hex);
    if (ask === "reach") change({ destination: label, via: [], ways: ["back"] });
    else
      change(bound && (adding || drawing) ? { via: [...asked.via, label] } : { destination: label, via: [] });
  }

  return (
    <main className={atlas.map === null ? clsx(styles.plan, styles.mapless) : styles.plan}>
      <QuestionForm
        planner={planner}
        ask={ask}
        onAsk={setAsk}
        question={question}
        change={(changes) => {
          if ("destination" in changes) setCursor(undefined);
          change(changes);
        }}
        drawing={drawing}
        onDrawing={setDrawing}
      />
      {atlas.map !== null && (
        <PlanMap
          map={atlas.map}
          view={question.view}
          drawn={ask === "reach" ? reachDrawn(reach) : routesDrawn(trip.plans, trip.chosen, trip.own)}
          cursor={ask === "reach" ? undefined : cursor}
          onPick={pickHex}
        >
          {ask === "reach" ? <ReachLegend /> : trip.chosen && <TroubleLegend />}
        </PlanMap>
      )}
      {ask === "reach" ? (
        <ReachAnswer view={question.view} news={reach} work={work} onPick={pickHex} />
      ) : (
        <TripAnswer
          planner={planner}
          question={question}
          trip={trip}
          bound={bound}
          onAdopted={() => change({ destination: undefined, via: [] })}
        />
      )}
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
