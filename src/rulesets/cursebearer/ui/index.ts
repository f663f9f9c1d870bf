import type { Panels } from "../../../web/gm/rulesets/panels";
import { JourneyCorner, JourneyStage } from "./journey";
import { Orders } from "./orders";
import { prefills } from "./prefills";
import { Weather, WeatherChartRule } from "./weather";

export const panels: Panels = {
  Orders,
  Weather,
  rules: { weatherChart: WeatherChartRule },
  Corner: JourneyCorner,
  Stage: JourneyStage,
  quickFeatures: [
    { field: "safe", label: "Safe land", glyph: "house" },
    { field: "landmark", label: "Landmark", glyph: "obelisk" },
  ],
  tracks: () => ["Burden", "Wounds"],
  prefills,
  shortcuts: ["hazard", "test", "after-fight", "rest", "camp", "downtime"],
};
