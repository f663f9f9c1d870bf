import { clsx } from "clsx";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { SeatView } from "../../../app/seats/seat-view";
import { certain, isRefusal } from "../../../base/result";
import type { PlayerScreen } from "../../../campaign/views/player-view";
import { Button, QuietButton } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { Meter } from "../../ui/summaries";
import { Face } from "../face";
import { Journal, Leads } from "../journal";
import { Lore } from "../lore";
import { PlayerMap } from "../player-map";
import touch from "../touch.module.css";
import type { SeatConnection } from "./connection";
import { HexActions, Notes } from "./notes";
import { Now } from "./now";
import { OwnSheet } from "./own-sheet";
import type { SeatProps } from "./props";
import styles from "./seat.module.css";

const PROBLEM_TIME = 6000;

const isTyping = () => document.activeElement?.matches("textarea, input[type=text]");

interface Props {
  seat: SeatConnection;
  frame: SeatView;
  view: PlayerScreen;
  live: boolean;
}

/** A seat's four pages. A roll, a choice or what the GM shows brings the first one forward. */
export function SeatPage({ seat, frame, view, live }: Props) {
  const [tab, setTab] = useState("now");
  const [picked, setPicked] = useState<string>();
  const [problem, setProblem] = useState<{ text: string }>();
  const { characters } = frame;
  const rolling = characters.find(({ roll }) => roll !== undefined);
  const me = certain(characters.find(({ name }) => name === picked) ?? characters[0]);

  const wanted = rolling ?? characters.find(({ choices }) => choices.length > 0);
  const now = useRef<HTMLElement>(null);
  const bringForward = useEffectEvent((withBuzz: boolean) => {
    if (withBuzz) navigator.vibrate?.(80);
    if (isTyping()) return;
    if (wanted !== undefined) setPicked(wanted.name);
    setTab("now");
    now.current?.scrollTo(0, 0);
  });
  const request = wanted && `${wanted.name} ${wanted.roll?.id ?? "choice"}`;
  const shown = view.spotlight && JSON.stringify(view.spotlight);
  useEffect(() => void (request && bringForward(true)), [request]);
  useEffect(() => void (shown && bringForward(false)), [shown]);
  useEffect(() => {
    const timer = setTimeout(() => setProblem(undefined), PROBLEM_TIME);
    return () => problem && clearTimeout(timer);
  }, [problem]);

  const say: SeatProps["say"] = async (message) => {
    const answer = await seat.say({ ...message, character: me.name });
    setProblem(isRefusal(answer) ? { text: answer.refused } : undefined);
    return !isRefusal(answer);
  };
  const tabs = Object.entries({
    now: "Now",
    ...(view.map && { map: "Map" }),
    sheet: me.name,
    story: "Story",
  });

  return (
    <div className={clsx(touch.touch, styles.seat, styles.page)}>
      <title>{`${me.name} · ${view.name}`}</title>
      <header className="stack close">
        <div className="beside">
          <Face view={view} name={me.name} />
          <div className="stack tight grow">
            <p className="spread">
              <b className="clipped">{me.name}</b>
              <span className="muted whole">
                {me.summary.meter.value}/{me.summary.meter.most}
              </span>
            </p>
            <Meter {...me.summary.meter} />
          </div>
          <p className={clsx("clipped", styles.date, live ? "muted" : "problem")} role="status">
            {live ? (view.today?.date ?? view.date) : "Reconnecting…"}
          </p>
        </div>
        {characters.length > 1 && (
          <Segments
            label="Your characters"
            options={characters.map(({ name }) => ({ id: name, label: name }))}
            value={me.name}
            onChange={setPicked}
          />
        )}
      </header>
      <main key={me.name}>
        {/* Each page is kept while another is shown, with its camera or its half-written plan. */}
        <section ref={now} className="stack" aria-label="Now" data-shown={tab === "now"}>
          <Now
            me={me}
            say={say}
            view={view}
            turnName={frame.turnName}
            quote={(tasks) => seat.quote(me.name, tasks)}
          />
        </section>
        {view.map !== null && (
          <div className={styles.map} data-shown={tab === "map"}>
            <PlayerMap
              view={view}
              map={view.map}
              actionsFor={(hex) => <HexActions me={me} say={say} hex={hex} />}
            />
          </div>
        )}
        <section className="stack" aria-label="Sheet" data-shown={tab === "sheet"}>
          <OwnSheet me={me} say={say} view={view} />
          <QuietButton onClick={seat.leave}>Leave this seat</QuietButton>
        </section>
        <section className="stack" aria-label="Story" data-shown={tab === "story"}>
          <Leads pins={view.pins} />
          <Lore lore={view.lore} />
          <Notes me={me} say={say} />
          <Journal recent={view.journal} whole={frame.screen !== undefined} />
        </section>
        {problem && (
          <p className={clsx("floating problem", styles.problem)} role="alert">
            {problem.text}
          </p>
        )}
      </main>
      <nav aria-label="Pages">
        {tabs.map(([id, title]) => (
          <Button key={id} aria-pressed={id === tab} onClick={() => setTab(id)}>
            <span className="clipped">{title}</span>
            {id === "now" && rolling !== undefined && <span className="ruling">· Roll</span>}
          </Button>
        ))}
      </nav>
    </div>
  );
}
