import { clamp } from "../../../base/numbers";
import { ruleIn, useSession } from "../../../web/gm/session";
import { ChartRule, type DrawnRuleProps } from "../../../web/gm/weather-chart/chart-rule";
import { survivalRules } from "../tables/survival";

const MOST_FACES = 19;

/** A first chart has the weathers of the daily table, with room for each face of its die. */
export function WeatherChartRule(props: DrawnRuleProps) {
  const { rows } = survivalRules.dailyWeather.parse(ruleIn(useSession().catalogue, "dailyWeather"));
  const starter = rows.flatMap(({ min, max, weather }) =>
    Array.from({ length: clamp(max - min + 1, 1, MOST_FACES) }, () => weather),
  );
  return <ChartRule {...props} otherwise="The daily table" starter={starter} />;
}
