import { names } from "../../../base/words";
import { cited, withFact } from "../../../kit/events";
import { changed } from "../../../kit/news";
import { RULINGS } from "../rulings";
import type { PolemicGame, Traveller } from "../schemas";
import { SEASONS } from "../tables/fields";
import type { Weather } from "../tables/weathers";
import { dateAt, nextChange, seasonAt } from "../time/calendar";

import { expectedWeathers } from "./chart";
import { effectText, harmText } from "./harm-text";

export const CHANGE = "Weather: Weather Change";

const LETHAL = "It kills all who are not in a settlement or a Shielded Camp when it arrives.";

export const weatherHeld = (title: string, { name }: Weather) =>
  cited(CHANGE, title, `The weather is still ${name}.`);

export const weatherTurned = withFact(
  (_title, { type }) => ({ kind: "weather", weather: type }),
  (title: string, weather: Weather) => {
    const { name, lethal, glyph, aloud, conditions } = weather;
    const [effect, exposure] = [effectText(weather), harmText(weather.exposure)];
    const details = [
      lethal ? LETHAL : effect && `Each watch out in it: ${effect}.`,
      !lethal && exposure && `Without gear and mask: ${exposure}.`,
      conditions && `In a fight: ${conditions}`,
    ];
    return {
      title,
      rule: CHANGE,
      gm: [`The weather turns to ${name}.`, ...(lethal ? [LETHAL] : [])],
      scene: {
        kind: "weather",
        title: `The weather turns to ${name}`,
        glyph,
        aloud: aloud || undefined,
        details: details.flatMap((line) => line || []),
      },
      players: changed("The weather turned to", name),
    };
  },
);

export const seasonBegan = (game: PolemicGame, time: number) => ({
  title: "A new season",
  rule: "Seasons",
  gm: `${dateAt(game, time)}.`,
  players: `${SEASONS[seasonAt(game, time)]} began.`,
});

export function forecastText(game: PolemicGame, options: readonly string[]): string {
  return options.length === 0
    ? ""
    : `At ${nextChange(game, game.state.clock.now).name}: ${eitherOf(game, options)}`;
}

export function eitherOf({ rules }: PolemicGame, forecast: readonly string[]): string {
  return expectedWeathers(rules, forecast)
    .map(({ name }) => name)
    .join(" or ");
}

export function skyRead(game: PolemicGame, who: Traveller, options: readonly string[]) {
  const forecast = forecastText(game, options);
  return { gm: `${forecast}.`, players: `${who.name} read the sky. ${forecast}.` };
}

export const harmlessWeather = ({ name }: Weather, rule: string) => cited(rule, "Weather", `${name}.`);

export const frontRollingIn = (watchesLeft: number) =>
  `It is rolling in.${watchesLeft === 1 ? " This is the last watch in which to reach shelter." : ""}`;

export const frontArrived = () => "It is upon them, and neither tent nor wagon keeps it out.";

export const gassed = ({ name }: Weather, masked: boolean) =>
  `${name}${masked ? "" : ", without gear and mask"}.`;

export const exposed = (who: readonly Traveller[]) => `Exposure for ${names(who)}, lacking gear or mask.`;

export const freezing = (who: readonly Traveller[]) => `No Cold Weather Gear for ${names(who)}.`;

export const tookTheAir = ({ name }: Weather) =>
  cited(RULINGS.clear, "Weather", `${name}. Those under cover come out for the air.`);
