import { keysOf } from "../../../base/fields";
import {
  add,
  atLeast,
  atMost,
  type Explained,
  explain,
  type Modifier,
  multiply,
  set,
} from "../../../base/modifiers";
import { remembered } from "../../../base/remembered";
import { certain } from "../../../base/result";
import type { Rules } from "../tables";
import type { Effects } from "../tables/fields";
import type { Ability, Attribute, Topic } from "../tables/terms";
import { type Influence, influencesIn } from "./influences";
import { hasMakeup, type Makeup, makeupOf } from "./makeup";
import type { Sheet } from "./sheet";

type Figure = {
  [Key in keyof Effects]-?: Effects[Key] extends number | undefined ? Key : never;
}[keyof Effects];

/** A modifier for each influence that has a say in one figure. */
export function modifiersFor(influences: readonly Influence[], key: Figure, effect: typeof add): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const { label, rule, effects } of influences) {
    const value = effects[key];
    if (value !== undefined) modifiers.push(effect(label, value, rule));
  }
  return modifiers;
}

function shareOf(influences: readonly Influence[], key: Figure): number {
  return influences.reduce((share, { effects }) => share * (effects[key] ?? 1), 1);
}

function scoresOf({ attributes }: Makeup, influences: readonly Influence[]): Record<Attribute, number> {
  const scores = { ...attributes };
  for (const { effects } of influences) for (const { of, value } of effects.scores ?? []) scores[of] += value;
  for (const attribute of keysOf(scores)) scores[attribute] = Math.max(scores[attribute], 1);
  return scores;
}

/** Ruling: reductions multiply across tracks, and are rounded down once. */
function maxHpOf({ maxHp }: Makeup, influences: readonly Influence[]): Explained {
  const least = maxHp * shareOf(influences, "maxHp") < 1 && atLeast("While alive", 1);
  const modifiers = [set("Unhurt", maxHp), ...modifiersFor(influences, "maxHp", multiply), least];
  return explain("Maximum HP", modifiers, { round: "down" });
}

/** Ruling: halvings, then subtractions, then limits. A limit of 0 overrides the rest wherever it stands. */
function speedOf({ build }: Makeup, influences: readonly Influence[]): Explained {
  const modifiers = [
    set("On foot", build.speed),
    ...modifiersFor(influences, "speedTimes", multiply),
    ...modifiersFor(influences, "speed", add),
    ...modifiersFor(influences, "speedAtMost", atMost),
  ];
  const speed = explain("Speed", modifiers);
  return speed.value < 0 ? explain("Speed", [...modifiers, atLeast("No slower than", 0)]) : speed;
}

function capacityOf(rules: Rules, might: number, influences: readonly Influence[]): Explained {
  return explain("Can carry", [
    set(`MIG ${might}`, might * rules.load.perMight),
    ...modifiersFor(influences, "load", multiply),
  ]);
}

function workOut(rules: Rules, makeup: Makeup) {
  const influences: readonly Influence[] = influencesIn(rules, makeup);
  const scores = scoresOf(makeup, influences);
  const bonuses: { ability: Ability; about: readonly Topic[]; internal: boolean; own: OwnBonus }[] = [];
  return {
    rules,
    makeup,
    influences,
    scores,
    maxHp: maxHpOf(makeup, influences),
    speed: speedOf(makeup, influences),
    capacity: capacityOf(rules, scores.MIG, influences),
    /** What they do to the party's miles, when they navigate. */
    guidance: modifiersFor(influences, "partyPace", multiply),
    /** The shares of a usual day's food and water that they need, and of any healing that they gain. */
    rations: shareOf(influences, "rations"),
    water: shareOf(influences, "water"),
    healing: shareOf(influences, "healing"),
    helpless: influences.some(({ effects }) => effects.helpless),
    /** Those that have been asked for so far. */
    bonuses,
  };
}

/** What a character brings to one kind of roll, wherever they are. */
interface OwnBonus {
  modifiers: Modifier[];
  bonus: Explained;
}

type BonusRule = (profile: Profile, ability: Ability, about: readonly Topic[], internal: boolean) => OwnBonus;

/** What a character's build and everything that bears on them come to. */
export type Profile = Readonly<ReturnType<typeof workOut>>;

export function isTrueOf(profile: Profile, rules: Rules, sheet: Sheet): boolean {
  return profile.rules === rules && hasMakeup(sheet, profile.makeup);
}

/** Characters tire, recover and tire again, so this many of each one's profiles are kept. */
const MOST_KEPT = 64;

/** A sheet's profiles, from the latest back. */
const profilesOf = remembered((_sheet: Sheet): Profile[] => []);

/** It is worked out only for rules or a makeup that the sheet has not had lately. */
export function profileOf(rules: Rules, sheet: Sheet): Profile {
  const kept = profilesOf(sheet);
  const latest = kept[0];
  return latest !== undefined && isTrueOf(latest, rules, sheet) ? latest : recall(kept, rules, sheet);
}

function recall(kept: Profile[], rules: Rules, sheet: Sheet): Profile {
  const at = kept.findIndex((profile) => isTrueOf(profile, rules, sheet));
  const profile = at < 0 ? workOut(rules, makeupOf(sheet)) : certain(kept.splice(at, 1)[0]);
  if (kept.unshift(profile) > MOST_KEPT) kept.pop();
  return profile;
}

export function influencesOn(rules: Rules, sheet: Sheet): readonly Influence[] {
  return profileOf(rules, sheet).influences;
}

const sameItems = (now: readonly string[], before: readonly string[]) =>
  now.length === before.length && now.every((item, at) => item === before[at]);

/** There are too many kinds of roll to work out ahead, so each joins the profile when it is first asked for. */
export function keptInProfile(rule: BonusRule): BonusRule {
  return (profile, ability, about, internal) => {
    for (const kept of profile.bonuses)
      if (kept.ability === ability && kept.internal === internal && sameItems(kept.about, about))
        return kept.own;
    const own = rule(profile, ability, about, internal);
    profile.bonuses.push({ ability, about: [...about], internal, own });
    return own;
  };
}
