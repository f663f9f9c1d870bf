import type { Panels } from "../../../web/gm/rulesets/panels";
import { ChartsEditor } from "./charts-editor";
import { prefills } from "./prefills";
import { WatchOrders } from "./watch-orders";
import { WeatherChart } from "./weather-chart";

export const panels: Panels = {
  Orders: WatchOrders,
  Weather: WeatherChart,
  rules: { charts: ChartsEditor },
  quickFeatures: [
    { field: "shielded", label: "Shielded Camp", glyph: "camping-tent" },
    { field: "landmark", label: "Landmark", glyph: "obelisk" },
  ],
  prefills,
  shortcuts: ["after-fight", "fast-forward"],
};
