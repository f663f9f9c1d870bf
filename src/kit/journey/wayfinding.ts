import { distance, type Hex, hexKey, within } from "../../base/hex/hex";
import type { StepCost } from "../../base/hex/pathfinding";
import { findWay } from "../../world/journey/find-way";
import { isAstray } from "../../world/knowledge/lost-map";
import type { Group } from "../../world/state";
import type { Game } from "../ruleset";
import { cheapestCrossing, costsAlong, expectedCosts, trueCosts } from "./costs";

/** So that the table is not kept waiting, the true map takes over past this many hexes, or crossings weighed. */
const FARTHEST = 50;
const MOST_WEIGHED = 60_000;

/**
 * Finds the way that a group would find, from one stop to the next. It sets out by its own map, and thinks again
 * wherever it will first see that the way is barred. So no step depends on ground that it has yet to see, and
 * its token gives nothing away. A lost group will not see the ground that it expects to, and has only its map.
 */
export function wayfinder(game: Game, group: Group): (start: Hex, stop: Hex) => Hex[] | undefined {
  const { sight } = game.state.settings;
  const pacing = game.ruleset.pacing(game, group);
  const cheapest = cheapestCrossing(game, pacing);
  const lost = isAstray(group);
  const sighted = new Set<string>();
  const expected = expectedCosts(game, group, pacing, sighted);
  // What delays them in a hex cannot be seen from outside it.
  const visible = trueCosts(game, group, { ...pacing, delay: undefined });
  /** The hexes that it has walked, from which it has yet to look round. */
  const passed = [group.believed];
  let weighed = 0;
  const weigh: StepCost = (from, direction, to) => {
    weighed++;
    return expected(from, direction, to);
  };
  const trueWay = (from: Hex, to: Hex) => findWay(game, from, to, visible, cheapest)?.hexes;

  // Slow ground is no surprise worth turning for: they would trail along its edge in hope of a gap.
  const firstSurprise = (from: Hex, hexes: readonly Hex[]) =>
    lost ? -1 : costsAlong(visible, from, hexes).indexOf(Number.POSITIVE_INFINITY);

  function feelWay(start: Hex, stop: Hex): Hex[] | undefined {
    const walked: Hex[] = [];
    while (weighed < MOST_WEIGHED) {
      const from = walked.at(-1) ?? start;
      const hexes = findWay(game, from, stop, weigh, cheapest)?.hexes;
      if (hexes === undefined) break;
      const surprise = firstSurprise(from, hexes);
      const sure = surprise < 0 ? hexes : hexes.slice(0, Math.max(surprise + 1 - Math.max(sight, 1), 0));
      walked.push(...sure);
      passed.push(...sure);
      if (surprise < 0) return walked;
      const inSight = passed.splice(0).flatMap((hex) => within(hex, sight));
      for (const hex of [from, ...inSight, ...hexes.slice(0, surprise + 1)]) sighted.add(hexKey(hex));
    }
    const rest = trueWay(walked.at(-1) ?? start, stop);
    return rest && [...walked, ...rest];
  }

  return (start, stop) => {
    if (distance(start, stop) <= FARTHEST) return feelWay(start, stop);
    const whole = trueWay(start, stop);
    const first = whole && feelWay(start, whole[FARTHEST - 1] ?? stop);
    return first && [...first, ...whole.slice(FARTHEST)];
  };
}
