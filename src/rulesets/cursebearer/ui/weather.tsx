import { WeatherCard } from "../../../web/gm/play/weather-card";
import { useSession } from "../../../web/gm/session";
import { ChartInPlay, useChartInUse } from "../../../web/gm/weather-chart/chart-in-play";
import { ChartRule, type DrawnRuleProps } from "../../../web/gm/weather-chart/chart-rule";
import { paletteIn } from "../../../web/gm/weather-chart/palette";

/** The mild weathers take up more of a first chart. */
const ROOM: Record<string, number> = { fair: 3, overcast: 2, rain: 2 };

export function WeatherChartRule(props: DrawnRuleProps) {
  const ids = Object.keys(paletteIn(useSession().catalogue));
  const starter = ids.flatMap((id) => Array.from({ length: ROOM[id] ?? 1 }, () => id));
  return <ChartRule {...props} otherwise="No weather" starter={starter} />;
}

export function Weather() {
  return (
    <WeatherCard>
      <ChartInPlay chart={useChartInUse()} />
    </WeatherCard>
  );
}
