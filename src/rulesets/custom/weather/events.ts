import { withFact } from "../../../kit/events";
import { changed } from "../../../kit/news";
import type { Rules } from "../procedure";
import type { WeatherKind } from "../procedure/time";
import { troubles, weatherLines } from "./words";

export const worsened = ({ name }: WeatherKind) => `It is the second day running, so it becomes ${name}.`;

export const turned = withFact(
  (_rules, id, _weather) => ({ kind: "weather", weather: id }),
  (rules: Rules, _id: string, weather: WeatherKind) => {
    const { name, glyph, text } = weather;
    const details = weatherLines(rules, weather);
    return {
      players: changed("The weather turned to", name),
      gm: details,
      scene: troubles(weather) ? { kind: "weather", title: name, glyph, aloud: text, details } : undefined,
    };
  },
);
