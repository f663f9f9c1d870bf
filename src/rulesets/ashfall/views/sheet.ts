import { count, sentences, signed } from "../../../base/words";
import { type Belongings, itemised } from "../../../kit/belongings";
import { groupOf } from "../../../world/groups";
import type { Badge, SheetSummary } from "../../../world/summary";
import { passiveScore } from "../characters/bonus";
import { effectsText } from "../characters/effects-text";
import { capacityOf, hasTrait, maxHp, speedOf } from "../characters/figures";
import { possessionLabel } from "../characters/gear";
import {
  cravingId,
  diseaseEffects,
  injuriesOf,
  injuryEffects,
  isDormant,
  levelOf,
  symptomOf,
  traumasOf,
} from "../characters/influences";
import { influencesOn } from "../characters/profile";
import type { Sheet } from "../characters/sheet";
import { TRACKS } from "../characters/sheet";
import { durationText } from "../health/condition-names";
import { fatalExhaustion } from "../health/exhaustion";
import { isTraumatized } from "../health/stress";
import type { AshfallGame, Survivor } from "../schemas";
import type { Rules } from "../tables";
import { activityName, SYMPTOMS, TIERS } from "../tables/terms";
import { activityOf } from "../travel/roster";

function traumaText(trauma: Rules["traumas"][string] | undefined) {
  const { ambushed, urge } = trauma ?? {};
  const when = urge?.dc === undefined ? "Once a game night" : `Unless they make Will DC ${urge.dc}`;
  return sentences(
    effectsText(trauma),
    ambushed !== undefined && `Passive Perception ${signed(ambushed)} as an ambush begins.`,
    urge && `${when}: ${urge.text}`,
  );
}

function tracks(rules: Rules, sheet: Sheet, secretDose: boolean): Badge[] {
  const tired = levelOf(rules.exhaustion.levels, sheet.exhaustion);
  const sick = levelOf(rules.irradiated, sheet.irradiated);
  const strained = sheet.stress >= rules.stress.strained ? "Strained." : "Stressed.";
  const { radiation, stress, foodAndWater } = rules.subsystems;
  const badges: (Badge | false)[] = [
    {
      label: TRACKS.exhaustion,
      level: sheet.exhaustion,
      of: fatalExhaustion(rules),
      tone: "bad",
      detail: tired && sentences(`${tired.name}.`, effectsText(tired)),
    },
    radiation && {
      label: TRACKS.irradiated,
      level: sheet.irradiated,
      of: rules.irradiated.length,
      tone: secretDose ? "secret" : "bad",
      detail: sick && sentences(`${sick.name}.`, effectsText(sick), secretDose && "The players do not know."),
    },
    stress && {
      label: TRACKS.stress,
      level: sheet.stress,
      of: rules.stress.traumatized,
      tone: "plain",
      detail: sheet.stress > 0 ? strained : undefined,
    },
    foodAndWater && { label: "Days unfed", level: sheet.clocks.daysWithoutFood, tone: "bad" },
    foodAndWater && { label: "Days dry", level: sheet.clocks.daysWithoutWater, tone: "bad" },
    { label: "Death saves made", level: sheet.clocks.successes, of: rules.dying.saves, tone: "good" },
    { label: "Death saves failed", level: sheet.clocks.failures, of: rules.dying.saves, tone: "bad" },
    { label: "Burnout", level: sheet.magic.burnout, tone: "bad" },
    { label: "Temporary HP", level: sheet.build.temporaryHp, tone: "good" },
  ];
  return badges.flatMap((badge) => badge || []);
}

function afflictions(rules: Rules, sheet: Sheet): Badge[] {
  const { diseases, addictions } = sheet.ailments;
  const bad = (label: string, detail?: string): Badge => ({ label, tone: "bad", detail });
  const influences = influencesOn(rules, sheet);
  const wounds = sheet.conditions.filter(({ condition }) => condition === "bleeding").length;
  const badges = [
    ...sheet.conditions.map((held): Badge => {
      const entry = rules.conditions[held.condition];
      const { name = held.condition, severity } = entry ?? {};
      const lasting = durationText(held);
      return {
        id: held.condition,
        label: held.condition === "bleeding" && wounds > 1 ? `${name} ×${wounds}` : name,
        tone: severity === "boon" ? "good" : "bad",
        detail: sentences(
          held.source && `From ${held.source}.`,
          lasting && `${lasting} left.`,
          isDormant(rules, held)
            ? "The source is out of sight, so there is no penalty. Cannot approach it."
            : effectsText(entry),
        ),
      };
    }),
    ...(isTraumatized(rules, { sheet }) ? [bad("Traumatized", sentences(sheet.mind.trigger))] : []),
    ...injuriesOf(rules, sheet).map((held) => {
      const entry = injuryEffects(rules, held);
      const { name = held.injury, weeks } = entry ?? {};
      return bad(
        name,
        sentences(
          effectsText(entry),
          weeks === undefined ? "Permanent." : `${held.weeks} of ${count(weeks, "week")} rested.`,
        ),
      );
    }),
    ...diseases.map((disease) => {
      const symptom = symptomOf(disease);
      const effects = effectsText(diseaseEffects(rules, disease));
      return bad(
        disease.name,
        sentences(`${TIERS[disease.tier]}, DC ${disease.dc}.`, effects, symptom && `${SYMPTOMS[symptom]}.`),
      );
    }),
    ...addictions.map(({ substance }) =>
      influences.some(({ id }) => id === cravingId(substance))
        ? bad(`Craving ${substance}`, effectsText(rules.addiction.withdrawal))
        : bad(`Addicted to ${substance}`),
    ),
    ...traumasOf(rules, sheet).map(
      (id): Badge => ({
        label: rules.traumas[id]?.name ?? id,
        tone: "plain",
        detail: traumaText(rules.traumas[id]),
      }),
    ),
  ];
  return [...new Map(badges.map((badge) => [badge.label, badge])).values()];
}

export function describeGear({ rules }: AshfallGame, { sheet, role }: Survivor): Belongings {
  return {
    items: itemised(sheet.gear.map((each) => ({ name: possessionLabel(rules, each), count: each.count }))),
    purse: role === "animal" ? undefined : count(sheet.credits, "credit"),
  };
}

export function describeSheet(game: AshfallGame, who: Survivor): SheetSummary {
  const { rules } = game;
  const { sheet } = who;
  const most = maxHp(game, who);
  const speed = speedOf(game, who);
  const capacity = capacityOf(game, who);
  const activity = activityOf(groupOf(game.state, who), who);
  const job = activity === "none" ? `Level ${sheet.level}` : activityName(activity);
  const standing = hasTrait(who, "prisoner") ? "Prisoner" : job;
  const { carrying } = rules.subsystems;
  const beast = carrying ? `Carries ${capacity.value} lb` : `${speed.value} ft`;
  return {
    meter: { label: "HP", value: Math.min(sheet.hp, most.value), most: most.value },
    badges: [...afflictions(rules, sheet), ...tracks(rules, sheet, sheet.clocks.unmeasured > 0)],
    caption: who.role === "animal" ? beast : `${standing} · ${sheet.hitDice} HD · ${speed.value} ft`,
    figures: [most, speed, ...(carrying ? [capacity] : []), passiveScore(game, who, "perception")],
  };
}
