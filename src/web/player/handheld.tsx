import { useState } from "react";
import type { Glyph } from "../../base/glyphs";
import type { PlayerScreen } from "../../campaign/views/player-view";
import { Button } from "../ui/button";
import { Icon } from "../ui/glyph";
import { Day } from "./day";
import styles from "./handheld.module.css";
import { Story } from "./journal";
import { Party } from "./party";
import { PlayerMap } from "./player-map";
import { Spotlight } from "./spotlight";

const TABS: { id: string; title: string; glyph: Glyph }[] = [
  { id: "shown", title: "Shown", glyph: "spyglass" },
  { id: "map", title: "Map", glyph: "treasure-map" },
  { id: "party", title: "Party", glyph: "three-friends" },
  { id: "journal", title: "Journal", glyph: "book-cover" },
];

/** The shared screen on a phone. Whatever the GM shows comes to the front, once. */
export function Handheld({ view, live }: { view: PlayerScreen; live: boolean }) {
  const { map, spotlight } = view;
  const showing = JSON.stringify(spotlight);
  const [picked, setPicked] = useState({ id: "map", during: "null" });
  const tabs = TABS.filter(
    ({ id }) => (id !== "map" || map !== null) && (id !== "shown" || spotlight !== null),
  );
  const wanted = spotlight !== null && picked.during !== showing ? "shown" : picked.id;
  const tab = (tabs.find(({ id }) => id === wanted) ?? tabs[0])?.id;
  return (
    <div className={styles.handheld}>
      <Day view={view} live={live} />
      <main>
        {spotlight !== null && (
          <div className={styles.shown} data-front={tab === "shown"}>
            <Spotlight spotlight={spotlight} />
          </div>
        )}
        {map !== null && (
          <div data-front={tab === "map"}>
            <PlayerMap view={view} map={map} />
          </div>
        )}
        <div data-front={tab === "party"}>
          <Party view={view} />
        </div>
        <div data-front={tab === "journal"}>
          <Story view={view} />
        </div>
      </main>
      <nav className={styles.tabs} aria-label="Pages">
        {tabs.map(({ id, title, glyph }) => (
          <Button key={id} aria-pressed={id === tab} onClick={() => setPicked({ id, during: showing })}>
            <Icon glyph={glyph} /> {title}
          </Button>
        ))}
      </nav>
    </div>
  );
}
