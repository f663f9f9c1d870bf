import { keysOf } from "../../../base/fields";
import { certain } from "../../../base/result";
import { count } from "../../../base/words";
import { living, people } from "../../../world/groups";
import { afflictionsOf } from "../characters/afflictions";
import { changeBurden } from "../characters/burden";
import { bestAt, bonusOf, makeTest, masteryOf } from "../characters/checks";
import { cure, treat, treatable } from "../characters/healing";
import type { Adventurer, BearerContext, Party } from "../schemas";
import { PROWESSES } from "../tables/terms";
import { failuresAllowed } from "../travel/challenge";
import { difficultyOf, type Place } from "../travel/country";
import { isHidden } from "../travel/pursuit";
import { checkTrouble, ratingOf } from "../travel/trouble";
import * as events from "./events";
import { eat, hungerOf } from "./food";
import type { Day } from "./hours";
import { climate, endure } from "./survival";

const RULE = "Rest and Downtime";
const SHARE_SHED = { full: 1, half: 0.5, none: 0 };

function regainHp(context: BearerContext, character: Adventurer): void {
  const { sheet } = character;
  if (sheet.damage === 0) return;
  const unhealing = afflictionsOf(context, character).find(({ unhealing }) => unhealing);
  if (unhealing !== undefined) context.report(events.hpWithheld, character, unhealing.name);
  else {
    context.report(events.hpRegained, character, sheet.damage);
    sheet.damage = 0;
  }
}

function shedBurden(
  context: BearerContext,
  who: Adventurer,
  everyone: Adventurer[],
  confides: boolean,
): void {
  const { survival } = context.rules;
  const [waker] = everyone
    .flatMap((other) => (other.id === who.id ? [] : afflictionsOf(context, other)))
    .filter(({ disturbs }) => disturbs)
    .sort((a, b) => (b.disturbs ?? 0) - (a.disturbs ?? 0));
  const usual = survival.rest + masteryOf(context, who) + (confides ? survival.confiding : 0);
  const [worst] = afflictionsOf(context, who).sort((a, b) => SHARE_SHED[a.rest] - SHARE_SHED[b.rest]);
  const share = SHARE_SHED[worst?.rest ?? "full"];
  changeBurden(context, who, -Math.ceil(Math.max(usual - (waker?.disturbs ?? 0), 0) * share));
  if (worst !== undefined && share < 1) context.report(events.reliefCut, who, worst.name, share);
  if (waker !== undefined && share > 0) context.report(events.keptAwake, who, waker.name);
}

/** Writes what a Rest restores on the latest card. */
export function rest(
  context: BearerContext,
  party: Party,
  troubled: boolean,
  confiding: readonly Adventurer[] = [],
): void {
  if (troubled) {
    context.report(events.restSpoiled);
    return;
  }
  const everyone = living(context.state, party);
  for (const character of everyone) {
    regainHp(context, character);
    if (character.sheet.burden > 0) shedBurden(context, character, everyone, confiding.includes(character));
  }
}

/** Trouble in Downtime is an Arduous Challenge. Each takes a Step in turn, with their best Prowess. */
function overcome(context: BearerContext, party: Party, place: Place, steps: number): boolean {
  const allowed = failuresAllowed(context, steps);
  const everyone = people(context.state, party);
  let failures = 0;
  for (let step = 0; step < steps && failures <= allowed && everyone.length > 0; step++) {
    const who = certain(everyone[step % everyone.length]);
    const { prowess } = who.sheet;
    const best = keysOf(PROWESSES).reduce((a, b) => (prowess[b] > prowess[a] ? b : a));
    const { success } = makeTest(context, {
      purpose: "downtime",
      title: `Facing the Trouble, ${step + 1} of ${count(steps, "Step")}`,
      rule: RULE,
      who,
      bonus: bonusOf(context, who, best),
      against: difficultyOf(context, place.locale, "survival"),
    });
    if (!success) failures++;
  }
  return failures <= allowed;
}

function recover(context: BearerContext, party: Party, rested: readonly Adventurer[]): void {
  for (const character of rested) {
    changeBurden(context, character, -character.sheet.burden);
    for (const affliction of treatable(context, character, true)) {
      if (affliction.passes) cure(context, character, affliction);
    }
  }
  const healer = bestAt(context, people(context.state, party), "treat");
  if (healer === undefined) return;
  for (const patient of rested) {
    const affliction = patient.sheet.wounds > 0 ? undefined : treatable(context, patient, true)[0];
    if (patient.sheet.wounds > 0 || affliction)
      treat(context, party, { healer, helpers: [], patient, affliction });
  }
}

/** A Long Time of recovery. Returns whether Trouble spoiled it. */
export function spendDowntime(context: BearerContext, party: Party, place: Place, day: Day): boolean {
  const { tally } = party;
  const { troubles } = tally;
  const rating = ratingOf(context, party, place).value;
  const risk = { ...place, span: "day", camped: true, hidden: isHidden(party, false) } as const;
  const troubled = checkTrouble(context, party, risk);
  const spoiled = troubled && !overcome(context, party, place, rating);
  // A Trouble that they have overcome has been dealt with.
  if (troubled && !spoiled) tally.troubles = troubles;
  const meal = eat(context, party, day, place);
  const harsh = climate(context, party, day, place);
  const everyone = people(context.state, party);
  const patients = living(context.state, party);
  for (const { sheet } of patients) sheet.damage = 0;
  if (spoiled) context.report(events.downtimeSpoiled);
  else
    recover(
      context,
      party,
      patients.filter((each) => !meal.hungry.includes(each) || meal.sickened.includes(each)),
    );
  endure(context, party, everyone, (who) => [...hungerOf(meal, who), ...harsh]);
  // Ruling (hexes): they set out from a settlement on a new leg.
  if (day.lodged) Object.assign(party.tally.progress, { taken: [], failures: 0 });
  return spoiled;
}
