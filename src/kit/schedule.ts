import { dayOf, nextMark } from "../base/clock";
import { anyLiving, freeAt, isActive } from "../world/groups";
import type { GameTypes, Group, State } from "../world/state";
import { bringOnEvents } from "./gazetteer/dates";
import { runFactionClocks } from "./gazetteer/factions";
import { meetBands } from "./gazetteer/meetings";
import { hearNightsTalk } from "./gazetteer/rumours";
import type { Context } from "./ruleset";

function nextOrders(state: State, groups: readonly Group[]): number {
  let soonest = -1;
  for (const group of groups)
    if (isActive(state, group) && (soonest < 0 || freeAt(group) < soonest)) soonest = freeAt(group);
  return soonest < 0 ? Math.max(...groups.map(freeAt)) : soonest;
}

/** What the gazetteer has done since a minute. Returns whether any of it should stop the clock. */
function moveWorld(context: Context, groups: readonly Group[], from: number): boolean {
  // An event that was set for today, or that a correction of the date passed over, has missed its dawn.
  let stops = bringOnEvents(context, dayOf(from));
  for (let day = dayOf(from) + 1; day <= dayOf(context.state.clock.now); day++) {
    context.staging(() => hearNightsTalk(context, groups, day));
    stops = runFactionClocks(context, day) || stops;
    stops = bringOnEvents(context, day) || stops;
  }
  return meetBands(context, groups, from) || stops;
}

/** Ends the waits that would carry the clock on. While some group has a turn to finish first, none has to. */
function endWaits(state: State, groups: readonly Group[]): void {
  for (;;) {
    const target = nextOrders(state, groups);
    if (groups.some((group) => group.time === target && freeAt(group) === target)) return;
    for (const group of groups) if (freeAt(group) === target) group.waitUntil = group.time;
  }
}

/**
 * Moves the one clock on to the first minute at which some group needs orders. On the way the world ticks
 * once at each mark, and groups that are waiting or staying behind live through each minute once. `groups` must be
 * all that there are. A dated event, a faction's full clock or a band ends the waiting, and then it returns true.
 */
export function advanceClock<T extends GameTypes>(
  context: Context<T>,
  groups = Object.values(context.state.groups),
): boolean {
  const { state, ruleset, rules } = context;
  const tickLength = ruleset.tickLength(rules);
  let stopped = false;

  for (let target = nextOrders(state, groups); state.clock.now < target; target = nextOrders(state, groups)) {
    const from = state.clock.now;
    const until = Math.min(target, nextMark(from, tickLength));
    for (const group of groups) {
      if (group.time >= until) continue;
      context.actAs(group);
      if (anyLiving(state, group)) ruleset.idle(context, group, until);
      group.time = until;
    }
    state.clock.now = until;
    if (until % tickLength === 0) {
      context.actAs(null);
      ruleset.tick(context, groups);
    }
    if (!moveWorld(context, groups, from)) continue;
    endWaits(state, groups);
    stopped = true;
  }
  return stopped;
}
