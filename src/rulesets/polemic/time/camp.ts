import { sameHex } from "../../../base/hex/hex";
import { living, people } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { gearOf, handOverTent, isProtected, tentsOf } from "../characters/gear";
import type { Party, PolemicContext, PolemicGame, Traveller } from "../schemas";
import { type Train, trainOf } from "../travel/load";
import { isShielded, uncovered } from "../weather/exposure";
import { endOfWatch } from "./calendar";
import * as events from "./events";

/** The groups at a party's campsite that have encamped this watch or have yet to take it, itself included. */
export function campmates(game: PolemicGame, party: Party): Party[] {
  const end = endOfWatch(game, party);
  return Object.values(game.state.groups).filter(
    (other) =>
      other.id === party.id ||
      (sameHex(other.at, party.at) &&
        other.journey.progress === party.journey.progress &&
        (other.time < end || other.tally.campedUntil === end)),
  );
}

/** Those of them that have spent this watch in the camp already. */
export function campedBefore(game: PolemicGame, party: Party): Party[] {
  return campmates(game, party).filter(
    ({ id, tally }) => id !== party.id && tally.campedUntil === endOfWatch(game, party),
  );
}

function berthsOf(game: PolemicGame, camp: readonly Party[]): number {
  let berths = 0;
  for (const each of camp)
    for (const who of living(game.state, each)) for (const { sleeps } of gearOf(game, who)) berths += sleeps;
  return berths;
}

/** Those left outside in camp. Ruling, tents: a camp pools them; people go in before animals, the unprotected first. */
export function withoutTent(game: PolemicGame, party: Party, train: Train): Traveller[] {
  const camp = campmates(game, party);
  const need = (who: Traveller) => (who.role === "animal" ? 2 : Number(isProtected(game, who)));
  const sleepers = camp.flatMap((each) => uncovered(each.id === party.id ? train : trainOf(game, each)));
  const berths = berthsOf(game, camp);
  if (sleepers.length <= berths) return [];
  return sleepers
    .sort((a, b) => need(a) - need(b))
    .slice(berths)
    .filter(({ id }) => party.members.includes(id));
}

/** Ruling, tents: a group that sets out leaves any tent in which others are spending this watch. Returns whether it did. */
export function leaveTentsInUse(context: PolemicContext, party: Party): boolean {
  const campers = campedBefore(context, party);
  const [keeper] = campers.flatMap((each) => people(context.state, each));
  if (keeper === undefined || isShielded(surroundings(context.state, party))) return false;
  const had = berthsOf(context, campers);
  const sleepers = campers.flatMap((each) => uncovered(trainOf(context, each))).length;
  for (const owner of living(context.state, party)) {
    for (const tent of tentsOf(context, owner)) {
      if (berthsOf(context, campers) >= sleepers) break;
      context.report(events.tentLeft, owner, keeper, handOverTent(context, tent, owner, keeper));
      context.alert();
    }
  }
  return berthsOf(context, campers) > had;
}
