import type { BearerGame, Party } from "../schemas";
import { type Place, standingOn } from "./country";
import { stepsAhead } from "./steps";

/**
 * Where a party spends its time. Ruling (hexes): one that is off course, or has just covered its tracks, is out on
 * the ground of the Step ahead, though its token has not left its hex.
 */
export function placeOf(game: BearerGame, party: Party): Place {
  const here = standingOn(game, party);
  const { offCourse, progress } = party.tally;
  if (party.journey.onLeg || (offCourse === 0 && progress.taken.at(-1)?.kind !== "hidden")) return here;
  const [next] = stepsAhead(game, party);
  if (next === undefined) return offCourse > 0 ? { ...here, haven: false, adrift: true } : here;
  return { ...here, locale: next.locale, ground: next.ground, haven: false, adrift: true };
}
