import { sameHex, within } from "../../base/hex/hex";
import { sightingAt } from "../../world/knowledge/knowledge";
import { lookAround } from "../../world/knowledge/mapping";
import { groundAt } from "../../world/map/atlas";
import type { Group } from "../../world/state";
import type { Context, Game } from "../ruleset";
import { sitesSighted } from "./site-scenes";

/** The rings of hexes that a group can see round it just now. */
export function ringsInSight(game: Game, group: Group): number {
  return game.ruleset.isFogbound?.(game, group) ? 0 : game.state.settings.sight;
}

/** A group draws what it can see, and each site that is new to it is a scene. */
export function survey(context: Context, group: Group): void {
  const rings = ringsInSight(context, group);
  context.report(sitesSighted, context.state, group, rings);
  lookAround(context, group, rings);
}

/** Shows each group the country that was hidden from it when it came there, if the air has cleared since `before`. */
export function surveyAsFogLifts(context: Context, before: Game): void {
  const { state } = context;
  if (state.map === null || !state.settings.mapping || state.settings.sight === 0) return;
  for (const group of Object.values(state.groups)) {
    const was = before.state.groups[group.id];
    // Hexes that the GM has hidden from a group that stands still in clear air stay hidden.
    if (was === undefined || (sameHex(was.at, group.at) && ringsInSight(before, was) > 0)) continue;
    const hasBlanks = within(group.believed, ringsInSight(context, group)).some(
      (hex) => sightingAt(state.knowledge, group, hex) === undefined && groundAt(state, hex) !== undefined,
    );
    if (!hasBlanks) continue;
    context.actAs(group);
    survey(context, group);
  }
}
