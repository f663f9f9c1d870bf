import type { Hex } from "../base/hex/hex";
import type { State } from "../world/state";
import type { Opening } from "./opening";

/** A whole what-if, with no campaign behind it. */
export interface Trip {
  opening: Omit<Opening, "name" | "atlas">;
  /** For a trip that was saved from a campaign: the records that it starts from, in place of an opening. */
  moment?: { state: Partial<State>; sight: number; mapping: boolean; returning: boolean };
  /** The rules that differ from the rule set's own. */
  houseRules: Record<string, unknown>;
  maxDays: number;
}

export interface Cost {
  weight: number;
  price: number;
}

/** Something that has taken a group off its journey. */
export interface Interruption<Tally> {
  /** The change to its tally that puts an end to it. */
  ended: Partial<Tally>;
  /** Where the group was bound before. */
  onward?: Hex | undefined;
  assumption?: string;
}

/** Protection that a packing list may add: one of an item for each of some characters. */
export interface Kit {
  name: string;
  items: (Cost & { item: string; name: string; holders: string[] })[];
}
