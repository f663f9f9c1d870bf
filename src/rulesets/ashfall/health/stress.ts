import { passes } from "../characters/checks";
import type { Rules } from "../rules";
import type { AshfallContext, Survivor } from "../shapes";

export const STRESS = "Exploration: Stress";

export function isTraumatized(rules: Rules, { sheet }: Pick<Survivor, "sheet">): boolean {
  return rules.subsystems.stress && sheet.stress >= rules.stress.traumatized;
}

function setStress(context: AshfallContext, who: Survivor, stress: number): void {
  const before = who.sheet.stress;
  if (stress === before || !context.rules.subsystems.stress) return;
  who.sheet.stress = stress;
  context.say(() => `${who.name}: Stress ${before} → ${stress}.`);
}

/** Takes points off the track. Nothing of this kind helps the Traumatized. */
export function easeStress(context: AshfallContext, who: Survivor, points: number): void {
  if (!isTraumatized(context.rules, who)) setStress(context, who, Math.max(who.sheet.stress - points, 0));
}

export function resolveTrauma(context: AshfallContext, who: Survivor): void {
  who.sheet.mind.trigger = "";
  context.say(() => `${who.name} is no longer Traumatized.`);
  setStress(context, who, context.rules.stress.afterTrauma);
}

function breakDown(context: AshfallContext, who: Survivor, cause: string): void {
  const { stress, traumas } = context.rules;
  const { mind } = who.sheet;
  mind.breakdowns += 1;
  if (stress.namedTraumas && mind.breakdowns > 1) {
    const open = Object.entries(traumas).filter(([id]) => !mind.traumas.includes(id));
    const taken = context.choose<string>({
      purpose: "named-trauma",
      title: "A named trauma instead?",
      rule: "Exploration: Named Trauma Conditions",
      who,
      options: { none: "Traumatized again", ...Object.fromEntries(open.map(([id, { name }]) => [id, name])) },
      default: "none",
    });
    context.alert();
    if (taken !== "none") {
      mind.traumas.push(taken);
      setStress(context, who, stress.afterTrauma);
      return;
    }
  }
  mind.trigger = context.write({
    purpose: "trauma-trigger",
    title: "Traumatized. What triggers it?",
    rule: "Conditions: Traumatized",
    who,
    text: cause,
  });
  context.alert();
}

export function stressCheck(context: AshfallContext, who: Survivor, cause: string, dc: number): void {
  if (passes(context, who, "will", { purpose: "stress", title: `Stress: ${cause}`, rule: STRESS, dc }))
    return;
  if (isTraumatized(context.rules, who)) return;
  setStress(context, who, who.sheet.stress + 1);
  if (isTraumatized(context.rules, who)) breakDown(context, who, cause);
}
