import { terrainOf } from "../../../world/map/terrain";
import { bestAt } from "../characters/bonus";
import { chanceOf, passes } from "../characters/checks";
import { gearFor, itemName } from "../characters/gear";
import type { AshfallContext, AshfallGame, Party } from "../schemas";
import { TERRAIN } from "../sections";
import type { Rules } from "../tables";
import * as events from "./events";
import { rosterOf } from "./roster";

type Obstacle = Rules["obstacles"][string];

/** Whoever has orders to Force Path cuts it, and the best hand leads a climb. */
function leaderOver(game: AshfallGame, party: Party, { ability, cut }: Obstacle) {
  const { hands } = rosterOf(game, party);
  const ordered = hands.filter(({ activity }) => cut && activity === "force-path");
  return bestAt(
    game,
    (ordered.length > 0 ? ordered : hands).map(({ who }) => who),
    [ability],
  );
}

/** The share of their speed that they keep on some ground, on average. */
export function usualShare(game: AshfallGame, party: Party, footing: string): number {
  const obstacle = game.rules.obstacles[footing];
  if (obstacle === undefined || (obstacle.cut && gearFor(game, party, "cutter"))) return 1;
  const leader = leaderOver(game, party, obstacle);
  const chance = leader === undefined ? 1 : chanceOf(leader.bonus, obstacle.ability, obstacle.dc);
  return chance + (1 - chance) * obstacle.share;
}

/** A cutter needs no check. */
function getsThrough(context: AshfallContext, party: Party, obstacle: Obstacle): boolean {
  const { name, ability, dc, cut } = obstacle;
  const cutter = cut ? gearFor(context, party, "cutter") : undefined;
  if (cutter !== undefined) {
    context.report(events.pathCut, name, cutter.owner, itemName(context.rules, cutter.possession));
    return true;
  }
  const best = leaderOver(context, party, obstacle);
  const test = { purpose: "obstacle", title: name, rule: TERRAIN, dc };
  return best === undefined || passes(context, best.who, ability, test);
}

/**
 * Terrain Modifiers: thorns must be cut and cliffs climbed. Ruling: one check for each such terrain in a walk, made
 * as they come to it, and a failure costs miles. Returns the share of their speed that they keep on some ground.
 */
export function obstaclesFor(context: AshfallContext, party: Party): (footing: string) => number {
  const { obstacles, terrains } = context.rules;
  const shares: Record<string, number> = {};
  return (footing) => {
    const obstacle = obstacles[footing];
    if (obstacle === undefined) return 1;
    shares[footing] ??= context.card(() => {
      if (getsThrough(context, party, obstacle)) return 1;
      context.report(events.wayRoundSought, terrainOf(terrains, footing).name, obstacle.share);
      return obstacle.share;
    });
    return shares[footing];
  };
}
