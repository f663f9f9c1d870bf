import { signed } from "../../../base/words";
import { withFact } from "../../../kit/events";
import { weatherTurnedTo } from "../../../kit/parts/chosen-weather";
import { type Rules, rowsOf } from "../tables";
import type { Weather } from "../tables/weathers";

/** What a kind of weather does, in sentences. */
export function weatherLines(rules: Rules, { navigation, survival, trouble, harsh }: Weather): string[] {
  const lines = [
    navigation !== 0 && `Difficulty of navigating ${signed(navigation)}.`,
    survival !== 0 && `Difficulty of Survival Actions ${signed(survival)}.`,
    trouble !== 0 && `Trouble rating ${signed(trouble)}.`,
    ...rowsOf(rules.hardships, harsh).map(({ name }) => `${name} in the wild.`),
  ];
  return lines.flatMap((line) => line || []);
}

export const weatherTurned = withFact(
  (_rules, id, _weather) => ({ kind: "weather", weather: id }),
  (rules: Rules, _id: string, weather: Weather) => {
    const details = weatherLines(rules, weather);
    return weatherTurnedTo(weather, details, details.length > 0);
  },
);
