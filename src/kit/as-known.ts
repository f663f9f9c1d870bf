import equal from "fast-deep-equal";
import { type Hex, hexKey, hexOfKey } from "../base/hex/hex";
import { remembered } from "../base/remembered";
import { noGazetteer } from "../world/gazetteer/records";
import { isDead, membersOf } from "../world/groups";
import { type Journey, noJourney } from "../world/journey/journey";
import { chartedSites, hasStoodIn, jointMap, prefixOf, sight } from "../world/knowledge/knowledge";
import { drawnFrom } from "../world/knowledge/mapping";
import type { Sighting } from "../world/knowledge/sighting";
import { type Site, siteAt } from "../world/map/atlas";
import { type Layer, readCell, writeCells } from "../world/map/chunks";
import type { Group, State } from "../world/state";
import type { Game, Known } from "./ruleset";
import { tallyKnown } from "./tally";

/** A charted site as it is listed, whether or not it proves to be a settlement. */
const listingOf = remembered((site: ReturnType<typeof chartedSites>[number]) => ({
  key: hexKey(site.hex),
  settlement: { ...site, haven: true },
  other: { ...site, haven: false },
}));

function sitesKnown(state: State, group: Group, map: Layer<Sighting>): Record<string, Site> {
  const sources = drawnFrom([group]);
  const sites: Record<string, Site> = {};
  for (const site of chartedSites(map)) {
    const { key, settlement, other } = listingOf(site);
    const source = sources.get(key);
    // Anyone can tell a settlement when they see one.
    sites[key] = (source === undefined ? state.sites[key] : siteAt(state, source))?.haven
      ? settlement
      : other;
  }
  return sites;
}

/**
 * The hexes whose features players recall otherwise than they truly are: as they last saw them, and filed where the
 * group believes that it saw them.
 */
function featuresRecalled({ state, ruleset }: Game, group: Group): Map<string, object | undefined> {
  const recalled = new Map<string, object | undefined>();
  const unreported = new Map<string, object>();
  for (const [key, { features, by, witnessed }] of Object.entries(state.lastSeen)) {
    if (by === group.id && witnessed !== undefined) unreported.set(key, witnessed);
    // A group that is held back knows what it has seen, though the table does not yet.
    if (by !== group.id || !group.heldBack) recalled.set(key, features ?? undefined);
  }

  const filed = new Map(recalled);
  const held = (among: typeof recalled, key: string) =>
    among.has(key) ? among.get(key) : state.features[key];
  for (const { drawnAt, truly, familiarity, replaced, kept } of group.misfiled) {
    const [key, source] = [hexKey(drawnAt), hexKey(truly)];
    const stood = familiarity !== "seen";
    // What they remember of a hex stands. Only what changes while they are there, such as a camp, is added to it.
    if (stood ? !hasStoodIn(replaced) : !kept) filed.set(key, held(recalled, source));
    const changes = stood ? unreported.get(source) : undefined;
    if (changes !== undefined)
      filed.set(key, { ...(held(filed, key) ?? ruleset.schemas.features.parse({})), ...changes });
  }
  return filed;
}

const keyedHexes = remembered((features: State["features"]) =>
  Object.entries(features).map(([key, truth]) => ({ key, hex: hexOfKey(key), truth })),
);

function featuresKnown(game: Game, group: Group, map: Layer<Sighting>, known: Known): State["features"] {
  const features: [key: string, noticed: object][] = [];
  const none = game.ruleset.schemas.features.parse({});
  function notice(key: string, hex: Hex, recalled: object | undefined): void {
    const sighting = readCell(map, hex);
    const home = key === known.home;
    if (recalled === undefined || (sighting === undefined && !home)) return;
    const noticed = known.features?.(recalled, home || hasStoodIn(sighting), sighting?.site !== undefined);
    // Even an empty record would show that there was something to leave out.
    if (noticed !== undefined && !equal(noticed, none)) features.push([key, noticed]);
  }
  const otherwise = featuresRecalled(game, group);
  for (const { key, hex, truth } of keyedHexes(game.state.features))
    if (!otherwise.has(key)) notice(key, hex, truth);
  for (const [key, recalled] of otherwise) notice(key, hexOfKey(key), recalled);
  // Sorted, since the order too would show which of them have changed unseen.
  return Object.fromEntries(features.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A group's own map, with the ground under its feet even if it has not drawn that. */
function countryKnown(state: State, group: Group): Layer<Sighting> {
  const map = jointMap(state.knowledge, [group]);
  if (readCell(map, group.believed) === undefined)
    writeCells(map, [[group.believed, sight(state, group.at, "visited")]]);
  return map;
}

function journeyKnown({ journey }: Group, { legs = journey.legs }: Known): Journey {
  const { heading, path, progress, place, onLeg, along } = journey;
  return {
    ...noJourney({ ...place, features: undefined }),
    // A heading ends at the first shore that it meets. A lost group that thinks it has arrived has no goal left.
    destination: heading === undefined ? (path.at(-1) ?? null) : null,
    heading: path.length > 0 ? heading : undefined,
    // The course is plotted on the true map, so its bends would show roads and lakes in the fog.
    path: path.slice(0, progress > 0 ? 1 : 0),
    progress,
    legs: legs.map((leg) => ({ ...leg, features: undefined })),
    onLeg,
    along,
  };
}

/**
 * The game as one group's players believe it to be, with that group alone in it. Their screens and their planner
 * are made from this and nothing else. Every field is listed, so that a new one cannot slip in unconsidered.
 */
export function asPlayersKnowIt(game: Game, group: Group): { game: Game; group: Group } {
  const { state, ruleset, rules } = game;
  const known = ruleset.known(game, group);
  const map = countryKnown(state, group);
  const believed: Group = {
    id: group.id,
    name: group.name,
    members: group.members,
    supplies: known.supplies ?? group.supplies,
    time: group.time,
    waitUntil: group.waitUntil,
    staying: group.staying,
    at: group.believed,
    believed: group.believed,
    journey: journeyKnown(group, known),
    misfiled: [],
    heldBack: false,
    untold: [],
    orders: group.orders,
    tally: { ...tallyKnown(ruleset.schemas.tally, group), ...known.tally },
  };
  const prefix = prefixOf(group);
  const believedState: State = {
    settings: { ...state.settings, seed: "" },
    clock: state.clock,
    attempts: {},
    map: state.map && { layout: state.map.layout, milesPerHex: state.map.milesPerHex },
    ground: map,
    sites: sitesKnown(state, group, map),
    features: featuresKnown(game, group, map, known),
    world: known.world ?? ruleset.schemas.world.parse({}),
    groups: { [group.id]: believed },
    characters: Object.fromEntries(
      membersOf(state, group).map((who) => [
        who.id,
        { ...who, fate: isDead(who) ? "dead" : "alive", sheet: known.sheet?.(who) ?? who.sheet },
      ]),
    ),
    keys: {},
    stocked: {},
    ...noGazetteer(),
    calendar: state.calendar,
    houseRules: state.houseRules,
    drawn: {},
    archive: {},
    lastSeen: {},
    knowledge: Object.fromEntries(Object.entries(state.knowledge).filter(([key]) => key.startsWith(prefix))),
    worldReport: state.worldReport,
    reports: {},
    pins: state.pins,
    spotlight: state.spotlight,
    illustrations: {},
    display: state.display,
  };
  return { game: { ruleset, rules, state: believedState }, group: believed };
}
