import { DAY } from "../../../base/clock";
import { measured } from "../../../kit/news";
import type { PolemicGame } from "../schemas";
import type { Weather } from "../tables/weathers";
import { dateAt } from "../time/calendar";

export const ranForShelter = ({ name }: { name: string }) => ({ headline: `Run for ${name}` });

export const weatherSet = ({ name }: Weather) => ({ headline: `Weather: ${name}` });

export const nextWeatherSet = (next: Weather, before: Weather) => ({
  headline: `Next weather: ${next.name}`,
  title: "The next weather",
  secret: true,
  gm: `${next.name}, in place of ${before.name}.`,
});

export const fastForwarded = (game: PolemicGame, from: number, until: number) => ({
  headline: `Fast-forward to ${dateAt(game, until)}`,
  players: measured("Time passed:", Math.round((until - from) / DAY), "day"),
});
