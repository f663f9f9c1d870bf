import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { PlayerScreen } from "../../campaign/views/player-view";
import { Icon } from "../ui/glyph";
import { Periods } from "../ui/summaries";
import styles from "./day.module.css";

/** The date, the time and the weather, across the top of the screen. */
export function Day({ view, live, children }: { view: PlayerScreen; live: boolean; children?: ReactNode }) {
  const { weather } = view;
  return (
    <header className={clsx("row", styles.day)} data-over-map>
      <h1>{view.today?.date ?? view.date}</h1>
      <div className="stack tight">
        <p>{view.period}</p>
        <Periods periods={view.periods} />
      </div>
      {weather !== null && (
        <p className={clsx("beside", styles.weather)}>
          <Icon glyph={weather.glyph} /> <b className="whole">{weather.name}</b>
          {weather.text !== "" && <span className="muted clipped">{weather.text}</span>}
        </p>
      )}
      <p className="problem" role="status">
        {!live && "Reconnecting…"}
      </p>
      {children}
    </header>
  );
}
