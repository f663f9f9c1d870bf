import { distance, type Hex } from "../../base/hex/hex";
import { certain } from "../../base/result";
import { type Faction, type Gazetteer, STANDINGS } from "./records";

/** "Wary" */
export function standingName({ standing }: Pick<Faction, "standing">): string {
  return certain(STANDINGS[standing + 3]);
}

/** The factions, from the one whose seat is nearest. Those with no seat come last. */
export function factionsNear({ factions }: Pick<Gazetteer, "factions">, hex: Hex): Faction[] {
  const reach = ({ seat }: Faction) => (seat === null ? Number.MAX_SAFE_INTEGER : distance(seat, hex));
  return Object.values(factions).sort((a, b) => reach(a) - reach(b));
}
