import { clsx } from "clsx";
import { useState } from "react";
import {
  dateOn,
  dateText,
  dayOfDate,
  isFullMoon,
  monthOf,
  monthsOn,
  weekdayOn,
} from "../../../world/calendar/dates";
import { fallsAfter } from "../../../world/gazetteer/occurrences";
import { plainText } from "../../../world/map/links";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { useSession } from "../session";
import { useGoTo } from "./go";
import styles from "./month.module.css";

function Day({ day, date }: { day: number; date: number }) {
  const { gazetteer, screen, openForm } = useSession();
  const { calendar } = gazetteer;
  const goTo = useGoTo();
  const events = Object.values(gazetteer.events).filter(
    (event) => fallsAfter(calendar, event, day - 1) === day,
  );
  const named = dateText(calendar, day, dateOn(calendar, day).year !== screen.today.year);
  return (
    <li
      className={clsx(styles.day, day < screen.day && styles.past)}
      style={date === 1 ? { gridColumnStart: weekdayOn(calendar, day) + 1 } : undefined}
      aria-current={day === screen.day ? "date" : undefined}
    >
      <Button
        className={styles.date}
        aria-label={`Schedule an event on ${named}`}
        title={day < 1 ? undefined : `Day ${day}`}
        disabled={day < screen.day}
        onClick={() => openForm({ name: "schedule", given: { date: named } })}
      >
        {date}
        {isFullMoon(calendar, day) && (
          <span className="muted small">
            <Icon glyph="moon" /> Full
          </span>
        )}
      </Button>
      {events.map(({ id, title, shared }) => (
        <Button
          key={id}
          className={styles.event}
          data-tone={shared ? undefined : "secret"}
          title={`${plainText(title)} (${shared ? "players know of it" : "GM only"})`}
          onClick={() => goTo({ kind: "event", id })}
        >
          <span className="fading">{plainText(title)}</span>
        </Button>
      ))}
    </li>
  );
}

/** A month of the calendar, starting from the one that holds a day. */
export function Month({ from }: { from: number }) {
  const { calendar } = useSession().gazetteer;
  const [turned, setTurned] = useState(0);
  const first = monthsOn(calendar, { ...dateOn(calendar, from), day: 1 }, turned);
  const { name, days, season } = monthOf(calendar, first);
  const start = dayOfDate(calendar, first);
  const columns = { gridTemplateColumns: `repeat(${calendar.weekdays.length}, minmax(44px, 1fr))` };
  return (
    <section className={clsx("stack close scrolls", styles.month)} aria-label="The month">
      <div className="row">
        <h2>
          {name}, year {first.year}
        </h2>
        <p className="muted grow">{calendar.seasons[season]}</p>
        <Button
          data-repeats
          aria-label="The month before"
          disabled={start <= 1}
          onClick={() => setTurned(turned - 1)}
        >
          ‹
        </Button>
        <Button data-repeats aria-label="The month after" onClick={() => setTurned(turned + 1)}>
          ›
        </Button>
      </div>
      <div className={styles.days} style={columns} aria-hidden="true">
        {calendar.weekdays.map((weekday, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two weekdays may have one name
          <span key={at} className="muted small clipped">
            {weekday}
          </span>
        ))}
      </div>
      <ol className={styles.days} style={columns}>
        {Array.from({ length: days }, (_, at) => start + at).map((day) => (
          <Day key={day} day={day} date={day - start + 1} />
        ))}
      </ol>
    </section>
  );
}
