import { clsx } from "clsx";
import { useEffect, useRef } from "react";
import type { Rooms as Seen } from "../../world/summary";
import { Icon } from "../ui/glyph";
import styles from "./rooms.module.css";

const MOST_DRAWN_LARGE = 8;

/** The rooms that they have seen, in the order that they found them. A passage joins each to the one before it. */
export function Rooms({ place, rooms }: Seen) {
  const list = useRef<HTMLOListElement>(null);
  const at = rooms.findIndex(({ here }) => here);
  useEffect(() => {
    const room = list.current?.children[at];
    if (room instanceof HTMLElement) list.current?.scrollTo({ top: room.offsetTop - room.offsetHeight });
  }, [at]);
  return (
    <section
      className={clsx(styles.ruin, rooms.length > MOST_DRAWN_LARGE && styles.crowded)}
      aria-label="Rooms"
    >
      <h2>{place}</h2>
      {rooms.length === 0 && <p className="muted">They stand at the way in.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ol ref={list} tabIndex={0} aria-label={`Rooms of ${place}`}>
        {rooms.map(({ name, glyph = "dungeon-gate", here, from, marks }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rooms have no identity but their place
          <li key={index} aria-current={here ? "location" : undefined} data-joined={from === index - 1}>
            <Icon glyph={here ? "meeple" : glyph} />
            <b>{name}</b>
            {from !== null && from !== index - 1 && (
              <small>Off {rooms[from]?.name.replace(/^The /, "the ")}</small>
            )}
            {marks.length > 0 && <small className="lines">{marks.join("\n")}</small>}
          </li>
        ))}
      </ol>
    </section>
  );
}
