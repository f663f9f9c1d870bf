import { clsx } from "clsx";
import { useEffect, useRef, useState } from "react";
import type { LoggedEntry } from "../../../campaign/engine/store";
import { scenesOf } from "../../../kit/reading";
import { glyphOf } from "../../../kit/scene";
import { textOf } from "../../../kit/steps";
import { plainText } from "../../../world/map/links";
import { Icon } from "../../ui/glyph";
import { SceneSharing, ShowNote } from "../players/show-players";
import { Steps } from "../steps/steps";
import { CopyForChat } from "./copy-for-chat";
import { gist, weightOf } from "./gist";
import styles from "./journal.module.css";

const MOST_SCENES_LISTED = 5;

const noteOf = ({ steps }: LoggedEntry) => steps.flatMap(textOf).join("\n");

/** The scenes of an entry, as they were read aloud. */
function Scenes({ steps }: Pick<LoggedEntry, "steps">) {
  const scenes = scenesOf(steps);
  return (
    <>
      {scenes.slice(0, MOST_SCENES_LISTED).map(({ scene, index }) => (
        <span key={index} className={styles.scene}>
          <Icon glyph={glyphOf(scene)} />
          <b>{scene.title}</b>
          {scene.aloud && <i className="fading">{plainText(scene.aloud)}</i>}
        </span>
      ))}
      {scenes.length > MOST_SCENES_LISTED && (
        <span className="muted small">and {scenes.length - MOST_SCENES_LISTED} more</span>
      )}
    </>
  );
}

function Opened({ entry }: { entry: LoggedEntry }) {
  const { number, steps, told, command } = entry;
  return (
    <div className="stack">
      <Steps
        steps={steps}
        buttonsFor={({ scene, index, group }) => (
          <SceneSharing scene={scene} index={index} group={group} entry={number} />
        )}
      />
      <p className="muted small lines">
        {told.length === 0
          ? "Players were told nothing."
          : `Players were told: ${told.map(({ text }) => text).join(" ")}`}
      </p>
      <div className="row close">
        {command.name === "note" && <ShowNote text={noteOf(entry)} shared={told.length > 0} />}
        <CopyForChat entry={number} />
      </div>
    </div>
  );
}

/** One entry, as large as it matters. One that was `sought` opens and comes into sight. */
export function EntryRow({
  entry,
  actor,
  sought,
}: {
  entry: LoggedEntry;
  actor: string | undefined;
  sought: boolean;
}) {
  const [open, setOpen] = useState(sought);
  const row = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (!sought) return;
    row.current?.querySelector("summary")?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: "nearest" });
  }, [sought]);
  const weight = weightOf(entry);
  return (
    <details
      ref={row}
      className={clsx(styles.entry, sought && styles.sought)}
      data-testid="entry"
      data-weight={weight}
      open={open}
      onToggle={(event) => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
    >
      <summary>
        <span className="muted small">{entry.period}</span>
        <span className="stack tight">
          {weight === "note" ? (
            <span className={clsx("lines fading", entry.told.length === 0 && "secret")}>
              <Icon glyph="quill-ink" /> {entry.told.length === 0 && <b>GM only. </b>}
              {plainText(noteOf(entry))}
            </span>
          ) : (
            <span className="clipped">
              {actor !== undefined && <span className="muted">{actor}: </span>}
              <b>{entry.title}</b>{" "}
              <span className={clsx("muted", styles.gist)}>
                {weight === "scene" ? gist({ ...entry, steps: [] }) : gist(entry)}
              </span>
            </span>
          )}
          {weight === "scene" && !open && <Scenes steps={entry.steps} />}
        </span>
      </summary>
      {open && <Opened entry={entry} />}
    </details>
  );
}
