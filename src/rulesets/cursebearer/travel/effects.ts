import { dice } from "../../../base/dice/notation";
import { clamp } from "../../../base/numbers";
import { remembered } from "../../../base/remembered";
import { count, listed } from "../../../base/words";
import { rollRow } from "../../../kit/draw";
import { changed } from "../../../kit/events";
import { hearRumour } from "../../../kit/gazetteer/rumours";
import { changeStock, people, stock } from "../../../world/groups";
import { changeBurden, takeDamage } from "../characters/burden";
import { cure, treatable } from "../characters/healing";
import { RULINGS } from "../rulings";
import type { Adventurer, BearerContext, BearerGame, Party } from "../schemas";
import type { Rules } from "../tables";
import type { Effect } from "../tables/effects";
import { endure } from "../time/survival";
import * as events from "./events";
import { setOn, USUAL_TRACKING } from "./pursuit";

const RULE = RULINGS.troubleAndEvents;

/** A change to the Trouble rating is never more than the highest rating. */
export const withinRatings = (change: number) => clamp(change, -5, 5);

export interface Consequence {
  effect?: Effect | undefined;
  /** Where it is written, such as a table and its row, counted from 1. */
  place: string;
  /** Whoever brought it about. An effect that falls on one of them falls on this one. */
  who?: Adventurer | undefined;
}

/** What an effect does, in a few words. It is empty for one that leaves supplies and sheets alone. */
export const titleOf = ({ rules }: Pick<BearerGame, "rules">, effect: Effect) => titlesUnder(rules)(effect);

const titlesUnder = remembered((rules: Rules) => remembered((effect: Effect) => inWords(rules, effect)));

function inWords(rules: Rules, effect: Effect): string {
  const { coins = 0 } = effect;
  const parts = [
    rules.supplies[effect.finds ?? ""]?.name.concat(" taken"),
    effect.cures && "An Affliction ended",
    effect.sureFooted && "Advantage to navigate",
    effect.camp && "A proper camp",
    rules.hazards[effect.hazard ?? ""]?.name,
    effect.damage && `${effect.damage} HP lost`,
    effect.burden !== 0 && `${Math.abs(effect.burden)} Burden ${effect.burden > 0 ? "gained" : "shed"}`,
    coins !== 0 && `${count(Math.abs(coins), "coin")} ${coins > 0 ? "gained" : "lost"}`,
    rules.supplies[effect.loses ?? ""]?.name.concat(" lost"),
    effect.food && `A day's rations ${effect.food}`,
    effect.alarm !== 0 &&
      `Trouble rating ${effect.alarm > 0 ? "raised" : "lowered"} by ${Math.abs(effect.alarm)}`,
    effect.misled && "Disadvantage to navigate",
    effect.noCamp && "No proper camp tonight",
    effect.pursuers && `${effect.pursuers} in pursuit`,
  ];
  const said = parts.flatMap((part) => part || []);
  return listed(
    said.map((part, at) => (at === 0 ? part : part.replace(/^(An?|No|The) /, (word) => word.toLowerCase()))),
  );
}

/** The answer that stands unless the Bearer gives another. */
function usualTakers(context: BearerContext, everyone: Adventurer[], effect: Effect, who?: Adventurer) {
  if (effect.avoidable) return "nobody";
  if (!effect.onOne || everyone.length === 1) return "all";
  const request = { purpose: "whom", title: "Whom it falls on", rule: RULE, by: "app" } as const;
  return `only-${(who ?? rollRow(context, request, everyone, ({ name }) => name)).id}`;
}

/** Whom an effect falls on. The Bearer may waive it, and narrow what it does to a sheet to one of them. */
function takersOf(context: BearerContext, party: Party, effect: Effect, { place, who }: Consequence) {
  const everyone = people(context.state, party);
  const title = titleOf(context, effect);
  if (title === "" || everyone.length === 0) return [];
  const { hazard, burden, damage, cures, coins, onOne } = effect;
  const personal = Boolean(hazard || burden || damage || cures || coins || onOne);
  const answer = context.choose<string>({
    // A ruling on one row's effect must not stand for another row that is rolled in its place.
    purpose: `effect/${place}`,
    title,
    rule: RULE,
    options: () =>
      personal
        ? {
            nobody: "Nobody",
            all: "Everyone",
            ...Object.fromEntries(everyone.map(({ id, name }) => [`only-${id}`, name])),
          }
        : { all: "Yes", nobody: "No" },
    default: usualTakers(context, everyone, effect, who),
  });
  if (answer === "nobody") return [];
  return answer === "all" ? everyone : everyone.filter(({ id }) => answer === `only-${id}`);
}

function rollUses(context: BearerContext, purpose: string, title: string, { uses = "1d4" }: Effect): number {
  return Math.max(context.roll({ purpose, title, rule: RULE, unit: "use", by: "gm", dice: dice(uses) }), 0);
}

function find(context: BearerContext, party: Party, effect: Effect): void {
  const { finds = "" } = effect;
  const name = context.rules.supplies[finds]?.name;
  if (name === undefined) return;
  const found = rollUses(context, "windfall", `${name} found`, effect);
  changeStock(party, finds, found);
  context.report(events.suppliesFound, party, name, found);
}

function lose(context: BearerContext, party: Party, effect: Effect): void {
  const { loses = "" } = effect;
  const name = context.rules.supplies[loses]?.name;
  if (name === undefined || stock(party, loses) === 0) return;
  const lost = Math.min(rollUses(context, "loss", "Uses lost", effect), stock(party, loses));
  changeStock(party, loses, -lost);
  context.report(events.suppliesLost, party, name, lost);
}

function loseFood(context: BearerContext, party: Party, { food }: Effect): void {
  const daily = people(context.state, party).length * context.rules.survival.rations;
  const lost = Math.min(daily, stock(party, "rations"));
  if (food === undefined || lost === 0) return;
  changeStock(party, "rations", -lost);
  if (food === "spoiled" && "spoiled-food" in context.rules.supplies)
    changeStock(party, "spoiled-food", lost);
  context.report(events.foodGone, party, food, lost);
}

function befall(context: BearerContext, who: Adventurer, { burden, damage, cures, coins }: Effect): void {
  const { sheet } = who;
  const affliction = cures ? treatable(context, who, true)[0] : undefined;
  if (affliction !== undefined) cure(context, who, affliction);
  if (burden !== 0) changeBurden(context, who, burden);
  const purse = sheet.coins;
  if (coins) sheet.coins = Math.max(purse + coins, 0);
  if (sheet.coins !== purse) context.report(changed, who, "Coins", purse, sheet.coins);
  if (damage === undefined) return;
  const request = { purpose: "hurt", title: "HP lost", rule: RULE, who, by: "gm" } as const;
  takeDamage(context, who, Math.max(context.roll({ ...request, dice: dice(damage) }), 0));
}

/** Applies what a row does to supplies and sheets. The rest of its text is the Bearer's to play out. */
export function takeEffect(context: BearerContext, party: Party, consequence: Consequence): void {
  const { effect } = consequence;
  if (effect === undefined) return;
  if (effect.rumour) hearRumour(context, party, { source: "News on the road", unsought: true });
  const takers = takersOf(context, party, effect, consequence);
  if (takers.length === 0) return;
  const { tally } = party;
  if (effect.alarm !== 0) tally.stirred = withinRatings((tally.stirred ?? 0) + effect.alarm);
  tally.sureFooted ||= effect.sureFooted;
  if (effect.misled) tally.misled = true;
  if (effect.camp) tally.foundCamp = true;
  if (effect.noCamp) tally.lostCamp = true;
  if (effect.pursuers) setOn(party, { name: effect.pursuers, bonus: effect.adversaries ?? USUAL_TRACKING });
  loseFood(context, party, effect);
  lose(context, party, effect);
  find(context, party, effect);
  for (const who of takers) befall(context, who, effect);
  const hazard = context.rules.hazards[effect.hazard ?? ""];
  if (hazard !== undefined) endure(context, party, takers, () => [{ ...hazard, title: hazard.name }]);
}
