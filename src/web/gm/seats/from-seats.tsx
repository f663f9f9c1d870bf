import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { GmSide } from "../../../app/seats/gm-side";
import { listed } from "../../../base/words";
import { Problem } from "../../forms/problem";
import { QuietButton } from "../../ui/button";
import type { Draft } from "../play/use-draft";
import { useSession } from "../session";
import styles from "./seats.module.css";
import { ShutOut } from "./shut-out";
import { useSeats } from "./use-seats";

type Suggestion = GmSide["groups"][number]["suggestions"][number];

function Line({
  children,
  about,
  onTake,
  onDrop,
}: {
  children: ReactNode;
  about: string;
  onTake?: (() => unknown) | undefined;
  onDrop(): unknown;
}) {
  return (
    <li className="beside close small">
      <span className="grow">{children}</span>
      {onTake && (
        <QuietButton className="ruling whole" aria-label={`Take up ${about}`} onClick={onTake}>
          Take it up
        </QuietButton>
      )}
      <QuietButton aria-label={`Set aside ${about}`} title="Set aside" onClick={onDrop}>
        ×
      </QuietButton>
    </li>
  );
}

/** Who is here and ready, and what they would do this turn. The jobs that they have picked go with it. */
export function FromSeats({ draft, start }: { draft: Draft; start(command: string): unknown }) {
  const { give, catalogue } = useSession();
  const { own, seatOf, rule, problem } = useSeats();
  if (own === undefined || own.players.length + own.plans.length === 0) return null;
  const group = own.id;

  function takeUp({ wish, label, orders }: Suggestion) {
    if (wish.kind === "action") return start(wish.id);
    return label === undefined ? draft.changeOrders(orders ?? {}) : draft.setStops([label]);
  }

  return (
    <section className={clsx("card stack tight", styles.fromSeats)} aria-label="From the players">
      <ul className="row small">
        {own.players.map(({ id, name, ready }) => {
          const here = seatOf(id)?.here === true;
          return (
            <li key={id} className={styles.presence} data-here={here}>
              <b>{name}</b>{" "}
              <span className={ready ? "ruling" : "muted"}>{ready ? "ready" : here ? "here" : "asleep"}</span>
            </li>
          );
        })}
      </ul>
      <ShutOut />
      <ul>
        {own.picks.map(({ character, name, job }) => (
          <Line
            key={character}
            about={`${name}'s pick`}
            onDrop={() => rule({ type: "drop-pick", group, character })}
          >
            {name} takes <span className="ruling">{job}</span> from this {catalogue.ruleset.turnName}.
          </Line>
        ))}
        {own.suggestions.map((suggestion) => {
          const { wish, text, backers } = suggestion;
          return (
            <Line
              key={JSON.stringify(wish)}
              about={text}
              onTake={() => takeUp(suggestion)}
              onDrop={() => rule({ type: "drop-wish", group, wish })}
            >
              {listed(backers)} {backers.length === 1 ? "suggests" : "suggest"}{" "}
              <span className="ruling">{text}</span>.
            </Line>
          );
        })}
        {own.plans.map(({ character, name, titles, call }) => {
          const drop = () => rule({ type: "drop-plan", group, character });
          return (
            <Line
              key={character}
              about={`${name}'s plan`}
              onTake={call && (async () => (await give(call.name, call.input)) ?? drop())}
              onDrop={drop}
            >
              {name}'s downtime: <span className="ruling">{listed(titles)}</span>.
            </Line>
          );
        })}
      </ul>
      <Problem text={problem} small />
    </section>
  );
}
