import { sumOf } from "../../base/numbers";
import type { PlayerScreen } from "../../campaign/views/player-view";
import type { Downtime } from "../../world/summary";
import { Avatar } from "../ui/avatar";
import { pictureAddress } from "./source";
import styles from "./week.module.css";

const MOST_NUMBERED = 10;

/** Who did what with their free time, and how it went: a row each, and a column for each day. */
export function Week({
  title,
  days,
  rows,
  members,
}: Downtime & Pick<PlayerScreen["groups"][number], "members">) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className={styles.week} aria-label="Downtime" tabIndex={0}>
      <h2>{title}</h2>
      <div className={styles.days} aria-hidden="true">
        {days > 1 &&
          days <= MOST_NUMBERED &&
          Array.from({ length: days }, (_, day) => day + 1).map((day) => <span key={day}>Day {day}</span>)}
      </div>
      {rows.map(({ name, tasks }) => {
        const who = members.find((member) => member.name === name);
        const free = days - sumOf(tasks, (task) => task.days);
        return (
          <div key={name} className={styles.worker}>
            <b className="beside">
              {who && <Avatar name={name} colour={who.colour} src={pictureAddress(who.portrait)} />}
              <span className="clipped">{name}</span>
            </b>
            <ol aria-label={name}>
              {tasks.map(({ label, days, result }, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: tasks have no identity but their place
                <li key={index} style={{ flex: days === 0 ? "0 1 auto" : days, borderColor: who?.colour }}>
                  <span>
                    {label}
                    {result && <small>{result}</small>}
                  </span>
                </li>
              ))}
              {free > 0 && (
                <li className={styles.free} style={{ flex: free }}>
                  <span>Free</span>
                </li>
              )}
            </ol>
          </div>
        );
      })}
    </section>
  );
}
