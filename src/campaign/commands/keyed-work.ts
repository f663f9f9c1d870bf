import { type Hex, hexOfKey } from "../../base/hex/hex";
import { count, cutShort, listed } from "../../base/words";
import { type Atlas, hexLabel, placeName } from "../../world/map/atlas";
import type { State } from "../../world/state";

const MOST_LISTED = 12;

/** What the GM has keyed in the hexes that go, such as "2 sites (Mill and Well)". With no `goes`, all do. */
export function keyedWork(
  atlas: Atlas & Partial<Pick<State, "features">>,
  goes: (hex: Hex) => boolean = () => true,
): string | undefined {
  const sites = Object.values(atlas.sites).filter(({ hex }) => goes(hex));
  const featured = Object.keys(atlas.features ?? {})
    .map(hexOfKey)
    .filter(goes);
  const some = (names: string[]) => listed(cutShort(names, MOST_LISTED));
  const siteNames = sites.map(({ hex }) => placeName(atlas, hex));
  const labels = featured.map((hex) => hexLabel(atlas, hex));
  const parts = [
    sites.length > 0 && `${count(sites.length, "site")}: ${some(siteNames)}`,
    featured.length > 0 && `the features of ${count(featured.length, "hex", "hexes")}: ${some(labels)}`,
  ];
  return parts.filter(Boolean).join("; and ") || undefined;
}
