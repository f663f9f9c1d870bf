import { HOUR } from "../../../base/clock";
import { stated } from "../../../base/modifiers";
import { clamp } from "../../../base/numbers";
import type { Request } from "../../../kit/context";
import { faceDeath } from "../../../kit/death";
import { changed } from "../../../kit/events";
import { exemption } from "../characters/bonus";
import { passes, type Test } from "../characters/checks";
import { setHp } from "../characters/figures";
import type { Affliction } from "../characters/sheet";
import { rollDuration } from "../requests";
import type { AshfallContext, Survivor } from "../schemas";
import { BURNOUT, EXHAUSTION } from "../sections";
import type { Rules } from "../tables";
import { afflictionOf, applyCondition, dropCondition } from "./conditions";
import * as events from "./events";

export function fatalExhaustion(rules: Rules): number {
  return rules.exhaustion.levels.length + 1;
}

export function changeExhaustion(context: AshfallContext, who: Survivor, levels: number): void {
  const { sheet } = who;
  const fatal = fatalExhaustion(context.rules);
  const before = sheet.exhaustion;
  const after = clamp(before + levels, 0, fatal);
  if (after === before && levels <= 0) return;
  sheet.exhaustion = after;
  context.report(changed, who, "Exhaustion", before, after);
  if (levels < 0) return;
  // No rest removes Exhaustion if a level was gained during it.
  sheet.clocks.tired = context.rules.rests.shortHours * HOUR;
  sheet.clocks.tiredThisWeek = true;
  setHp(context, who, sheet.hp);
  context.alert();
  if (after === fatal - 1) context.report(events.nearFatalExhaustion);
  if (after === fatal) faceDeath(context, who, events.exhaustionKilled, fatal);
}

/** Exhaustion that comes with no save, as a figure so that the GM can change it. */
export function gainExhaustion(context: AshfallContext, who: Survivor, levels: number, cause: Request): void {
  const value = stated("Exhaustion", cause.title, levels);
  const gained = context.figure({ ...cause, rule: EXHAUSTION, who, value, unit: "level" });
  changeExhaustion(context, who, Math.floor(gained));
}

/** A Fortitude save, or a level of Exhaustion. */
export function saveOrTire(context: AshfallContext, who: Survivor, test: Test): void {
  if (who.fate !== "alive" || exemption(context, who, test) !== undefined) return;
  const about = ["exhaustion" as const, ...(test.about ?? [])];
  if (!passes(context, who, "fortitude", { rule: EXHAUSTION, ...test, about }))
    changeExhaustion(context, who, 1);
}

/** Ruling: a second Fatigue clears the first and adds a level, whatever the track stood at. */
export function gainFatigue(
  context: AshfallContext,
  who: Survivor,
  cause?: Pick<Affliction, "source" | "lacking">,
): void {
  if (afflictionOf(who, "fatigue") === undefined) {
    applyCondition(context, who, { condition: "fatigue", ...cause });
    return;
  }
  dropCondition(who, "fatigue");
  context.report(events.fatigueDoubled);
  changeExhaustion(context, who, 1);
}

export function gainBurnout(context: AshfallContext, who: Survivor, points: number): void {
  const { critical, collapse, criticalLevels, collapseLevels, hours } = context.rules.burnout;
  const { magic } = who.sheet;
  const before = magic.burnout;
  const after = before + points;
  magic.burnout = after;
  context.report(changed, who, "Burnout", before, after);
  if (after >= collapse) {
    const request = { purpose: "burnout", title: "Burnt out, and unconscious for", rule: BURNOUT, who };
    const minutes = rollDuration(context, request, hours);
    magic.burnout = 0;
    applyCondition(context, who, { condition: "unconscious", source: "Burnout", minutes });
    changeExhaustion(context, who, collapseLevels);
  } else if (after >= critical && before < critical) changeExhaustion(context, who, criticalLevels);
}
