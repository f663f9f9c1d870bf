import type { Panels } from "../panels";
import { ChartsEditor } from "./charts-editor";
import { WatchOrders } from "./watch-orders";
import { WeatherChart } from "./weather-chart";

export const polemicPanels: Panels = {
  Orders: WatchOrders,
  Corner: WeatherChart,
  rules: { charts: ChartsEditor },
  shortcuts: ["after-fight", "fast-forward"],
};
