import { sameHex } from "../../../base/hex/hex";
import { groupsOf, living } from "../../../world/groups";
import { gearOf, isProtected } from "../characters/gear";
import type { Party, PolemicGame, Traveller } from "../schemas";
import { type Train, trainOf } from "../travel/load";
import { uncovered } from "../weather/exposure";
import { endOfWatch } from "./calendar";

/** The groups at a party's campsite that have encamped this watch or have yet to take it, itself included. */
export function campmates(game: PolemicGame, party: Party): Party[] {
  const end = endOfWatch(game, party);
  return groupsOf(game.state).filter(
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
  const sleepers: Traveller[] = [];
  for (const each of camp) sleepers.push(...uncovered(each.id === party.id ? train : trainOf(game, each)));
  const berths = berthsOf(game, camp);
  if (sleepers.length <= berths) return [];
  const need = (who: Traveller) => (who.role === "animal" ? 2 : Number(isProtected(game, who)));
  return sleepers
    .sort((a, b) => need(a) - need(b))
    .slice(berths)
    .filter(({ id }) => party.members.includes(id));
}
