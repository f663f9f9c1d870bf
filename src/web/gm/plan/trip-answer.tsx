import { useState } from "react";
import type { PlannerView } from "../../../app/planning/live-planner";
import type { PlanView } from "../../../app/planning/planner";
import { count, fileStem, percent } from "../../../base/words";
import { adviceOf, goesShort, mostlyArrives } from "../../../planner/guide";
import { type Odds, sharesOf } from "../../../planner/odds";
import type { Question } from "../../../planner/question";
import { sightingAt } from "../../../world/knowledge/knowledge";
import { Button, MainButton, QuietButton } from "../../ui/button";
import { Select } from "../../ui/choices";
import { download } from "../../ui/download";
import { api, streamingApi } from "../api";
import { useDraft } from "../play/use-draft";
import { addressOf, go } from "../routing";
import { useSession } from "../session";
import { useRequest } from "../use-request";
import { Advice } from "./advice";
import { Answer } from "./answer";
import { Comparison, nameOf } from "./comparison";
import { Outcome } from "./outcome";
import { Packing } from "./packing";
import styles from "./plan.module.css";
import { useNews } from "./use-news";
import type { Trip } from "./use-trip";

const TRIALS = [1000, 10_000, 100_000].map((trials) => ({
  id: String(trials),
  label: `${trials.toLocaleString("en")} trials`,
}));
const READING = [
  "One trip in ten is worse than the bad case.",
  "The route is coloured by the share of trips that get lost, go short, take lasting harm or lose someone there.",
];

interface Props {
  planner: PlannerView;
  question: Question;
  trip: Trip;
  /** Whether there is anywhere to go. */
  bound: boolean;
  onAdopted(): void;
}

function Actions({
  question,
  trip,
  chosen,
  onAdopted,
}: Omit<Props, "planner" | "bound"> & { chosen: PlanView }) {
  const { id, screen, group, give } = useSession();
  const { request, problem } = useRequest();
  const draft = useDraft();
  async function adopt() {
    if (chosen.needsBearings && (await give("find-bearings", { group: group.id })) !== undefined) return;
    if ((await give("orders", chosen.adoption)) !== undefined) return;
    // What was picked on the Play page would go out with the next turn, in place of these orders.
    draft.clear();
    onAdopted();
    go(addressOf(id));
  }
  const save = () =>
    request(api.planner.trip.query({ id, question, plan: trip.at }), (text) =>
      download(`${fileStem(`trip to ${trip.to}`)}.yaml`, text),
    );
  return (
    <footer className="row">
      <MainButton className="primary grow" disabled={screen.proposal !== null} onClick={adopt}>
        {chosen.needsBearings
          ? "Give them their bearings, and these orders"
          : `Make it their orders: ${nameOf({ ...chosen, returning: false })}`}
      </MainButton>
      <Button onClick={save}>Save as a trip file</Button>
      {problem !== undefined && <p className="problem">{problem}</p>}
    </footer>
  );
}

function figuresOf(odds: Odds) {
  return [
    { label: "Everyone arrives", value: sharesOf(odds).everyoneArrived },
    ...(mostlyArrives(odds) ? [{ label: "If it goes badly", value: count(odds.days.p90, "day") }] : []),
    { label: "Getting lost", value: percent(odds.everLost) },
  ];
}

/** Will they make it? */
export function TripAnswer({ planner, question, trip, bound, onAdopted }: Props) {
  const { id, atlas, group } = useSession();
  const [intervals, setIntervals] = useState(false);
  const { work, to, plans, odds, at, chosen, own } = trip;
  const lacking = own !== undefined && !work.running && !work.unfinished && goesShort(own);
  const more = useNews(
    streamingApi.planner.topUp,
    lacking ? { id, question, plan: at } : null,
    planner.version,
  );
  const goal = chosen?.path.at(-1);
  // Players may have no numbers on their map.
  const named = goal === undefined ? to : sightingAt(atlas.knowledge, group, goal)?.site?.name;

  return (
    <Answer
      title={to === undefined ? "Will they make it?" : `To ${to}`}
      work={work}
      done={trip.done}
      assumptions={chosen === undefined || own === undefined ? [] : [...chosen.assumptions, ...READING]}
      footer={chosen && <Actions question={question} trip={trip} chosen={chosen} onAdopted={onAdopted} />}
    >
      {!bound && (
        <p className="muted">
          {atlas.map === null ? "Plan a leg on the Play page" : "Click a hex or name a place"}, and Wayworn
          plays the trip many times over by your rules. Your campaign and its dice are not touched.
        </p>
      )}
      {chosen !== undefined && own !== undefined && (
        <Advice
          words={adviceOf({
            ...chosen,
            odds: own,
            pace: question.paces.length > 0 ? chosen.pace : null,
            best: trip.best,
            topUp: more.news.topUp,
          })}
          settling={work.running || more.running}
          view={question.view}
          shown={{ title: named === undefined ? "The way ahead" : `To ${named}`, figures: figuresOf(own) }}
        >
          <QuietButton className="whole" aria-expanded={intervals} onClick={() => setIntervals(!intervals)}>
            How sure is this?
          </QuietButton>
        </Advice>
      )}
      {intervals && (
        <div className={styles.sureness}>
          <p className="muted small">
            {own && `This is from ${own.trials.toLocaleString("en")} trials. `}
            Each true chance lies in the range beside it, 19 times in 20.
          </p>
          <Select
            label="Trials"
            none="Good to 3 points"
            options={TRIALS}
            value={trip.trials?.toString()}
            onChange={(trials) => trip.setTrials(Number(trials) || undefined)}
          />
        </div>
      )}
      {plans.length > 0 && (
        <Comparison
          plans={plans}
          odds={odds}
          chosen={chosen}
          intervals={intervals}
          onChoose={(plan) => trip.pick(nameOf(plan))}
        />
      )}
      {chosen !== undefined && own !== undefined && (
        <>
          <Outcome odds={own} staples={chosen.staples} planner={planner} intervals={intervals} />
          <Packing question={question} plan={at} version={planner.version} />
        </>
      )}
    </Answer>
  );
}
