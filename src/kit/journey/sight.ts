import { groupsOf } from "../../world/groups";
import { lookAround } from "../../world/knowledge/mapping";
import type { Group } from "../../world/state";
import type { Context, Game } from "../ruleset";
import { reconsiderCourse } from "./course";
import { sitesSighted } from "./site-scenes";
import { SHORE_IN_FOG } from "./wayfinding";

/** The rings of hexes that a group can see round it just now. */
export function ringsInSight(game: Game, group: Group): number {
  return game.ruleset.isFogbound?.(game, group) ? 0 : game.state.settings.sight;
}

/**
 * A group draws what it can see. What fog hides from it is left for when the air clears. Its course was plotted for the
 * sight that it had, so as fog comes or goes it may turn later or sooner for a shore.
 */
export function drawWhatIsSeen(game: Game, group: Group, rings = ringsInSight(game, group)): void {
  const { journey } = group;
  const { sight, mapping } = game.state.settings;
  const hidden = rings < sight;
  lookAround(game, group, rings);
  if (hidden === (journey.inFog === true)) return;
  journey.inFog = hidden || undefined;
  if (mapping && sight > SHORE_IN_FOG) reconsiderCourse(game, group);
}

/** The same, and each site that is new to it is a scene. */
export function lookOut(context: Context, group: Group): void {
  const rings = ringsInSight(context, group);
  context.report(sitesSighted, context.state, group, rings);
  drawWhatIsSeen(context, group, rings);
}

/** Shows each group the country that fog hid when it came there, if the air has cleared. */
export function lookOutAsFogLifts(context: Context): void {
  for (const group of groupsOf(context.state)) {
    if (!group.journey.inFog || ringsInSight(context, group) === 0) continue;
    context.actAs(group);
    lookOut(context, group);
  }
}
