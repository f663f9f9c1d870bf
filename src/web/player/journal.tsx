import { useState } from "react";
import type { JournalLine, PlayerScreen } from "../../campaign/views/player-view";
import { PIN_GLYPHS } from "../map/known-country";
import { Button } from "../ui/button";
import { Icon } from "../ui/glyph";
import { useLatest } from "../ui/use-latest";
import styles from "./journal.module.css";

export function Leads({ pins }: Pick<PlayerScreen, "pins">) {
  if (pins.length === 0) return null;
  return (
    <div className={styles.leads}>
      <h2>Leads</h2>
      <ul>
        {pins.map(({ kind, text, label }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: pins have no identity but their place
          <li key={index}>
            <Icon glyph={PIN_GLYPHS[kind]} /> {kind === "rumour" ? <i>Rumour: {text}</i> : text}{" "}
            <span className="muted">{label}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

const fetchJournal = (): Promise<JournalLine[] | undefined> =>
  fetch("journal")
    .then((answer) => answer.json())
    .catch(() => undefined);

/** Newest first, so that a TV which nobody scrolls shows what has just happened. */
export function Journal({ recent, whole }: { recent: readonly JournalLine[]; whole?: boolean }) {
  const [wanted, setWanted] = useState(false);
  // Once it is wanted, the whole journal is fetched again whenever its latest lines change.
  const lines = useLatest(async () => (wanted ? fetchJournal() : undefined), wanted && recent) ?? recent;
  const numbered = lines.map((line, number) => ({ ...line, number })).reverse();
  return (
    <div className={styles.journal}>
      {lines.length === 0 && <p className="muted">The story of the journey will be written here.</p>}
      {numbered.map(({ day, text, number }, index) => (
        <div key={number}>
          {day !== numbered[index - 1]?.day && <h2>Day {day}</h2>}
          <p className="lines">{text}</p>
        </div>
      ))}
      {!wanted && !whole && (lines[0]?.day ?? 1) > 1 && (
        <Button onClick={() => setWanted(true)}>Earlier days</Button>
      )}
    </div>
  );
}
