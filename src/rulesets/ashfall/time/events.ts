import { count, figure, names } from "../../../base/words";
import { cited, withFact } from "../../../kit/events";
import { routine } from "../../../kit/news";
import type { LethalClock } from "../../../kit/ruleset";
import { shortageScene } from "../../../kit/scene";
import { clockText } from "../health/events";
import type { Survivor } from "../schemas";
import { EXHAUSTION, LONG_REST, SHORT_REST, SUPPLY } from "../sections";
import type { Weather } from "../tables/survival";
import { CLIMATES, type Climate } from "../tables/terms";
import type { Staple } from "./needs";

const MEAL = { title: "Food and water", rule: SUPPLY };
const NOUNS = { rations: "food", water: "water" } as const;

type Stock = { from: number; to: number };
const stockText = (name: string, { from, to }: Stock) =>
  from === 0 && to === 0 ? `No ${name.toLowerCase()}` : `${name} ${figure(from)} → ${figure(to)}`;

/** With no stock of `water`, they drank from a source. */
export const mealTaken = (rations: Stock, water: Stock | undefined, hot: boolean) => {
  const drunk = water
    ? `${stockText("Water", water)}${hot ? ", in heat" : ""}.`
    : "They drink from the source.";
  return { ...MEAL, gm: `${stockText("Rations", rations)}. ${drunk}` };
};
export const mealProvided = () => ({ ...MEAL, gm: "The settlement provides." });
export const mealUncounted = () => ({ ...MEAL, gm: "They have their fill." });
export const ranShort = withFact(
  (supply, _gone) => ({ kind: "shortage", supply }),
  (supply: Staple, gone: boolean) => ({ ...MEAL, scene: shortageScene(NOUNS[supply], undefined, gone) }),
);
export const shortfall = (available: number, needed: number, caption?: { title: string; rule: string }) => ({
  ...caption,
  gm: `${figure(available)} left, of ${figure(needed)} needed.`,
});
export const wentWithout = (wanting: Survivor[], staple: Staple) => {
  const line = `${names(wanting)} went without ${NOUNS[staple]}.`;
  return { gm: line, players: line };
};
export const waterPurified = (units: number) =>
  cited(SUPPLY, "Tainted water", `They purify ${figure(units)}.`);
export const rationsSpoilt = (lost: number) => ({ players: `The wet spoilt ${count(lost, "ration")}.` });

export const hourInTheOpen = (climate: Climate, hour: number) =>
  cited(EXHAUSTION, "In the open", `${CLIMATES[climate]}, hour ${hour}.`);
export const huddled = (weather: Weather | undefined) => ({
  title: "No shelter to rest in",
  rule: SHORT_REST,
  gm: `They huddle out of the worst of the ${weather?.name}. Nobody can rest until it ends or they have adequate shelter.`,
});
export const breathCaught = (who: Survivor) =>
  cited("Conditions: Fatigue vs. Exhaustion", "Fatigue", "They get their breath back.", who);
export const easyDay = () =>
  cited("Exploration: Natural Healing", "Natural healing", "A day without strain.");

export const shortRestTaken = (dry: Survivor[]) => ({
  title: "Short rest",
  rule: SHORT_REST,
  gm: dry.length === 0 ? "They sleep, and wake rested." : `No rest without water for ${names(dry)}.`,
});
export const shortRestMissed = () =>
  cited(SHORT_REST, "No short rest", "They did not have enough unbroken hours before dawn.");
export const slotRegained = (who: Survivor, level: number) => `${who.name} regains a level ${level} slot.`;

export const longRestTaken = (rested: Survivor[]) => ({
  title: "Long rest",
  rule: LONG_REST,
  gm: `HP, Hit Dice and spell slots are full for ${names(rested)}.`,
  players: routine(`${names(rested)} finished a long rest.`),
});
export const longRestStarved = (who: Survivor) =>
  `A long rest needs food and water, so ${who.name}'s must start again.`;
export const tiredInLongRest = (who: Survivor) =>
  `${who.name} gained Exhaustion during the rest, so it removes none.`;
export const stintedInLongRest = (who: Survivor) =>
  `${who.name} went short of food or water, so the rest removes no Exhaustion.`;
export const restRisked = (clocks: LethalClock[]) => ({
  title: "Rest alone may not be enough",
  rule: LONG_REST,
  gm: clocks.map(clockText),
});
export const restCutShort = (clocks: LethalClock[]) => ({
  title: "The rest is cut short",
  rule: LONG_REST,
  gm: [...clocks.map(clockText), "The days that they have rested still count."],
});
