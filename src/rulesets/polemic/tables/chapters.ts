import type { Chapters } from "../../../kit/chapters";
import type { Rules } from ".";

export const chapters: Chapters<Rules> = {
  Travel: ["watchHours", "bands", "load", "terrains", "lost", "veering"],
  "Rest and exhaustion": ["rest", "exhaustionOnSaves", "exhaustionOnSkills", "damagePerPenalty"],
  "Foraging and cooking": ["foraging", "forage", "cooking"],
  Encounters: ["encounters", "grid", "bestiary", "terrainSpecials", "weatherSpecials", "retellings"],
  Weather: ["weathers", "charts", "frontGrace", "fullWeight", "campSpacing"],
  Seasons: ["daylight", "cold", "calendar", "oneAMonth"],
  "Gear and supplies": ["gear", "mending", "supplies"],
  "Travel by vehicle": ["vehicles", "speeds", "crashChance", "crashes"],
};
