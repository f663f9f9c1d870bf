import equal from "fast-deep-equal";
import { type Hex, hexKey, hexOfKey } from "../base/hex/hex";
import { noGazetteer } from "../world/gazetteer/records";
import { membersOf } from "../world/groups";
import { type Journey, noJourney } from "../world/journey/journey";
import { chartedSites, hasStoodIn, jointMap, prefixOf, sight } from "../world/knowledge/knowledge";
import { drawnFrom } from "../world/knowledge/mapping";
import type { Sighting } from "../world/knowledge/sighting";
import { type Site, siteAt } from "../world/map/atlas";
import { type Layer, readCell, writeCells } from "../world/map/chunks";
import type { Group, State } from "../world/state";
import type { Game, Known } from "./ruleset";
import { tallyKnown } from "./tally";

function sitesKnown(state: State, group: Group, map: Layer<Sighting>): Record<string, Site> {
  const sources = drawnFrom([group]);
  // Anyone can tell a settlement when they see one.
  const isHaven = (hex: Hex) => siteAt(state, sources.get(hexKey(hex)) ?? hex)?.haven === true;
  return Object.fromEntries(
    chartedSites(map).map((site) => [hexKey(site.hex), { ...site, haven: isHaven(site.hex) }]),
  );
}

/** The features of each hex as players last saw them, filed where the group believes that it saw them. */
function featuresRecalled({ state, ruleset }: Game, group: Group): Map<string, object | undefined> {
  const recalled = new Map<string, object | undefined>(Object.entries(state.features));
  const unreported = new Map<string, object>();
  for (const [key, { features, by, witnessed }] of Object.entries(state.lastSeen)) {
    if (by === group.id && witnessed !== undefined) unreported.set(key, witnessed);
    // A group that is held back knows what it has seen, though the table does not yet.
    if (by !== group.id || !group.heldBack) recalled.set(key, features ?? undefined);
  }

  const filed = new Map(recalled);
  for (const { drawnAt, truly, familiarity, replaced, kept } of group.misfiled) {
    const [key, source] = [hexKey(drawnAt), hexKey(truly)];
    const stood = familiarity !== "seen";
    // What they remember of a hex stands. Only what changes while they are there, such as a camp, is added to it.
    if (stood ? !hasStoodIn(replaced) : !kept) filed.set(key, recalled.get(source));
    const changes = stood ? unreported.get(source) : undefined;
    if (changes !== undefined)
      filed.set(key, { ...(filed.get(key) ?? ruleset.schemas.features.parse({})), ...changes });
  }
  return filed;
}

function featuresKnown(game: Game, group: Group, map: Layer<Sighting>, known: Known): State["features"] {
  const features: State["features"] = {};
  const none = game.ruleset.schemas.features.parse({});
  for (const [key, recalled] of featuresRecalled(game, group)) {
    const sighting = readCell(map, hexOfKey(key));
    const home = key === known.home;
    if (recalled === undefined || (sighting === undefined && !home)) continue;
    const noticed = known.features?.(recalled, home || hasStoodIn(sighting), sighting?.site !== undefined);
    // Even an empty record would show that there was something to leave out.
    if (noticed !== undefined && !equal(noticed, none)) features[key] = noticed;
  }
  return features;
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
      membersOf(state, group).map((who) => [who.id, { ...who, sheet: known.sheet?.(who) ?? who.sheet }]),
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
