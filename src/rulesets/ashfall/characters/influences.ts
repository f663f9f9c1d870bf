import { HOUR } from "../../../base/clock";
import { capitalised } from "../../../base/words";
import { DISEASE, INJURIES, RADIATION, TRAUMAS } from "../sections";
import type { Rules } from "../tables";
import type { Effects } from "../tables/fields";
import type { Makeup } from "./makeup";
import type { Affliction, Disease, Sheet } from "./sheet";

/** Something that a character has, and what it does to them. */
export interface Influence {
  /** For the rules that must know what a modifier comes from. */
  id?: string;
  label: string;
  rule: string;
  effects: Effects;
  /** Worn protection, which is no help against what is swallowed. */
  worn?: boolean;
}

type Injury = Sheet["ailments"]["injuries"][number];
type Sickness = Pick<Disease, "tier" | "hampers" | "slows" | "symptom">;

const DOSE = "irradiated";
export const conditionId = (condition: string) => `condition/${condition}`;
export const cravingId = (substance: string) => `craving/${substance}`;

/** A level past the end of a track has the effects of its last. */
export function levelOf<Level>(levels: readonly Level[], level: number): Level | undefined {
  return level > 0 ? levels[Math.min(level, levels.length) - 1] : undefined;
}

export function doseOf(rules: Rules, sheet: Pick<Makeup, "irradiated">): number {
  return rules.subsystems.radiation ? sheet.irradiated : 0;
}

export function injuriesOf(rules: Rules, sheet: { ailments: { injuries: Injury[] } }): readonly Injury[] {
  return rules.subsystems.injuries ? sheet.ailments.injuries : [];
}

export function traumasOf(rules: Rules, sheet: Pick<Makeup, "mind">): readonly string[] {
  return rules.subsystems.stress ? sheet.mind.traumas : [];
}

export function symptomOf({ tier, symptom }: Sickness): Disease["symptom"] {
  return tier === "severe" ? symptom : undefined;
}

/**
 * Diseased: each disease names its own effects, and has its tier's where it names none. A tier has one effect beside
 * its disadvantage, so slowness or daily Exhaustion takes the place of the loss of maximum HP.
 */
export function diseaseEffects(rules: Rules, disease: Sickness): Effects {
  const { tier, hampers, slows } = disease;
  const effects = rules.diseaseTiers[tier];
  if (tier === "mild" && hampers !== undefined) return { ...effects, disadvantage: [hampers] };
  if (tier === "moderate" && slows) return { ...effects, maxHp: undefined, speed: -rules.diseaseSlowing };
  return symptomOf(disease) === "daily" ? { ...effects, maxHp: undefined } : effects;
}

/** Whether a condition is held but does nothing to rolls, because its source cannot be seen. */
export function isDormant(rules: Rules, { condition, unseen }: Affliction): boolean {
  return unseen === true && rules.conditions[condition]?.needsSight === true;
}

/** The conditions that were applied, and those that they bring with them. Only the first kind is stored. */
function conditionsOn(rules: Rules, { conditions, ailments }: Makeup): Set<string> {
  const ids = new Set(conditions.map(({ condition }) => condition));
  for (const held of conditions) if (isDormant(rules, held)) ids.delete(held.condition);
  for (const { tier } of ailments.diseases) {
    const { brings } = rules.diseaseTiers[tier];
    if (brings !== undefined) ids.add(brings);
  }
  for (const id of ids) for (const lesser of rules.conditions[id]?.includes ?? []) ids.add(lesser);
  for (const id of ids) for (const masked of rules.conditions[id]?.suppresses ?? []) ids.delete(masked);
  return ids;
}

export function injuryEffects(rules: Rules, { injury, weeks }: Injury) {
  const entry = rules.injuries[injury];
  const halfway = entry?.weeks !== undefined && weeks > 0 && weeks * 2 >= entry.weeks;
  return halfway ? { ...entry, ...entry.halfHealed } : entry;
}

/** Everything that bears on a character's rolls and figures. Ids that the rules no longer have do nothing. */
export function influencesIn(rules: Rules, makeup: Makeup): Influence[] {
  const { traits, build, gear, exhaustion, ailments } = makeup;
  const dose = doseOf(rules, makeup);
  const found: Influence[] = [];
  function note(
    effects: (Effects & { name: string }) | undefined,
    rule: string,
    label?: string,
    id?: string,
  ) {
    if (effects !== undefined) found.push({ id, label: label ?? effects.name, rule, effects });
  }

  for (const id of traits) note(rules.traits[id], "Character Creation");
  for (const id of build.augmentations) note(rules.augmentations[id], "Equipment: Augmentations");
  for (const id of traumasOf(rules, makeup)) note(rules.traumas[id], TRAUMAS);
  for (const { item, stowed, wear = 0 } of gear) {
    const entry = rules.items[item];
    if (entry?.worn === undefined || stowed || wear >= entry.tier * rules.durability) continue;
    if (!found.some(({ effects }) => effects === entry.worn))
      found.push({ label: entry.name, rule: "Equipment", effects: entry.worn, worn: true });
  }
  note(
    levelOf(rules.exhaustion.levels, exhaustion),
    "Conditions: Exhaustion Levels",
    `Exhaustion ${exhaustion}`,
  );
  note(levelOf(rules.irradiated, dose), RADIATION, `Irradiated ${dose}`, DOSE);
  for (const id of conditionsOn(rules, makeup))
    note(rules.conditions[id], "Conditions: Core Conditions", undefined, conditionId(id));
  for (const injury of injuriesOf(rules, makeup)) note(injuryEffects(rules, injury), INJURIES);
  for (const disease of ailments.diseases) {
    const label = `${capitalised(disease.tier)} ${disease.name}`;
    found.push({ label, rule: DISEASE, effects: diseaseEffects(rules, disease) });
  }
  const { hours, withdrawal: effects } = rules.addiction;
  for (const { substance, minutes } of ailments.addictions) {
    if (minutes >= hours * HOUR)
      found.push({
        id: cravingId(substance),
        label: `Craving ${substance}`,
        rule: "Conditions: Addicted",
        effects,
      });
  }
  return found;
}
