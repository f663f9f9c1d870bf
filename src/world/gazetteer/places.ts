import type { Hex } from "../../base/hex/hex";
import type { Gazetteer } from "./records";

/** When hexes leave the map, what was tied to them stays, with no place. A band whose whole route goes, goes too. */
export function untie(
  { people, factions, rumours, events, bands }: Gazetteer,
  goes: (hex: Hex) => boolean,
): void {
  const gone = (hex: Hex | null) => hex !== null && goes(hex);
  for (const each of [people, rumours, events].flatMap(Object.values<{ hex: Hex | null }>))
    if (gone(each.hex)) each.hex = null;
  for (const rumour of Object.values(rumours)) if (gone(rumour.toldAt)) rumour.toldAt = null;
  for (const faction of Object.values(factions)) if (gone(faction.seat)) faction.seat = null;
  for (const band of Object.values(bands)) {
    if (!band.route.some(goes)) continue;
    const left = band.route.find((hex) => !goes(hex));
    if (left === undefined) delete bands[band.id];
    else Object.assign(band, { stops: [{ ...left }], route: [{ ...left }] });
  }
}
