import equal from "fast-deep-equal";
import { type Marker, nearestHex } from "../../../kit/parts/weather-chart";
import type { PolemicContext, PolemicGame } from "../schemas";
import type { Season } from "../tables/fields";
import { chartsRule } from "../tables/weathers";
import { seasonAt } from "../time/calendar";
import { comingSeason } from "./weather";

/** Ruling, the weather chart: repainting it changes neither the sky nor a forecast, so the markers move instead. */
export function keepWeather({ state }: PolemicContext, before: PolemicGame): void {
  const painted = state.houseRules.charts?.value;
  if (equal(painted, before.state.houseRules.charts?.value)) return;
  const charts = chartsRule.safeParse(painted).data;
  const moved = (marker: Marker, season: Season): Marker => {
    const { weather } = before.rules.charts[season][marker.hex] ?? {};
    const hex = nearestHex(marker.hex, (each) => charts?.[season][each]?.weather === weather);
    return hex === undefined || hex === marker.hex ? marker : { hex, heading: null };
  };
  const { world, clock } = state;
  world.marker = moved(world.marker, seasonAt(before, clock.now));
  world.next &&= moved(world.next, comingSeason(before));
}
