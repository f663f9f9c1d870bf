import { useMemo } from "react";
import type { Recap } from "../../../campaign/journal/recap";
import { HexMap } from "../../map/hex-map";
import { type KnownMap, knownCountry, knownMarkers, pinMarkers } from "../../map/known-country";
import type { Line, Marker } from "../../map/scene";

export function RecapMap({ map, pins, routes }: Pick<Recap, "pins" | "routes"> & { map: KnownMap }) {
  const country = useMemo(() => knownCountry(map), [map]);
  const lines = routes.map((hexes): Line => ({ hexes, tone: "party", style: "solid" }));
  const ends = routes.flatMap((route) =>
    route.slice(-1).map((hex): Marker => ({ hex, glyph: "meeple", tone: "party", shape: "token" })),
  );
  const known = knownMarkers(map);
  const frame = routes.length > 0 ? routes.flat() : known.map(({ hex }) => hex);
  return (
    <HexMap
      country={country}
      overlay={{ lines, markers: [...known, ...pinMarkers(pins), ...ends] }}
      frame={frame}
    />
  );
}
