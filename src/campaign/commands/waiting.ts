import { HOUR, nextMark } from "../../base/clock";
import type { Context, LethalClock } from "../../kit/ruleset";
import { advanceClock } from "../../kit/schedule";
import { activeGroups, freeAt } from "../../world/groups";
import type { Group } from "../../world/state";
import * as events from "./events";
import { watchClocks } from "./lethal-clocks";

/** Passes a wait from one tick of the world to the next. Returns the lethal clocks that cut it short, if any do. */
function waitUnlessPressed(context: Context, group: Group, end: number, regardless: boolean): LethalClock[] {
  const { clock } = context.state;
  // If another group has a turn to play, the clock has stopped for that one, and this one can wait on.
  const alone = () =>
    activeGroups(context.state).every((each) => each.id === group.id || freeAt(each) > clock.now);
  const pressing = watchClocks(context, end - clock.now);
  // The rest of the wait passes as other groups take their turns, once the clock stops for one of them.
  do {
    group.waitUntil = Math.min(end, nextMark(clock.now, context.ruleset.tickLength(context.rules)));
    const stopped = advanceClock(context);
    const clocks = clock.now < end && !regardless ? pressing(end - clock.now) : [];
    if ((clocks.length > 0 || (stopped && alone())) && clock.now >= group.waitUntil) return clocks;
  } while (clock.now === group.waitUntil && clock.now < end);
  group.waitUntil = end;
  return [];
}

export function wait(context: Context, group: Group, hours: number, regardless: boolean): void {
  const { clock } = context.state;
  const start = clock.now;
  const end = start + Math.round(hours * HOUR);
  context.actAs(group);
  group.waitUntil = end;
  const clocks = waitUnlessPressed(context, group, end, regardless);
  context.actAs(group);
  context.report(events.waited, group, group.waitUntil === end ? hours : (clock.now - start) / HOUR);
  if (clocks.length === 0) return;
  context.report(events.waitCutShort, clocks);
  context.alert();
}
