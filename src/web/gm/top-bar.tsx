import { clsx } from "clsx";
import { daysText } from "../../world/summary";
import { Button } from "../ui/button";
import { Icon } from "../ui/glyph";
import { Periods } from "../ui/summaries";
import type { Snapshot } from "./connection";
import { UnsavedDrafts } from "./drafts/unsaved-drafts";
import { FileTrouble } from "./file-trouble";
import { ManualButton } from "./manual/manual";
import { useWeatherBox } from "./play/use-weather-box";
import { ScreenButton } from "./players/screen-button";
import { addressOf, go, Link, useAddress } from "./routing";
import { useSession } from "./session";
import styles from "./top-bar.module.css";
import { Today } from "./world/today";

const STATUS = { saved: "Saved", saving: "Saving", unsaved: "Not saved", offline: "Not connected" };
const LOW_DAYS = 2;

function Supplies() {
  const { group, openForm } = useSession();
  const daily = group.summary.supplies.flatMap(({ days, ...supply }) =>
    days === null ? [] : { ...supply, days },
  );
  return (
    <Button className={styles.supplies} title="Set supplies" onClick={() => openForm({ name: "supplies" })}>
      {daily.length === 0 && <span className="muted">Supplies</span>}
      {daily.map(({ name, glyph, days }) => (
        <span key={name} className={days < LOW_DAYS ? "problem" : undefined}>
          <Icon glyph={glyph} /> <b>{daysText(days)}</b>{" "}
          <span className="unseen">of {name.toLowerCase()}</span>
        </span>
      ))}
    </Button>
  );
}

function Weather() {
  const { id, screen } = useSession();
  const { page } = useAddress();
  const box = useWeatherBox();
  if (screen.weather === null) return null;
  const { name, glyph, text } = screen.weather;
  const open = box.value && page === "play";
  function toggle() {
    box.set(!open);
    if (page !== "play") go(addressOf(id));
  }
  return (
    <Button className={styles.weather} title="The weather" aria-expanded={open} onClick={toggle}>
      <Icon glyph={glyph} /> <b>{name}</b> {text !== "" && <span className="muted clipped">{text}</span>}
    </Button>
  );
}

export function TopBar({ status }: { status: Snapshot["status"] }) {
  const { screen, act } = useSession();
  const failing = status === "offline" || status === "unsaved";
  const said = (
    <p className={clsx(failing ? "problem" : "muted", styles.status)} data-testid="status">
      {STATUS[status]}
    </p>
  );
  return (
    <header className={styles.topBar}>
      <Link href="/" className="wordmark" title="All campaigns">
        Wayworn
      </Link>
      <p data-testid="when">
        <b>{screen.date}</b> <span className="muted">· {screen.period}</span>
      </p>
      <Periods periods={screen.periods} />
      <Today />
      <Weather />
      <Supplies />
      <div className={styles.history}>
        {screen.undoPlay !== null && (
          <Button
            title={`Undo "${screen.undoPlay}" and keep the notes and prep since`}
            onClick={() => act({ act: "undo", keepPrep: true })}
          >
            <span className="clipped">Undo earlier: {screen.undoPlay}</span>
          </Button>
        )}
        <Button
          disabled={screen.undo === null}
          title={screen.undo ?? undefined}
          onClick={() => act({ act: "undo" })}
        >
          <span className="clipped">{screen.undo === null ? "Undo" : `Undo: ${screen.undo}`}</span>
        </Button>
        {screen.redo !== null && (
          <Button
            className="whole"
            title={screen.redo}
            aria-label={`Redo: ${screen.redo}`}
            onClick={() => act({ act: "redo" })}
          >
            Redo
          </Button>
        )}
      </div>
      <ScreenButton />
      <ManualButton brief />
      <FileTrouble />
      {failing ? said : <UnsavedDrafts>{said}</UnsavedDrafts>}
    </header>
  );
}
