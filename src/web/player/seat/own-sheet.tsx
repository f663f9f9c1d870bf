import { clsx } from "clsx";
import { useState } from "react";
import type { CharacterView } from "../../../app/seats/seat-view";
import type { PlayerScreen } from "../../../campaign/views/player-view";
import { Button, QuietButton } from "../../ui/button";
import { Party } from "../party";
import { ItemName, Sheet } from "../sheet";
import type { SeatProps } from "./props";
import styles from "./seat.module.css";

function Item({ me, say, item }: SeatProps & { item: CharacterView["items"][number] }) {
  const [giving, setGiving] = useState(false);
  return (
    <li className="stack close">
      <div className="beside">
        <ItemName {...item} />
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

/** A seat's own sheet, with gear that can be used or handed over, and the rest of the party below. */
export function OwnSheet({ me, say, view }: SeatProps & { view: PlayerScreen }) {
  const gear = (
    <>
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
    </>
  );
  return (
    <>
      <Sheet who={me} gear={gear} />
      <div className={clsx(styles.apart, styles.party)}>
        <Party view={view} />
      </div>
    </>
  );
}
