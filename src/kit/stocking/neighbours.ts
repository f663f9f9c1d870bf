import { distance, type Hex, hexKey, sameHex, within } from "../../base/hex/hex";
import { centreOf } from "../../base/hex/layout";
import { count } from "../../base/words";
import { factionsNear } from "../../world/gazetteer/factions";
import { type Site, siteAt } from "../../world/map/atlas";
import { asRolled, type Part } from "../../world/stocking/records";
import { anyOf, type Land, type Stocker } from "./stocker";
import { asPhrase, type Slots } from "./writing";

// What the slots of a row mean, as seen from one hex.

export const linkTo = (named: { name: string } | undefined) => named && `[[${named.name}]]`;

/** On a well-stocked map it is quicker to look this far round a hex than to read every site. */
const RANGES = [6, 12];

/** The sites nearest a hex, nearest first, without its own. */
export function sitesNear(land: Land, hex: Hex, most: number, wanted: (site: Site) => boolean): Site[] {
  const nearest = (sites: Site[]) =>
    sites
      .filter((site) => !sameHex(site.hex, hex) && wanted(site))
      .sort((a, b) => distance(a.hex, hex) - distance(b.hex, hex))
      .slice(0, most);
  for (const range of RANGES) {
    const found = nearest(within(hex, range).flatMap((near) => siteAt(land, near) ?? []));
    if (found.length === most) return found;
  }
  return nearest(Object.values(land.sites));
}

export const factionAt = ({ factions }: Land, hex: Hex) =>
  Object.values(factions).find(({ seat }) => seat !== null && sameHex(seat, hex));

/** Whether a site is somewhere to explore. What is said of such places would be nonsense of a town or a seat. */
export const isWild = (land: Land, { hex, haven }: Site) => !haven && factionAt(land, hex) === undefined;

export const townNear = (land: Land, hex: Hex) => sitesNear(land, hex, 1, ({ haven }) => haven)[0];

export function townspersonOf(stocker: Stocker, town: Site | undefined): string | undefined {
  const people = Object.values(stocker.land.people).filter(
    ({ hex }) => town && hex && sameHex(hex, town.hex),
  );
  return linkTo(anyOf(stocker, people));
}

const POINTS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

/** "18 miles north-east" */
export function wayBetween({ map }: Pick<Land, "map">, from: Hex, to: Hex): string | undefined {
  if (map === null) return undefined;
  const { x, y } = centreOf(map.layout.orientation, { q: to.q - from.q, r: to.r - from.r });
  const point = POINTS.at(Math.round((Math.atan2(y, x) * 4) / Math.PI));
  return `${count(distance(from, to) * map.milesPerHex, "mile")} ${point}`;
}

export function slotsAt(stocker: Stocker, hex: Hex): Slots {
  const { land } = stocker;
  return {
    site: () => linkTo(siteAt(land, hex)),
    town: () => linkTo(townNear(land, hex)),
    townsperson: () => townspersonOf(stocker, townNear(land, hex)),
    faction: () => linkTo(factionsNear(land, hex).find((faction) => faction !== factionAt(land, hex))),
    person: () => land.stocked[hexKey(hex)]?.person,
  };
}

/** What can be said of another site. Nothing is said of a part that the GM has rewritten. */
export function slotsOf({ land }: Stocker, other: Site | undefined, from: Hex): Slots {
  if (other === undefined) return {};
  const stocked = land.stocked[hexKey(other.hex)];
  const part = (part: Part) => stocked && asRolled(other, stocked, part);
  return {
    other: () => linkTo(other),
    way: () => wayBetween(land, from, other.hex),
    trace: () => part("occupant") && stocked?.trace,
    keeper: () => part("occupant") && stocked?.person,
    danger: () => part("danger"),
    prize() {
      const prize = part("prize");
      return prize && asPhrase(prize);
    },
  };
}
