import { bandAt } from "../../../world/gazetteer/bands";
import type { Marker } from "../../map/scene";
import { useSession } from "../session";

/** Every band where it is now, for the GM's maps. */
export function useBandMarkers(): Marker[] {
  const { atlas, gazetteer, screen } = useSession();
  return Object.values(gazetteer.bands).map((band) => ({
    hex: bandAt(atlas, band, screen.minute),
    glyph: band.glyph,
    label: band.name,
    tone: "secret",
    shape: "band",
  }));
}
