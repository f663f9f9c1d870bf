import type { PlayerScreen } from "../../campaign/views/player-view";
import { countdown } from "../../world/calendar/dates";
import { Icon } from "../ui/glyph";
import styles from "./journal.module.css";

type Known = PlayerScreen["lore"];

export function Coming({ events }: Pick<Known, "events">) {
  return events.map(({ title, date, inDays }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: players are sent no ids
    <p key={index} className={styles.leads}>
      <Icon glyph="hourglass" /> {title} <b className="whole">{countdown(inDays)}</b>{" "}
      <span className="muted whole">{date}</span>
    </p>
  ));
}

/** The dates, factions and people that the GM has shared. */
export function Lore({ lore: { events, factions, people } }: { lore: Known }) {
  return (
    <>
      {events.length > 0 && (
        <div>
          <h2>To come</h2>
          <Coming events={events} />
        </div>
      )}
      {factions.length + people.length > 0 && (
        <div className={styles.leads}>
          <h2>Who is who</h2>
          <ul>
            {factions.map(({ name, glyph, about }) => (
              <li key={name} className="lines">
                <Icon glyph={glyph} /> <b>{name}</b>
                {about && `: ${about}`}
              </li>
            ))}
            {people.map(({ name, role, about }) => (
              <li key={name} className="lines">
                <Icon glyph="meeple" /> <b>{name}</b>
                {role && `, ${role}`}
                {about && `: ${about}`}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
