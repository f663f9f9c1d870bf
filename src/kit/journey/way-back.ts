import { type Hex, sameHex } from "../../base/hex/hex";
import { isRefusal, type Result, refuse } from "../../base/result";
import { knownSite } from "../../world/journey/stretches";
import { isAstray } from "../../world/knowledge/lost-map";
import type { Group } from "../../world/state";
import type { Game } from "../ruleset";
import { isOpen, plotCourse } from "./course";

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
  const { believed } = group;
  const { progress, track, believedTrack = track } = group.journey;
  const isSettlement = (hex: Hex) => knownSite(game.state, group, hex)?.haven;
  // They are still in its hex, so a halt takes them back in.
  if (progress > 0 && isSettlement(believed)) return [];
  const behind = withoutLoops([believed, ...believedTrack.toReversed()]).slice(1);
  if (behind.length === 0) return refuse(`${group.name} has no track to go back along.`);
  const home = behind.findIndex(isSettlement);

  const hexes: Hex[] = [];
  for (const to of home < 0 ? behind : behind.slice(0, home + 1)) {
    const from = hexes.at(-1) ?? believed;
    const there = { ...group, at: isAstray(group) ? group.at : from, believed: from };
    const onward = isOpen(game, from, to) ? [to] : plotCourse(game, there, [to]);
    // A hex that can no longer be reached is gone round.
    if (!isRefusal(onward)) hexes.push(...onward);
  }
  return hexes.length === 0 ? refuse(`The way that ${group.name} came is blocked.`) : hexes;
}
