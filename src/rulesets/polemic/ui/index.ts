import type { Panels } from "../../../web/gm/rulesets/panels";
import { ChartsEditor } from "./charts-editor";
import { prefills } from "./prefills";
import { WatchOrders } from "./watch-orders";
import { WeatherChart } from "./weather-chart";

export const panels: Panels = {
  Orders: WatchOrders,
  Weather: WeatherChart,
  rules: { charts: ChartsEditor },
  prefills,
  shortcuts: ["after-fight", "fast-forward"],
};
