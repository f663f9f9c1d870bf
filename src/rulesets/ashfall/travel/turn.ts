import { HOUR, sinceDawn } from "../../../core/clock";
import { placeName } from "../../../core/map/atlas";
import { count } from "../../../core/words";
import type { AshfallContext, AshfallGame, Party } from "../shapes";
import { camp, forcedMarch } from "./evening";
import { marchOf } from "./march";
import { endOfSegments, playSegment } from "./segment";

export function isEvening(game: AshfallGame, party: Party): boolean {
  return sinceDawn(party.time) >= endOfSegments(game, party);
}

/** The hours of forced march that its orders still ask of a party today. */
function hoursToMarch(game: AshfallGame, party: Party): number {
  const hours = Math.floor((party.orders.hoursPerDay ?? 0) - sinceDawn(party.time) / HOUR);
  return hours > 0 && !party.tally.today.camped && marchOf(game, party).halted === undefined ? hours : 0;
}

export function turn(context: AshfallContext, party: Party): void {
  if (!isEvening(context, party)) {
    // Setting out from inside a ruin takes them out of it.
    if (party.destination !== null) party.tally.delve = undefined;
    playSegment(context, party);
    return;
  }
  const hours = hoursToMarch(context, party);
  if (hours > 0 && context.route(party).ahead() !== undefined) forcedMarch(context, party, hours);
  else camp(context, party);
}

export function nextTurn(game: AshfallGame, party: Party): string {
  const { destination, path, tally } = party;
  if (!isEvening(game, party))
    return destination === null
      ? "Stay for a segment"
      : `Travel toward ${placeName(game.state, destination)}`;
  const hours = path.length > 0 ? hoursToMarch(game, party) : 0;
  if (hours > 0) return `Forced march for ${count(hours, "hour")}`;
  return tally.today.camped ? "See out the night" : "Camp for the night";
}
