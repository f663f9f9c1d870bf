import { dice } from "../../../core/dice/notation";
import { add, explain } from "../../../core/modifiers";
import { living } from "../../../core/play/party";
import { names } from "../../../core/words";
import { bestAt, passes } from "../characters/checks";
import { asKnown, hands, hasTrait, maxHp, modifierOf } from "../characters/figures";
import { doseOf } from "../characters/influences";
import { afflictionOf, endCondition } from "../health/conditions";
import { heal } from "../health/damage";
import { changeExhaustion } from "../health/exhaustion";
import { changeDose } from "../health/radiation";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../shapes";

export const SHORT_REST = "Exploration: Short Rest";

/** By the figures that the players know, so that a secret dose changes nobody's choice to spend a die. */
export function hpMissing(game: AshfallGame, who: Survivor): number {
  const sheet = asKnown(who.sheet);
  return maxHp(game, { sheet }).value - sheet.hp;
}

export function spendHitDie(context: AshfallContext, who: Survivor): void {
  const healed = context.roll({
    purpose: "hit-die",
    joins: true,
    title: "Hit Die",
    rule: SHORT_REST,
    unit: "point",
    by: who.role === "adventurer" ? "player" : "gm",
    who,
    dice: dice(`1d${who.sheet.build.hitDie}`),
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
  context.say(`${who.name}: Hit Dice ${before} → ${sheet.hitDice}.`);
}

function recover(context: AshfallContext, who: Survivor): void {
  const { rules } = context;
  const { sheet } = who;
  const { clocks, magic } = sheet;
  regainHitDice(context, who, Math.max(Math.floor(sheet.level * rules.rests.hitDiceShare), 1));
  sheet.build.salvageDiceSpent = 0;
  clocks.exposure = 0;
  const [slot] = magic.slots
    .filter(({ level, spent }) => spent > 0 && level <= rules.rests.slotLevel)
    .sort((a, b) => b.level - a.level);
  if (slot !== undefined) {
    slot.spent -= 1;
    context.say(() => `${who.name} regains a level ${slot.level} slot.`);
  }
  const cooled = Math.max(magic.burnout - rules.rests.burnout, 0);
  if (cooled < magic.burnout) context.say(`${who.name}: Burnout ${magic.burnout} → ${cooled}.`);
  magic.burnout = cooled;
  if (hasTrait(who, "kethara-biofilter")) changeDose(context, who, -1);
  // Ruling: one level, and only on full food and water, so that sleep cannot cancel starvation.
  const nourished = clocks.food === "full" && clocks.water === "full";
  if (nourished && !clocks.tiredTonight && sheet.exhaustion <= rules.exhaustion.shedUpTo)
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
  const { hitDice, level, exhaustion, magic } = who.sheet;
  const drained = magic.burnout > 0 || magic.slots.some(({ spent }) => spent > 0);
  const filtering = doseOf(game.rules, who.sheet) > 0 && hasTrait(who, "kethara-biofilter");
  return (
    hitDice < level ||
    (exhaustion > 0 && exhaustion <= game.rules.exhaustion.shedUpTo) ||
    drained ||
    filtering
  );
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
  const thirsts = context.rules.subsystems.foodAndWater && !watered;
  const dry = due.filter(({ sheet }) => thirsts && sheet.clocks.water === "none");
  const rested = due.filter((who) => !dry.includes(who));
  if (due.length === 0) return;
  if (!quiet || rested.some((who) => needsRest(context, who))) {
    context.note({ title: "Short rest", rule: SHORT_REST }, () =>
      dry.length === 0 ? "They sleep, and wake rested." : `No rest without water for ${names(dry)}.`,
    );
  }
  party.tally.breathers = 0;
  for (const who of rested) {
    recover(context, who);
    who.sheet.clocks.restedToday = true;
  }
  if (quiet) return;
  // Ruling: a die is not spent on a scratch, of less than half its size.
  const worthADie = (who: Survivor) =>
    who.sheet.hitDice > 0 && hpMissing(context, who) * 2 >= who.sheet.build.hitDie;
  for (const who of party.orders.spendHitDice ? rested : []) while (worthADie(who)) spendHitDie(context, who);
  for (const who of rested) dressWounds(context, party, who);
}
