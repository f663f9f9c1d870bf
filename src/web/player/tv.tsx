import { clsx } from "clsx";
import { useState } from "react";
import type { PlayerScreen } from "../../campaign/views/player-view";
import { QuietButton } from "../ui/button";
import { Icon } from "../ui/glyph";
import { Day } from "./day";
import { followed, useClearing } from "./framing";
import { Latest, Story } from "./journal";
import { Journey } from "./journey";
import { Holdings, Party, PartyStrip, Supplies } from "./party";
import { PlayerMap } from "./player-map";
import { Rooms } from "./rooms";
import { isRoomy, Spotlight } from "./spotlight";
import styles from "./tv.module.css";
import { Week } from "./week";

/** What stands in place of the map: a ruin, a week of downtime, or a journey that no map shows. */
function stageOf(view: PlayerScreen) {
  const delves = view.groups.flatMap(({ id, rooms }) => (rooms ? <Rooms key={id} {...rooms} /> : []));
  const active = view.groups.filter(({ staying, downtime }) => !staying || downtime);
  // While anyone is still on the road, the map is of more use than what the others did.
  const weeks = active.every(({ downtime }) => downtime)
    ? active.flatMap(({ id, downtime, members }) =>
        downtime ? <Week key={id} {...downtime} members={members} /> : [],
      )
    : [];
  if (delves.length > 0) return delves;
  if (weeks.length > 0) return [...weeks, <Holdings key="holdings" view={view} />];
  if (view.map !== null) return undefined;
  const journeys = view.groups.flatMap(({ id, journey }) =>
    journey ? (
      <div key={id} className={styles.track}>
        <Journey {...journey} />
      </div>
    ) : (
      []
    ),
  );
  if (journeys.length > 0) return journeys;
  return (
    <p className={styles.emblem}>
      <Icon glyph={view.weather?.glyph ?? "compass"} /> {view.name}
    </p>
  );
}

/** The map from edge to edge, with the day above, the party below, and what the GM shows at the side. */
export function Tv({ view, live, mapOnly }: { view: PlayerScreen; live: boolean; mapOnly: boolean }) {
  const [opened, setOpened] = useState<"party" | "journal">();
  const { clearing, measure } = useClearing();
  const { map, spotlight } = view;
  const group = followed(view);
  const stage = mapOnly && map !== null ? undefined : stageOf(view);
  const side = spotlight === null ? opened : "shown";
  const toggle = (id: "party" | "journal", title: string) => (
    <QuietButton aria-pressed={opened === id} onClick={() => setOpened(opened === id ? undefined : id)}>
      {title}
    </QuietButton>
  );
  return (
    <div className={styles.tv}>
      <Day view={view} live={live}>
        {!mapOnly && group !== undefined && view.groups.length === 1 && (
          <Supplies supplies={group.supplies} large />
        )}
      </Day>
      <main>
        {map !== null && (
          <div className={clsx(styles.ground, stage && styles.behind)} inert={stage !== undefined}>
            <PlayerMap view={view} map={map} clearing={clearing} />
          </div>
        )}
        <div ref={measure} className={styles.stage}>
          {stage}
        </div>
        {!mapOnly && (
          <div className={styles.side} data-side={spotlight && isRoomy(spotlight) ? "roomy" : side}>
            {spotlight !== null ? (
              <Spotlight spotlight={spotlight} />
            ) : (
              <div className={styles.panel} data-over-map>
                {opened === undefined && <Latest view={view} />}
                {opened === "party" && <Party view={view} />}
                {opened === "journal" && <Story view={view} />}
                <nav className="beside" aria-label="Pages">
                  {toggle("journal", "Journal")}
                  {toggle("party", "Party")}
                </nav>
              </div>
            )}
          </div>
        )}
        {!mapOnly && side !== "party" && (
          <div className={styles.foot} data-over-map>
            <PartyStrip view={view} />
          </div>
        )}
      </main>
    </div>
  );
}
