import { type ReactNode, useMemo } from "react";
import { type Hex, sameHex } from "../../../base/hex/hex";
import { holds } from "../../../base/hex/layout";
import type { Question } from "../../../planner/question";
import { jointMap, sightingAt } from "../../../world/knowledge/knowledge";
import type { Atlas } from "../../../world/map/atlas";
import { terrainOf } from "../../../world/map/terrain";
import { HexMap } from "../../map/hex-map";
import { FOG, knownMarkers } from "../../map/known-country";
import type { Country, Marker, Overlay } from "../../map/scene";
import { useTrueMap } from "../play/play-map";
import { useSession } from "../session";
import styles from "./plan.module.css";

interface Props {
  map: NonNullable<Atlas["map"]>;
  view: Question["view"];
  drawn: Overlay;
  cursor: Hex | undefined;
  onPick(hex: Hex, adding: boolean): void;
  /** The legend. */
  children: ReactNode;
}

/** The map from one point of view, with an answer drawn over it. */
export function PlanMap({ map, view, drawn, cursor, onPick, children }: Props) {
  const { atlas, catalogue, group } = useSession();
  const { id } = group;
  const truth = useTrueMap(map, id);
  const known = useMemo(() => {
    const sighting = (hex: Hex) => sightingAt(atlas.knowledge, { id }, hex);
    const country: Country = {
      layout: map.layout,
      numbers: true,
      cell(hex) {
        const seen = sighting(hex);
        if (seen === undefined) return holds(map.layout, hex) ? FOG : undefined;
        const { colour, glyph } = terrainOf(catalogue.terrains, seen.terrain);
        return { ...seen, colour, glyph, marked: seen.site !== undefined };
      },
    };
    return { country, sites: knownMarkers({ cells: jointMap(atlas.knowledge, [{ id }]), marks: [] }) };
  }, [atlas, catalogue, id, map.layout]);

  const { country, sites } = view === "gm" ? truth : known;
  const start = view === "gm" ? group.at : group.believed;
  const tokens: Marker[] = sameHex(start, group.believed)
    ? [{ hex: start, glyph: "meeple", tone: "party", shape: "token" }]
    : [
        { hex: group.believed, glyph: "meeple", tone: "party", shape: "outline", label: "They think" },
        { hex: start, glyph: "meeple", tone: "secret", shape: "token", label: "They are" },
      ];
  const markers = [...sites, ...drawn.markers, ...tokens];
  return (
    <div className={styles.planMap}>
      <HexMap country={country} overlay={{ ...drawn, markers, selected: cursor ?? start }} onPick={onPick} />
      {children}
    </div>
  );
}
