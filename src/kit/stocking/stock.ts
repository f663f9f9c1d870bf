import { rollDie } from "../../base/dice/random";
import { keysOf } from "../../base/fields";
import { distance, type Hex, hexKey, within } from "../../base/hex/hex";
import { clamp } from "../../base/numbers";
import { groundAt, siteAt } from "../../world/map/atlas";
import { regionsOf } from "../../world/map/regions";
import { type Density, HEXES_TO_A_SITE, type KindTable } from "../../world/stocking/records";
import { foundFactions, peopleTown, spreadRumours } from "./folk";
import { townNear } from "./neighbours";
import { areaAround, chooseKind } from "./placing";
import { nameRegions } from "./region-names";
import { joinUp } from "./roads";
import { placeSite, ROWS_OF, recordsAt, rollFeatures, rollText, rollTie } from "./sites";
import { type Stocker, shuffled } from "./stocker";

// Stocking goes in two passes. Sites are placed and named, and only then written, so that each can speak of others.

/** Every site is a record that the GM's screen holds, so a vast map is stocked a part at a time. */
const MOST_STOCKED = 1500;
const SITES_TO_A_TOWN = 9;
/** The sites that lie within so many hexes of home, at the usual density: there is always somewhere to go tonight. */
const NEAR_HOME = [
  { range: 3, sites: 3 },
  { range: 6, sites: 9 },
];
/** One faction has its seat within so many hexes of home. */
const NEAREST_SEAT = 6;
/** The hexes from one to the next, as wished for and then as settled for. */
const GAPS: Record<KindTable, number[]> = {
  settlementKinds: [8, 5],
  factionKinds: [6, 3],
  siteKinds: [3, 2],
};

/** Places up to `wanted` sites of one table in some hexes. No row repeats while any hex can do without. */
function scatter(stocker: Stocker, table: KindTable, hexes: readonly Hex[], wanted: number): Hex[] {
  const { land } = stocker;
  const placed: Hex[] = [];
  const lots = shuffled(stocker, hexes);
  for (const fresh of table === "factionKinds" ? [true] : [true, false]) {
    for (const gap of GAPS[table]) {
      if (placed.length >= wanted) return placed;
      const crowded = new Set<string>();
      const keepOff = (hex: Hex, range: number) => {
        for (const near of within(hex, range)) crowded.add(hexKey(near));
      };
      for (const [key, { hex, haven }] of Object.entries(land.sites)) {
        const itsTable = haven ? "settlementKinds" : (land.stocked[key]?.table ?? "siteKinds");
        keepOff(hex, itsTable === table ? gap - 1 : 1);
      }
      for (const hex of lots) {
        const kind = crowded.has(hexKey(hex)) ? undefined : chooseKind(stocker, table, hex, fresh);
        if (kind === undefined) continue;
        placeSite(stocker, hex, table, kind);
        keepOff(hex, gap - 1);
        if (placed.push(hex) >= wanted) break;
      }
    }
  }
  return placed;
}

/** Writes the sites that have been placed, with their people and factions, and the rumours of them. */
export function writeSites(stocker: Stocker, placed: readonly Hex[], today: number): void {
  const { land } = stocker;
  const of = (table: KindTable) => placed.filter((hex) => recordsAt(stocker, hex).stocked.table === table);
  foundFactions(stocker, of("factionKinds"), today);
  for (const hex of placed) for (const part of keysOf(ROWS_OF)) rollText(stocker, hex, part);
  for (const hex of of("settlementKinds")) peopleTown(stocker, hex);
  for (const hex of placed) {
    rollTie(stocker, hex);
    rollFeatures(stocker, hex);
  }
  const fresh = new Set(placed.map(hexKey));
  const towns = new Set(
    placed.map((hex) => (siteAt(land, hex)?.haven ? siteAt(land, hex) : townNear(land, hex))),
  );
  for (const town of towns) {
    if (town === undefined) continue;
    spreadRumours(stocker, town, (hex) => fresh.has(hexKey(town.hex)) || fresh.has(hexKey(hex)));
  }
}

export interface Plan {
  centre: Hex;
  density: Density;
  today: number;
  /** The country is new: it gets a settlement at its centre, and roads. */
  founding?: boolean;
  /** Hexes that are to stay empty. */
  spared?(hex: Hex): boolean;
}

/** The dry ground nearest a centre that lacks no more sites than can be stocked at once. */
function areaFor(stocker: Stocker, { centre, density }: Plan): Hex[] {
  const sites = MOST_STOCKED + Object.keys(stocker.land.sites).length;
  const area = areaAround(stocker, centre, sites * HEXES_TO_A_SITE[density]);
  let keyed = 0;
  const end = area.findIndex((hex, at) => {
    if (siteAt(stocker.land, hex)) keyed++;
    return at >= (MOST_STOCKED + keyed) * HEXES_TO_A_SITE[density];
  });
  return end < 0 ? area : area.slice(0, end);
}

/** Brings the country round a hex up to a density of sites, and gives the hexes that it has stocked. */
export function stockCountry(stocker: Stocker, plan: Plan): Hex[] {
  const { land } = stocker;
  const { centre, density, founding } = plan;
  const area = areaFor(stocker, plan);
  const open = area.filter((hex) => !plan.spared?.(hex));
  const sitesIn = (hexes: readonly Hex[]) => hexes.flatMap((hex) => siteAt(land, hex) ?? []);
  const sites = Math.ceil(area.length / HEXES_TO_A_SITE[density]);
  const lacking = () => sites - sitesIn(area).length;
  const place = (table: KindTable, hexes: readonly Hex[], wanted: number) =>
    scatter(stocker, table, hexes, Math.min(wanted, lacking()));

  // A town or a seat at the edge of the map would have half a neighbourhood.
  const inland = open.filter((hex) => within(hex, 1).every((near) => groundAt(land, near) !== undefined));

  const home = founding ? place("settlementKinds", [centre], 1) : [];
  const havens = sitesIn(area).filter(({ haven }) => haven).length;
  const towns = place("settlementKinds", inland, Math.round(sites / SITES_TO_A_TOWN) - havens);
  towns.sort((a, b) => distance(a, centre) - distance(b, centre));
  if (founding) joinUp(stocker, "road", area, home, towns);

  const factions = clamp(2 + rollDie(stocker.random, 3), Math.floor(sites / 30), Math.floor(sites / 5));
  const unseated = Object.keys(land.factions).length > 0 ? 0 : factions;
  const neighbouring = inland.filter((hex) => distance(hex, centre) <= NEAREST_SEAT);
  const seats = place("factionKinds", neighbouring, Math.min(unseated, 1));
  seats.push(...place("factionKinds", inland, unseated - seats.length));
  if (founding) for (const seat of seats) joinUp(stocker, "trail", area, [...home, ...towns], [seat]);

  const near = NEAR_HOME.flatMap(({ range, sites }) => {
    const close = (hex: Hex) => distance(hex, centre) <= range && distance(hex, centre) > 0;
    const wanted = Math.round((sites * HEXES_TO_A_SITE.usual) / HEXES_TO_A_SITE[density]);
    return place("siteKinds", open.filter(close), wanted - sitesIn(area.filter(close)).length);
  });
  const placed = [...home, ...towns, ...seats, ...near, ...place("siteKinds", open, sites)];
  writeSites(stocker, placed, plan.today);
  if (placed.length > 0 && regionsOf(land).length === 0) nameRegions(stocker, area);
  return placed;
}
