import { clsx } from "clsx";
import { useId } from "react";
import type { PlannerView } from "../../../app/planning/live-planner";
import { optionsOf } from "../../../base/fields";
import { completed } from "../../../base/lookup";
import { count, listed } from "../../../base/words";
import type { Question } from "../../../planner/question";
import { chartedSites, jointMap } from "../../../world/knowledge/knowledge";
import { hexLabel } from "../../../world/map/atlas";
import { Button, QuietButton } from "../../ui/button";
import { Segments, SomeOf } from "../../ui/choices";
import { GroupTabs } from "../play/group-status";
import { useSession } from "../session";
import styles from "./plan.module.css";

const VIEWS = optionsOf({ gm: "As it is", players: "As players know it" });
const TRIPS = optionsOf({ there: "One way", back: "There and back" });

const ASKS = optionsOf({ trip: "Will they make it?", reach: "How far can we get?" });
export type Ask = (typeof ASKS)[number]["id"];

interface Props {
  planner: PlannerView;
  ask: Ask;
  onAsk(ask: Ask): void;
  question: Question;
  change(changes: Partial<Question>): void;
  /** Whether a click on the map adds a stop, and does not move the destination. */
  drawing: boolean;
  onDrawing(drawing: boolean): void;
}

function Destination({ question, change, drawing, onDrawing }: Omit<Props, "planner" | "ask" | "onAsk">) {
  const { atlas, group } = useSession();
  const list = useId();
  const sites =
    question.view === "gm" ? Object.values(atlas.sites) : chartedSites(jointMap(atlas.knowledge, [group]));
  const commit = (text: string) => {
    const names = sites.map(({ name }) => name);
    const destination = completed(text, names) ?? (text.trim() || undefined);
    if (destination !== question.destination) change({ destination, via: [] });
  };
  return (
    // It never wraps, since that would move the map between two clicks on it.
    <div className="beside">
      <input
        key={question.destination}
        aria-label="Destination"
        placeholder="Click a hex, or name a place"
        list={list}
        defaultValue={question.destination}
        onChange={({ target }) => sites.some(({ name }) => name === target.value) && commit(target.value)}
        onBlur={({ target }) => commit(target.value)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && commit(currentTarget.value)}
      />
      <datalist id={list}>
        {sites.map(({ name, hex }) => (
          <option key={hexLabel(atlas, hex)} value={name} />
        ))}
      </datalist>
      <Button className="whole" aria-pressed={drawing} onClick={() => onDrawing(!drawing)}>
        {drawing ? "Click stops, then here" : "Draw a route"}
      </Button>
      {question.via.length > 0 && (
        <QuietButton className="whole" title={listed(question.via)} onClick={() => change({ via: [] })}>
          Clear {count(question.via.length, "stop")}
        </QuietButton>
      )}
    </div>
  );
}

/** Where to, how, and by whose knowledge. */
export function QuestionForm({ planner, ask, onAsk, ...props }: Props) {
  const { question, change } = props;
  const { atlas, group } = useSession();
  const standing = planner.paces.filter((pace) => pace.standing).map(({ name }) => name);
  const paces = planner.paces.map(({ name }) => ({ id: name, label: name }));
  const lit = question.paces.length > 0 ? question.paces : standing;
  return (
    <section className={clsx("stack close", styles.planQuestion)} aria-label="The question">
      <GroupTabs />
      <dl>
        {atlas.map !== null && (
          <>
            <dt className="muted">Ask</dt>
            <dd className="row">
              <Segments label="The question" options={ASKS} value={ask} onChange={onAsk} />
            </dd>
          </>
        )}
        {atlas.map !== null && ask === "trip" && (
          <>
            <dt className="muted">To</dt>
            <dd>
              <Destination {...props} />
            </dd>
          </>
        )}
        <dt className="muted">{ask === "trip" ? "Compare" : "Pace"}</dt>
        {ask === "trip" ? (
          <dd className="row">
            <SomeOf options={paces} values={lit} onChange={(names) => change({ paces: names })} />
            <SomeOf
              options={TRIPS}
              values={question.ways}
              onChange={(ids) => {
                const ways = TRIPS.flatMap(({ id }) => (ids.includes(id) ? [id] : []));
                if (ways.length > 0) change({ ways });
              }}
            />
          </dd>
        ) : (
          <dd className="row">
            <Segments
              label="Pace"
              className="chips"
              options={paces}
              value={lit[0]}
              onChange={(name) => change({ paces: [name] })}
            />
          </dd>
        )}
        <dt className="muted">World</dt>
        <dd className="row">
          <Segments
            label="Point of view"
            options={VIEWS}
            value={question.view}
            onChange={(view) => change({ view })}
          />
          {question.view === "gm" ? (
            <span className="secret small">GM only: these odds can betray secrets</span>
          ) : group.heldBack ? (
            <span className="secret small">
              Only for the players of {group.name}, whose news is held back
            </span>
          ) : (
            <span className="muted small">These odds are safe to read out</span>
          )}
        </dd>
      </dl>
    </section>
  );
}
