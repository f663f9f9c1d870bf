import { DAY } from "../../base/clock";
import type { Hex } from "../../base/hex/hex";
import { certain } from "../../base/result";
import type { Atlas } from "../map/atlas";
import type { Band } from "./records";

// Where a band is follows from the clock alone, so its walking changes no record.

type Scale = Pick<Atlas, "map">;

function hexesWalked({ map }: Scale, { since, milesPerDay }: Band, time: number): number {
  return Math.floor((Math.max(time - since, 0) * milesPerDay) / (DAY * (map?.milesPerHex ?? 1)));
}

function hexAfter({ route, atEnd }: Band, walked: number): Hex {
  const last = route.length - 1;
  const along = atEnd === "stop" || last === 0 ? Math.min(walked, last) : walked % (2 * last);
  const { q, r } = certain(route[along > last ? 2 * last - along : along]);
  return { q, r };
}

export const bandAt = (atlas: Scale, band: Band, time: number) =>
  hexAfter(band, hexesWalked(atlas, band, time));

/** Every hex that a band is in from one minute to another. */
export function hexesPassed(atlas: Scale, band: Band, from: number, until: number): Hex[] {
  const first = hexesWalked(atlas, band, from);
  const length = Math.min(hexesWalked(atlas, band, until) - first + 1, 2 * band.route.length);
  return Array.from({ length }, (_, step) => hexAfter(band, first + step));
}
