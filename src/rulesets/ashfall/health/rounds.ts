import { d20With, dice } from "../../../base/dice/notation";
import { add, explain, set, stated } from "../../../base/modifiers";
import { living } from "../../../world/groups";
import { modifiersOn } from "../characters/bonus";
import { passes } from "../characters/checks";
import { canAct, hasTrait, modifierOf, proficiencyBonus } from "../characters/figures";
import { influencesOn } from "../characters/profile";
import type { Affliction } from "../characters/sheet";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { DYING } from "../sections";
import type { Rules } from "../tables";
import { conditionCaption } from "./condition-names";
import { afflictionOf, applyCondition, endCondition } from "./conditions";
import { failDeathSaves, revive, rollDamage, stabilize } from "./damage";
import * as events from "./events";

const CONFUSION = {
  wanders: "Moves at full speed in a random direction",
  stands: "Does nothing",
  attacks: "Attacks the nearest creature in melee",
  acts: "Acts as they choose",
};

/** Whether a condition does something each round. */
export function ticks(rules: Rules, { condition, damage, rounds, dc, save, noSave }: Affliction): boolean {
  const entry = rules.conditions[condition];
  const savesToEnd = !noSave && (save ?? entry?.save) !== undefined && (dc ?? entry?.dc) !== undefined;
  const lethal = condition === "dying" || condition === "suffocating";
  return lethal || savesToEnd || rounds !== undefined || (damage ?? entry?.damage) !== undefined;
}

/** Those in a group for whom the rounds still count. */
export function inRounds({ state, rules }: AshfallGame, party: Party): Survivor[] {
  return living(state, party).filter(({ sheet }) => sheet.conditions.some((held) => ticks(rules, held)));
}

function deathSave(context: AshfallContext, who: Survivor): void {
  const { dc, saves } = context.rules.dying;
  const bonus = explain("Bonus", modifiersOn(influencesOn(context.rules, who.sheet), ["death-saves"]));
  const { outcome } = context.check({
    purpose: "death-save",
    title: "Death save",
    rule: DYING,
    who,
    by: "player",
    dice: d20With(bonus.edge),
    bonus: bonus.lines.length === 0 ? undefined : bonus,
    against: stated("DC", "Death save", dc),
    outcomes: { wakes: "Wakes with 1 HP", success: "Success", failure: "Failure", twice: "Two failures" },
    judge(total, natural) {
      if (natural === 20) return "wakes";
      if (natural === 1) return "twice";
      return total >= dc ? "success" : "failure";
    },
  });
  if (outcome === "wakes") revive(context, who);
  else if (outcome !== "success") failDeathSaves(context, who, outcome === "twice" ? 2 : 1);
  else if (++who.sheet.clocks.successes >= saves) stabilize(context, who);
  else context.report(events.deathSaveMade, who, who.sheet.clocks.successes, saves);
}

/** Ruling: three failures in all, and a success resets only the DC. */
function gasp(context: AshfallContext, who: Survivor, { dc, submerged }: Affliction): void {
  const { rules } = context;
  const { clocks } = who.sheet;
  const request = { ...conditionCaption(rules, "suffocating"), purpose: "suffocating" };
  const rising = explain("DC", [
    set("Suffocating", dc ?? rules.conditions.suffocating?.dc ?? 0),
    clocks.gaspsInARow > 0 && add("Failures in a row", clocks.gaspsInARow * rules.breath.dcStep),
  ]);
  if (passes(context, who, "fortitude", { ...request, dc: rising, about: ["suffocation"] })) {
    clocks.gaspsInARow = 0;
    return;
  }
  clocks.gasps += 1;
  clocks.gaspsInARow += 1;
  applyCondition(context, who, { condition: "dazed" });
  if (clocks.gasps === rules.breath.failures)
    applyCondition(context, who, {
      condition: submerged ? "drowning" : "unconscious",
      source: "Suffocation",
      lacking: "air",
    });
  const harm = { ...request, purpose: "suffocating-damage", title: "No air", ongoing: true };
  rollDamage(context, who, rules.breath.damage, { ...harm, type: "unavoidable" });
}

/** A Rebreather gives air anywhere, and gills give it under water. */
export function hasOwnAir({ rules }: AshfallGame, who: Survivor, submerged?: boolean): boolean {
  if (hasTrait(who, "rebreather")) return true;
  const influences = submerged ? influencesOn(rules, who.sheet) : [];
  return influences.some(({ effects }) => effects.immune?.includes("drowning"));
}

function holdBreath(context: AshfallContext, who: Survivor): void {
  if (hasOwnAir(context, who)) return;
  const { rules } = context;
  const influences = influencesOn(rules, who.sheet);
  const winded = influences.some(({ effects }) => effects.breathless);
  const lungs = modifierOf(context, who, "END") + proficiencyBonus(context, who);
  const breath = winded
    ? 0
    : Math.max(lungs, rules.breath.leastRounds, ...influences.map(({ effects }) => effects.breath ?? 0));
  const left = breath - ++who.sheet.clocks.airless;
  if (left > 0) context.report(events.breathHeld, left);
  else applyCondition(context, who, { condition: "suffocating", source: "Buried" });
}

function startOfTurn(context: AshfallContext, who: Survivor): void {
  const { rules } = context;
  if (who.sheet.hp > 0 && afflictionOf(who, "dying")) {
    context.report(events.hpRegained, who);
    revive(context, who);
  }
  const airless = afflictionOf(who, "suffocating");
  if (airless !== undefined && hasOwnAir(context, who, airless.submerged)) {
    context.report(events.breathedAgain, rules, who);
    endCondition(context, who, "suffocating");
  }
  const wasDying = afflictionOf(who, "dying") !== undefined;
  const choking = afflictionOf(who, "suffocating");
  const drowning = afflictionOf(who, "drowning") !== undefined;
  if (drowning && wasDying) {
    context.report(events.drowned, rules, who);
    failDeathSaves(context, who, 1);
    return;
  }
  for (const { condition, damage } of [...who.sheet.conditions]) {
    const entry = rules.conditions[condition];
    const notation = damage ?? entry?.damage;
    if (notation === undefined) continue;
    const request = { ...conditionCaption(rules, condition), purpose: condition };
    rollDamage(context, who, notation, { ...request, type: entry?.damageType, ongoing: true });
    if (condition === "buried" && choking === undefined && who.fate === "alive") holdBreath(context, who);
  }
  if (choking !== undefined && !drowning && who.fate === "alive") gasp(context, who, choking);
  if (wasDying && who.fate === "alive") context.card(() => deathSave(context, who));
  if (afflictionOf(who, "confused") && canAct(context, who)) {
    context.check({
      ...conditionCaption(rules, "confused"),
      purpose: "confused",
      who,
      by: "player",
      dice: dice("1d4"),
      outcomes: CONFUSION,
      judge: (face) => (["wanders", "stands", "attacks"] as const)[face - 1] ?? "acts",
    });
  }
}

/** Takes off one condition whose time is up, with whatever follows from that. */
export function expire(context: AshfallContext, who: Survivor, held: Affliction): void {
  const { conditions } = who.sheet;
  const request = { ...conditionCaption(context.rules, held.condition), purpose: held.condition };
  if (!conditions.includes(held)) return;
  context.report(events.conditionExpired, context.rules, who, held.condition);
  if (held.condition === "stabilized") revive(context, who);
  else conditions.splice(conditions.indexOf(held), 1);
  const { afterwards } = context.rules.conditions[held.condition] ?? {};
  if (afterwards !== undefined) rollDamage(context, who, afterwards, { ...request, ongoing: true });
}

function endOfTurn(context: AshfallContext, who: Survivor, held: Affliction): void {
  const { rules } = context;
  if (who.fate !== "alive" || !who.sheet.conditions.includes(held)) return;
  const entry = rules.conditions[held.condition];
  const save = held.save ?? entry?.save;
  const dc = held.dc ?? entry?.dc;
  if (!held.noSave && save !== undefined && dc !== undefined && held.rounds !== 1) {
    const { title, rule } = conditionCaption(rules, held.condition);
    const topic =
      held.condition === "frightened" ? "fear" : held.condition === "poisoned" ? "poison" : "recovery";
    const test = { purpose: "save-to-end", title: `Save to end ${title}`, rule, dc };
    if (passes(context, who, save, { ...test, about: ["recovery", topic] })) {
      endCondition(context, who, held.condition);
      return;
    }
  }
  if (held.rounds === undefined) return;
  if (held.rounds > 1) held.rounds -= 1;
  else expire(context, who, held);
}

/** One round for everyone. A condition gained during a turn counts from the next. */
export function playRound(context: AshfallContext, party: Party): void {
  for (const who of living(context.state, party)) {
    const lasting = [...who.sheet.conditions];
    startOfTurn(context, who);
    const renewed =
      afflictionOf(who, "suffocating") && who.sheet.clocks.gaspsInARow > 0 ? "dazed" : undefined;
    for (const held of lasting) if (held.condition !== renewed) endOfTurn(context, who, held);
  }
}
