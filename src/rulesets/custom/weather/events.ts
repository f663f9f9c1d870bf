import { withFact } from "../../../kit/events";
import { weatherTurnedTo } from "../../../kit/parts/chosen-weather";
import type { Rules } from "../procedure";
import type { WeatherKind } from "../procedure/time";
import { troubles, weatherLines } from "./words";

export const worsened = ({ name }: WeatherKind) => `It is the second day running, so it becomes ${name}.`;

export const turned = withFact(
  (_rules, id, _weather) => ({ kind: "weather", weather: id }),
  (rules: Rules, _id: string, weather: WeatherKind) => {
    const details = weatherLines(rules, weather);
    return weatherTurnedTo(weather, details, troubles(weather));
  },
);
