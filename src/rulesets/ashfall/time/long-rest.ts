import { keysOf } from "../../../core/fields";
import { advantage } from "../../../core/modifiers";
import { routine } from "../../../core/play/told";
import { names } from "../../../core/words";
import { provides } from "../base/figures";
import { bestAt, isProficient } from "../characters/bonus";
import { passes } from "../characters/checks";
import { hands, hasTrait, setHp } from "../characters/figures";
import { injuriesOf } from "../characters/influences";
import type { Sheet } from "../characters/sheet";
import { endCondition } from "../health/conditions";
import { revive } from "../health/damage";
import { changeExhaustion } from "../health/exhaustion";
import { cureInjury, INJURIES, readyToMend } from "../health/injuries";
import { easeStress, isTraumatized, resolveTrauma, STRESS } from "../health/stress";
import type { AshfallContext, Party, Place, Survivor } from "../shapes";
import { TIERS } from "../terms";

export const LONG_REST = "Exploration: Long Rest";
export const DISEASE = "Conditions: Diseased";

export function isSafe(place: Place): boolean {
  return place.features?.safe ?? provides(place);
}

/** Ruling: Mild is the floor, so that only the run of successes cures. */
export function shiftDisease(
  context: AshfallContext,
  disease: Sheet["ailments"]["diseases"][number],
  by: 1 | -1,
) {
  const tiers = keysOf(TIERS);
  disease.tier = tiers[tiers.indexOf(disease.tier) + by] ?? disease.tier;
  context.say(`${disease.name} is ${TIERS[disease.tier]}.`);
}

function fightDiseases(context: AshfallContext, who: Survivor, medic: Survivor | undefined): void {
  const { diseases } = who.sheet.ailments;
  for (const disease of [...diseases]) {
    const { name, dc } = disease;
    const care = { purpose: "disease-care", title: `Treat ${who.name}'s ${name}`, rule: DISEASE, dc };
    const situation = [
      medic !== undefined && passes(context, medic, "medicine", care) && advantage("Treated", DISEASE),
    ];
    const test = { purpose: "disease", title: name, rule: DISEASE, dc, situation };
    const better = passes(context, who, "fortitude", { ...test, about: ["disease"] });
    disease.successes = better ? disease.successes + 1 : 0;
    if (disease.successes < context.rules.diseaseCure) shiftDisease(context, disease, better ? -1 : 1);
    else {
      diseases.splice(diseases.indexOf(disease), 1);
      context.say(() => `${name} is cured.`);
    }
  }
}

/** Ruling: the week counts toward every injury, and one that has served its time gets one check. */
function mend(context: AshfallContext, who: Survivor, medic: Survivor | undefined): void {
  for (const held of injuriesOf(context.rules, who.sheet)) held.weeks += 1;
  const [ready] = readyToMend(context.rules, who);
  if (ready === undefined || medic === undefined) return;
  const title = `Treat ${who.name}'s ${ready.name}`;
  const situation = [who.sheet.clocks.care > 0 && advantage("Long-term care", "Exploration: Long-Term Care")];
  if (
    passes(context, medic, "medicine", {
      purpose: "injury-care",
      title,
      rule: INJURIES,
      dc: ready.dc,
      situation,
    })
  )
    cureInjury(context, who, ready.held.injury);
}

/** Ruling: rest and first aid add up, and whoever began the week Traumatized ends it no lower than 3. */
function counsel(context: AshfallContext, party: Party, who: Survivor): void {
  const { stress } = context.rules;
  if (who.sheet.stress === 0 || !context.rules.subsystems.stress) return;
  const able = hands(context, party).filter(
    (other) => other !== who && stress.counsellors.some((trait) => hasTrait(other, trait)),
  );
  const medic = bestAt(context, able, ["medicine"]);
  if (medic === undefined) return;
  const traumatized = isTraumatized(context.rules, who);
  const dc = traumatized ? stress.traumaAidDc : stress.firstAidDc;
  const title = `Psychological First Aid for ${who.name}`;
  if (!passes(context, medic.who, "medicine", { purpose: "first-aid", title, rule: STRESS, dc })) return;
  if (traumatized) resolveTrauma(context, who);
  else easeStress(context, who, stress.firstAid);
}

function restore(context: AshfallContext, who: Survivor, here: Place): void {
  const { rules } = context;
  const { sheet } = who;
  const { clocks } = sheet;
  const { clearedUpTo, shedAbove } = rules.exhaustion;
  if (clocks.tiredThisWeek)
    context.say(() => `${who.name} gained Exhaustion during the rest, so it removes none.`);
  else {
    const shed = sheet.exhaustion <= clearedUpTo ? sheet.exhaustion : shedAbove;
    changeExhaustion(context, who, -shed - (clocks.treatedExhaustion ? 1 : 0));
  }
  Object.assign(clocks, { longRest: 0, tiredThisWeek: false, treatedExhaustion: false, exposure: 0 });
  if (sheet.hp === 0) revive(context, who);
  for (const { condition } of [...sheet.conditions])
    if (rules.conditions[condition]?.endsWithLongRest) endCondition(context, who, condition);
  sheet.hitDice = sheet.level;
  sheet.build.salvageDiceSpent = 0;
  sheet.magic.burnout = 0;
  for (const slot of sheet.magic.slots) slot.spent = 0;
  if (!here.features?.bleak) easeStress(context, who, rules.stress.longRest);
}

/** The benefits of a long rest, for those who have just completed one. */
export function finishLongRest(context: AshfallContext, party: Party, rested: Survivor[], here: Place): void {
  context.note(
    { title: "Long rest", rule: LONG_REST },
    () => `HP, Hit Dice and spell slots are full for ${names(rested)}.`,
  );
  context.tell(() => routine(`${names(rested)} finished a long rest.`));
  for (const who of rested) restore(context, who, here);
  const trained = hands(context, party).filter((who) => isProficient(who, "medicine"));
  const doctor = bestAt(context, trained, ["medicine"])?.who;
  const nurse = bestAt(context, hands(context, party), ["medicine"])?.who;
  for (const who of rested) {
    fightDiseases(context, who, doctor);
    mend(context, who, nurse);
    counsel(context, party, who);
    setHp(context, who, who.sheet.maxHp);
  }
}
