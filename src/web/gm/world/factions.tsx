import { clsx } from "clsx";
import { factionsNear, isFull, paceText, standingName } from "../../../world/gazetteer/factions";
import { type Faction, type FactionClock, STANDINGS } from "../../../world/gazetteer/records";
import { plainText } from "../../../world/map/links";
import { Button } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { LinkedText } from "../map-editor/linked-text";
import { useSession } from "../session";
import { AddButton, EntryPage } from "./entry-page";
import { Aloud, entryLinks, Facts, placeLinks, Secret, ShareButton, Sheet } from "./sheet";
import styles from "./world.module.css";

const STANDING_OPTIONS = STANDINGS.map((label, at) => ({ id: String(at - 3), label }));

function Dial({ filled, segments }: FactionClock) {
  const rim = (at: number) => {
    const angle = (2 * Math.PI * at) / segments;
    return `${Math.sin(angle)} ${-Math.cos(angle)}`;
  };
  const wedges = Array.from({ length: segments }, (_, at) =>
    segments === 1 ? "M0 -1A1 1 0 1 1 -0.001 -1Z" : `M0 0L${rim(at)}A1 1 0 0 1 ${rim(at + 1)}Z`,
  );
  return (
    <svg className={styles.dial} viewBox="-1.05 -1.05 2.1 2.1" aria-hidden="true">
      {wedges.map((wedge, at) => (
        <path key={wedge} d={wedge} data-filled={at < filled} />
      ))}
    </svg>
  );
}

function Clock({ faction, clock }: { faction: Faction; clock: FactionClock }) {
  const { give } = useSession();
  const { name, filled, segments, outcome } = clock;
  function fill(to: number) {
    const clocks = faction.clocks.map((each) => {
      const { since: _, ...details } = each;
      return each === clock ? { ...details, filled: to } : details;
    });
    return give("edit-faction", { faction: faction.id, clocks });
  }
  return (
    <li className={clsx("card", styles.clock)}>
      <Dial {...clock} />
      <div className="stack tight">
        <b>
          <LinkedText text={name} />
        </b>
        <p className="muted small">
          {filled} of {segments} · {isFull(clock) ? "Full" : paceText(clock)}
        </p>
        {outcome !== "" && (
          <p className="secret small lines">
            When it fills: <LinkedText text={outcome} />
          </p>
        )}
      </div>
      <div className="beside tight">
        <Button
          aria-label={`Clear a segment: ${plainText(name)}`}
          disabled={filled === 0}
          onClick={() => fill(filled - 1)}
        >
          −
        </Button>
        <Button
          aria-label={`Fill a segment: ${plainText(name)}`}
          disabled={isFull(clock)}
          onClick={() => fill(filled + 1)}
        >
          +
        </Button>
      </div>
    </li>
  );
}

function FactionSheet({ entry: faction }: { entry: Faction }) {
  const { atlas, gazetteer, give } = useSession();
  const { id, clocks } = faction;
  const belongs = (member: { faction: string | null }) => member.faction === id;
  return (
    <Sheet
      kind="faction"
      id={id}
      glyph={faction.glyph}
      title={faction.name}
      known={faction.shared && "Players know of them"}
      buttons={<ShareButton kind="faction" entry={faction} />}
    >
      <Aloud text={faction.about} />
      <Facts
        facts={{
          Aim: faction.aim,
          Seat: placeLinks(atlas, [faction.seat]),
          Rival: entryLinks("faction", [gazetteer.factions[faction.rival ?? ""]]),
          People: entryLinks("person", Object.values(gazetteer.people).filter(belongs)),
          Bands: entryLinks("band", Object.values(gazetteer.bands).filter(belongs)),
        }}
      />
      <Secret text={faction.secret} />
      <h2 className="eyebrow">Standing with the party</h2>
      <Segments
        label="Standing with the party"
        options={STANDING_OPTIONS}
        value={String(faction.standing)}
        onChange={(standing) => give("edit-faction", { faction: id, standing: Number(standing) })}
      />
      <h2 className="eyebrow">Clocks</h2>
      {clocks.length === 0 ? (
        <p className="muted">They are working towards nothing. Edit gives them a clock.</p>
      ) : (
        <ul className="stack close">
          {clocks.map((clock, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a clock is known by its place
            <Clock key={at} faction={faction} clock={clock} />
          ))}
        </ul>
      )}
    </Sheet>
  );
}

export function FactionsPage() {
  const { gazetteer, group } = useSession();
  const rows = factionsNear(gazetteer, group.at).map((faction) => ({
    id: faction.id,
    title: faction.name,
    note: [
      standingName(faction),
      ...faction.clocks.map(({ filled, segments }) => `${filled} of ${segments}`),
    ].join(" · "),
    under: "Nearest first",
    known: faction.shared,
  }));
  return (
    <EntryPage
      kind="faction"
      glyph="flying-flag"
      empty="Nobody is scheming yet. A faction's clocks fill while the party is away."
      buttons={<AddButton command="add-faction" />}
      records={gazetteer.factions}
      rows={rows}
      Sheet={FactionSheet}
      where={({ seat }) => ({ hex: seat })}
    />
  );
}
