import type { Chapters } from "../../../kit/chapters";
import type { Rules } from ".";

export const chapters: Chapters<Rules> = {
  Travel: ["day", "movement", "push", "navigation", "terrains", "paces", "difficulties", "modes"],
  "Events and weather": ["events", "weather", "weathers"],
  "The party": ["jobs", "needs", "supplies", "tracks", "numbers", "healing"],
};
