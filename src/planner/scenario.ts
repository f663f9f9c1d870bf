import { certain } from "../base/result";
import { policyOf } from "../kit/planner";
import type { Game } from "../kit/ruleset";
import type { Group, State } from "../world/state";

/** A trip that is ready to be played many times. It is plain data, so that it can be sent to a worker. */
export interface Scenario {
  /** It holds one group, with its orders given and its course set. Trials never change it. */
  state: State;
  /** It is a trip file's, whose world has yet to begin, so each trial rolls the first weather. */
  unbegun: boolean;
  /** They turn round on arriving, and the trip ends where it began. */
  returning: boolean;
  maxDays: number;
}

export function partyOf({ state }: Pick<Game, "state">): Group {
  return certain(Object.values(state.groups)[0], "the group that travels");
}

/** The supply that the party's vehicle burns, if it has one. */
export const fuelOf = (game: Game) => policyOf(game).fuel?.(game, partyOf(game));

/** The supplies that can run out on the party's trip. */
export function staplesOf(game: Game): { id: string; name: string }[] {
  const fuel = fuelOf(game);
  return [...policyOf(game).staples, ...(fuel ? [fuel.supply] : [])].map((id) => ({
    id,
    name: game.rules.supplies[id]?.name ?? id,
  }));
}

/** The same amount of each of those. */
export const eachStaple = (game: Game, amount: number) =>
  Object.fromEntries(staplesOf(game).map(({ id }) => [id, amount]));

export const shortPortionsOf = (game: Game) => policyOf(game).shortPortions?.(game, partyOf(game)) ?? null;

export function withParty(state: State, changes: Partial<Group>): State {
  const party = { ...partyOf({ state }), ...changes };
  return { ...state, groups: { [party.id]: party } };
}
