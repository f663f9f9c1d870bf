import type { Hex } from "../../../base/hex/hex";
import { holds } from "../../../base/hex/layout";
import type { Atlas } from "../../../world/map/atlas";
import { HexMap } from "../../map/hex-map";
import type { Line, Marker } from "../../map/scene";
import { useTrueMap } from "../play/play-map";
import { useSession } from "../session";
import { useBandMarkers } from "./band-markers";
import { useGoTo } from "./go";
import styles from "./world.module.css";

interface Props {
  hex: Hex | null;
  route?: readonly Hex[];
}

function Chart({ map, hex, route = [] }: Props & { map: NonNullable<Atlas["map"]> }) {
  const { group } = useSession();
  const goTo = useGoTo();
  const { country, sites } = useTrueMap(map, group.id);
  const bands = useBandMarkers();
  const party: Marker = { hex: group.at, glyph: "meeple", tone: "party", shape: "token" };
  const lines: Line[] = route.length > 1 ? [{ hexes: route, tone: "secret", style: "dashed" }] : [];
  return (
    <div className={styles.whereabouts}>
      <HexMap
        country={country}
        overlay={{ lines, markers: [...sites, ...bands, party], selected: hex ?? undefined }}
        focus={hex ?? group.at}
        focusName={hex === null ? undefined : "this place"}
        onPick={(picked) => holds(map.layout, picked) && goTo({ kind: "hex", hex: picked })}
      />
    </div>
  );
}

/** The GM's map, open at one place. */
export function Whereabouts(props: Props) {
  const { map } = useSession().atlas;
  return map === null ? null : <Chart map={map} {...props} />;
}
