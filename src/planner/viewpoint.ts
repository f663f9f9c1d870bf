import { seeded } from "../base/dice/random";
import type { Hex } from "../base/hex/hex";
import { isRefusal, type Result, refuse } from "../base/result";
import { asPlayersKnowIt } from "../kit/as-known";
import { assumedTerrain, withFogFilled } from "../kit/fog";
import { policyOf, whyNoPlanner } from "../kit/planner";
import type { Game } from "../kit/ruleset";
import { silentContext } from "../kit/silent";
import { noGazetteer } from "../world/gazetteer/records";
import { findGroup, isAlive, isDead, isPerson, living, membersOf } from "../world/groups";
import { isLost } from "../world/journey/stretches";
import { placeName } from "../world/map/atlas";
import { terrainOf } from "../world/map/terrain";
import type { Character, Group, State } from "../world/state";
import { partyOf, withParty } from "./scenario";

/** The game on which a group's trips are played. */
export interface Viewpoint {
  /** The group knows where it is in this one. */
  game: Game;
  /** The same game with the group still lost, if the GM is asking and it is. */
  lost: Game | undefined;
  /** Where the group is bound in the end, if it has turned aside for now. */
  onward?: Hex | undefined;
  assumptions: string[];
}

/** A campaign with only one group's living members in it, and nothing that a trial has no use for. */
function alone({ state }: Game, group: Group): State {
  const members = living(state, group);
  return {
    ...state,
    settings: { ...state.settings, seed: "" },
    map: state.map && { layout: state.map.layout, milesPerHex: state.map.milesPerHex },
    groups: { [group.id]: { ...group, members: members.map(({ id }) => id), staying: false, waitUntil: 0 } },
    characters: Object.fromEntries(members.map((who) => [who.id, who])),
    attempts: {},
    keys: {},
    stocked: {},
    archive: {},
    lastSeen: {},
    ...noGazetteer(),
    reports: {},
  };
}

/** The game as it would be after "Give them their bearings". */
function withBearings(game: Game): Game {
  const copied = withParty(game.state, structuredClone(partyOf(game)));
  const found = { ...game, state: { ...copied, knowledge: { ...copied.knowledge } } };
  silentContext(found, seeded("")).route(partyOf(found)).findBearings();
  return found;
}

function asItIs(campaign: Game, group: Group): Viewpoint {
  const game = { ...campaign, state: alone(campaign, group) };
  const truth = "It uses the true map and all that you know, so these odds are not for players.";
  if (game.state.map === null || !isLost(group)) return { game, lost: undefined, assumptions: [truth] };
  const start = `They are lost. It starts from where they truly are, at ${placeName(game.state, group.at)}.`;
  return { game: withBearings(game), lost: game, assumptions: [truth, start] };
}

function asKnown(campaign: Game, group: Group): Viewpoint {
  const known = asPlayersKnowIt(campaign, group);
  const game = withFogFilled({ ...campaign, state: alone(known.game, known.group) });
  const unseen = terrainOf(game.rules.terrains, assumedTerrain(game)).name;
  const country =
    game.state.map === null
      ? ""
      : ` Country that they have not seen is taken for ${unseen}, with no hazards.`;
  return { game, lost: undefined, assumptions: [`It uses only what the players know.${country}`] };
}

function uninterrupted(viewpoint: Viewpoint): Viewpoint {
  const { game, lost, assumptions } = viewpoint;
  const interruption = policyOf(game).interruption?.(game, partyOf(game));
  if (interruption === undefined) return viewpoint;
  const { ended, onward, assumption } = interruption;
  const freed = (held: Game): Game => ({
    ...held,
    state: withParty(held.state, { tally: { ...partyOf(held).tally, ...ended } }),
  });
  return {
    game: freed(game),
    lost: lost && freed(lost),
    onward,
    assumptions: assumptions.concat(assumption ?? []),
  };
}

/** The campaign is only read. */
export function viewpointOf(
  campaign: Game,
  asked: { group?: string | undefined; view: "gm" | "players" },
): Result<Viewpoint> {
  const group = whyNoPlanner(campaign.ruleset) ?? findGroup(campaign.state, asked.group);
  if (isRefusal(group)) return group;
  // To players, those whose death awaits a ruling are still alive.
  const counted = asked.view === "gm" ? isAlive : (who: Character) => !isDead(who);
  if (!membersOf(campaign.state, group).some((who) => isPerson(who) && counted(who)))
    return refuse(`${group.name} has nobody who can travel.`);
  return uninterrupted(asked.view === "gm" ? asItIs(campaign, group) : asKnown(campaign, group));
}
