import { clsx } from "clsx";
import { useState } from "react";
import type { CharacterView } from "../../../app/seats/seat-view";
import { type Explained, totalText } from "../../../base/modifiers";
import type { PlayerScreen } from "../../../campaign/views/player-view";

import { Button, QuietButton } from "../../ui/button";
import { Badges, Reasons } from "../../ui/summaries";
import { Party } from "../party";
import type { SeatProps } from "./props";
import styles from "./seat.module.css";

/** Each opens to its reasons. */
function Figures({ figures }: { figures: readonly Explained[] }) {
  return (
    <div className={styles.figures}>
      {figures.map((explained) => (
        <details key={explained.label}>
          <summary className="spread">
            <span className="grow">{explained.label}</span>
            <b>
              {explained.edge !== 0 && (
                <span className="muted">{explained.edge > 0 ? "adv. " : "disadv. "}</span>
              )}
              {totalText(explained)}
            </b>
          </summary>
          <Reasons explained={explained} />
        </details>
      ))}
    </div>
  );
}

function Item({ me, say, item }: SeatProps & { item: CharacterView["items"][number] }) {
  const [giving, setGiving] = useState(false);
  return (
    <li className="stack close">
      <div className="beside">
        <span className="grow">
          {item.name} {item.count > 1 && <span className="muted">×{item.count}</span>}
        </span>
        <QuietButton aria-label={`Use ${item.name}`} onClick={() => say({ type: "use", item: item.name })}>
          Use
        </QuietButton>
        {item.canHandOver && me.companions.length > 0 && (
          <QuietButton
            aria-label={`Hand over ${item.name}`}
            aria-expanded={giving}
            onClick={() => setGiving(!giving)}
          >
            Hand over
          </QuietButton>
        )}
      </div>
      {giving && (
        <div className="chips">
          {me.companions.map((to) => (
            <Button
              key={to}
              onClick={async () => setGiving(!(await say({ type: "hand-over", item: item.name, to })))}
            >
              To {to}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}

/** A character as their player knows them. */
export function Sheet({ me, say, view }: SeatProps & { view: PlayerScreen }) {
  const { caption, badges, figures } = me.summary;
  return (
    <>
      <div>
        <h1>{me.name}</h1>
        <p className="muted">{caption}</p>
      </div>
      <Badges badges={badges} />
      {badges
        .filter(({ level, detail }) => level !== 0 && detail)
        .map(({ label, detail }) => (
          <p key={label}>
            <b>{label}.</b> {detail}
          </p>
        ))}
      <Figures figures={figures} />
      {me.items.length > 0 && <h2>Gear</h2>}
      {me.requests.map(({ id, text }) => (
        <p key={id} className="card spread ruling" role="status">
          You have asked to {text}.
          <QuietButton onClick={() => say({ type: "withdraw", id })}>Take back</QuietButton>
        </p>
      ))}
      <ul className="ruled">
        {me.items.map((item, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two stacks may have one name
          <Item key={`${place} ${item.name}`} me={me} say={say} item={item} />
        ))}
      </ul>
      {me.sheet.map(({ title, figures = [], lines = [] }) => (
        <div key={title}>
          <h2>{title}</h2>
          {lines.length > 0 && <p>{lines.join(" · ")}</p>}
          <Figures figures={figures} />
        </div>
      ))}
      <div className={clsx(styles.apart, styles.party)}>
        <Party view={view} />
      </div>
    </>
  );
}
