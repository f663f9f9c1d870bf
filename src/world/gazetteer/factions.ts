import { distance, type Hex } from "../../base/hex/hex";
import { certain } from "../../base/result";
import { type Faction, type FactionClock, type Gazetteer, STANDINGS } from "./records";

/** "Wary" */
export function standingName({ standing }: Pick<Faction, "standing">): string {
  return certain(STANDINGS[standing + 3]);
}

/** The factions, from the one whose seat is nearest. Those with no seat come last. */
export function factionsNear({ factions }: Pick<Gazetteer, "factions">, hex: Hex): Faction[] {
  const reach = ({ seat }: Faction) => (seat === null ? Number.MAX_SAFE_INTEGER : distance(seat, hex));
  return Object.values(factions).sort((a, b) => reach(a) - reach(b));
}

export const isFull = ({ filled, segments }: FactionClock) => filled >= segments;

/** "Dam the river, 2 of 6" */
export const clockText = ({ name, filled, segments }: FactionClock) => `${name}, ${filled} of ${segments}`;

/** "A segment every 5 days" */
export function paceText({ pace, days }: FactionClock): string {
  if (pace !== "time") return pace === "roll" ? "Rolled each week" : "Filled by you";
  return days === 1 ? "A segment every day" : `A segment every ${days} days`;
}
