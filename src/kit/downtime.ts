import type { Group } from "../world/state";
import type { Downtime } from "../world/summary";

/** Puts how a group has just spent its downtime on the players' screen, where it stays until they play on. */
export function showDowntime(group: Group, downtime: Downtime): void {
  group.downtime = { ...downtime, until: group.time };
}

export function downtimeShown({ downtime, time }: Group): Downtime | undefined {
  if (downtime?.until !== time) return undefined;
  const { until: _, ...shown } = downtime;
  return shown;
}
