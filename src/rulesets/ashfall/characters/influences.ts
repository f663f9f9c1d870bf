import { HOUR } from "../../../core/clock";
import { capitalised } from "../../../core/words";
import type { Rules } from "../rules";
import type { Effects } from "../rules/fields";
import type { Sheet } from "./sheet";

/** Something that a character has, and what it does to them. */
export interface Influence {
  label: string;
  rule: string;
  effects: Effects;
  /** Worn protection, which is no help against what is swallowed. */
  worn?: boolean;
  /** The id of the condition, if it is one. */
  condition?: string;
}

export const RADIATION = "Conditions: Radiation";

/** A level past the end of a track has the effects of its last. */
export function levelOf<Level>(levels: readonly Level[], level: number): Level | undefined {
  return level > 0 ? levels[Math.min(level, levels.length) - 1] : undefined;
}

export function doseOf(rules: Rules, sheet: Sheet): number {
  return rules.subsystems.radiation ? sheet.irradiated : 0;
}

export function injuriesOf(rules: Rules, sheet: Sheet): Sheet["ailments"]["injuries"] {
  return rules.subsystems.injuries ? sheet.ailments.injuries : [];
}

export function traumasOf(rules: Rules, sheet: Sheet): string[] {
  return rules.subsystems.stress ? sheet.mind.traumas : [];
}

/** The conditions that were applied, and those that they bring with them. Only the first kind is stored. */
function conditionsOn(rules: Rules, sheet: Sheet): Set<string> {
  const ids = new Set(sheet.conditions.map(({ condition }) => condition));
  for (const { tier } of sheet.ailments.diseases) {
    const { brings } = rules.diseaseTiers[tier];
    if (brings !== undefined) ids.add(brings);
  }
  for (const id of ids) for (const lesser of rules.conditions[id]?.includes ?? []) ids.add(lesser);
  for (const id of ids) for (const masked of rules.conditions[id]?.suppresses ?? []) ids.delete(masked);
  return ids;
}

export function injuryEffects(rules: Rules, { injury, weeks }: Sheet["ailments"]["injuries"][number]) {
  const entry = rules.injuries[injury];
  const halfway = entry?.weeks !== undefined && weeks > 0 && weeks * 2 >= entry.weeks;
  return halfway ? { ...entry, ...entry.halfHealed } : entry;
}

/** Everything that bears on a character's rolls and figures. Ids that the rules no longer have do nothing. */
export function influencesOn(rules: Rules, sheet: Sheet): Influence[] {
  const found: Influence[] = [];
  const note = (
    effects: (Effects & { name: string }) | undefined,
    rule: string,
    more?: { label?: string; condition?: string },
  ) => {
    if (effects !== undefined)
      found.push({ label: more?.label ?? effects.name, rule, effects, condition: more?.condition });
  };
  const { exhaustion, ailments } = sheet;
  const irradiated = doseOf(rules, sheet);

  for (const id of sheet.traits) note(rules.traits[id], "Character Creation");
  for (const id of sheet.build.augmentations) note(rules.augmentations[id], "Equipment: Augmentations");
  for (const id of traumasOf(rules, sheet)) note(rules.traumas[id], "Exploration: Named Trauma Conditions");
  for (const { item, stowed, wear = 0 } of sheet.gear) {
    const entry = rules.items[item];
    if (entry?.worn === undefined || stowed || wear >= entry.tier * rules.durability) continue;
    if (found.some(({ effects }) => effects === entry.worn)) continue;
    found.push({ label: entry.name, rule: "Equipment", effects: entry.worn, worn: true });
  }
  if (exhaustion > 0) {
    const label = `Exhaustion ${exhaustion}`;
    note(levelOf(rules.exhaustion.levels, exhaustion), "Conditions: Exhaustion Levels", { label });
  }
  if (irradiated > 0)
    note(levelOf(rules.irradiated, irradiated), RADIATION, { label: `Irradiated ${irradiated}` });
  if (sheet.conditions.length + ailments.diseases.length > 0) {
    for (const condition of conditionsOn(rules, sheet))
      note(rules.conditions[condition], "Conditions: Core Conditions", { condition });
  }
  for (const injury of injuriesOf(rules, sheet))
    note(injuryEffects(rules, injury), "Exploration: Lingering Injuries");
  for (const { name, tier } of ailments.diseases) {
    found.push({
      label: `${capitalised(tier)} ${name}`,
      rule: "Conditions: Diseased",
      effects: rules.diseaseTiers[tier],
    });
  }
  for (const { substance, minutes } of ailments.addictions) {
    if (minutes < rules.addiction.hours * HOUR) continue;
    found.push({
      label: `Craving ${substance}`,
      rule: "Conditions: Addicted",
      effects: rules.addiction.withdrawal,
    });
  }
  return found;
}
