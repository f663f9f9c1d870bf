import { dice } from "../../../core/dice/notation";
import { terrainOf } from "../../../core/map/terrain";
import { stated } from "../../../core/modifiers";
import { changeStock, living, stillLiving, stock } from "../../../core/play/party";
import { count, figure, names } from "../../../core/words";
import { provides } from "../base/figures";
import { passes } from "../characters/checks";
import { shareOf } from "../characters/figures";
import { expend, gearFor } from "../characters/gear";
import { influencesOn } from "../characters/influences";
import { afflictionOf, endCondition } from "../health/conditions";
import { gainExhaustion, gainFatigue, saveOrTire } from "../health/exhaustion";
import { radiationSaves } from "../health/radiation";
import type { Rules } from "../rules";
import type { Weather } from "../rules/survival";
import type { AshfallContext, AshfallGame, Party, Place, Survivor } from "../shapes";
import { isHeat, type Portion } from "../terms";
import { WEATHER } from "../weather/sky";
import { ration, SHARES, type Share, type Staple, SUPPLY } from "./rationing";

export const HUNGER = "Hunger";
const DEPRIVATION = ["deprivation"] as const;

export function inHeat({ rules }: AshfallGame, { terrain, features }: Place): boolean {
  return terrainOf(rules.terrains, terrain).hot || features?.desert || isHeat(features?.climate);
}

function usualNeed({ needs, subsystems }: Rules, staple: Staple, hot: boolean): number {
  if (!subsystems.foodAndWater) return 0;
  return staple === "rations" ? needs.rations : hot ? needs.waterInHeat : needs.water;
}

function needOf({ rules }: AshfallGame, who: Survivor, staple: Staple, hot: boolean): number {
  return usualNeed(rules, staple, hot) * shareOf(influencesOn(rules, who.sheet), staple);
}

function needOfAll(game: AshfallGame, members: readonly Survivor[], staple: Staple, hot: boolean): number {
  let need = 0;
  for (const who of members) need += needOf(game, who, staple, hot);
  return need;
}

/** What the whole party gets through in a day, on its present orders. */
export function dailyNeed(game: AshfallGame, party: Party, staple: Staple, hot: boolean): number {
  return needOfAll(game, living(game.state, party), staple, hot) * SHARES[party.orders[staple]];
}

function shareOut(
  context: AshfallContext,
  party: Party,
  members: readonly Survivor[],
  staple: Staple,
  available: number,
  joins: boolean,
): Share[] {
  const ordered = party.orders[staple];
  const size = SHARES[ordered];
  const shares = members.map((who): Share => {
    const need = needOf(context, who, staple, party.tally.today.hot);
    return { who, portion: need === 0 ? "full" : ordered, taken: need * size };
  });
  if (takenIn(shares) <= available) return shares;
  const needs = members.map((who) => ({ who, need: needOf(context, who, staple, party.tally.today.hot) }));
  return ration(context, needs, { staple, ordered, available, joins });
}

function takenIn(shares: readonly Share[]): number {
  let sum = 0;
  for (const { taken } of shares) sum += taken;
  return sum;
}

function portionOf(shares: readonly Share[], who: Survivor): Portion {
  for (const share of shares) if (share.who === who) return share.portion;
  return "full";
}

/** Cleans tainted water, a tablet to the unit, as far as the party's purifiers go. */
export function purify(context: AshfallContext, party: Party): void {
  let cleaned = 0;
  while (stock(party, "tainted-water") > 0) {
    const purifier = gearFor(context, party, "purifier");
    if (purifier === undefined) break;
    const limited = context.rules.items[purifier.possession.item]?.uses !== undefined;
    const units = Math.min(stock(party, "tainted-water"), limited ? 1 : Number.POSITIVE_INFINITY);
    expend(context, purifier);
    changeStock(party, "tainted-water", -units);
    changeStock(party, "water", units);
    cleaned += units;
  }
  if (cleaned > 0)
    context.note({ title: "Tainted water", rule: SUPPLY }, () => `They purify ${figure(cleaned)}.`);
}

function willDrinkTainted(context: AshfallContext, party: Party): boolean {
  if (stock(party, "tainted-water") === 0) return false;
  if (stock(party, "water") >= dailyNeed(context, party, "water", party.tally.today.hot)) return false;
  if (party.tally.taintHidden || !context.rules.subsystems.radiation) return true;
  const answer = context.choose({
    purpose: "tainted-water",
    title: "The clean water has run out",
    rule: SUPPLY,
    options: { drink: "Drink the tainted water", refuse: "Go without" },
    default: "drink",
  });
  context.alert();
  return answer === "drink";
}

/** Ruling: a full portion resets the clock, a half pauses it and calls for its save, and less is none. */
function digest(
  context: AshfallContext,
  who: Survivor,
  food: Portion,
  water: Portion,
  hot: boolean,
  joins: boolean,
): void {
  const { needs } = context.rules;
  const { clocks } = who.sheet;
  clocks.food = food;
  clocks.water = water;
  if (food === "full") {
    clocks.daysWithoutFood = 0;
    if (afflictionOf(who, "fatigue")?.source === HUNGER) endCondition(context, who, "fatigue");
  } else if (food === "half") {
    const test = {
      purpose: "half-rations",
      title: "Half rations",
      rule: SUPPLY,
      dc: needs.halfRationsDc,
      about: DEPRIVATION,
      joins,
    };
    if (!passes(context, who, "fortitude", test)) gainFatigue(context, who, HUNGER);
  } else if (++clocks.daysWithoutFood >= needs.daysWithoutFood)
    gainExhaustion(context, who, 1, "Starvation", joins);
  if (who.fate !== "alive") return;

  if (water === "full") clocks.daysWithoutWater = 0;
  else if (water === "half")
    saveOrTire(context, who, {
      purpose: "half-water",
      title: "Half water",
      rule: SUPPLY,
      dc: needs.halfWaterDc,
      about: DEPRIVATION,
      joins,
    });
  else
    gainExhaustion(
      context,
      who,
      ++clocks.daysWithoutWater > 1 && hot ? needs.thirstInHeat : 1,
      "Thirst",
      joins,
    );
}

export function spoil(context: AshfallContext, party: Party, { name, spoils }: Weather): void {
  if (!context.rules.subsystems.foodAndWater) return;
  if (spoils === undefined || stock(party, "rations") === 0 || gearFor(context, party, "cover")) return;
  const { outcome } = context.check({
    purpose: "spoilage",
    rule: WEATHER,
    by: "gm",
    title: "Wet rations",
    dice: dice("1d100"),
    against: stated("Spoil on up to", name, spoils.percent),
    outcomes: { sound: "They keep", spoilt: "Some spoil" },
    judge: (total) => (total <= spoils.percent ? "spoilt" : "sound"),
  });
  if (outcome === "sound") return;
  const rolled = context.roll({
    purpose: "spoilt",
    rule: WEATHER,
    by: "gm",
    title: "Spoilt",
    dice: dice(spoils.rations),
    unit: "ration",
  });
  const lost = Math.min(rolled, stock(party, "rations"));
  changeStock(party, "rations", -lost);
  context.tell(() => `The wet spoilt ${count(lost, "ration")}.`);
}

/** The clean water goes round first. These are left to drink some that is tainted. */
function afterTheClean(drinks: readonly Share[], clean: number): Survivor[] {
  let left = clean;
  return drinks.flatMap(({ who, taken }) => {
    left -= taken;
    return taken > 0 && left < 0 ? who : [];
  });
}

const wasAsked = ({ asked }: Share) => asked === true;
const wentWithout = ({ portion }: Share) => portion === "none";

function tellWant(context: AshfallContext, shares: readonly Share[], what: string): void {
  const news = () => `${names(shares.filter(wentWithout).map(({ who }) => who))} went without ${what}.`;
  context.say(news);
  context.tell(news);
  context.alert();
}

function tellStocks(
  context: AshfallContext,
  party: Party,
  rations: number,
  water: number | undefined,
  joins: boolean,
): void {
  context.note({ title: "Food and water", rule: SUPPLY, joins }, () => {
    const heat = party.tally.today.hot ? ", in heat" : "";
    const drunk =
      water === undefined
        ? "They drink from the source."
        : `Water ${figure(water)} → ${figure(stock(party, "water"))}${heat}.`;
    return `Rations ${figure(rations)} → ${figure(stock(party, "rations"))}. ${drunk}`;
  });
}

/** Ruling: the day's food and water are reckoned once, at its end, however the night went. */
export function eatAndDrink(
  context: AshfallContext,
  party: Party,
  members: readonly Survivor[],
  here: Place,
): void {
  const { hot } = party.tally.today;
  const counted = context.rules.subsystems.foodAndWater;
  if (!counted || provides(here)) {
    if (members.some(({ sheet: { clocks } }) => clocks.food !== "full" || clocks.water !== "full"))
      context.note(
        { title: "Food and water", rule: SUPPLY },
        counted ? "The settlement provides." : "They have their fill.",
      );
    for (const who of members) digest(context, who, "full", "full", hot, false);
    return;
  }

  purify(context, party);
  const rations = stock(party, "rations");
  const water = here.features?.water ? undefined : stock(party, "water");
  const tainted = water !== undefined && willDrinkTainted(context, party) ? stock(party, "tainted-water") : 0;
  const meals = shareOut(context, party, members, "rations", rations, false);
  const hungry = meals.some(wasAsked);
  const drinks =
    water === undefined ? [] : shareOut(context, party, members, "water", water + tainted, hungry);
  const poisoned = tainted > 0 ? afterTheClean(drinks, water ?? 0) : [];
  changeStock(party, "rations", -takenIn(meals));
  if (water !== undefined) changeStock(party, "water", -takenIn(drinks));
  if (poisoned.length > 0) changeStock(party, "tainted-water", (water ?? 0) - takenIn(drinks));

  tellStocks(context, party, rations, water, hungry || drinks.some(wasAsked));
  if (meals.some(wentWithout)) tellWant(context, meals, "food");
  if (drinks.some(wentWithout)) tellWant(context, drinks, "water");
  // The whole meal is one card, unless a death comes between.
  let joins = true;
  for (const who of members) {
    const food = portionOf(meals, who);
    const drink = portionOf(drinks, who);
    digest(context, who, food, drink, hot, joins);
    if (food !== "full" || drink !== "full") joins = who.fate === "alive";
  }
  if (poisoned.length === 0) return;
  const { taint: intensity, taintHidden } = party.tally;
  radiationSaves(context, party, stillLiving(poisoned), {
    name: "Tainted water",
    intensity,
    internal: true,
    known: !taintHidden,
  });
}
