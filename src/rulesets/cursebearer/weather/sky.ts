import { add, type Modifier } from "../../../base/modifiers";
import { CHARTED, chartInUse } from "../../../kit/parts/charted-weather";
import type { BearerGame } from "../schemas";
import type { Weather } from "../tables/weathers";

export function weatherNow({ state, rules }: BearerGame): Weather | undefined {
  return chartInUse(rules.weatherChart) && rules.weathers[state.world.weather ?? ""];
}

/** What today's weather adds to a Difficulty, or to the Trouble rating. */
export function weatherAdds(game: BearerGame, to: "navigation" | "survival" | "trouble"): Modifier | false {
  const weather = weatherNow(game);
  return weather !== undefined && weather[to] !== 0 && add(weather.name, weather[to], CHARTED);
}
