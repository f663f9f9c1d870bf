import { z } from "zod";
import { diceField, flagField, nameField } from "../../../base/fields";
import { gameFigures, gameRule, ownFigures } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { change, effectsSchema, factor, listOf, whole } from "./fields";

const injury = effectsSchema.extend({
  name: nameField(),
  upTo: whole("On a roll of up to"),
  weeks: whole("Weeks of rest").optional(),
  dc: whole("Medicine DC; none if it is permanent").optional(),
  spell: whole("Level of spell that cures it").optional(),
  hourlyHp: whole("HP lost each hour").optional(),
  fatal: flagField("Fatal"),
  halfHealed: effectsSchema.optional().meta({ title: "What changes at half time" }),
});

type Injury = z.input<typeof injury>;

function mends(name: string, upTo: number, weeks: number, dc: number, more: Partial<Injury>): Injury {
  return { name, upTo, weeks, dc, ...more };
}

/** The die has as many faces as the highest row needs. */
const injuryTable = z.record(z.string(), injury).meta({ rolledOn: "rows" });

const treatment = (title: string) =>
  z.object({ minutes: whole("Minutes"), dc: whole("Medicine DC") }).meta({ title });

export const medicineRules = {
  injuries: gameRule("Lingering injuries", "Exploration: Lingering Injuries", injuryTable, {
    "minor-scar": { name: "Minor Scar", upTo: 5 },
    limp: mends("Limp", 10, 1, 15, { speed: -5, halfHealed: { speed: -2 } }),
    "persistent-pain": mends("Persistent Pain", 15, 1, 15, { disadvantage: ["fortitude"] }),
    "cracked-ribs": mends("Cracked Ribs", 20, 2, 15, { disadvantage: ["MIG"] }),
    concussion: mends("Concussion", 25, 1, 15, { disadvantage: ["INT"] }),
    "broken-arm": mends("Broken Arm", 30, 4, 20, {
      spell: 3,
      text: "The arm is useless.",
      halfHealed: { text: "Attacks with that arm are at −2." },
    }),
    "broken-leg": mends("Broken Leg", 35, 4, 20, {
      spell: 3,
      speedAtMost: 10,
      disadvantage: ["reflex"],
      halfHealed: { speedAtMost: 15 },
    }),
    "internal-bleeding": mends("Internal Bleeding", 40, 0, 15, { hourlyHp: 1, text: "Loses 1 HP an hour." }),
    "punctured-lung": mends("Punctured Lung", 45, 2, 20, {
      spell: 4,
      disadvantage: ["END"],
      breathless: true,
    }),
    "fractured-skull": mends("Fractured Skull", 50, 4, 20, { spell: 4, disadvantage: ["INT", "WIS"] }),
    "severed-finger": { name: "Severed Finger or Toe", upTo: 55, spell: 5, text: "Clumsy at fine work." },
    "mangled-hand": mends("Mangled Hand", 60, 6, 25, { spell: 5, text: "No complex task with that hand." }),
    "shattered-knee": mends("Shattered Knee", 65, 6, 25, { spell: 5, speed: -15, halfHealed: { speed: -7 } }),
    "lost-eye": {
      name: "Lost Eye",
      upTo: 70,
      spell: 6,
      disadvantage: ["perception"],
      text: "Ranged attacks past 30 ft at disadvantage.",
    },
    "collapsed-lung": mends("Collapsed Lung", 75, 4, 25, {
      spell: 5,
      maxHp: 0.75,
      halfHealed: { maxHp: 0.88 },
    }),
    "spinal-damage": mends("Spinal Damage", 80, 8, 25, {
      spell: 6,
      speed: -20,
      disadvantage: ["AGI", "reflex"],
      halfHealed: { speed: -10 },
    }),
    "lost-hand": { name: "Lost Hand", upTo: 85, spell: 6 },
    "lost-foot": { name: "Lost Foot", upTo: 90, spell: 6, speedAtMost: 15, text: "Cannot Dash." },
    "lost-arm": { name: "Lost Arm", upTo: 93, spell: 7 },
    "lost-leg": { name: "Lost Leg", upTo: 96, spell: 7, speedAtMost: 10, text: "Needs crutches or a chair." },
    "brain-injury-int": {
      name: "Brain Injury (INT)",
      upTo: 97,
      spell: 7,
      scores: [{ of: "INT", value: -2 }],
    },
    "brain-injury-wis": {
      name: "Brain Injury (WIS)",
      upTo: 98,
      spell: 7,
      scores: [{ of: "WIS", value: -2 }],
    },
    "organ-failure": {
      name: "Organ Failure",
      upTo: 99,
      spell: 7,
      maxHp: 0.5,
      scores: [{ of: "END", value: -4 }],
    },
    "instant-death": { name: "Instant Death", upTo: 100, fatal: true },
  }),
  injuryRoll: gameFigures("The injury roll", "Exploration: Lingering Injuries", {
    belowHalf: [change("Dropped from below half HP"), -20],
    ongoing: [change("Dropped by ongoing damage"), -30],
    massive: [change("One hit above maximum HP"), 20],
    heavyShare: [factor("Offered after one hit of this share of maximum HP"), 0.5],
  }),
  treatments: gameFigures("Treatments", "Exploration: Field Medicine; Conditions", {
    surgery: [treatment("Field surgery"), { minutes: 10, dc: 15 }],
    surgeryHeals: [diceField("HP from field surgery, with WIS"), "4d8"],
    woundedDc: [whole("Medicine DC to end Wounded"), 15],
    exhaustion: [treatment("Treating exhaustion"), { minutes: 10, dc: 20 }],
    radiation: [treatment("Treating radiation"), { minutes: 60, dc: 15 }],
    graveFrom: [whole("Radiation is grave from level"), 3],
    graveDc: [whole("Medicine DC for grave radiation"), 20],
    facility: [treatment("Disease, at a medical facility"), { minutes: 480, dc: 20 }],
    facilityLevels: [whole("Radiation levels that a facility removes"), 2],
    careCosts: [
      listOf(
        "Supplies for a week of long-term care",
        z.object({ dc: whole("For an injury of up to DC"), credits: whole("Credits") }),
      ),
      [
        { dc: 15, credits: 50 },
        { dc: 20, credits: 150 },
        { dc: 25, credits: 300 },
      ],
    ],
    careHealing: [whole("Natural healing under care multiplied by"), 2],
  }),
  syntheticRepair: gameFigures("Repairing a Synthetic", "Character Creation: Synthetic", {
    minutes: [whole("Minutes"), 10],
    dc: [whole("Technology DC"), 15],
    heals: [diceField("HP restored"), "2d8"],
  }),
  herbs: ownFigures("Medicinal herbs", RULINGS.herbs, {
    minutes: [whole("Minutes"), 10],
    heals: [diceField("HP from a dose, once a day"), "1d6"],
  }),
  stims: gameFigures("The limit on stims", "Exploration: Stims", {
    most: [whole("Stims that work"), 2],
    hours: [whole("In so many hours", 1), 24],
    dc: [whole("Overload DC"), 15],
  }),
};
