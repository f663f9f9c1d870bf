import { countdown } from "../../../world/calendar/dates";
import { upcoming } from "../../../world/gazetteer/occurrences";
import { plainText } from "../../../world/map/links";
import { addressOf, Link } from "../routing";
import { useSession } from "../session";
import { addressOfTarget } from "./go";
import styles from "./today.module.css";

function NextEvent() {
  const session = useSession();
  const { gazetteer, screen } = session;
  const [next] = upcoming(gazetteer, gazetteer.calendar);
  if (next === undefined) return null;
  const { id, title, shared } = next.event;
  return (
    <Link
      className={styles.nextEvent}
      data-tone={shared ? undefined : "secret"}
      data-testid="next-event"
      href={addressOfTarget(session, { kind: "event", id })}
      title={`${plainText(title)} (${shared ? "players know of it" : "GM only"})`}
    >
      {!shared && <b className="whole">GM: </b>}
      <span className="clipped">{plainText(title)}</span>{" "}
      <span className="whole">{countdown(next.day - screen.day)}</span>
    </Link>
  );
}

/** The calendar's date over the next event, for the top bar. */
export function Today() {
  const { id, screen } = useSession();
  const { weekday, date, year, season, moon } = screen.today;
  return (
    <div className={styles.today}>
      <Link href={addressOf(id, "events")} title={`${weekday}, ${date}, year ${year} · ${season} · ${moon}`}>
        {weekday}, {date}
      </Link>
      <NextEvent />
    </div>
  );
}
