import { dice } from "../../../base/dice/notation";
import { influencesOn } from "../characters/profile";
import type { Affliction } from "../characters/sheet";
import type { AshfallContext, Survivor } from "../schemas";
import type { Rules } from "../tables";
import * as events from "./events";

const ROUNDS_A_MINUTE = 10;
/** In minutes. */
const LONGEST_FIGHT = 10;

/** The condition as it was applied. One that is only included in another is not found. */
export function afflictionOf({ sheet }: Survivor, id: string): Affliction | undefined {
  return sheet.conditions.find(({ condition }) => condition === id);
}

/** The conditions that count only while their source can be seen. */
export function fearsOf(rules: Rules, { sheet }: Survivor): Affliction[] {
  return sheet.conditions.filter(({ condition }) => rules.conditions[condition]?.needsSight);
}

function roundsLeft({ rounds, minutes = Number.POSITIVE_INFINITY }: Affliction): number {
  return rounds ?? minutes * ROUNDS_A_MINUTE;
}

function meanOf(notation: string): number {
  const { pools, constant } = dice(notation);
  return pools.reduce(
    (sum, { keep, sides, times }) => sum + (keep * times * (Number(sides) + 1)) / 2,
    constant,
  );
}

/** A second source of a condition leaves the longer duration, the higher DC and the higher damage. */
function worsen(held: Affliction, fresh: Affliction): void {
  const longer = roundsLeft(fresh) > roundsLeft(held);
  if (held.dc !== undefined && fresh.dc !== undefined) held.dc = Math.max(held.dc, fresh.dc);
  // Where only one source allows a save, the longer stands as it is. Of two as long, no save is the more severe.
  else if (longer || (roundsLeft(fresh) === roundsLeft(held) && fresh.dc === undefined))
    Object.assign(held, { dc: fresh.dc, save: fresh.save, noSave: fresh.noSave });
  if (longer)
    Object.assign(held, {
      rounds: fresh.rounds,
      minutes: fresh.minutes,
      source: fresh.source ?? held.source,
      lacking: fresh.lacking,
    });
  if (meanOf(fresh.damage ?? "0") > meanOf(held.damage ?? "0")) held.damage = fresh.damage;
  held.submerged ||= fresh.submerged;
  if (held.unseen) held.unseen = fresh.unseen;
}

/** Applies a condition, with its usual duration, DC and damage where none is given. */
export function applyCondition(context: AshfallContext, who: Survivor, given: Affliction): void {
  const { rules } = context;
  const { condition: id } = given;
  const entry = rules.conditions[id];
  const guard = influencesOn(rules, who.sheet).find(({ effects }) => effects.immune?.includes(id));
  if (guard !== undefined) {
    context.report(events.immune, rules, who, id, guard.label);
    return;
  }
  const timed = given.rounds !== undefined || given.minutes !== undefined;
  // Ruling: a source that lasts longer than any fight, and gives no DC, allows no save to end it.
  const lasting = (given.minutes ?? 0) > LONGEST_FIGHT && given.dc === undefined && given.save === undefined;
  const noSave = given.noSave || (lasting && entry?.save !== undefined) || undefined;
  const fresh: Affliction = {
    ...given,
    noSave,
    rounds: timed ? given.rounds : entry?.rounds,
    minutes: timed ? given.minutes : entry?.minutes,
    dc: noSave && entry?.save ? undefined : (given.dc ?? entry?.dc),
    damage: given.damage ?? entry?.damage,
  };
  const held = entry?.stacks ? undefined : afflictionOf(who, id);
  if (held === undefined) who.sheet.conditions.push(fresh);
  else worsen(held, fresh);
  context.report(events.conditionGained, rules, who, held ?? fresh);
}

/** Takes a condition off without a word. */
export function dropCondition(who: Survivor, id: string): boolean {
  if (afflictionOf(who, id) === undefined) return false;
  who.sheet.conditions = who.sheet.conditions.filter(({ condition }) => condition !== id);
  return true;
}

/** What ends along with a condition: whoever is dug out or pulled ashore can breathe again. */
const ENDS_TOO: Record<string, string[]> = {
  frightened: ["shaken"],
  buried: ["suffocating"],
  drowning: ["suffocating"],
  suffocating: ["drowning"],
};

export function endCondition(context: AshfallContext, who: Survivor, id: string): void {
  const ended = [id, ...(ENDS_TOO[id] ?? [])].filter((each) => dropCondition(who, each));
  for (const each of ended) context.report(events.conditionEnded, context.rules, who, each);
  if (!ended.some((each) => each === "buried" || each === "suffocating" || each === "drowning")) return;
  Object.assign(who.sheet.clocks, { airless: 0, gasps: 0, gaspsInARow: 0 });
  if (afflictionOf(who, "unconscious")?.lacking === "air") endCondition(context, who, "unconscious");
}
