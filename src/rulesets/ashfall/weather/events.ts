import { HOUR } from "../../../base/clock";
import { count, midSentence } from "../../../base/words";
import { cited, type Wording } from "../../../kit/events";
import { doseDanger } from "../health/events";
import type { DayWeather, Party } from "../schemas";
import { WEATHER } from "../sections";
import type { Rules } from "../tables";
import type { Weather } from "../tables/survival";

export const weatherSet = ({ name }: Weather) => ({ title: "Weather", rule: WEATHER, gm: name });
export const dayForetold = (day: number) => ({
  ...cited(WEATHER, `Day ${day}`, "Players are not told."),
  headline: "Roll the weather ahead",
  secret: true,
});
export const weatherMet = (party: Party, day: number, { name }: Weather) =>
  cited(WEATHER, `Weather over ${midSentence(party.name)}, day ${day}`, name);
export const regionDiffers = (terrain: string, { name }: Weather) =>
  cited(WEATHER, `Weather: ${terrain}`, `Here it is ${name} instead.`);
export const weatherDescribed = ({ text }: Weather) => ({ gm: text });
/** Weather that changes nothing is no scene. Its hours are for the GM, since players may have no warning. */
export function weatherComing(
  { name, glyph, aloud, text, hours: lasts }: Weather,
  { from, hours }: DayWeather,
): Wording {
  if (lasts === undefined && !text) return {};
  const start = from === 0 ? "at dawn" : `${count(from, "hour")} after dawn`;
  const secret = lasts === undefined ? undefined : `It begins ${start}, and lasts ${count(hours, "hour")}.`;
  return { scene: { kind: "weather", title: name, glyph, aloud, details: text ? [text] : [], secret } };
}
/** What pressing on would cost, if that could well be lives. */
export function stormThreatens(rules: Rules, { radiation, climate }: Weather, hours: number) {
  if (radiation !== undefined)
    return { gm: `To stay out in it ${doseDanger(rules, radiation, hours * HOUR)}` };
  if (climate === undefined || hours < 1) return {};
  const saves = `${count(Math.floor(hours), "Fortitude save")} each at DC ${rules.climates[climate].dc}`;
  const fatal = rules.exhaustion.levels.length + 1;
  return {
    gm: `To stay out in it is ${saves}. Each failure is a level of Exhaustion, and ${fatal} is death.`,
  };
}
export const hourInTheOpen = ({ name }: Weather, hour: number) =>
  cited(WEATHER, "In the open", `${name}, hour ${hour}.`);
export const corroded = (left: number) => `Durability left: ${left}.`;
export const workLost = () => ({
  title: "Nothing gets done",
  rule: WEATHER,
  gm: "Sheltering takes most of the segment, so there is no searching, foraging or scavenging.",
});
