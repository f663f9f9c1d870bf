import { DAY } from "../../../base/clock";
import { add, explain } from "../../../base/modifiers";
import { passes } from "../characters/checks";
import { isMachine, modifierOf } from "../characters/figures";
import { doseOf, injuriesOf } from "../characters/influences";
import { RULINGS } from "../rulings";
import type { AshfallContext, AshfallGame, Survivor } from "../schemas";
import { DISEASE, INJURIES, RADIATION } from "../sections";
import type { Rules } from "../tables";
import type { Skill } from "../tables/terms";
import { hpMissing } from "../time/short-rest";
import { rollHealing } from "./damage";
import { shiftDisease } from "./diseases";
import * as events from "./events";
import { cureInjury, readyToMend } from "./injuries";
import { changeDose } from "./radiation";

export const TREATMENTS = {
  surgery: "Field surgery",
  herbs: "Medicinal herbs",
  repair: "Repair",
  injury: "Treat an injury",
  radiation: "Treat radiation",
  exhaustion: "Treat exhaustion",
  decontaminate: "Radiation, at a facility",
  disease: "Disease, at a facility",
  care: "Long-term care",
};
export type TreatmentId = keyof typeof TREATMENTS;

interface Treatment {
  /** A use of a medical kit, a dose of herbs, or a medical facility. */
  needs?: "kit" | "herbs" | "facility";
  /** The skill that picks who gives it, if not Medicine. */
  skill?: Skill;
  /** The medic must be proficient in Medicine. */
  trained?: boolean;
  /** The patient's clock that must have run out, and that it sets for a day. */
  daily?: "surgery" | "herbs" | "radiationCare" | "exhaustionCare";
  /** It works as it begins, and not once its time has passed. */
  atOnce?: boolean;
  minutes(rules: Rules): number;
  /** Whether the patient has anything that it treats. */
  applies(game: AshfallGame, patient: Survivor): boolean;
  give(context: AshfallContext, medic: Survivor, patient: Survivor): void;
}

function attempt(
  context: AshfallContext,
  medic: Survivor,
  id: TreatmentId,
  rule: string,
  dc: number,
): boolean {
  const test = { purpose: `treat/${id}`, title: TREATMENTS[id], rule, dc };
  return passes(context, medic, TREATMENT[id].skill ?? "medicine", test);
}

/** Ruling: supplies for a week are priced by the worst injury's DC. */
export function costOfCare(rules: Rules, { sheet }: Survivor): number {
  const worst = Math.max(0, ...injuriesOf(rules, sheet).map(({ injury }) => rules.injuries[injury]?.dc ?? 0));
  const { careCosts } = rules.treatments;
  return (careCosts.find(({ dc }) => worst <= dc) ?? careCosts.at(-1))?.credits ?? 0;
}

export const TREATMENT: Record<TreatmentId, Treatment> = {
  surgery: {
    needs: "kit",
    daily: "surgery",
    minutes: ({ treatments }) => treatments.surgery.minutes,
    applies: (game, patient) => hpMissing(game, patient) > 0,
    give(context, medic, patient) {
      const { surgery, surgeryHeals } = context.rules.treatments;
      const rule = "Exploration: Field Surgery";
      if (!attempt(context, medic, "surgery", rule, surgery.dc)) return;
      const bonus = explain("Bonus", [add("WIS", modifierOf(context, medic, "WIS"))]);
      const request = { purpose: "surgery", title: "HP restored", rule, who: medic, bonus };
      rollHealing(context, patient, surgeryHeals, request);
    },
  },
  herbs: {
    needs: "herbs",
    daily: "herbs",
    minutes: ({ herbs }) => herbs.minutes,
    applies: (game, patient) => hpMissing(game, patient) > 0 && !isMachine(game, patient),
    give(context, medic, patient) {
      const request = { purpose: "herbs", title: "Herbs heal", rule: RULINGS.herbs, who: medic };
      rollHealing(context, patient, context.rules.herbs.heals, request);
    },
  },
  repair: {
    skill: "technology",
    minutes: ({ syntheticRepair }) => syntheticRepair.minutes,
    applies: (game, patient) => hpMissing(game, patient) > 0 && isMachine(game, patient),
    give(context, medic, patient) {
      const { dc, heals } = context.rules.syntheticRepair;
      const rule = "Character Creation: Synthetic";
      if (!attempt(context, medic, "repair", rule, dc)) return;
      const request = { purpose: "repair-heals", title: "HP restored", rule, who: medic };
      rollHealing(context, patient, heals, request);
    },
  },
  injury: {
    needs: "kit",
    minutes: ({ treatments }) => treatments.surgery.minutes,
    // The rest wait for the check at the end of a week's rest.
    applies: ({ rules }, patient) =>
      readyToMend(rules, patient).some(({ held }) => !rules.injuries[held.injury]?.weeks),
    give(context, medic, patient) {
      const ready = readyToMend(context.rules, patient);
      const { injuries } = context.rules;
      const urgent =
        ready.find(({ held }) => injuries[held.injury]?.hourlyHp) ??
        ready.find(({ held }) => !injuries[held.injury]?.weeks) ??
        ready[0];
      if (urgent !== undefined && attempt(context, medic, "injury", INJURIES, urgent.dc))
        cureInjury(context, patient, urgent.held.injury);
    },
  },
  radiation: {
    needs: "kit",
    daily: "radiationCare",
    minutes: ({ treatments }) => treatments.radiation.minutes,
    applies: ({ rules }, { sheet }) => doseOf(rules, sheet) > 0,
    give(context, medic, patient) {
      const { radiation, graveFrom, graveDc } = context.rules.treatments;
      const dc = patient.sheet.irradiated >= graveFrom ? graveDc : radiation.dc;
      if (attempt(context, medic, "radiation", RADIATION, dc)) changeDose(context, patient, -1);
    },
  },
  exhaustion: {
    daily: "exhaustionCare",
    minutes: ({ treatments }) => treatments.exhaustion.minutes,
    applies: (_, { sheet }) => sheet.exhaustion > 0 && !sheet.clocks.treatedExhaustion,
    give(context, medic, patient) {
      const { dc } = context.rules.treatments.exhaustion;
      if (!attempt(context, medic, "exhaustion", "Conditions: Removing Exhaustion", dc)) return;
      patient.sheet.clocks.treatedExhaustion = true;
      context.report(events.exhaustionTreated, patient);
    },
  },
  decontaminate: {
    // Ruling: a dose kills only "without treatment", so it cannot kill during eight hours of it.
    atOnce: true,
    needs: "facility",
    minutes: ({ treatments }) => treatments.facility.minutes,
    applies: ({ rules }, { sheet }) => doseOf(rules, sheet) > 0,
    give(context, _medic, patient) {
      const { facility, facilityLevels } = context.rules.treatments;
      context.report(events.decontaminated, TREATMENTS.decontaminate, facility.minutes);
      changeDose(context, patient, -facilityLevels);
    },
  },
  disease: {
    needs: "facility",
    minutes: ({ treatments }) => treatments.facility.minutes,
    applies: (_, { sheet }) => sheet.ailments.diseases.some(({ tier }) => tier !== "mild"),
    give(context, medic, patient) {
      const disease = patient.sheet.ailments.diseases.find(({ tier }) => tier !== "mild");
      if (
        disease !== undefined &&
        attempt(context, medic, "disease", DISEASE, context.rules.treatments.facility.dc)
      )
        shiftDisease(context, disease, -1);
    },
  },
  care: {
    needs: "facility",
    trained: true,
    minutes: () => 0,
    applies: (game, patient) =>
      patient.sheet.clocks.care === 0 &&
      (hpMissing(game, patient) > 0 || injuriesOf(game.rules, patient.sheet).length > 0),
    give(context, _medic, patient) {
      const { longDays } = context.rules.rests;
      // A minute over, so that the care still holds as the week's rest ends.
      patient.sheet.clocks.care = longDays * DAY + 1;
      context.report(events.careBegun, TREATMENTS.care, patient, longDays);
    },
  },
};
