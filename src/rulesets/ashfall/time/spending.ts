import { hexKey } from "../../../base/hex/hex";
import type { Party } from "../schemas";
import type { Shelter } from "../tables/terms";

/** What a party is doing while time passes. With where it is, this is all that decides what the time does to it. */
export interface Spending {
  /** "rest" is sleep or light activity. "work" breaks a rest. "strain" also rules out natural healing. */
  effort: "rest" | "work" | "strain";
  /** They are out in the country. Otherwise they are where they have stopped: in camp, under a roof or in a ruin. */
  afield?: "walking" | "working" | undefined;
  /** Their work is of a kind that is done under whatever shelter they have, such as crafting. */
  atTheBench?: boolean;
  /** They are covering ground with no road under them. */
  offRoad?: boolean;
  /** They stay out in dangerous weather. Otherwise they see it coming and take cover. */
  pressingOn?: boolean;
  /** The shelter of the vehicle that they are riding in. */
  shelter?: Shelter | undefined;
  /** Whether that shelter keeps out a radiation storm. It does unless this is false. */
  sealed?: boolean;
  /** The GM has entered this exposure for these minutes, so the place does not add its own. */
  entered?: "radiation" | "climate" | undefined;
  /** A long rest is being taken in one go, so the nights that it outdoes are not played out. */
  quiet?: boolean;
  /** A planned week, which plays the base's phases itself, or free days, which are no part of a long rest. */
  downtime?: "week" | "free-days";
}

export const keepsToCamp = ({ effort, atTheBench }: Spending) => effort === "rest" || atTheBench === true;

export function isInRuin({ tally, at }: Party): boolean {
  return tally.delve !== undefined && tally.delve.hex === hexKey(at);
}
