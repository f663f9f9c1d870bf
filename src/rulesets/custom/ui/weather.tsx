import { WeatherCard } from "../../../web/gm/play/weather-card";
import { useSession } from "../../../web/gm/session";
import { ChartInPlay } from "../../../web/gm/weather-chart/chart-in-play";
import { chartOf } from "../procedure/time";
import { rulesIn } from "./rules";

export function Weather() {
  return (
    <WeatherCard>
      <ChartInPlay chart={chartOf(rulesIn(useSession().catalogue).weather)} />
    </WeatherCard>
  );
}
