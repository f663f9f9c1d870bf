import { pickField } from "../../../base/fields";
import { findEntry } from "../../../base/lookup";
import { sumOf } from "../../../base/numbers";
import { isRefusal, refuse } from "../../../base/result";
import { count, names } from "../../../base/words";
import { best, hasClinic } from "../base/figures";
import { isProficient } from "../characters/bonus";
import { hasTrait } from "../characters/figures";
import { injuriesOf } from "../characters/influences";
import { findMember, findMembers } from "../commands/members";
import { conditionName } from "../health/condition-names";
import { afflictionOf, endCondition } from "../health/conditions";
import { rollDamage } from "../health/damage";
import { easeStress, isTraumatized, resolveTrauma } from "../health/stress";
import { costOfCare, TREATMENT } from "../health/treatments";
import { RULINGS } from "../rulings";
import type { Survivor } from "../schemas";
import { DOWNTIME } from "../sections";
import type { Rules } from "../tables";
import { listOf, whole } from "../tables/fields";
import { entrust } from "./carers";
import * as events from "./events";
import { activity, skillField, skillFor, succeeds, succeedsAtCost } from "./task";

const patientField = pickField("Patient", "characters");
const ONLY_IN_A_REST = "It takes the whole week of a long rest.";
const MENTAL = ["frightened", "charmed", "shaken", "confused"];

export const installAugmentation = activity({
  id: "install",
  title: "Install Augmentation",
  repeats: true,
  fields: {
    patient: patientField,
    augmentation: pickField("Augmentation", "augmentations"),
    price: whole("Price, if not the listed one").optional(),
    skill: skillField,
  },
  quote(setting, who, task) {
    const { game, place, base, claimed } = setting;
    const { rules } = game;
    const patient = findMember(setting.game, setting.party, task.patient);
    const entry = findEntry(rules.augmentations, task.augmentation, "augmentation");
    if (isRefusal(patient)) return patient;
    if (isRefusal(entry)) return entry;
    const key = `augmentation/${entry.id}/${patient.id}`;
    if (hasTrait(patient, entry.id) || claimed.has(key))
      return refuse(`${patient.name} has ${entry.name} already.`);
    claimed.set(key, 1);
    const { tier, price: listed } = rules.augmentationPrices.listed[entry.id] ?? rules.augmentationPrices;
    const { projects } = game.state.world.home;
    const price = Math.ceil(
      (task.price ?? listed) * (projects[key] === undefined ? 1 : rules.downtime.repairShare),
    );
    const { ability, why } = skillFor(setting, who, ["technology", "medicine"], task.skill);
    const equipped = place.features?.clinic === true || best(rules, base, "augments") >= tier;
    return {
      title: `Install ${entry.name}`,
      days: rules.activityDays.install,
      cost: { credits: price, tech: tier },
      check: { ability, dc: rules.downtime.dc, helped: "install" },
      why: equipped ? why : `There is no medical facility here for a Tier ${tier} augmentation.`,
      run(work) {
        if (succeedsAtCost(work, ability)) {
          delete projects[key];
          patient.sheet.build.augmentations = [...patient.sheet.build.augmentations, entry.id];
          work.context.report(events.installed, patient, entry.name);
          return;
        }
        projects[key] = { name: `${patient.name}'s damaged ${entry.name}`, done: 0, days: 1, setback: true };
        work.context.report(events.installBotched);
        const request = { purpose: "botched-install", title: "The surgery goes wrong", rule: DOWNTIME };
        rollDamage(work.context, patient, rules.downtime.botchedInstall, { ...request, type: "unavoidable" });
      },
    };
  },
});

/** Care helps only the check that ends an injury's last week of rest. */
function whyCareIsIdle(rules: Rules, { name, sheet }: Survivor): string | false {
  const injuries = injuriesOf(rules, sheet);
  if (injuries.length === 0) return `${name} has no lingering injury.`;
  const waits = injuries.flatMap((held) => {
    const { dc, weeks = 0 } = rules.injuries[held.injury] ?? {};
    return dc === undefined ? [] : weeks - held.weeks - 1;
  });
  if (waits.length === 0) return `${name}'s injury is permanent, and no care will mend it.`;
  const wait = Math.min(...waits);
  return (
    wait > 0 && `Care helps only in an injury's last week. ${name} must rest ${count(wait, "week")} first.`
  );
}

export const intensiveCare = activity({
  id: "intensive-care",
  title: "Intensive Care",
  unrolled: true,
  fields: { patients: listOf("Patients", patientField).min(1) },
  quote({ game, party, place, base, rest }, who, task) {
    const { rules } = game;
    const patients = findMembers(game, party, task.patients);
    if (isRefusal(patients)) return patients;
    const bars = [
      !rest && ONLY_IN_A_REST,
      ...patients.map((patient) => whyCareIsIdle(rules, patient)),
      patients.length > (best(rules, base, "patients") || 1) &&
        "That is more patients than can be treated at once here.",
      !place.haven &&
        !hasClinic(rules, place) &&
        !isProficient(who, "medicine") &&
        `${who.name} is not proficient in Medicine.`,
    ];
    return {
      title: `Care for ${names(patients)}`,
      days: rules.downtime.days,
      cost: { credits: sumOf(patients, (patient) => costOfCare(rules, patient)) },
      why: bars.find(Boolean),
      run({ context, pay }) {
        for (const patient of patients) {
          TREATMENT.care.give(context, who, patient);
          entrust(context, patient, who);
        }
        pay();
      },
    };
  },
});

/** Ruling: therapy takes off a mental condition or a point of Stress, and never ends Traumatized. */
export const therapy = activity({
  id: "therapy",
  ruling: RULINGS.therapyAndCounsel,
  title: "Therapy",
  fields: { patient: patientField, skill: skillField },
  quote(setting, who, task) {
    const { rules } = setting.game;
    const patient = findMember(setting.game, setting.party, task.patient);
    if (isRefusal(patient)) return patient;
    const { ability, why } = skillFor(setting, who, ["medicine", "insight"], task.skill);
    const held = MENTAL.filter((id) => afflictionOf(patient, id));
    const stressed = patient.sheet.stress > 0 && !isTraumatized(rules, patient);
    return {
      title: `Therapy for ${patient.name}`,
      days: rules.downtime.therapyDays,
      check: { ability, dc: rules.downtime.dc },
      why: held.length > 0 || stressed ? why : `${patient.name} has nothing that therapy removes.`,
      run(work) {
        if (!succeeds(work, ability)) return;
        const options = {
          ...Object.fromEntries(held.map((id) => [id, conditionName(rules, id)])),
          stress: "A point of Stress",
        };
        const request = { purpose: "therapy-removes", title: "It removes", rule: DOWNTIME };
        const removed = work.context.choose<string>({ ...request, options, default: held[0] ?? "stress" });
        if (removed === "stress") easeStress(work.context, patient, 1);
        else endCondition(work.context, patient, removed);
      },
    };
  },
});

export const seekCounsel = activity({
  id: "counsel",
  title: "Seeking Counsel",
  personal: true,
  unrolled: true,
  fields: {},
  quote({ game: { rules }, place, base, rest }, who) {
    const traumatized = isTraumatized(rules, who);
    const bars = [
      !rest && ONLY_IN_A_REST,
      !place.haven && base === undefined && "It takes a settlement, not a camp.",
      who.sheet.stress < rules.stress.strained && `${who.name} is neither Strained nor Traumatized.`,
    ];
    return {
      title: "Seek counsel",
      days: rules.activityDays.counsel,
      why: bars.find(Boolean),
      // Ruling: whoever began the week Traumatized ends it at 3, so the rest cannot take them lower.
      late: true,
      run({ context }) {
        context.report(events.counselled, who);
        if (isTraumatized(rules, who)) resolveTrauma(context, who);
        else if (!traumatized) easeStress(context, who, 1);
      },
    };
  },
});
