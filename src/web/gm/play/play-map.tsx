import { type RefObject, useMemo } from "react";
import type { Hex } from "../../../base/hex/hex";
import type { GroupView } from "../../../campaign/views/gm-view";
import { sightingAt } from "../../../world/knowledge/knowledge";
import type { Atlas } from "../../../world/map/atlas";
import { siteMarkers, trueCountry } from "../../map/country";
import { HexMap } from "../../map/hex-map";
import type { Marker } from "../../map/scene";
import { proposedGroup, useSession } from "../session";
import { usePicture } from "../use-picture";
import { useBandMarkers } from "../world/band-markers";
import { moving, standing } from "./group-overlay";
import styles from "./legend.module.css";

interface Props {
  map: NonNullable<Atlas["map"]>;
  /** The group in view, under any orders that are being drafted. */
  drafted: GroupView;
  selected: Hex | undefined;
  cover: RefObject<HTMLElement | null>;
  onPick(hex: Hex, adding: boolean): void;
}

/** The true map and its sites, shaded by what one group knows. */
export function useTrueMap(map: Props["map"], id: string) {
  const { id: campaign, atlas, catalogue } = useSession();
  const picture = usePicture(atlas, { what: "picture", id: campaign });
  return useMemo(() => {
    const sighting = (hex: Hex) => sightingAt(atlas.knowledge, { id }, hex);
    const marks = atlas.marks.map(
      ({ hex, glyph, label }): Marker => ({ hex, glyph, label, tone: "secret", shape: "mark" }),
    );
    return {
      country: {
        picture,
        bare: true,
        ...trueCountry(
          map.layout,
          atlas,
          catalogue.terrains,
          (hex) => sighting(hex)?.familiarity ?? "unknown",
        ),
      },
      sites: [...marks, ...siteMarkers(atlas, (hex) => sighting(hex)?.site !== undefined)],
    };
  }, [atlas, catalogue, picture, id, map.layout]);
}

export function PlayMap({ map, drafted, selected, onPick, cover }: Props) {
  const { screen } = useSession();
  const { groups, proposal } = screen;
  const { id } = drafted;
  const { country, sites } = useTrueMap(map, id);
  const bands = useBandMarkers();

  const overlays = [...groups.filter((group) => group.id !== id), drafted].map((group) => {
    const label = groups.length > 1 ? group.name : undefined;
    const after = group.id === proposal?.actor ? proposedGroup(screen, group.id) : undefined;
    return after === undefined
      ? standing(group, map.milesPerHex, group.id === id, label)
      : moving(group, after, map.milesPerHex, label);
  });
  const overlay = {
    selected,
    lines: overlays.flatMap(({ lines }) => lines),
    markers: [...sites, ...bands, ...overlays.flatMap(({ markers }) => markers)],
  };

  return (
    <>
      <HexMap
        country={country}
        overlay={overlay}
        focus={(proposedGroup(screen, id) ?? drafted).at}
        onPick={onPick}
        cover={cover}
      />
      <ul className={styles.legend} aria-label="What the party knows" data-over-map>
        {["Unknown", "Seen", "Visited", "Explored"].map((state) => (
          <li key={state} className="beside close">
            <i data-state={state} />
            {state}
          </li>
        ))}
        <li className="secret">(GM only)</li>
      </ul>
    </>
  );
}
