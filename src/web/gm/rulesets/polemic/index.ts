import type { Panels } from "../panels";
import { WatchOrders } from "./watch-orders";
import { WeatherChart } from "./weather-chart";
import "./polemic.css";

export const polemicPanels: Panels = {
  Orders: WatchOrders,
  Corner: WeatherChart,
  shortcuts: ["after-fight", "fast-forward"],
};
