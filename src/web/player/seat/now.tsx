import { clsx } from "clsx";
import { useState } from "react";
import type { Wish } from "../../../app/seats/seating";
import { totalText } from "../../../base/modifiers";
import { count, listed } from "../../../base/words";
import type { PlayerScreen } from "../../../campaign/views/player-view";
import type { Job } from "../../../world/seat-terms";
import { Button, MainButton, QuietButton } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { Rooms } from "../rooms";
import { Spotlight } from "../spotlight";
import { Week } from "../week";
import { Downtime, type Pricing } from "./downtime";
import type { SeatProps } from "./props";
import { Choices, RollCard, Rolled } from "./rolls";
import styles from "./seat.module.css";

const FIRST_SHOWN = 4;

interface Option extends Job {
  /** What the others have made of it: "Tam has this". */
  others: string | false;
}

function bonusText({ bonus }: Job) {
  const edge = bonus?.edge && (bonus.edge > 0 ? ", advantage" : ", disadvantage");
  return bonus && `${bonus.label} ${totalText(bonus)}${edge || ""}`;
}

/** The first few that can be done here, and whichever is picked. The rest wait behind More. */
function Options(props: { options: Option[]; picked: string | undefined; onPick(id: string): void }) {
  const { options, picked, onPick } = props;
  const [all, setAll] = useState(false);
  const sorted = [...options.filter(({ barred }) => !barred), ...options.filter(({ barred }) => barred)];
  const shown = sorted.filter(({ id }, place) => all || place < FIRST_SHOWN || id === picked);
  return (
    <>
      {shown.map((option) => (
        <Button
          key={option.id}
          className={styles.option}
          aria-pressed={option.id === picked}
          onClick={() => onPick(option.id)}
        >
          <Icon glyph={option.glyph} />
          <span className="grow">
            <b>{option.name}</b>
            <span className="muted">
              {[bonusText(option), option.others, option.barred ?? option.note].filter(Boolean).join(" · ")}
            </span>
          </span>
        </Button>
      ))}
      {shown.length < sorted.length && (
        <QuietButton className={styles.more} onClick={() => setAll(true)}>
          More…
        </QuietButton>
      )}
    </>
  );
}

const verbFor = (names: readonly string[], one: string, many: string) =>
  names.length > 0 && `${listed(names)} ${names.length === 1 ? one : many}`;

function Suggestions({ me, say }: SeatProps) {
  return me.suggestions.map(({ wish, text, backers: [first, ...others] }) => {
    const backs = first === me.name || others.includes(me.name);
    return (
      <p key={JSON.stringify(wish)} className="spread muted">
        <span>
          {first === me.name ? "You suggest" : `${first} suggests`} {wish.kind === "pace" && "the pace "}
          <span className="ruling">{text}</span>.{" "}
          {others.length > 0 && `${count(others.length, "agrees", "agree")}.`}
        </span>
        <Button
          aria-label={`${backs ? "Take back" : "Agree to"} ${text}`}
          onClick={() => say({ type: "wish", turn: me.turn, wish, holds: !backs })}
        >
          {backs ? "Take back" : "Agree"}
        </Button>
      </p>
    );
  });
}

function Turn({ me, say, when, hasMap }: SeatProps & { when: string; hasMap: boolean }) {
  const { turn, jobs, actions, paces, ready } = me;
  const suggest = (wish: Wish) => say({ type: "wish", turn, wish, holds: true });
  const backersOf = (id: string) =>
    me.suggestions.find(({ wish }) => wish.kind === "action" && wish.id === id)?.backers ?? [];
  const alone = jobs.length > 0;
  const ideas: [string, Wish][] = [
    ...paces.map((name): [string, Wish] => [`Pace: ${name}`, { kind: "pace", name }]),
    ...actions.flatMap(({ id, name, barred }): [string, Wish][] =>
      alone && !barred ? [[name, { kind: "action", id }]] : [],
    ),
  ];
  return (
    <>
      <h1>
        What will {alone ? "you" : "you all"} do {when}?
      </h1>
      {alone ? (
        <Options
          options={jobs.map((job) => ({ ...job, others: verbFor(job.takenBy, "has this", "have this") }))}
          picked={me.job}
          onPick={(job) => say({ type: "job", turn, job })}
        />
      ) : (
        <Options
          options={actions.map((action) => ({ ...action, others: false }))}
          picked={actions.find(({ id }) => backersOf(id).includes(me.name))?.id}
          onPick={(id) => suggest({ kind: "action", id })}
        />
      )}
      <Suggestions me={me} say={say} />
      {(ideas.length > 0 || hasMap) && (
        <details>
          <summary className="muted">Suggest something</summary>
          <div className="chips">
            {ideas.map(([name, wish]) => (
              <Button key={name} onClick={() => suggest(wish)}>
                {name}
              </Button>
            ))}
          </div>
          {hasMap && <p className="muted">To suggest where to go, tap the place on the Map.</p>}
        </details>
      )}
      <div className={styles.ready}>
        {ready ? (
          <Button className="ruling" onClick={() => say({ type: "ready", turn, ready: false })}>
            You are ready. Wait, not yet
          </Button>
        ) : (
          <MainButton onClick={() => say({ type: "ready", turn, ready: true })}>Ready</MainButton>
        )}
      </div>
    </>
  );
}

/** What the table wants of a player now: a roll if they owe one, and otherwise their part in the next turn. */
export function Now({
  view,
  turnName,
  quote,
  ...seat
}: SeatProps & { view: PlayerScreen; turnName: string; quote: Pricing }) {
  const { me } = seat;
  const group = view.groups.find(({ members }) => members.some(({ name }) => name === me.name));
  const night = view.periods.some((period) => period.now && period.night);
  const others = verbFor(me.alsoRolling, "is", "are");
  const busy = me.roll !== undefined || me.rolled.length > 0 || me.choices.length > 0;
  return (
    <>
      <Choices {...seat} />
      {me.roll !== undefined && <RollCard key={me.roll.id} {...seat} roll={me.roll} />}
      <Rolled me={me} />
      {others && (
        <p className={styles.aside}>
          {others} rolling{busy && " too"}.
        </p>
      )}
      {me.roll === undefined && me.rolled.length > 0 && !others && (
        <p className={styles.aside}>The game master will tell you what comes of it.</p>
      )}
      {view.spotlight !== null && (
        <div>
          <Spotlight spotlight={view.spotlight} />
        </div>
      )}
      <div className={clsx("stack", styles.turn)} hidden={busy}>
        {group?.rooms && <Rooms {...group.rooms} />}
        {group?.downtime && <Week {...group.downtime} members={group.members} />}
        {me.alive ? (
          <Turn
            {...seat}
            when={group?.rooms ? "next" : night ? "tonight" : `this ${turnName}`}
            hasMap={view.map !== null}
          />
        ) : (
          <h1>{me.name} is out of play</h1>
        )}
        {me.downtime !== undefined && <Downtime key={me.turn} {...seat} offer={me.downtime} quote={quote} />}
      </div>
    </>
  );
}
