import { DAY, HOUR } from "../../../base/clock";
import { faceDeath } from "../../../kit/death";
import { passes } from "../characters/checks";
import { doseOf, injuriesOf, levelOf } from "../characters/influences";
import type { Affliction, Sheet } from "../characters/sheet";
import type { AshfallContext, Survivor } from "../schemas";
import { RADIATION } from "../sections";
import type { Rules } from "../tables";
import { hurt, rollDamage } from "./damage";
import { sufferDiseases } from "./diseases";
import * as events from "./events";
import { gainExhaustion } from "./exhaustion";
import { changeDose } from "./radiation";
import { expire } from "./rounds";

const less = (left: number, minutes: number) => Math.max(left - minutes, 0);
const untilMultiple = (minutes: number, period: number) => period - (minutes % period);

function untilDoseActs(rules: Rules, sheet: Sheet, resting: boolean, soonest: number): number {
  const { atDose, cleanRest } = sheet.clocks;
  const dose = levelOf(rules.irradiated, doseOf(rules, sheet));
  if (dose === undefined) return soonest;
  const eases = resting && sheet.irradiated <= rules.radiation.restUpTo;
  return Math.min(
    soonest,
    dose.hourly === undefined ? soonest : untilMultiple(atDose, HOUR),
    dose.exhaustionHours === undefined ? soonest : untilMultiple(atDose, dose.exhaustionHours * HOUR),
    dose.fatalHours === undefined ? soonest : dose.fatalHours * HOUR - atDose,
    eases ? rules.radiation.restHours * HOUR - cleanRest : soonest,
  );
}

/** The minutes until one of a character's own clocks next does something, or `most` if that is sooner. */
export function minutesUntilDue(
  rules: Rules,
  { sheet }: Survivor,
  now: number,
  resting: boolean,
  most: number,
): number {
  let soonest = most;
  for (const { minutes } of sheet.conditions) if (minutes !== undefined) soonest = Math.min(soonest, minutes);
  for (const { minutes } of sheet.ailments.addictions)
    soonest = Math.min(soonest, untilMultiple(minutes, rules.addiction.days * DAY));
  for (const { injury } of injuriesOf(rules, sheet))
    if (rules.injuries[injury]?.hourlyHp) soonest = Math.min(soonest, untilMultiple(now, HOUR));
  return Math.max(untilDoseActs(rules, sheet, resting, soonest), 1);
}

function sicken(context: AshfallContext, who: Survivor, minutes: number, resting: boolean): void {
  const { sheet } = who;
  const { clocks } = sheet;
  const { irradiated, radiation } = context.rules;
  const dose = levelOf(irradiated, doseOf(context.rules, sheet));
  if (dose === undefined) return;
  clocks.atDose += minutes;
  if (dose.fatalHours !== undefined && clocks.atDose >= dose.fatalHours * HOUR) {
    faceDeath(context, who, events.organsFailed, dose.fatalHours, sheet.irradiated);
    return;
  }
  if (dose.hourly !== undefined && clocks.atDose % HOUR === 0) {
    rollDamage(context, who, dose.hourly, {
      purpose: "radiation-damage",
      title: dose.name,
      rule: RADIATION,
      type: "necrotic",
      ongoing: true,
    });
  }

  clocks.cleanRest = resting && sheet.irradiated <= radiation.restUpTo ? clocks.cleanRest + minutes : 0;
  if (clocks.cleanRest < radiation.restHours * HOUR) return;
  context.report(events.restedClean, who);
  changeDose(context, who, -1);
}

/** The Exhaustion of a heavy dose, if it has just fallen due. */
export function sufferRadiationSickness(context: AshfallContext, who: Survivor): void {
  const { atDose } = who.sheet.clocks;
  if (atDose === 0 || who.fate !== "alive") return;
  const hours = levelOf(context.rules.irradiated, doseOf(context.rules, who.sheet))?.exhaustionHours;
  if (hours === undefined || atDose % (hours * HOUR) !== 0) return;
  gainExhaustion(context, who, 1, { purpose: "exhaustion/Radiation sickness", title: "Radiation sickness" });
}

function abstain(context: AshfallContext, who: Survivor, minutes: number): void {
  const { days, dc } = context.rules.addiction;
  const { addictions } = who.sheet.ailments;
  for (const addiction of [...addictions]) {
    addiction.minutes += minutes;
    if (addiction.minutes % (days * DAY) !== 0) continue;
    const title = `${days} days without ${addiction.substance}`;
    const test = { purpose: "abstinence", title, rule: "Conditions: Addicted", dc };
    if (!passes(context, who, "fortitude", { ...test, about: ["recovery"] })) continue;
    addictions.splice(addictions.indexOf(addiction), 1);
    context.report(events.addictionBroken);
  }
}

function countDown({ clocks }: Sheet, minutes: number): void {
  if (clocks.tired !== undefined) clocks.tired = less(clocks.tired, minutes) || undefined;
  clocks.care = less(clocks.care, minutes);
  clocks.surgery = less(clocks.surgery, minutes);
  clocks.herbs = less(clocks.herbs, minutes);
  clocks.radiationCare = less(clocks.radiationCare, minutes);
  clocks.exhaustionCare = less(clocks.exhaustionCare, minutes);
  if (clocks.stims.length > 0)
    clocks.stims = clocks.stims.map((left) => left - minutes).filter((left) => left > 0);
}

/** Runs down the conditions that were held as the minutes began. */
export function wearOff(
  context: AshfallContext,
  who: Survivor,
  conditions: Affliction[],
  minutes: number,
): void {
  for (const held of conditions) {
    if (held.minutes === undefined || who.fate !== "alive") continue;
    if (held.minutes > minutes) held.minutes -= minutes;
    else expire(context, who, held);
  }
}

function fester(context: AshfallContext, who: Survivor): void {
  for (const { injury } of [...injuriesOf(context.rules, who.sheet)]) {
    const { name, hourlyHp } = context.rules.injuries[injury] ?? {};
    if (name === undefined || hourlyHp === undefined || who.fate !== "alive") continue;
    context.report(events.injuryUntreated, who, name);
    hurt(context, who, hourlyHp, { type: "unavoidable", ongoing: true });
  }
}

/** Runs a character's own clocks up to `now`. No clock may fall due before then. */
export function runClocks(
  context: AshfallContext,
  who: Survivor,
  minutes: number,
  now: number,
  resting: boolean,
): void {
  const { ailments } = who.sheet;
  countDown(who.sheet, minutes);
  if (ailments.addictions.length > 0) abstain(context, who, minutes);
  if (ailments.injuries.length > 0 && now % HOUR === 0) fester(context, who);
  if (ailments.diseases.length > 0 && now % DAY === 0) sufferDiseases(context, who);
  if (who.sheet.irradiated > 0 && who.fate === "alive") sicken(context, who, minutes, resting);
}
