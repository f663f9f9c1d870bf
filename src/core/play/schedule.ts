import { nextMark } from "../clock";
import { anyLiving, freeAt, isActive } from "./party";
import type { Context } from "./procedure";
import type { Shapes } from "./state";

/**
 * Moves the one clock on to the first minute at which some group needs orders. On the way the world ticks
 * once at each mark, and groups that are waiting or staying behind live through each minute once.
 */
export function advanceClock<T extends Shapes>(context: Context<T>): void {
  const { state, ruleset, rules } = context;
  const groups = Object.values(state.groups);
  const tickLength = ruleset.tickLength(rules);
  const nextOrders = () => {
    let soonest = Number.POSITIVE_INFINITY;
    for (const group of groups) if (isActive(state, group)) soonest = Math.min(soonest, freeAt(group));
    return Number.isFinite(soonest) ? soonest : Math.max(...groups.map(freeAt));
  };

  for (let target = nextOrders(); state.clock.now < target; target = nextOrders()) {
    const until = Math.min(target, nextMark(state.clock.now, tickLength));
    for (const group of groups) {
      if (group.time >= until) continue;
      context.actAs(group);
      if (anyLiving(state, group)) ruleset.idle(context, group, until);
      group.time = until;
    }
    state.clock.now = until;
    if (until % tickLength === 0) {
      context.actAs(null);
      ruleset.tick(context);
    }
  }
}
