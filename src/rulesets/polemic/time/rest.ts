import { DAY } from "../../../base/clock";
import { dice } from "../../../base/dice/notation";
import { keysOf } from "../../../base/fields";
import { stated } from "../../../base/modifiers";
import { certain } from "../../../base/result";
import { changed } from "../../../kit/events";
import { goWithout } from "../../../kit/parts/shortage";
import { changeStock, living, stock } from "../../../world/groups";
import { bushcraftOf, saveVsDoom } from "../characters/checks";
import { exhaust } from "../characters/harm";
import { RULINGS } from "../rulings";
import type { Party, PolemicContext, PolemicGame, Traveller } from "../schemas";
import { ABILITIES } from "../tables/fields";
import { endOfWatch, inWatches, watchLength } from "./calendar";
import * as events from "./events";
import type { Watch } from "./watch-so-far";

const RULE = events.RESTING;

/** Ruling, food: a Long Rest takes a ration, or a meal cooked within the last day. A settlement feeds its guests. */
function eat(context: PolemicContext, { party, here: { haven } }: Watch, diners: readonly Traveller[]): void {
  const hasDined = ({ sheet: { routine } }: Traveller) =>
    routine.cookedAt > 0 && endOfWatch(context, party) - routine.cookedAt < DAY;
  const before = stock(party, "rations");
  const needy = haven ? [] : diners.filter((who) => who.role !== "animal" && !hasDined(who));
  // Food only helps healing, so by default it goes to the most hurt.
  const hurt = ({ sheet }: Traveller) => sheet.maxHp - sheet.hp;
  const short = needy.length - Math.floor(before);
  const fasting =
    short > 0
      ? goWithout(
          context,
          needy.toReversed().sort((a, b) => hurt(a) - hurt(b)),
          short,
          RULINGS.food,
        )
      : [];
  if (needy.length > fasting.length) changeStock(party, "rations", fasting.length - needy.length);
  for (const who of diners) {
    const { routine } = who.sheet;
    if (fasting.includes(who)) routine.unfed += 1;
    else {
      routine.cookedAt = 0;
      routine.unfed = 0;
    }
  }
  const eaten = before - stock(party, "rations");
  if (eaten > 0) context.report(events.ate, eaten);
  const hungry = diners.filter(({ sheet }) => sheet.routine.unfed > 0);
  if (hungry.length === 0) return;
  context.report(events.wentHungry, hungry);
  if (hungry.some(({ sheet }) => sheet.routine.unfed === 1)) context.alert();
}

/** The HP that a night brings, short of the die for those who are already whole. */
function healedTo(who: Traveller, comfortable: boolean): number {
  const { hp, maxHp } = who.sheet;
  if (hp >= maxHp) return hp;
  if (!comfortable) return hp === 0 ? 0 : Math.min(hp + bushcraftOf(who), maxHp);
  const half = Math.ceil(maxHp / 2);
  return hp < half ? half : maxHp;
}

/**
 * Ruling, one night a day: overnight healing comes once in 24 hours. It may come a watch early, and is then
 * counted as on time. Gives the minute that a healing now would count from, if one is due.
 */
function nightDue(game: PolemicGame, party: Party, { sheet }: Traveller): number | undefined {
  const { healedAt } = sheet.routine;
  const now = endOfWatch(game, party);
  const soon = now + watchLength(game.rules);
  // A correction may have turned the clock back past the last one.
  if (healedAt === 0 || healedAt > soon) return now;
  return soon >= healedAt + DAY ? Math.max(now, healedAt + DAY) : undefined;
}

function healOvernight(context: PolemicContext, watch: Watch, sleepers: readonly Traveller[]): void {
  const { rest } = context.rules;
  eat(context, watch, sleepers);
  const comfortable = ({ sheet }: Traveller) =>
    sheet.routine.unfed === 0 && sheet.routine.sheltered >= inWatches(context.rules, rest.long);
  const whole = sleepers.filter((who) => comfortable(who) && who.sheet.hp === who.sheet.maxHp);
  for (const who of sleepers) {
    const { sheet } = who;
    const before = sheet.hp;
    sheet.routine.healedAt = certain(nightDue(context, watch.party, who));
    sheet.hp = healedTo(who, comfortable(who));
    if (sheet.hp > before) context.report(changed, who, "HP", before, sheet.hp);
  }
  for (const who of whole) {
    const surplus = context.roll({
      purpose: "surplus",
      title: "HP above full",
      rule: RULE,
      by: "player",
      who,
      dice: dice(rest.surplus),
    });
    who.sheet.hp = Math.min(who.sheet.hp + Math.max(surplus, 0), 9999);
  }
}

function convalesce(context: PolemicContext, who: Traveller): void {
  const { routine, abilityDamage } = who.sheet;
  const { restores } = context.rules.rest;
  const convalescence = inWatches(context.rules, context.rules.rest.convalescence);
  if (routine.sheltered === 0 || routine.sheltered % convalescence !== 0) return;
  const damaged = keysOf(ABILITIES).filter((ability) => abilityDamage[ability] > 0);
  const fed = routine.unfed === 0;
  if (damaged.length === 0 || !fed || !saveVsDoom(context, who, "convalescence", `${RULE}: Convalescence`))
    return;
  for (const ability of damaged) abilityDamage[ability] = Math.max(abilityDamage[ability] - restores, 0);
  context.report(events.convalesced, restores, damaged);
}

export function rest(context: PolemicContext, watch: Watch): void {
  const { heals } = context.rules.rest;
  const long = inWatches(context.rules, context.rules.rest.long);
  const sleepers = living(context.state, watch.party);
  for (const who of sleepers) {
    const { routine } = who.sheet;
    routine.awake = 0;
    routine.resting += 1;
    routine.sheltered = watch.outside.includes(who) ? 0 : routine.sheltered + 1;
  }
  const deep = sleepers.filter(({ sheet }) => sheet.routine.resting >= long);
  const due = deep.filter((who) => nightDue(context, watch.party, who) !== undefined);
  const tired = sleepers.filter(({ sheet }) => sheet.exhaustion > 0);
  if (watch.ordered || due.length > 0 || tired.length > 0) {
    context.report(events.rested, deep.length > 0, watch.shielded, watch.outside);
  }
  const cured = tired.filter((who) => deep.includes(who));
  for (const { sheet } of cured) sheet.exhaustion = 0;
  if (cured.length > 0) context.report(events.exhaustionGone, cured);
  exhaust(context, tired, -heals);
  if (due.length > 0) {
    if (!watch.party.staying) context.report(events.longRestTaken, watch.party);
    healOvernight(context, watch, due);
  }
  for (const who of sleepers) convalesce(context, who);
}

/** Ruling, fatigue: it comes at the end of the fifth watch without a Rest, and of each one after. */
export function stayAwake(context: PolemicContext, { party }: Watch): void {
  const members = living(context.state, party);
  for (const { sheet } of members) {
    sheet.routine.awake += 1;
    sheet.routine.resting = 0;
    sheet.routine.sheltered = 0;
  }
  const limit = inWatches(context.rules, context.rules.rest.awake);
  const weary = members.filter(({ sheet }) => sheet.routine.awake > limit);
  if (weary.length === 0 || !context.rules.subsystems.fatigue) return;
  const value = stated("Exhaustion", "Too long without a Rest", context.rules.rest.fatigue);
  const points = context.figure({
    purpose: "fatigue",
    title: "Fatigue",
    rule: "Travel: Exhaustion",
    unit: "point",
    value,
  });
  exhaust(context, weary, Math.round(points));
}
