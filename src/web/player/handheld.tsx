import { useState } from "react";
import type { PlayerScreen } from "../../campaign/views/player-view";
import { Day } from "./day";
import { Story } from "./journal";
import { Party } from "./party";
import styles from "./player.module.css";
import { PlayerMap } from "./player-map";
import { Spotlight } from "./spotlight";
import { Tabbed } from "./tabbed";

/** The shared screen on a phone. Whatever the GM shows comes to the front, once. */
export function Handheld({ view, live }: { view: PlayerScreen; live: boolean }) {
  const { map, spotlight } = view;
  const showing = JSON.stringify(spotlight);
  const [picked, setPicked] = useState({ id: "map", during: "null" });
  return (
    <Tabbed
      header={<Day view={view} live={live} />}
      wanted={spotlight !== null && picked.during !== showing ? "shown" : picked.id}
      onPick={(id) => setPicked({ id, during: showing })}
      tabs={[
        spotlight !== null && {
          id: "shown",
          title: "Shown",
          glyph: "spyglass",
          page: (
            <div className={styles.shown}>
              <Spotlight spotlight={spotlight} />
            </div>
          ),
        },
        map !== null && {
          id: "map",
          title: "Map",
          glyph: "treasure-map",
          page: <PlayerMap view={view} map={map} />,
        },
        { id: "party", title: "Party", glyph: "three-friends", page: <Party view={view} /> },
        { id: "journal", title: "Journal", glyph: "book-cover", page: <Story view={view} /> },
      ]}
    />
  );
}
