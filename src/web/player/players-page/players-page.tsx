import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import type { PageCharacter, PageContents } from "../../../app/exporting/page-contents";
import type { PlayerScreen } from "../../../campaign/views/player-view";
import { Button } from "../../ui/button";
import { store, stored } from "../../ui/stored";
import { Day } from "../day";
import { Face } from "../face";
import { Story } from "../journal";
import { Party } from "../party";
import { PlayerMap } from "../player-map";
import { ItemName, Sheet } from "../sheet";
import { Tabbed } from "../tabbed";
import touch from "../touch.module.css";
import { PlanByCode } from "./plan-by-code";
import styles from "./players-page.module.css";

/** The rest of the story waits behind Earlier days. */
const LINES_AT_FIRST = 200;

interface Picking {
  view: PlayerScreen;
  picked: string | null;
  onPick(name: string): void;
}

/** A page about one of some characters, under a row of their faces. */
function OneOf({
  label,
  among,
  view,
  picked,
  onPick,
  children,
}: Picking & { label: string; among: readonly PageCharacter[]; children: ReactNode }) {
  return (
    <section className={clsx("stack", styles.leaf)} aria-label={label}>
      <div className={styles.faces}>
        {among.map(({ name }) => (
          <Button key={name} aria-pressed={name === picked} onClick={() => onPick(name)}>
            <Face view={view} name={name} /> <span className="clipped">{name}</span>
          </Button>
        ))}
      </div>
      {children}
    </section>
  );
}

function Gear({ items }: Pick<PageCharacter, "items">) {
  if (items.length === 0) return null;
  return (
    <div>
      <h2>Gear</h2>
      <ul className="ruled">
        {items.map((item, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two stacks may have one name
          <li key={place}>
            <ItemName {...item} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The exported page. It remembers whose phone it is on, where the phone lets it. */
export function PlayersPage({ screen, characters }: PageContents) {
  const [view] = useState({ ...screen, journal: screen.journal.slice(-LINES_AT_FIRST) });
  const [tab, setTab] = useState("map");
  const remembered = `character in ${view.name}`;
  const [picked, setPicked] = useState(() => stored(remembered));
  function onPick(name: string) {
    store(remembered, name);
    setPicked(name);
  }
  const own = characters.find(({ name }) => name === picked);
  const shown = own ?? characters[0];
  const planners = characters.filter(({ downtime }) => downtime !== undefined);
  const sheets = shown && (
    <OneOf label="Sheets" among={characters} view={view} picked={shown.name} onPick={onPick}>
      <Sheet key={shown.name} who={shown} gear={<Gear items={shown.items} />} />
    </OneOf>
  );
  const downtime = (
    <OneOf label="Downtime" among={planners} view={view} picked={picked} onPick={onPick}>
      {own?.downtime === undefined ? (
        <p className="muted">Tap your character to plan their downtime.</p>
      ) : (
        <PlanByCode key={own.name} {...own.downtime} />
      )}
    </OneOf>
  );
  return (
    <Tabbed
      className={clsx(touch.touch, styles.page)}
      header={<Day view={view} live />}
      wanted={tab}
      onPick={setTab}
      tabs={[
        view.map !== null && {
          id: "map",
          title: "Map",
          glyph: "treasure-map",
          page: <PlayerMap view={view} map={view.map} />,
        },
        { id: "party", title: "Party", glyph: "three-friends", page: <Party view={view} /> },
        sheets !== undefined && { id: "sheets", title: "Sheets", glyph: "meeple", page: sheets },
        { id: "story", title: "Story", glyph: "book-cover", page: <Story view={view} /> },
        planners.length > 0 && { id: "downtime", title: "Downtime", glyph: "hourglass", page: downtime },
      ]}
    />
  );
}
