import { HOUR, sinceDawn } from "../../../base/clock";
import { die } from "../../../base/dice/notation";
import { add, explain } from "../../../base/modifiers";
import { changed } from "../../../kit/events";
import { living } from "../../../world/groups";
import { bestAt } from "../characters/bonus";
import { passes } from "../characters/checks";
import { asKnown, hands, hasTrait, maxHp, modifierOf } from "../characters/figures";
import { doseOf } from "../characters/influences";
import { afflictionOf, endCondition } from "../health/conditions";
import { heal } from "../health/damage";
import { changeExhaustion } from "../health/exhaustion";
import { changeDose } from "../health/radiation";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { SHORT_REST } from "../sections";
import type { Rules } from "../tables";
import * as events from "./events";
import { isNourished } from "./meals";

/** Whether they have rested long enough for a short rest since dawn. */
export function hasSleptEnough({ rules }: AshfallGame, { tally, time }: Party): boolean {
  return Math.min(tally.unbroken, sinceDawn(time)) >= rules.rests.shortHours * HOUR;
}

/** Work, a fight or a hazard ends the rest under way. One that has lasted long enough is complete, and not lost. */
export function breakShortRest(context: AshfallContext, party: Party): void {
  if (party.tally.unbroken === 0) return;
  if (hasSleptEnough(context, party)) finishShortRest(context, party);
  party.tally.unbroken = 0;
}

/** Ten unbroken minutes end Fatigue. Ruling: not that of hunger, which takes a meal. */
export function restFor(
  context: AshfallContext,
  party: Party,
  members: readonly Survivor[],
  minutes: number,
): void {
  const { tally, orders } = party;
  tally.unbroken = orders.sleepless ? 0 : tally.unbroken + minutes;
  // Those who go without sleep can still sit down.
  if (Math.max(tally.unbroken, minutes) < context.rules.strains.fatigueMinutes) return;
  for (const who of members) {
    const fatigue = afflictionOf(who, "fatigue");
    if (fatigue === undefined || fatigue.lacking === "food") continue;
    context.report(events.breathCaught, who);
    endCondition(context, who, "fatigue");
  }
}

/** By the figures that the players know, so that a secret dose changes nobody's choice to spend a die. */
export function hpMissing(game: AshfallGame, who: Survivor): number {
  const sheet = asKnown(who.sheet);
  return maxHp(game, { sheet }).value - sheet.hp;
}

/** Whether to spend Hit Dice is each player's own choice. */
export function willSpend(context: AshfallContext, who: Survivor, usually: boolean): boolean {
  const request = {
    purpose: "spend-hit-dice",
    title: "Hit Dice",
    rule: SHORT_REST,
    who,
    by: "player",
  } as const;
  const options = { spend: "Spend", keep: "Keep" };
  return context.choose({ ...request, options, default: usually ? "spend" : "keep" }) === "spend";
}

export function spendHitDie(context: AshfallContext, who: Survivor): void {
  const healed = context.roll({
    purpose: "hit-die",
    title: "Hit Die",
    rule: SHORT_REST,
    unit: "point",
    by: "player",
    who,
    dice: die(who.sheet.build.hitDie),
    bonus: explain("Bonus", [add("END", modifierOf(context, who, "END"))]),
  });
  who.sheet.hitDice -= 1;
  heal(context, who, healed);
}

export function regainHitDice(context: AshfallContext, who: Survivor, most: number): void {
  const { sheet } = who;
  const before = sheet.hitDice;
  if (before >= sheet.level) return;
  sheet.hitDice = Math.min(before + most, sheet.level);
  context.report(changed, who, "Hit Dice", before, sheet.hitDice);
}

function shedsInAShortRest(rules: Rules, { sheet }: Survivor): boolean {
  return sheet.exhaustion > 0 && sheet.exhaustion <= rules.exhaustion.shedUpTo;
}

function regainMagic(context: AshfallContext, who: Survivor): void {
  const { rests } = context.rules;
  const { magic } = who.sheet;
  const [slot] = magic.slots
    .filter(({ level, spent }) => spent > 0 && level <= rests.slotLevel)
    .sort((a, b) => b.level - a.level);
  if (slot !== undefined) {
    slot.spent -= 1;
    context.report(events.slotRegained, who, slot.level);
  }
  const cooled = Math.max(magic.burnout - rests.burnout, 0);
  if (cooled < magic.burnout) context.report(changed, who, "Burnout", magic.burnout, cooled);
  magic.burnout = cooled;
}

function recover(context: AshfallContext, who: Survivor): void {
  const { rules } = context;
  const { sheet } = who;
  const { clocks } = sheet;
  regainHitDice(context, who, Math.max(Math.floor(sheet.level * rules.rests.hitDiceShare), 1));
  sheet.build.salvageDiceSpent = 0;
  clocks.exposure = 0;
  clocks.restedToday = true;
  if (sheet.magic.slots.length > 0 || sheet.magic.burnout > 0) regainMagic(context, who);
  if (sheet.irradiated > 0 && hasTrait(who, "kethara-biofilter")) changeDose(context, who, -1);
  // Ruling: one level, and only on full food and water, so that sleep cannot cancel starvation.
  if (isNourished(who) && clocks.tired === undefined && shedsInAShortRest(rules, who))
    changeExhaustion(context, who, -1);
}

function dressWounds(context: AshfallContext, party: Party, patient: Survivor): void {
  const medic = afflictionOf(patient, "wounded") && bestAt(context, hands(context, party), ["medicine"]);
  if (!medic) return;
  const dc = context.rules.treatments.woundedDc;
  const test = {
    purpose: "wounded",
    title: `Dress ${patient.name}'s wounds`,
    rule: "Conditions: Wounded",
    dc,
  };
  if (passes(context, medic.who, "medicine", test)) endCondition(context, patient, "wounded");
}

function needsRest(game: AshfallGame, who: Survivor): boolean {
  const { hitDice, level, magic } = who.sheet;
  const drained = magic.burnout > 0 || magic.slots.some(({ spent }) => spent > 0);
  const filtering = doseOf(game.rules, who.sheet) > 0 && hasTrait(who, "kethara-biofilter");
  return hitDice < level || shedsInAShortRest(game.rules, who) || drained || filtering;
}

/** Ruling: a die is not spent on a scratch, of less than half its size. */
function worthADie(game: AshfallGame, who: Survivor): boolean {
  return who.sheet.hitDice > 0 && hpMissing(game, who) * 2 >= who.sheet.build.hitDie;
}

/**
 * The benefits of a short rest that has just ended, for those who have had none today. Within a long rest it
 * is `quiet`: nothing is rolled that the week will give anyway, and it has a card only if something changes.
 * Those who went dry yesterday can rest only if the party is `watered` now.
 */
export function finishShortRest(
  context: AshfallContext,
  party: Party,
  { quiet = false, watered = false } = {},
): void {
  const due = living(context.state, party).filter(({ sheet }) => !sheet.clocks.restedToday);
  if (due.length === 0) return;
  const needWater = context.rules.subsystems.foodAndWater && !watered;
  const dry = due.filter(({ sheet }) => needWater && sheet.clocks.water === "none");
  const rested = dry.length === 0 ? due : due.filter((who) => !dry.includes(who));
  party.tally.breathers = 0;
  context.card(() => {
    if (!quiet || rested.some((who) => needsRest(context, who))) context.report(events.shortRestTaken, dry);
    for (const who of rested) recover(context, who);
    if (quiet) return;
    for (const who of rested)
      if (worthADie(context, who) && willSpend(context, who, party.orders.spendHitDice))
        while (worthADie(context, who)) spendHitDie(context, who);
  });
  if (!quiet) for (const who of rested) dressWounds(context, party, who);
}
