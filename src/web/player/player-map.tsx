import { clsx } from "clsx";
import { type ReactNode, useMemo, useState } from "react";
import { nextHexOn } from "../../base/hex/compass";
import { type Hex, sameHex } from "../../base/hex/hex";
import { hexAt, labelOf } from "../../base/hex/layout";
import type { PlayerScreen } from "../../campaign/views/player-view";
import { cellsOf, readCell } from "../../world/map/chunks";
import { HexMap } from "../map/hex-map";
import {
  type KnownMap,
  knownCountry,
  knownMarkers,
  PIN_GLYPHS,
  pinMarkers,
  tokenMarkers,
} from "../map/known-country";
import type { Line } from "../map/scene";
import { QuietButton } from "../ui/button";
import { Icon } from "../ui/glyph";
import { type Clearing, followed, frameOn } from "./framing";
import styles from "./player.module.css";
import { usePicture } from "./use-picture";

interface Props {
  view: PlayerScreen;
  map: KnownMap;
  /** What a seat can do about the hex that is tapped. */
  actionsFor?: ((hex: Hex) => ReactNode) | undefined;
}

function HexCard({ view, map, hex, actionsFor, onClose }: Props & { hex: Hex; onClose(): void }) {
  const sighting = readCell(map.cells, hex);
  const ground =
    sighting === undefined ? "Unknown" : `${map.legend[sighting.terrain]?.name}, ${sighting.familiarity}`;
  const notes = [
    ...map.marks,
    ...view.pins.map((pin) => ({ hex: pin.hex, glyph: PIN_GLYPHS[pin.kind], label: pin.text })),
  ].filter((note) => note.hex !== null && sameHex(note.hex, hex));
  return (
    <div className={clsx("floating stack tight", styles.hexCard)} role="status">
      <div className="spread">
        <h2>{sighting?.site?.name ?? ground}</h2>
        <QuietButton onClick={onClose}>Close</QuietButton>
      </div>
      <p className="muted">
        {[map.numbers && labelOf(map.layout, hex), sighting?.site && ground].filter(Boolean).join(" · ")}
      </p>
      {sighting?.site?.text && <p className="lines">{sighting.site.text}</p>}
      {notes.map(({ glyph, label }) => (
        <p key={label}>
          <Icon glyph={glyph} /> {label}
        </p>
      ))}
      {actionsFor?.(hex)}
    </div>
  );
}

/** With a `clearing`, the map is kept framed in that part of the screen. */
export function PlayerMap({ view, map, actionsFor, clearing }: Props & { clearing?: Clearing }) {
  const [selected, setSelected] = useState<Hex>();
  const picture = usePicture(view);
  const { country, known } = useMemo(
    () => ({ country: { ...knownCountry(map), picture, bare: true }, known: knownMarkers(map) }),
    [map, picture],
  );
  const { groups, pins } = view;
  const lines = groups.flatMap(({ at, bound, heading }): Line[] => {
    if (at === null) return [];
    const toward = heading ? nextHexOn(map.layout, nextHexOn(map.layout, at, heading), heading) : bound;
    return toward === null ? [] : [{ hexes: [at, toward], tone: "party", style: "dotted" }];
  });
  const markers = [...known, ...pinMarkers(pins), ...tokenMarkers(groups)];
  const focus = followed(view)?.at ?? undefined;
  const magnify = Math.max(Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 15, 1);
  const mapped = useMemo(() => Array.from(cellsOf(map.cells), ([hex]) => hex), [map.cells]);
  const pointed = [...groups.flatMap(({ at, bound }) => [at, bound]), ...pins.map(({ hex }) => hex)].filter(
    (hex) => hex !== null,
  );
  const framing = clearing && {
    key: JSON.stringify([clearing, mapped.length, pointed]),
    camera: () =>
      frameOn(
        map.layout,
        [...mapped, ...pointed],
        focus ?? mapped[0] ?? hexAt(map.layout, map.layout.first),
        clearing,
        magnify,
      ),
  };
  return (
    <section className={styles.chart} aria-label="Map">
      <HexMap
        country={country}
        overlay={{ lines, markers, selected }}
        focus={focus}
        {...(framing && { framing })}
        onPick={(hex) => setSelected(country.cell(hex) && hex)}
        magnify={magnify}
      />
      {selected !== undefined && (
        <HexCard
          view={view}
          map={map}
          hex={selected}
          actionsFor={actionsFor}
          onClose={() => setSelected(undefined)}
        />
      )}
    </section>
  );
}
