import { dice } from "../../../base/dice/notation";
import type { Request } from "../../../kit/context";
import { faceDeath } from "../../../kit/death";
import { changed } from "../../../kit/events";
import { setHp } from "../characters/figures";
import { type Profile, profileOf } from "../characters/profile";
import { isTakenUp, rollDuration } from "../requests";
import type { AshfallContext, Survivor } from "../schemas";
import type { DamageType } from "../tables/terms";
import { dampingOn } from "../weather/damping";
import { afflictionOf, applyCondition, dropCondition, endCondition } from "./conditions";
import * as events from "./events";
import { fatalExhaustion } from "./exhaustion";
import { type Blow, offerInjury } from "./injuries";
import { offerStressCheck } from "./stress";

export interface Harm {
  type?: DamageType | undefined;
  /** Bleeding, fire, poison or the weather, as against one hit. */
  ongoing?: boolean;
  critical?: boolean | undefined;
  /** The sum of many hits, so that no rule about one hit applies. */
  summed?: boolean;
  /** The share that gets through, as after a save for half. */
  share?: number;
}

function afterDefences(
  context: AshfallContext,
  who: Survivor,
  { influences }: Profile,
  amount: number,
  harm: Harm,
): number {
  const { type = "physical", ongoing, summed, share = 1 } = harm;
  let left = Math.floor(amount * share);
  if (type === "unavoidable" || summed || left <= 0) return Math.max(left, 0);
  const immune = influences.find(({ effects }) => effects.immuneToDamage?.includes(type));
  const resistant = influences.find(({ effects }) => effects.resists?.includes(type));
  const soaking = ongoing ? [] : influences.filter(({ effects }) => effects.soaks !== undefined);
  const rain = type === "fire" ? dampingOn(context, who) : undefined;
  if (rain !== undefined) left = Math.max(Math.floor(left * rain.share), ongoing ? 1 : 0);
  for (const { effects } of soaking) left = Math.max(left - (effects.soaks ?? 0), 0);
  if (resistant !== undefined) left = Math.max(Math.floor(left / 2), ongoing ? 1 : 0);
  if (immune !== undefined) left = 0;
  const defences = [rain, immune, resistant, ...soaking].filter((each) => each !== undefined);
  if (defences.length > 0)
    context.report(
      events.damageReduced,
      left,
      defences.map(({ label }) => label),
    );
  return left;
}

function clearDeathSaves({ sheet }: Survivor): void {
  sheet.clocks.successes = 0;
  sheet.clocks.failures = 0;
}

export function failDeathSaves(context: AshfallContext, who: Survivor, failures: number): void {
  const { clocks } = who.sheet;
  const { saves } = context.rules.dying;
  clocks.failures = Math.min(clocks.failures + failures, saves);
  context.report(events.deathSaveFailed, who, clocks.failures, saves);
  context.alert();
  if (clocks.failures >= saves) faceDeath(context, who, events.lastDeathSaveFailed, saves);
}

function offerFirstFall(context: AshfallContext, who: Survivor): void {
  if (!context.rules.subsystems.stress || who.sheet.mind.hasFallen || who.role !== "adventurer") return;
  who.sheet.mind.hasFallen = true;
  offerStressCheck(context, who, "first-fall", "A Stress Check for their first fall?");
}

function offerWeakened(context: AshfallContext, who: Survivor): void {
  const offer = {
    purpose: "weakened-offer",
    title: "A heavy hit. Weakened?",
    rule: "Conditions: Weakened",
    who,
  };
  if (isTakenUp(context, offer, "weakened", "For a round"))
    applyCondition(context, who, { condition: "weakened", source: "a heavy hit", rounds: 1 });
}

function blowThatDropped(damage: number, from: number, most: number, { ongoing, summed }: Harm): Blow {
  if (damage > most && !summed) return "massive";
  if (ongoing) return "ongoing";
  return from * 2 < most ? "belowHalf" : "plain";
}

export function hurt(context: AshfallContext, who: Survivor, amount: number, harm: Harm = {}): void {
  if (who.fate !== "alive") return;
  const { sheet } = who;
  const profile = profileOf(context.rules, sheet);
  const most = profile.maxHp.value;
  const dealt = afterDefences(context, who, profile, amount, harm);
  const padded = !profile.influences.some(({ effects }) => effects.noTemporaryHp);
  const absorbed = padded && harm.type !== "unavoidable" ? Math.min(sheet.build.temporaryHp, dealt) : 0;
  sheet.build.temporaryHp -= absorbed;
  if (absorbed > 0) context.report(events.damageAbsorbed, absorbed);
  const damage = dealt - absorbed;
  if (damage === 0) return;

  const before = Math.min(sheet.hp, most);
  setHp(context, who, before - damage);
  if (before > 0) context.report(changed, who, "HP", before, sheet.hp);
  if (!harm.summed && damage - before >= most) {
    faceDeath(context, who, events.damageKilled);
    return;
  }
  if (sheet.hp > 0) {
    if (harm.ongoing || harm.summed || damage < most * context.rules.injuryRoll.heavyShare) return;
    offerWeakened(context, who);
    offerInjury(context, who, "plain");
    return;
  }

  dropCondition(who, "stabilized");
  if (afflictionOf(who, "dying") === undefined) applyCondition(context, who, { condition: "dying" });
  if (before === 0) {
    failDeathSaves(context, who, harm.critical ? 2 : 1);
    return;
  }
  context.alert();
  context.report(events.dropped, who);
  offerInjury(context, who, blowThatDropped(damage, before, most, harm));
  if (who.fate === "alive") offerFirstFall(context, who);
}

/** Rolls damage, and deals it. */
export function rollDamage(
  context: AshfallContext,
  who: Survivor,
  notation: string,
  harm: Request & Harm,
): void {
  if (who.fate !== "alive") return;
  context.card(() => {
    const { purpose, title, series, rule, secret } = harm;
    const damage = context.roll({
      purpose,
      title,
      series,
      rule,
      secret,
      who,
      by: "gm",
      dice: dice(notation),
      unit: "point",
    });
    hurt(context, who, damage, harm);
  });
}

/** Brings a character at 0 HP round with 1. */
export function revive(context: AshfallContext, who: Survivor): void {
  const down = [dropCondition(who, "dying"), dropCondition(who, "stabilized")].includes(true);
  clearDeathSaves(who);
  who.sheet.hp = Math.max(who.sheet.hp, 1);
  if (!down) return;
  context.report(events.cameRound, who);
  if (afflictionOf(who, "wounded") === undefined) applyCondition(context, who, { condition: "wounded" });
}

export function heal(context: AshfallContext, who: Survivor, amount: number, magical = false): void {
  const { sheet } = who;
  const share = profileOf(context.rules, sheet).healing;
  const healed = Math.max(Math.floor(amount * share), 0);
  const before = sheet.hp;
  if (share !== 1) context.report(events.healingCut, healed);
  setHp(context, who, before + healed);
  if (sheet.hp !== before) context.report(changed, who, "HP", before, sheet.hp);
  if (magical) endCondition(context, who, "bleeding");
  if (before === 0 && sheet.hp > 0) revive(context, who);
  // Any healing ends Dying, even when Exhaustion has cut it to nothing.
  else if (amount > 0 && sheet.hp === 0 && afflictionOf(who, "dying")) stabilize(context, who);
}

/** A player rolls what a treatment or a stim heals. */
export function rollHealing(
  context: AshfallContext,
  who: Survivor,
  notation: string,
  request: Request,
): void {
  context.card(() => heal(context, who, context.roll({ ...request, by: "player", dice: dice(notation) })));
}

export function stabilize(context: AshfallContext, who: Survivor): void {
  dropCondition(who, "dying");
  clearDeathSaves(who);
  const request = { purpose: "wake", title: "Stabilized, and wakes in", rule: "Conditions: Stabilized", who };
  const minutes = rollDuration(context, request, context.rules.dying.wakeHours);
  who.sheet.conditions.push({ condition: "stabilized", minutes });
  if (afflictionOf(who, "wounded") === undefined) applyCondition(context, who, { condition: "wounded" });
}

/** Leaves a spared character clear of whatever would kill them again at once. */
export function spare(context: AshfallContext, who: Survivor): void {
  const { sheet } = who;
  const { rules } = context;
  sheet.exhaustion = Math.min(sheet.exhaustion, fatalExhaustion(rules) - 1);
  sheet.clocks.atDose = 0;
  for (const id of ["bleeding", "burning", "buried", "drowning"]) endCondition(context, who, id);
  revive(context, who);
}
