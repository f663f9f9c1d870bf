import { directionTo, distance, type Hex, sameHex } from "../hex/hex";
import { siteAt } from "../map/atlas";
import { isRefusal, type Result, refuse } from "../refusal";
import { crossing, plotCourse } from "./course";
import type { Game } from "./ruleset";
import type { Group } from "./state";

/** The hexes that a group came through, latest first, where its own map has them. */
function believedTrack({ at, track, misfiled }: Group): Hex[] {
  let unmatched = misfiled.filter(({ familiarity }) => familiarity === "visited");
  const drawn = [at, ...track.toReversed()].map((hex) => {
    const index = unmatched.findLastIndex(({ truly }) => sameHex(truly, hex));
    const drawnAt = unmatched[index]?.drawnAt ?? hex;
    unmatched = unmatched.slice(0, Math.max(index, 0));
    return drawnAt;
  });
  return drawn.slice(1);
}

function withoutLoops(hexes: readonly Hex[]): Hex[] {
  const kept: Hex[] = [];
  for (const hex of hexes) {
    const again = kept.findIndex((each) => sameHex(each, hex));
    if (again < 0) kept.push(hex);
    else kept.length = again + 1;
  }
  return kept;
}

/**
 * The way that a group came, as far as the last settlement on it. A lost group goes back the way that it
 * believes it came, and is no less lost for that.
 */
export function plotWayBack(game: Game, group: Group): Result<Hex[]> {
  const behind = withoutLoops([group.believed, ...believedTrack(group)]).slice(1);
  if (behind.length === 0) return refuse(`${group.name} has no track to go back along.`);
  const home = behind.findIndex((hex) => {
    const site = siteAt(game.state, hex);
    return site?.haven && !site.hidden;
  });

  const hexes: Hex[] = [];
  for (const to of home < 0 ? behind : behind.slice(0, home + 1)) {
    const from = hexes.at(-1) ?? group.believed;
    const open = distance(from, to) === 1 && crossing(game, from, directionTo(from, to), to) !== undefined;
    const steps = open ? [to] : plotCourse(game, { ...group, believed: from }, [to]);
    // A hex that can no longer be reached is gone round.
    if (!isRefusal(steps)) hexes.push(...steps);
  }
  return hexes.length === 0 ? refuse(`The way that ${group.name} came is blocked.`) : hexes;
}
