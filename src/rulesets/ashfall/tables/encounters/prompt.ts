import { type Creature, promptsFor } from "../../../../base/prompts";

export const byDay = promptsFor({ party: "walking", time: "day" });
export const inCamp = promptsFor({ party: "camped", time: "night" });

// The rule text has no bestiary, so these figures are ours.
export const STATS = {
  drifter: "HP 8, DV 11, pipe +2 (1d6)",
  gunhand: "HP 14, DV 13, rifle +4 (1d10+1)",
  hound: "HP 11, DV 12, bite +4 (1d6+2)",
  vermin: "HP 4, DV 12, bite +3 (1d4)",
  flier: "HP 13, DV 14, talons +5 (1d8+2), flies",
  brute: "HP 42, DV 13, maul +6 (2d8+4)",
  drone: "HP 15, DV 15, arc +4 (1d8 electric)",
  engine: "HP 60, DV 17, cannon +6 (3d10), every other round",
};

/** People who may answer to a faction. */
export const folk = (number: string, temper = 0): Creature => ({
  number,
  temper,
  faction: true,
  stats: STATS.drifter,
});
export const armed = (number: string, temper = -2): Creature => ({
  number,
  temper,
  faction: true,
  stats: STATS.gunhand,
});
