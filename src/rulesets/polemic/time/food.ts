import { dice } from "../../../base/dice/notation";
import { add, explain, multiply, set } from "../../../base/modifiers";
import { sumOf } from "../../../base/numbers";
import { certain } from "../../../base/result";
import { rowFor } from "../../../base/tables";
import { sameName } from "../../../base/words";
import { rollRow } from "../../../kit/draw";
import { living, people } from "../../../world/groups";
import { bestAtBushcraft, ratingOf, skillCheck } from "../characters/checks";
import { inflict } from "../characters/harm";
import { RULINGS } from "../rulings";
import type { Party, PolemicContext, PolemicGame, Traveller } from "../schemas";
import type { Ingredient } from "../tables/country";
import { ingredientsOf } from "../travel/load";
import { endOfWatch, inWatches, seasonAt } from "./calendar";
import * as events from "./events";
import type { Watch } from "./watch-so-far";

const RULE = events.FORAGING;
const COOKING = RULINGS.cooking;

/** The first find in a hex becomes its Set Forage, which later foragers may take in place of what they roll. */
function whatTheyFind(
  context: PolemicContext,
  { route }: Watch,
  who: Traveller,
  table: readonly Ingredient[],
): Pick<Ingredient, "name"> & Partial<Ingredient> {
  const request = { purpose: "ingredient", title: "Ingredient", rule: RULE, who, by: "player" } as const;
  const rolled = rollRow(context, request, table, ({ name }) => name);
  context.report(events.ingredientFound, rolled);
  const set = route.here().features?.setForage ?? "";
  if (set === "") {
    route.mark().setForage = rolled.name;
    context.report(events.setForageChosen, rolled);
  }
  if (set === "" || sameName(set, rolled.name)) return rolled;
  const options = { rolled: rolled.name, set };
  const choice = context.choose({
    purpose: "set-forage",
    title: "Take the find or the Set Forage",
    rule: RULE,
    who,
    by: "player",
    options,
    default: "rolled",
  });
  if (choice === "rolled") return rolled;
  return (
    [...table, ...Object.values(context.rules.forage).flat()].find(({ name }) => sameName(name, set)) ?? {
      name: set,
    }
  );
}

function howMuch(
  context: PolemicContext,
  { party, weather }: Watch,
  who: Traveller,
  boosted: boolean,
): number {
  const { foraging } = context.rules;
  const foragers = people(context.state, party).length;
  const request = { purpose: "ingredients", title: "How much", rule: RULE, unit: "Ingredient" };
  if (seasonAt(context, party.time) === "winter") {
    const value = explain("Ingredients", [set("Winter", foraging.winter), multiply("Foragers", foragers)]);
    return Math.floor(context.figure({ ...request, value }));
  }
  const found = context.roll({
    ...request,
    who,
    by: "player",
    dice: dice(boosted ? foraging.boosted : foraging.dice),
    bonus: explain("Bonus", [foragers > 1 && add("Further foragers", (foragers - 1) * foraging.helper)]),
  });
  if (boosted) context.report(events.thrives, weather);
  return Math.max(found, 0);
}

export function forage(context: PolemicContext, watch: Watch): void {
  const { party, route, weather } = watch;
  const who = bestAtBushcraft(context, party);
  if (who === undefined) return;
  const table = context.rules.forage[route.here().terrain] ?? [];
  const request = { purpose: "forage", title: "Forage", rule: RULE, by: "player", who } as const;
  if (table.length === 0) context.report(events.nothingGrows, who);
  if (
    table.length === 0 ||
    !skillCheck(context, request, ratingOf(context, who, "bushcraft"), {
      yes: "They find something",
      no: "They find nothing",
    })
  ) {
    context.report(events.foundNothing, party);
    return;
  }
  const { name, boost } = whatTheyFind(context, watch, who, table);
  const amount = howMuch(context, watch, who, context.rules.subsystems.weather && boost === weather.type);
  who.sheet.ingredients[name] = (who.sheet.ingredients[name] ?? 0) + amount;
  context.report(events.foraged, party, amount, name);
}

export function larderOf({ state }: PolemicGame, party: Party): number {
  return sumOf(living(state, party), ingredientsOf);
}

/** Takes one of each kind in turn, so that the pot has all the variety it can. Returns the kinds used. */
function fillPot({ state }: PolemicGame, party: Party, wanted: number): string[] {
  const kinds = new Set<string>();
  for (let left = wanted; left > 0; ) {
    for (const { sheet } of living(state, party)) {
      for (const [name, amount] of Object.entries(sheet.ingredients)) {
        if (left > 0 && amount > 0) {
          left -= 1;
          kinds.add(name);
          sheet.ingredients[name] = amount - 1;
        }
        if (sheet.ingredients[name] === 0) delete sheet.ingredients[name];
      }
    }
  }
  return [...kinds];
}

export function cook(context: PolemicContext, { party }: Watch): void {
  const { perMeal, variety, perkWatches, dishes, dice: notation } = context.rules.cooking;
  const diners = people(context.state, party)
    .sort((a, b) => a.sheet.routine.cookedAt - b.sheet.routine.cookedAt)
    .slice(0, Math.floor(larderOf(context, party) / perMeal));
  const request = { purpose: "cook", title: "Deliciousness", rule: COOKING };
  if (diners.length === 0) {
    context.report(events.tooLittleToCook, perMeal);
    return;
  }
  const kinds = fillPot(context, party, diners.length * perMeal);
  const { outcome } = context.check({
    ...request,
    by: "player",
    dice: dice(notation),
    bonus: explain("Bonus", [
      kinds.length > 1 && add(`${kinds.length} kinds of Ingredient`, Math.min(kinds.length - 1, variety)),
    ]),
    outcomes: Object.fromEntries(dishes.map(({ name }, index) => [index, name])),
    judge: (total) => String(rowFor(dishes, total)),
  });
  const { name, harm, bushcraft, saves } = certain(dishes[Number(outcome)]);
  context.report(events.dined, diners, kinds, name);
  for (const { sheet } of diners) {
    Object.assign(sheet.routine, { cookedAt: endOfWatch(context, party), unfed: 0 });
    if (bushcraft + saves > 0 && perkWatches > 0)
      sheet.perk = { name, bushcraft, saves, watches: inWatches(context.rules, perkWatches) };
  }
  inflict(context, diners, harm, { ...request, title: name });
}
