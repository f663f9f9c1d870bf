import { isOffMap, surroundings } from "../../../world/journey/stretches";
import { groundAt } from "../../../world/map/atlas";
import { terrainOf } from "../../../world/map/terrain";
import type { CustomGame, Party } from "../schemas";

export function groundHere({ state, rules }: CustomGame, party: Party) {
  return terrainOf(rules.terrains, surroundings(state, party).terrain);
}

/** The hex in which a group truly stands, if it is on the map. */
export const hexHere = ({ state }: CustomGame, party: Party) =>
  isOffMap(state, party) ? undefined : groundAt(state, party.at);

/** A trip file has no map, so its hexes are the rule set's. */
export const hexMiles = ({ state, ruleset }: CustomGame) => state.map?.milesPerHex ?? ruleset.milesPerHex;

export function byRiver(game: CustomGame, party: Party): boolean {
  const { onLeg, legs } = party.journey;
  return onLeg ? legs[0]?.ways.includes("river") === true : (hexHere(game, party)?.river ?? 0) !== 0;
}
