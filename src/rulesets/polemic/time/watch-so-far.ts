import type { Surroundings } from "../../../world/journey/route";
import type { Party, Polemic, PolemicRoute, Traveller } from "../schemas";
import type { Weather } from "../tables/weathers";
import type { Pace, Train } from "../travel/load";
import type { Activity } from "./orders";

/** One group's watch, as each of its steps leaves it for the next. */
export interface Watch {
  party: Party;
  route: PolemicRoute;
  /** Where they begin it. */
  here: Surroundings<Polemic["features"]>;
  train: Train;
  /** The pace that they expect, if they set out by standing orders. */
  pace: Pace | undefined;
  activity: Activity;
  /** False for a group that is only waiting, whose empty watches need no card. */
  ordered: boolean;
  outfield: boolean;
  /** Encamped in a settlement or a Shielded Camp, or driven by a Front into one that they have just found. */
  shielded: boolean;
  /** Those whom the weather can reach. */
  outside: Traveller[];
  weather: Weather;
  /** How often the weather falls on them. */
  strikes: number;
  /** If they are to get lost: the least chance in 6 that a mile must have for them to go wrong on it. */
  lostAt: number | undefined;
  milesLost: number;
  disturbed: boolean;
}
