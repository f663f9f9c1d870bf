import { add, advantage, disadvantage, explain, set } from "../../../base/modifiers";
import { membersOf } from "../../../world/groups";
import { buckle, burdenOf } from "../characters/burden";
import { bonusOf, makeTest, type Situation } from "../characters/checks";
import type { Adventurer, BearerContext, BearerGame, Party } from "../schemas";
import { rowsOf } from "../tables";
import type { Place } from "../travel/country";
import * as events from "./events";
import type { Day } from "./hours";

const RULE = events.SURVIVAL;

export interface Exposure {
  hardship: string;
  /** What the card is called, if not after the hardship. */
  title?: string;
  difficulty?: number;
  situation?: Situation;
}

export function afflict(context: BearerContext, character: Adventurer, id: string): void {
  const affliction = context.rules.afflictions[id];
  if (affliction === undefined || character.sheet.afflictions.includes(id)) return;
  character.sheet.afflictions.push(id);
  context.report(events.afflicted, character, affliction);
  context.alert();
}

/** Ruling (survival Tests): one Test for each hardship, all at the Burden held before the first. */
function endureOne(
  context: BearerContext,
  party: Party,
  who: Adventurer,
  exposures: readonly Exposure[],
): void {
  const { rules } = context;
  const burden = burdenOf(context, who).value;
  const gear = rowsOf(rules.gear, who.sheet.gear);

  for (const { hardship: id, title, difficulty = rules.tests.base, situation = [] } of exposures) {
    const hardship = rules.hardships[id];
    if (hardship === undefined || who.fate !== "alive") continue;
    const proof = gear.find(({ removes }) => removes.includes(id));
    if (proof !== undefined) {
      context.report(events.testSpared, who, title ?? hardship.name, proof.name);
      continue;
    }
    const { success, degree } = makeTest(context, {
      purpose: id,
      title: title ?? hardship.name,
      rule: RULE,
      who,
      bonus: bonusOf(context, who, hardship.defense, undefined, [
        party.tally.prepared > 0 && add("Prepare", party.tally.prepared, "Survival Actions: Prepare"),
        ...gear.map(({ name, fits }) => fits.includes(id) && advantage(name, RULE)),
        ...gear.map(({ name, unfit }) => unfit.includes(id) && disadvantage(name, RULE)),
        ...situation,
      ]),
      against: explain("Difficulty", [
        set("Base", difficulty),
        burden > 0 && add("Burden", burden, "Burden Tests"),
      ]),
    });
    if (success) continue;
    const rating = hardship.elements ? Math.max(0, ...gear.map(({ survival }) => survival)) : 0;
    if (rating > 0) context.report(events.gearHelped, rating);
    afflict(context, who, hardship.affliction);
    buckle(context, who, Math.max(rules.survival.burden + degree - rating, 0), title ?? hardship.name);
  }
}

/** Everybody's Burden Tests, on one card. */
export function endure(
  context: BearerContext,
  party: Party,
  exposed: readonly Adventurer[],
  exposuresOf: (who: Adventurer) => readonly Exposure[],
): void {
  const cases = exposed
    .map((who) => ({ who, exposures: exposuresOf(who) }))
    .filter(({ exposures }) => exposures.length > 0);
  if (cases.length === 0) return;
  context.card(() => {
    context.report(events.burdenTestsDue, context.rules, cases);
    for (const { who, exposures } of cases) endureOne(context, party, who, exposures);
  });
}

/** A camp kit stays with the group when its owner dies. */
function hasCamp({ state, rules }: BearerGame, party: Party, { haven }: Place): boolean {
  const { foundCamp, lostCamp } = party.tally;
  if (haven || foundCamp) return true;
  return (
    !lostCamp && membersOf(state, party).some(({ sheet }) => sheet.gear.some((id) => rules.gear[id]?.camp))
  );
}

/** Ruling (gear): a camp covers only the night, so on a day of travel it gives Advantage instead. */
export function climate(context: BearerContext, party: Party, day: Day, place: Place): Exposure[] {
  const exposures: Exposure[] = [];
  for (const { id, name, camp } of rowsOf(context.rules.hardships, day.harsh)) {
    const sheltered = camp && hasCamp(context, party, place);
    const shelter = place.haven ? "A roof for the night" : "A proper camp";
    if (sheltered && !day.travelled) context.report(events.campShelters, name);
    else exposures.push({ hardship: id, situation: [sheltered && advantage(shelter, RULE)] });
  }
  return exposures;
}
