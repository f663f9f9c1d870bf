import { clsx } from "clsx";
import { LinkedText } from "../../../../web/gm/map-editor/linked-text";
import { useSession } from "../../../../web/gm/session";
import { QuietButton } from "../../../../web/ui/button";
import { Icon } from "../../../../web/ui/glyph";
import summariesStyles from "../../../../web/ui/summaries.module.css";
import { MOST_ROOMS } from "../../ruins/schemas";
import type { DelveView } from "../../ruins/view";
import styles from "./delve.module.css";

type Room = DelveView["sections"][number];

function useRoomForm() {
  const { group, openForm } = useSession();
  return (room: number, title: string, written = {}) =>
    openForm({
      name: "key-room",
      title,
      given: { hex: group.label, room, ...written },
      omit: ["hex", "room"],
    });
}

function Secret({ label, text }: { label: string; text: string | undefined }) {
  if (!text) return null;
  return (
    <p className="secret small lines">
      <b>{label}:</b> <LinkedText text={text} />
    </p>
  );
}

function bringIntoView(room: HTMLElement | null): void {
  room?.scrollIntoView({ block: "nearest" });
}

function Chamber({ room }: { room: Room }) {
  const write = useRoomForm();
  const { number, title, written, branchesFrom, here, seen, explored, unrolled, dangers } = room;
  return (
    <li
      ref={here ? bringIntoView : undefined}
      data-seen={seen}
      data-branch={branchesFrom !== undefined}
      aria-current={here ? "location" : undefined}
    >
      <p className="spread">
        <span className="eyebrow">
          Room {number}
          {!seen && " · not seen"}
        </span>
        {here && (
          <b className="ruling small">
            <Icon glyph="meeple" /> Here
          </b>
        )}
        <QuietButton
          className="small"
          aria-label={`Edit ${title}`}
          onClick={() => write(number, title, written)}
        >
          Edit
        </QuietButton>
      </p>
      <h3>
        <Icon glyph={written.glyph ?? "dungeon-gate"} /> {title}
      </h3>
      {branchesFrom !== undefined && (
        <p className="muted small">A branch from {branchesFrom.replace(/^The /, "the ")}</p>
      )}
      {written.aloud && (
        <p className={clsx("lines", styles.aloud)}>
          <LinkedText text={written.aloud} />
        </p>
      )}
      <Secret label="Who is here" text={written.occupant} />
      <Secret label="Prize" text={written.prize} />
      {dangers.map(({ id, name, glyph, sign, status, tone, compound, faced }) => (
        <p
          key={id}
          className={clsx("beside", styles.dangerMark)}
          data-tone={tone}
          data-compound={compound}
          data-faced={faced}
        >
          <Icon glyph={glyph} />
          <span>
            {compound && "with "}
            {name} <i>{status}</i>
            {tone === "secret" && sign && <small>Its sign: {sign}</small>}
          </span>
        </p>
      ))}
      {unrolled && <p className="muted small">Hazards are rolled on arrival.</p>}
      {explored && dangers.length === 0 && <p className="muted small">No hazards.</p>}
      <p className="row tight">
        {room.breather && (
          <span className={summariesStyles.badge} data-tone="good">
            Ends in a breather room
          </span>
        )}
        {room.scavenged && <span className={summariesStyles.badge}>Scavenged</span>}
      </p>
    </li>
  );
}

/** The plan of a ruin: each room, with its hazards as they stand. */
export function Chambers({ sections, outside }: Pick<DelveView, "sections"> & { outside: boolean }) {
  const write = useRoomForm();
  return (
    <ol className={styles.chambers} aria-label="The ruin">
      <li
        className={styles.wayIn}
        aria-current={!outside && !sections.some(({ here }) => here) ? "location" : undefined}
      >
        <Icon glyph="dungeon-gate" /> The way in
        {sections.length < MOST_ROOMS && (
          <QuietButton onClick={() => write(sections.length + 1, "A new room")}>Add a room</QuietButton>
        )}
      </li>
      {sections.map((room) => (
        <Chamber key={room.number} room={room} />
      ))}
    </ol>
  );
}
