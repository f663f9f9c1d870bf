import { DAY, sinceDawn } from "../../../base/clock";
import type { Route } from "../../../world/journey/route";
import type { Rules } from "../procedure";
import { dayIn } from "../procedure/faults";
import type { Pace } from "../procedure/travel";
import type { Custom, Party } from "../schemas";

export type Activity = Custom["orders"]["activity"];

/** One group's turn, as far as it has gone. */
export interface Turn {
  party: Party;
  route: Route<Custom["features"]>;
  /** Its place in the day, from 0. */
  index: number;
  night: boolean;
  /** How much of it is left to use: less than 1 if they have waited part of it away. */
  share: number;
  activity: Activity;
  navigated: boolean;
  /** How they went over the last ground that they covered. */
  pace: Pace | undefined;
  onRoad: boolean;
}

export const turnLength = (rules: Rules) => DAY / dayIn(rules).turns;

export const turnAt = (rules: Rules, time: number) => Math.floor(sinceDawn(time) / turnLength(rules));

export function isNight(rules: Rules, index: number): boolean {
  const { turns, nightTurns } = dayIn(rules);
  return index >= turns - nightTurns;
}
