import type { Chapters } from "../../../kit/chapters";
import type { Rules } from ".";

export const chapters: Chapters<Rules> = {
  "Tests and characters": ["tests", "characters", "approaches", "exhaust", "options"],
  Journeys: ["scale", "journeys", "terrains", "obstacles", "troubleCheck"],
  Survival: ["survival", "hardships", "hazards", "afflictions", "treatment"],
  Weather: ["weatherChart", "weathers"],
  "Gear and supplies": ["inventory", "gear", "supplies"],
};
