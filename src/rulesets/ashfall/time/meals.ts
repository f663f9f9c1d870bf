import { changeStock, isAlive, stock } from "../../../world/groups";
import { provides } from "../base/figures";
import { eatFromLarder } from "../base/larder";
import { passes, type Test } from "../characters/checks";
import { gearFor } from "../characters/gear";
import { afflictionOf, endCondition } from "../health/conditions";
import { gainExhaustion, gainFatigue, saveOrTire } from "../health/exhaustion";
import { hasCounter, radiationSaves } from "../health/radiation";
import type { AshfallContext, Party, Place, Survivor } from "../schemas";
import { SUPPLY } from "../sections";
import type { Intensity, Portion } from "../tables/terms";
import { radiationAt } from "../travel/hazards";
import * as events from "./events";
import { dailyNeeds, needsOf, type Staple } from "./needs";
import { type Share, shareOut, takenIn } from "./rationing";
import { purify } from "./stores";
import { addTaintedWater, takeTaintedWater, unsuspectedWater } from "./tainted-water";

const STARVATION = { purpose: "exhaustion/Starvation", title: "Starvation" };
const THIRST = { purpose: "exhaustion/Thirst", title: "Thirst" };

function deprivation(purpose: string, title: string, dc: number): Test {
  return { purpose, title, dc, rule: SUPPLY, about: ["deprivation"] };
}

/**
 * Half rations risk Fatigue, and from the third day with none each day brings Exhaustion. Ruling: a full portion
 * resets the count of days and ends the Fatigue, and a half pauses it.
 */
function eat(context: AshfallContext, who: Survivor, portion: Portion): void {
  const { halfRationsDc, daysWithoutFood } = context.rules.needs;
  const { clocks } = who.sheet;
  if (portion === "full") {
    clocks.daysWithoutFood = 0;
    if (afflictionOf(who, "fatigue")?.lacking === "food") endCondition(context, who, "fatigue");
  } else if (portion === "half") {
    if (!passes(context, who, "fortitude", deprivation("half-rations", "Half rations", halfRationsDc)))
      gainFatigue(context, who, { source: "Hunger", lacking: "food" });
  } else {
    clocks.daysWithoutFood += 1;
    if (clocks.daysWithoutFood >= daysWithoutFood) gainExhaustion(context, who, 1, STARVATION);
  }
}

/** Half water risks Exhaustion. A day with none brings a level, and in heat each day after the first brings two. */
function drink(context: AshfallContext, who: Survivor, portion: Portion, hot: boolean): void {
  const { halfWaterDc, thirstInHeat } = context.rules.needs;
  const { clocks } = who.sheet;
  if (portion === "full") clocks.daysWithoutWater = 0;
  else if (portion === "half") saveOrTire(context, who, deprivation("half-water", "Half water", halfWaterDc));
  else {
    clocks.daysWithoutWater += 1;
    gainExhaustion(context, who, hot && clocks.daysWithoutWater > 1 ? thirstInHeat : 1, THIRST);
  }
}

function digest(context: AshfallContext, party: Party, who: Survivor, food: Portion, water: Portion): void {
  who.sheet.clocks.food = food;
  who.sheet.clocks.water = water;
  eat(context, who, food);
  if (isAlive(who)) drink(context, who, water, party.tally.today.hot);
}

export function isNourished({ sheet: { clocks } }: Survivor): boolean {
  return clocks.food === "full" && clocks.water === "full";
}

/** What today's water comes to, beyond the clean that they carry. */
function waterLacking(context: AshfallContext, party: Party): number {
  return dailyNeeds(context, party, party.tally.today.hot).water - stock(party, "water");
}

/** The tainted water that they are ready to drink today, once the clean has gone. */
function taintedOnOffer(context: AshfallContext, party: Party): number {
  const tainted = stock(party, "tainted-water");
  if (tainted === 0) return 0;
  const unsuspected = unsuspectedWater(party);
  if (unsuspected === tainted || waterLacking(context, party) <= unsuspected) return unsuspected;
  if (!context.rules.subsystems.radiation) return tainted;
  const answer = context.choose({
    purpose: "tainted-water",
    title: "The clean water has run out",
    rule: SUPPLY,
    options: { drink: "Drink the tainted water", refuse: "Go without" },
    default: "drink",
  });
  context.alert();
  return answer === "drink" ? tainted : unsuspected;
}

/** The clean water goes round first. Returns those who are left to drink some that is tainted. */
function pour(party: Party, drinks: readonly Share[], orTainted: boolean): Survivor[] {
  let clean = stock(party, "water");
  const poisoned: Survivor[] = [];
  for (const { who, taken } of drinks) {
    clean -= taken;
    if (orTainted && taken > 0 && clean < 0) poisoned.push(who);
  }
  if (poisoned.length > 0) takeTaintedWater(party, takenIn(drinks) - stock(party, "water"));
  changeStock(party, "water", -takenIn(drinks));
  return poisoned;
}

function portionOf(shares: readonly Share[], who: Survivor): Portion {
  return shares.find((share) => share.who === who)?.portion ?? "full";
}

function reportWant(context: AshfallContext, shares: readonly Share[], staple: Staple): void {
  const wanting = shares.filter(({ portion }) => portion === "none");
  if (wanting.length === 0) return;
  context.report(
    events.wentWithout,
    wanting.map(({ who }) => who),
    staple,
  );
  context.alert();
}

/** Everyone has their share of what is carried, or drinks their fill at a source. Returns those who drank tainted water. */
function liveOnStores(
  context: AshfallContext,
  party: Party,
  members: readonly Survivor[],
  tainted: number | "source",
): Survivor[] {
  const rations = stock(party, "rations");
  const clean = stock(party, "water");
  const eaters = members.map((who) => ({ who, needs: needsOf(context, who, party.tally.today.hot) }));
  const meals = shareOut(context, party, eaters, "rations", rations);
  const drinks = tainted === "source" ? [] : shareOut(context, party, eaters, "water", clean + tainted);
  changeStock(party, "rations", -takenIn(meals));
  const poisoned = tainted === "source" ? [] : pour(party, drinks, tainted > 0);

  const drunk = tainted === "source" ? undefined : { from: clean, to: stock(party, "water") };
  context.report(
    events.mealTaken,
    { from: rations, to: stock(party, "rations") },
    drunk,
    party.tally.today.hot,
  );
  reportWant(context, meals, "rations");
  reportWant(context, drinks, "water");
  for (const who of members) {
    digest(context, party, who, portionOf(meals, who), portionOf(drinks, who));
  }
  return poisoned;
}

/** A counter or a purifier shows that water is tainted. */
export function canTestWater(context: AshfallContext, party: Party): boolean {
  return hasCounter(context, party) || gearFor(context, party, "purifier") !== undefined;
}

function swallow(
  context: AshfallContext,
  party: Party,
  drinkers: Survivor[],
  intensity: Intensity,
  known: boolean,
): void {
  if (drinkers.length === 0) return;
  radiationSaves(context, party, drinkers.filter(isAlive), {
    name: "Tainted water",
    intensity,
    internal: true,
    known,
  });
}

/** Ruling: the day's food and water are reckoned once, at its end, however the night went. */
export function eatAndDrink(
  context: AshfallContext,
  party: Party,
  members: readonly Survivor[],
  here: Place,
): void {
  const counted = context.rules.subsystems.foodAndWater;
  if (!counted || provides(here)) {
    const food = counted ? eatFromLarder(context, party, here) : "full";
    if (food === "full" && !members.every(isNourished))
      context.report(counted ? events.mealProvided : events.mealUncounted);
    for (const who of members) digest(context, party, who, food, "full");
    return;
  }

  const taint = here.features?.water ? radiationAt(context, here) : undefined;
  const wary = taint !== undefined && (here.features?.noticed || canTestWater(context, party));
  // Those who know that a source is tainted draw from it only what they lack.
  const lacking = wary ? waterLacking(context, party) - stock(party, "tainted-water") : 0;
  if (wary && lacking > 0) addTaintedWater(party, lacking, taint, true);
  purify(context, party);

  if (here.features?.water && !wary) {
    context.card(() => liveOnStores(context, party, members, "source"));
    if (taint === undefined) return;
    const drinkers = members.filter((who) => needsOf(context, who, false).water > 0);
    swallow(context, party, drinkers, taint, false);
    return;
  }
  const tainted = taintedOnOffer(context, party);
  const knowingly = tainted > unsuspectedWater(party);
  const poisoned = context.card(() => liveOnStores(context, party, members, tainted));
  swallow(context, party, poisoned, party.tally.taint, knowingly);
}
