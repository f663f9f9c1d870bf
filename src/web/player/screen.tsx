import { useSyncExternalStore } from "react";
import type { PlayerScreen } from "../../campaign/views/player-view";
import { Handheld } from "./handheld";
import { Tv } from "./tv";

const narrow = matchMedia(
  "(max-width: 759px), (max-height: 419px), (max-width: 899px) and (orientation: portrait)",
);
export const mapOnly = new URLSearchParams(location.search).has("map");

function subscribe(listener: () => void) {
  narrow.addEventListener("change", listener);
  return () => narrow.removeEventListener("change", listener);
}

/** A wide screen shows every part at once. A phone shows the one whose tab is picked. */
export function Screen({ view, live }: { view: PlayerScreen; live: boolean }) {
  const handheld = useSyncExternalStore(subscribe, () => narrow.matches) && !mapOnly;
  return (
    <>
      <title>{`${view.name} · Players`}</title>
      {handheld ? <Handheld view={view} live={live} /> : <Tv view={view} live={live} mapOnly={mapOnly} />}
    </>
  );
}
