import { clsx } from "clsx";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { type CompassPoint, HEADINGS } from "../../../base/hex/compass";
import { count } from "../../../base/words";
import { hexLabel, placeName } from "../../../world/map/atlas";
import { Button, QuietButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/glyph";
import { useKeys } from "../../ui/keys";
import { CommandForm } from "../commands/command-form";
import { useSession } from "../session";
import styles from "./course.module.css";
import type { Draft } from "./use-draft";

/** As the points lie on the rose, and so on a number pad. */
const ROSE = [
  { point: "north-west", label: "↖ NW", keys: ["7", "Home"] },
  { point: "north", label: "↑ N", keys: ["8", "ArrowUp"] },
  { point: "north-east", label: "↗ NE", keys: ["9", "PageUp"] },
  { point: "west", label: "← W", keys: ["4", "ArrowLeft"] },
  null,
  { point: "east", label: "→ E", keys: ["6", "ArrowRight"] },
  { point: "south-west", label: "↙ SW", keys: ["1", "End"] },
  { point: "south", label: "↓ S", keys: ["2", "ArrowDown"] },
  { point: "south-east", label: "↘ SE", keys: ["3", "PageDown"] },
] as const;

function Rose({
  held,
  onPick,
  onClose,
}: {
  held: CompassPoint | undefined;
  onPick(point: CompassPoint): void;
  onClose(): void;
}) {
  const rose = useRef<HTMLFieldSetElement>(null);
  useEffect(() => rose.current?.querySelector("button")?.focus(), []);
  function onKeyDown(event: KeyboardEvent) {
    const picked = ROSE.find((each) => each?.keys.some((key) => key === event.key));
    if (!picked && event.key !== "Escape") return;
    event.preventDefault();
    if (picked) onPick(picked.point);
    else onClose();
  }
  return (
    <fieldset ref={rose} className={styles.rose} aria-label="Heading" onKeyDown={onKeyDown}>
      {ROSE.map((each) =>
        each === null ? (
          <span key="centre">
            <Icon glyph="compass" />
          </span>
        ) : (
          <Button
            key={each.point}
            aria-label={HEADINGS[each.point]}
            aria-pressed={each.point === held}
            onClick={() => onPick(each.point)}
          >
            {each.label}
          </Button>
        ),
      )}
    </fieldset>
  );
}

const BY_NAME = {
  name: "orders",
  title: "Choose a destination",
  omit: ["orders", "group", "heading", "backtrack"],
};

interface Props {
  draft: Draft;
  adding: boolean;
  onAdding(adding: boolean): void;
}

/** Where the group is going, and the ways to change that. */
export function Course({ draft, adding, onAdding }: Props) {
  const { group, atlas } = useSession();
  const { brokenOff } = group;
  const [steering, setSteering] = useState(false);
  const { course, heading } = draft.group;
  const [naming, setNaming] = useState(false);
  const hasCome = group.track.length > 0;
  const backtrack = () => draft.setRoute({ backtrack: true });
  const steer = () => setSteering(!steering);
  useKeys({ H: steer, K: hasCome && backtrack });

  return (
    <div className={clsx("card", styles.course)} data-testid="course">
      {draft.problem !== undefined && <p className="problem">{draft.problem}</p>}
      {draft.problem === undefined && course === null && (
        <p className="muted">No destination. Click a hex to see the way there.</p>
      )}
      {course === null && brokenOff !== undefined && (
        <Button
          onClick={() =>
            brokenOff.heading === undefined
              ? draft.setStops([hexLabel(atlas, brokenOff.destination)])
              : draft.setRoute({ heading: brokenOff.heading })
          }
        >
          Go on {brokenOff.heading ?? `to ${placeName(atlas, brokenOff.destination)}`}
        </Button>
      )}
      {draft.problem === undefined && course !== null && (
        <p>
          <b>
            {heading ? `Heading ${heading}` : `${draft.route?.backtrack ? "Back to" : "To"} ${course.to}`}
          </b>{" "}
          {draft.route !== undefined && <span className="ruling small">New</span>}
          <br />
          {heading ? (
            <span className="secret small">
              GM only: it ends at {course.to}, after {course.time}
            </span>
          ) : course.miles === 0 ? (
            `They ${group.lost ? "think they " : ""}are there.`
          ) : (
            `${count(course.miles, "mile")}: ${course.time}`
          )}
        </p>
      )}
      <p className="muted small">{draft.group.summary.pace}</p>
      <p className={styles.courseButtons}>
        <QuietButton onClick={() => setNaming(true)}>By name</QuietButton>
        <QuietButton aria-expanded={steering} onClick={steer}>
          Heading
        </QuietButton>
        {hasCome && draft.route === undefined && <QuietButton onClick={backtrack}>Backtrack</QuietButton>}
        {draft.stops.length > 0 && (
          <QuietButton aria-pressed={adding} onClick={() => onAdding(!adding)}>
            {adding ? "Click the next stop" : "Then on to…"}
          </QuietButton>
        )}
        {draft.route !== undefined && (
          <QuietButton onClick={() => draft.setRoute(undefined)}>
            {group.course === null ? "Clear" : "Keep the old course"}
          </QuietButton>
        )}
        {draft.route === undefined && course !== null && (
          <QuietButton onClick={() => draft.setStops([group.believedLabel])}>Halt</QuietButton>
        )}
      </p>
      {naming && (
        <Dialog title={BY_NAME.title} onClose={() => setNaming(false)}>
          <p className="muted">Give a site's name or a hex number.</p>
          <CommandForm
            request={BY_NAME}
            onDone={() => {
              draft.setRoute(undefined);
              setNaming(false);
            }}
          />
        </Dialog>
      )}
      {steering && (
        <Rose
          held={heading}
          onClose={steer}
          onPick={(point) => {
            draft.setRoute({ heading: point });
            setSteering(false);
          }}
        />
      )}
    </div>
  );
}
