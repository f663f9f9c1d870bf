import { noGazetteer } from "../world/gazetteer/records";
import { isDead, membersOf } from "../world/groups";
import { type Journey, noJourney } from "../world/journey/journey";
import type { Group, State } from "../world/state";
import { countryKnown } from "./country-known";
import type { Game, Known } from "./ruleset";
import { tallyKnown } from "./tally";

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
  const { knowledge, ground, sites, features } = countryKnown(game, group, known);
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
  const believedState: State = {
    settings: { ...state.settings, seed: "" },
    clock: state.clock,
    attempts: {},
    map: state.map && { layout: state.map.layout, milesPerHex: state.map.milesPerHex },
    ground,
    sites,
    features,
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
    knowledge,
    worldReport: state.worldReport,
    reports: {},
    pins: state.pins,
    spotlight: state.spotlight,
    illustrations: {},
    display: state.display,
  };
  return { game: { ruleset, rules, state: believedState }, group: believed };
}
