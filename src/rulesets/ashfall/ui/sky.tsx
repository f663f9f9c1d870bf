import { clsx } from "clsx";
import type { PanelProps } from "../../../web/gm/rulesets/panels";
import { useSession } from "../../../web/gm/session";
import { ChartInPlay, useChartInUse } from "../../../web/gm/weather-chart/chart-in-play";
import { Button, QuietButton } from "../../../web/ui/button";
import { Icon } from "../../../web/ui/glyph";
import { panelOf } from "./panel";
import styles from "./sky.module.css";

/** The day's weather, drawn against the hours of travel. */
export function Sky({ group }: PanelProps) {
  const { screen, openForm, give } = useSession();
  const { sky } = panelOf(group);
  const chart = useChartInUse();
  if (sky === null) return null;
  const { name, glyph, dangerous, effects, hours, unseen, shelter, forecast } = sky;
  const timing = group.id === screen.nextToAct ? screen.weather?.text : undefined;
  return (
    <section
      className={clsx("floating stack tight", styles.sky)}
      aria-label="Weather"
      data-dangerous={dangerous}
    >
      <div className="spread">
        <h2 className={dangerous ? "problem" : undefined}>
          <Icon glyph={glyph} /> {name}
        </h2>
        <span>
          {forecast !== null && !forecast.full && (
            <QuietButton
              title="Roll one more day's weather ahead"
              disabled={screen.proposal !== null}
              onClick={() => give("forecast", {})}
            >
              Forecast
            </QuietButton>
          )}
          <QuietButton onClick={() => openForm({ name: "set-weather" })}>Change</QuietButton>
        </span>
      </div>
      {hours.some(({ weather }) => weather) && (
        <>
          <ol className={styles.skyHours} aria-hidden="true">
            {hours.map(({ travel, weather, now }, hour) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: an hour is its place in the day
              <li key={hour} data-travel={travel} data-weather={weather} data-now={now} />
            ))}
          </ol>
          <p className="small">
            {timing} {unseen && <span className="secret">GM only</span>}
          </p>
        </>
      )}
      {effects.map((effect) => (
        <p key={effect} className="muted small">
          {effect}
        </p>
      ))}
      {shelter !== null && (
        <div className={clsx("small stack tight", styles.skyShelter)}>
          <p>{shelter.here}</p>
          {shelter.known.map(({ hex, name, distance }) => (
            <Button
              key={hex}
              disabled={screen.proposal !== null}
              onClick={() => give("orders", { group: group.id, destination: hex })}
            >
              Make for <b>{name}</b> <span className="muted">{distance}</span>
            </Button>
          ))}
        </div>
      )}
      <ChartInPlay chart={chart} next={forecast?.next} />
      {forecast !== null && forecast.days.length > 0 && (
        <div className={clsx("small", styles.skyAhead)}>
          <p className="spread">
            <span className="muted">The days ahead</span> <span className="secret">GM only</span>
          </p>
          <ol aria-label="The days ahead">
            {forecast.days.map(({ day, name, glyph, dangerous, when }) => (
              <li key={day} data-dangerous={dangerous}>
                <span className="muted">Day {day}</span> <Icon glyph={glyph} /> <b>{name}</b>{" "}
                <span className="muted">{when}</span>
              </li>
            ))}
          </ol>
        </div>
      )}
    </section>
  );
}
