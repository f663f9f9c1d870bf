import { clsx } from "clsx";
import { useState } from "react";
import type { JournalLine, PlayerScreen } from "../../campaign/views/player-view";
import { PIN_GLYPHS } from "../map/known-country";
import { Button } from "../ui/button";
import { Icon } from "../ui/glyph";
import { useLatest } from "../ui/use-latest";
import styles from "./journal.module.css";
import { Coming, Lore } from "./lore";
import playerStyles from "./player.module.css";
import { wholeJournal } from "./source";

const LATEST_LINES = 4;
const LATEST_LEADS = 3;
const UNWRITTEN = <p className="muted">The story of the journey will be written here.</p>;

function Words({ text, scene }: Pick<JournalLine, "text" | "scene">) {
  if (scene === undefined) return text;
  return (
    <>
      <b className={styles.scene}>
        <Icon glyph={scene.glyph} /> {scene.title}
      </b>{" "}
      <i>{scene.text}</i>
    </>
  );
}

export function Leads({ pins, brief }: Pick<PlayerScreen, "pins"> & { brief?: boolean }) {
  if (pins.length === 0) return null;
  return (
    <div className={styles.leads}>
      <h2>Leads</h2>
      <ul>
        {pins.map(({ kind, text, label }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: pins have no identity but their place
          <li key={index} className={brief ? "fading" : undefined}>
            <Icon glyph={PIN_GLYPHS[kind]} /> {kind === "rumour" ? <i>Rumour: {text}</i> : text}{" "}
            <span className="muted">{label}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Newest first, so that a TV which nobody scrolls shows what has just happened. */
export function Journal({ recent, whole }: { recent: readonly JournalLine[]; whole?: boolean }) {
  const [wanted, setWanted] = useState(false);
  // Once it is wanted, the whole journal is fetched again whenever its latest lines change.
  const lines =
    useLatest(async () => (wanted ? wholeJournal().catch(() => undefined) : undefined), wanted && recent) ??
    recent;
  const numbered = lines.map((line, number) => ({ ...line, number })).reverse();
  return (
    <div className={styles.journal}>
      {lines.length === 0 && UNWRITTEN}
      {numbered.map(({ day, text, scene, number }, index) => (
        <div key={number}>
          {day !== numbered[index - 1]?.day && <h2>Day {day}</h2>}
          <p className="lines">
            <Words text={text} scene={scene} />
          </p>
        </div>
      ))}
      {!wanted && !whole && (lines[0]?.day ?? 1) > 1 && (
        <Button onClick={() => setWanted(true)}>Earlier days</Button>
      )}
    </div>
  );
}

/** The leads and the whole journal. */
export function Story({ view }: { view: PlayerScreen }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className={clsx("stack", playerStyles.news)} aria-label="Journal" tabIndex={0}>
      <Leads pins={view.pins} />
      <Lore lore={view.lore} />
      <Journal recent={view.journal} />
    </section>
  );
}

/** What has just happened and the newest leads, for a corner of the TV. */
export function Latest({ view: { journal, pins, lore } }: { view: PlayerScreen }) {
  const lines = journal
    .map((line, number) => ({ ...line, number }))
    .slice(-LATEST_LINES)
    .reverse();
  // A rumour that they have just heard is among those lines already.
  const isNew = (pin: (typeof pins)[number]) =>
    pin.kind !== "rumour" || !lines.some(({ text }) => text.includes(pin.text));
  return (
    <section className={styles.latest} aria-label="Journal">
      <h2>Lately</h2>
      {lines.length === 0 && UNWRITTEN}
      {lines.map(({ number, text, scene }) => (
        <p key={number} className="fading">
          <Words text={text} scene={scene} />
        </p>
      ))}
      <Leads pins={pins.filter(isNew).slice(-LATEST_LEADS)} brief />
      <Coming events={lore.events.slice(0, 1)} />
    </section>
  );
}
