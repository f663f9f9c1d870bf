import type { Sheet } from "./sheet";

/**
 * All that a character's figures follow from, with a copy of whatever may change in place. They are worked out from
 * this, and never from the sheet.
 */
export function makeupOf(sheet: Sheet) {
  const { level, maxHp, exhaustion, irradiated, skills, saves, traits, build, mind, ailments } = sheet;
  return {
    level,
    maxHp,
    exhaustion,
    irradiated,
    attributes: { ...sheet.attributes },
    skills,
    saves,
    traits,
    build: { speed: build.speed, expertise: build.expertise, augmentations: build.augmentations },
    mind: { traumas: mind.traumas },
    gear: sheet.gear.map(({ item, stowed = false, wear = 0 }) => ({ item, stowed, wear })),
    conditions: sheet.conditions.map(({ condition, unseen }) => ({ condition, unseen })),
    ailments: {
      injuries: ailments.injuries.map(({ injury, weeks }) => ({ injury, weeks })),
      diseases: ailments.diseases.map(({ name, tier, hampers, slows, symptom }) => ({
        name,
        tier,
        hampers,
        slows,
        symptom,
      })),
      addictions: ailments.addictions.map(({ substance, minutes }) => ({ substance, minutes })),
    },
  };
}
export type Makeup = ReturnType<typeof makeupOf>;

function sameList<Now, Was>(
  now: Now[],
  was: Was[],
  sameContents: (now: Now[], was: Was[]) => boolean,
): boolean {
  return now.length === was.length && (now.length === 0 || sameContents(now, was));
}

function sameGear(now: Sheet["gear"], was: Makeup["gear"]): boolean {
  let at = 0;
  for (const { item, stowed = false, wear = 0 } of now) {
    const row = was[at++];
    if (row === undefined || item !== row.item || wear !== row.wear || stowed !== row.stowed) return false;
  }
  return true;
}

function sameConditions(now: Sheet["conditions"], was: Makeup["conditions"]): boolean {
  return now.every(
    ({ condition, unseen }, at) => condition === was[at]?.condition && unseen === was[at].unseen,
  );
}

/** Whether each row still has the values that were copied from it. */
function sameRows(now: readonly Record<string, unknown>[], was: readonly Record<string, unknown>[]): boolean {
  return was.every((row, at) => {
    for (const key in row) if (now[at]?.[key] !== row[key]) return false;
    return true;
  });
}

/** Its test changes every part of a makeup in turn, and fails for any that is left out here. */
export function hasMakeup(sheet: Sheet, was: Makeup): boolean {
  const {
    attributes,
    build,
    gear,
    conditions,
    ailments: { injuries, diseases, addictions },
  } = sheet;
  return (
    sheet.level === was.level &&
    sheet.maxHp === was.maxHp &&
    sheet.exhaustion === was.exhaustion &&
    sheet.irradiated === was.irradiated &&
    sameList(conditions, was.conditions, sameConditions) &&
    attributes.MIG === was.attributes.MIG &&
    attributes.AGI === was.attributes.AGI &&
    attributes.END === was.attributes.END &&
    attributes.INT === was.attributes.INT &&
    attributes.WIS === was.attributes.WIS &&
    attributes.PRE === was.attributes.PRE &&
    build.speed === was.build.speed &&
    sheet.skills === was.skills &&
    sheet.saves === was.saves &&
    sheet.traits === was.traits &&
    build.expertise === was.build.expertise &&
    build.augmentations === was.build.augmentations &&
    sheet.mind.traumas === was.mind.traumas &&
    sameList(gear, was.gear, sameGear) &&
    sameList(injuries, was.ailments.injuries, sameRows) &&
    sameList(diseases, was.ailments.diseases, sameRows) &&
    sameList(addictions, was.ailments.addictions, sameRows)
  );
}
