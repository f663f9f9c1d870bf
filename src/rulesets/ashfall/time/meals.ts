import { dice } from "../../../core/dice/notation";
import { terrainOf } from "../../../core/map/terrain";
import { explain, set } from "../../../core/modifiers";
import { changeStock, living, stock } from "../../../core/play/party";
import { count, figure, names } from "../../../core/words";
import { provides } from "../base/figures";
import { passes } from "../characters/checks";
import { hasTrait, shareOf } from "../characters/figures";
import { expend, gearFor } from "../characters/gear";
import { influencesOn } from "../characters/influences";
import { afflictionOf, endCondition } from "../health/conditions";
import { gainExhaustion, gainFatigue, saveOrTire } from "../health/exhaustion";
import { radiationSaves } from "../health/radiation";
import type { Weather } from "../rules/survival";
import type { AshfallContext, AshfallGame, Party, Place, Survivor } from "../shapes";
import { PORTIONS, type Portion } from "../terms";
import { WEATHER } from "../weather/sky";

const RULE = "Exploration: Supply Consumption";
export const HUNGER = "Hunger";
const SHARES = { full: 1, half: 0.5, none: 0 };
type Staple = "rations" | "water";

export function inHeat({ rules }: AshfallGame, { terrain, features }: Place): boolean {
  return (
    terrainOf(rules.terrains, terrain).hot || features?.desert || features?.climate?.endsWith("heat") || false
  );
}

function needOf({ rules }: AshfallGame, who: Survivor, staple: Staple, hot: boolean): number {
  if (!rules.subsystems.foodAndWater) return 0;
  const usual = staple === "water" && hot ? rules.needs.waterInHeat : rules.needs[staple];
  return usual * shareOf(influencesOn(rules, who.sheet), staple);
}

/** What the whole party gets through in a day, on its present orders. */
export function dailyNeed(game: AshfallGame, party: Party, staple: Staple, hot: boolean): number {
  const full = living(game.state, party).reduce((sum, who) => sum + needOf(game, who, staple, hot), 0);
  return full * SHARES[party.orders[staple]];
}

/** In a shortage, the most exhausted come first, then the longest without. Animals and prisoners come last. */
function queueFor(game: AshfallGame, party: Party, staple: Staple): Survivor[] {
  const rank = (who: Survivor) => (hasTrait(who, "prisoner") ? 2 : who.role === "animal" ? 1 : 0);
  const fasted = ({ sheet: { clocks } }: Survivor) =>
    staple === "water" ? clocks.daysWithoutWater : clocks.daysWithoutFood;
  return living(game.state, party).sort(
    (a, b) => rank(a) - rank(b) || b.sheet.exhaustion - a.sheet.exhaustion || fasted(b) - fasted(a),
  );
}

/** Shares out what there is. A portion that it cannot cover is not on offer. */
function shareOut(context: AshfallContext, party: Party, staple: Staple, available: number) {
  const { hot } = party.tally.today;
  const ordered = party.orders[staple];
  const short = available < dailyNeed(context, party, staple, hot);
  if (short) context.incident({ shortOf: staple });
  let left = available;
  return (short ? queueFor(context, party, staple) : living(context.state, party)).map((who, place) => {
    const need = needOf(context, who, staple, hot);
    let portion: Portion = need === 0 ? "full" : ordered;
    if (need * SHARES[portion] > left) portion = need / 2 <= left ? "half" : "none";
    if (short && need > 0 && left >= need / 2) {
      const { full: _, ...lesser } = PORTIONS;
      const request = {
        purpose: `share/${staple}`,
        title: `Short of ${staple}`,
        rule: RULE,
        who,
        joins: place > 0,
      };
      portion =
        left >= need
          ? context.choose({ ...request, options: PORTIONS, default: portion })
          : context.choose({ ...request, options: lesser, default: portion === "none" ? "none" : "half" });
      context.say(`${figure(left)} left; a full share is ${figure(need)}.`);
      context.alert();
    }
    const taken = need * SHARES[portion];
    left -= taken;
    return { who, portion, taken };
  });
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
    context.note({ title: "Tainted water", rule: RULE }, () => `They purify ${figure(cleaned)}.`);
}

function willDrinkTainted(context: AshfallContext, party: Party): boolean {
  if (stock(party, "tainted-water") === 0) return false;
  if (stock(party, "water") >= dailyNeed(context, party, "water", party.tally.today.hot)) return false;
  if (party.tally.taintHidden || !context.rules.subsystems.radiation) return true;
  const answer = context.choose({
    purpose: "tainted-water",
    title: "The clean water has run out",
    rule: RULE,
    options: { drink: "Drink the tainted water", refuse: "Go without" },
    default: "drink",
  });
  context.alert();
  return answer === "drink";
}

/** Ruling: a full portion resets the clock, a half pauses it and calls for its save, and less is none. */
function digest(context: AshfallContext, who: Survivor, food: Portion, water: Portion, hot: boolean): void {
  const { needs } = context.rules;
  const { clocks } = who.sheet;
  clocks.food = food;
  clocks.water = water;
  const about = ["deprivation"] as const;
  if (food === "full") {
    clocks.daysWithoutFood = 0;
    if (afflictionOf(who, "fatigue")?.source === HUNGER) endCondition(context, who, "fatigue");
  } else if (food === "half") {
    const test = {
      purpose: "half-rations",
      title: "Half rations",
      rule: RULE,
      dc: needs.halfRationsDc,
      about,
    };
    if (!passes(context, who, "fortitude", test)) gainFatigue(context, who, HUNGER);
  } else if (++clocks.daysWithoutFood >= needs.daysWithoutFood) gainExhaustion(context, who, 1, "Starvation");
  if (who.fate !== "alive") return;

  if (water === "full") clocks.daysWithoutWater = 0;
  else if (water === "half")
    saveOrTire(context, who, {
      purpose: "half-water",
      title: "Half water",
      rule: RULE,
      dc: needs.halfWaterDc,
      about,
    });
  else gainExhaustion(context, who, ++clocks.daysWithoutWater > 1 && hot ? needs.thirstInHeat : 1, "Thirst");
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
    against: explain("Spoil on up to", [set(name, spoils.percent)]),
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

/** Ruling: the day's food and water are reckoned once, at its end, however the night went. */
export function eatAndDrink(context: AshfallContext, party: Party, here: Place): void {
  const members = living(context.state, party);
  const { hot } = party.tally.today;
  const counted = context.rules.subsystems.foodAndWater;
  if (!counted || provides(here)) {
    if (members.some(({ sheet: { clocks } }) => clocks.food !== "full" || clocks.water !== "full"))
      context.note(
        { title: "Food and water", rule: RULE },
        counted ? "The settlement provides." : "They have their fill.",
      );
    for (const who of members) digest(context, who, "full", "full", hot);
    return;
  }

  purify(context, party);
  const before = { rations: stock(party, "rations"), water: stock(party, "water") };
  const spring = here.features?.water === true;
  const tainted = !spring && willDrinkTainted(context, party) ? stock(party, "tainted-water") : 0;
  const meals = shareOut(context, party, "rations", before.rations);
  const drinks = spring ? [] : shareOut(context, party, "water", before.water + tainted);
  for (const { taken } of meals) changeStock(party, "rations", -taken);
  const poisoned: Survivor[] = [];
  for (const { who, taken } of drinks) {
    const foul = taken - Math.min(taken, stock(party, "water"));
    changeStock(party, "water", -taken);
    if (foul === 0) continue;
    changeStock(party, "tainted-water", -foul);
    poisoned.push(who);
  }

  const used = (staple: Staple) => `${figure(before[staple])} → ${figure(stock(party, staple))}`;
  context.note({ title: "Food and water", rule: RULE }, () => {
    const water = spring ? "They drink from the source." : `Water ${used("water")}${hot ? ", in heat" : ""}.`;
    return `Rations ${used("rations")}. ${water}`;
  });
  for (const [staple, shares] of [
    ["food", meals],
    ["water", drinks],
  ] as const) {
    const without = shares.filter(({ portion }) => portion === "none").map(({ who }) => who);
    if (without.length === 0) continue;
    const news = () => `${names(without)} went without ${staple}.`;
    context.say(news);
    context.tell(news);
    context.alert();
  }
  const portionOf = (shares: typeof meals, who: Survivor) =>
    shares.find((each) => each.who === who)?.portion ?? "full";
  for (const who of members) digest(context, who, portionOf(meals, who), portionOf(drinks, who), hot);
  if (poisoned.length === 0) return;
  const { taint: intensity, taintHidden } = party.tally;
  const drinkers = poisoned.filter(({ fate }) => fate === "alive");
  radiationSaves(context, party, drinkers, {
    name: "Tainted water",
    intensity,
    internal: true,
    known: !taintHidden,
  });
}
