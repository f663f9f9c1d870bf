import { z } from "zod";
import { dayOf } from "../../base/clock";
import { pickField, placeField, switchField, wholeField } from "../../base/fields";
import { distance, type Hex, hexKey, sameHex } from "../../base/hex/hex";
import { lookup, noSuch } from "../../base/lookup";
import { isRefusal, type Result, refuse } from "../../base/result";
import { count } from "../../base/words";
import { command } from "../../kit/command";
import { edited } from "../../kit/events";
import type { Command, Game } from "../../kit/ruleset";
import { chooseKind } from "../../kit/stocking/placing";
import { freeParts, rollAgain } from "../../kit/stocking/rolling-again";
import { placeSite } from "../../kit/stocking/sites";
import { stockCountry, writeSites } from "../../kit/stocking/stock";
import { tablesOf } from "../../kit/stocking/stocker";
import { nextToAct } from "../../world/groups";
import { sightingAt } from "../../world/knowledge/knowledge";
import { findPlace, groundAt, hexLabel, placeName, siteAt } from "../../world/map/atlas";
import { regionsOf, sameRegion } from "../../world/map/regions";
import { terrainOf } from "../../world/map/terrain";
import type { State } from "../../world/state";
import { densityField, labelOfPart, type Part, partField, partsOf } from "../../world/stocking/records";
import { settled } from "../engine/settled";
import { restock } from "./map-stocker";

/** Whether a group has stood in a hex. What it found there has been said aloud, and must stay so. */
function beenTo(state: State, hex: Hex): boolean {
  return Object.values(state.groups).some(
    (group) =>
      distance(group.at, hex) === 0 ||
      (sightingAt(state.knowledge, group, hex)?.familiarity ?? "seen") !== "seen",
  );
}

/** Whether players have been told anything of a hex's site: they have been there, seen it or heard a rumour of it. */
function knownOf(state: State, hex: Hex): boolean {
  return (
    beenTo(state, hex) ||
    Object.values(state.groups).some(
      (group) => sightingAt(state.knowledge, group, hex)?.site !== undefined,
    ) ||
    Object.values(state.rumours).some((rumour) => rumour.heard && rumour.hex && sameHex(rumour.hex, hex))
  );
}

const areaShape = {
  hex: placeField("Site or hex").optional(),
  rings: wholeField("And this many rings of hexes round it", 0, 0, 999),
  region: pickField("Or a whole region", "regions").optional(),
  part: partField.optional().meta({ title: "Only this part" }),
};
type Area = { hex?: string | undefined; rings: number; region?: string | undefined; part?: Part | undefined };

/** The stocked sites that a command names, and what to call them. `one` is whether it named a single site. */
function findSites(
  game: Game,
  { hex, rings, region }: Area,
): Result<{ hexes: Hex[]; name: string; one: boolean }> {
  const state = settled(game.state);
  const stocked = Object.entries(state.sites).flatMap(([key, site]) => (state.stocked[key] ? site.hex : []));
  if (region !== undefined) {
    const name = regionsOf(state).find((each) => sameRegion(each, region));
    if (name === undefined) return noSuch("region", region, regionsOf(state));
    return {
      hexes: stocked.filter((each) => sameRegion(groundAt(state, each)?.region, name)),
      name,
      one: false,
    };
  }
  const centre = hex === undefined ? refuse("Give a site, a hex or a region.") : findPlace(state, hex);
  if (isRefusal(centre)) return centre;
  const hexes = stocked.filter((each) => distance(each, centre) <= rings);
  const name = placeName(state, centre);
  if (rings > 0) return { hexes, name: `the country round ${name}`, one: false };
  if (hexes.length > 0) return { hexes, name, one: true };
  return refuse(
    siteAt(state, centre)
      ? `${name} is your own work, so Wayworn leaves it alone.`
      : `Hex ${name} has no site. Stock it first.`,
  );
}

const findArea = (game: Game, area: Area) => ({ sites: findSites(game, area) });

/** "the prize of Old Mill (0403)" */
function whatOf(
  state: State,
  { hexes: [first], name }: { hexes: Hex[]; name: string },
  part: Part | undefined,
) {
  const stocked = first && state.stocked[hexKey(first)];
  return part && stocked ? `"${labelOfPart(stocked, part)}" in ${name}` : name;
}

/** A kind of site or of settlement, by its name or its id. */
function findKind({ rules }: Game, text: string) {
  const tables = tablesOf(rules);
  const kinds = (["siteKinds", "settlementKinds"] as const).flatMap((table) =>
    Object.entries(tables[table]).map(([id, { name }]) => ({ id, name, table })),
  );
  return lookup("kind of place", text, kinds);
}

export const stockingCommands: Command[] = [
  command({
    name: "stock-hex",
    title: "Stock this hex",
    summary: "Rolls a site for an empty hex, to suit its ground, and ties it to its neighbours.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({
      hex: placeField("Hex"),
      kind: pickField("Kind of place, if not rolled", "placeKinds").optional(),
    }),
    find: (game, { hex, kind }) => ({
      hex: findPlace(game.state, hex),
      kind: kind === undefined ? undefined : findKind(game, kind),
    }),
    run(context, { hex, kind }) {
      const { state, rules } = context;
      if (siteAt(state, hex)) return refuse(`${placeName(state, hex)} is there already.`);
      const stocked = restock(context, hexKey(hex), (stocker) => {
        const id = kind?.id ?? chooseKind(stocker, "siteKinds", hex, false);
        if (id === undefined) return false;
        placeSite(stocker, hex, kind?.table ?? "siteKinds", id);
        writeSites(stocker, [hex], dayOf(state.clock.now));
        return true;
      });
      const terrain = terrainOf(rules.terrains, groundAt(state, hex)?.terrain ?? "").name;
      if (!stocked)
        return refuse(`No kind of site stands in ${terrain}, so ${hexLabel(state, hex)} cannot be stocked.`);
      context.report(edited, { headline: `Stock ${placeName(state, hex)}` });
    },
  }),

  command({
    name: "stock-empty-hexes",
    wholeMap: true,
    title: "Stock the empty hexes",
    summary: "Adds sites, people and rumours between those that the map has. Nothing that is there changes.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({
      density: densityField,
      around: placeField("Starting from")
        .optional()
        .meta({ description: "With none, it starts from the party." }),
    }),
    find: ({ state }, { around }) => ({
      around: around === undefined ? nextToAct(settled(state)).at : findPlace(state, around),
    }),
    run(context, { density, around }) {
      const before = settled(context.state);
      const plan = { centre: around, density, today: dayOf(before.clock.now) };
      const placed = restock(context, density, (stocker) =>
        stockCountry(stocker, { ...plan, spared: (hex) => beenTo(before, hex) }),
      );
      if (placed.length === 0)
        return refuse(
          `The map has no room for more sites at that density.${density === "dense" ? "" : " Choose a denser one."}`,
        );
      context.report(edited, { headline: `Stock ${count(placed.length, "empty hex", "empty hexes")}` });
    },
  }),

  command({
    name: "roll-site-again",
    title: "Roll sites again",
    summary:
      "Rolls a part, a site or an area afresh. It keeps what you wrote or locked, and an area keeps the sites that players know of.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject(areaShape),
    find: findArea,
    run(context, { sites, part }) {
      const before = settled(context.state);
      const what = whatOf(before, sites, part);
      const hexes = sites.hexes.filter(
        (hex) =>
          (sites.one || !knownOf(before, hex)) &&
          freeParts(before, hex).some((each) => each === (part ?? each)),
      );
      if (hexes.length === 0) {
        const why = sites.one
          ? "locked, missing or in your own words"
          : "locked, known to the players or in your own words";
        return refuse(`There is nothing to roll for ${what}: it is ${why}.`);
      }
      const seed = hexes.map((hex) => `${hexKey(hex)}/${before.stocked[hexKey(hex)]?.rolls}`).join();
      restock(context, seed, (stocker) => rollAgain(stocker, hexes, part, (hex) => beenTo(before, hex)));
      context.report(edited, { headline: `Roll ${what} again` });
    },
  }),

  command({
    name: "lock-site",
    title: "Lock sites",
    summary: "Keeps a part, a site or an area from being rolled again, or lets it be.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({ ...areaShape, unlock: switchField("Unlock") }),
    find: findArea,
    run(context, { sites, part, unlock }) {
      const { state } = context;
      for (const stocked of sites.hexes.flatMap((hex) => state.stocked[hexKey(hex)] ?? []))
        stocked.locked = partsOf(stocked).filter((each) =>
          each === (part ?? each) ? !unlock : stocked.locked.includes(each),
        );
      context.report(edited, { headline: `${unlock ? "Unlock" : "Lock"} ${whatOf(state, sites, part)}` });
    },
  }),
];
