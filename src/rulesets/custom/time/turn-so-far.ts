import equal from "fast-deep-equal";
import { DAY, sinceDawn } from "../../../base/clock";
import type { Route } from "../../../world/journey/route";
import { surroundings } from "../../../world/journey/stretches";
import type { Rules } from "../procedure";
import { dayIn } from "../procedure/time";
import type { Pace } from "../procedure/travel";
import type { Custom, CustomGame, Party } from "../schemas";
import { hexHere } from "../travel/ground";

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
  /** The hardest navigation roll that has been made in it. */
  navigated: number | null;
  /** The ground that they have covered, each kind once. */
  covered: (Spot & { time: number })[];
}

/** Where something happens, as far as the rules care. */
export interface Spot {
  terrain: string;
  region: string | undefined;
  /** The hex's own, if it has any. */
  eventDice: string | undefined;
  onRoad: boolean;
  pace: Pace | undefined;
}

export function noteCovered({ covered }: Turn, spot: Spot, time: number): void {
  const same = covered.find(({ time: _, ...other }) => equal(other, spot));
  if (same === undefined) covered.push({ ...spot, time });
  else same.time += time;
}

export function spotHere(game: CustomGame, party: Party): Spot {
  const { terrain, features } = surroundings(game.state, party);
  return {
    terrain,
    region: hexHere(game, party)?.region,
    eventDice: features?.eventDice,
    onRoad: false,
    pace: undefined,
  };
}

/** What is rolled once for a turn goes by the ground on which most of it was spent. */
export function spotOf(game: CustomGame, { party, covered }: Turn): Spot {
  return covered.toSorted((a, b) => b.time - a.time)[0] ?? spotHere(game, party);
}

export const turnLength = (rules: Rules) => DAY / dayIn(rules).turns;

export const turnAt = (rules: Rules, time: number) => Math.floor(sinceDawn(time) / turnLength(rules));

export function isNight(rules: Rules, index: number): boolean {
  const { turns, nightTurns } = dayIn(rules);
  return index >= turns - nightTurns;
}
