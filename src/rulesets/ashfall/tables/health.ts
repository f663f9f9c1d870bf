import { z } from "zod";
import { diceField, flagField, nameField, pickField } from "../../../base/fields";
import { gameFigures, gameRule, ownFigures, ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { effectsSchema, factor, listOf, rowsFor, whole, words } from "./fields";
import { INTENSITIES, TIERS } from "./terms";

const named = effectsSchema.extend({ name: nameField() });
const irradiated = named.extend({
  exhaustionHours: whole("A level of Exhaustion every so many hours", 1).optional(),
  hourly: diceField("Necrotic damage each hour").optional(),
  fatalHours: whole("Fatal after so many hours", 1).optional(),
});

const trauma = named.extend({
  ambushed: z
    .int()
    .min(-20)
    .max(20)
    .optional()
    .meta({ title: "Added to passive Perception as an ambush begins" }),
  urge: z
    .object({
      dc: whole("Will DC to resist it in each fight; with none, it comes once a game night").optional(),
      text: words("What they do"),
    })
    .optional()
    .meta({ title: "Urge" }),
});

export const healthRules = {
  exhaustion: gameFigures("The exhaustion track", "Conditions: Exhaustion System", {
    levels: [
      listOf("Levels short of death, each with all of its effects", named).min(1),
      [
        { name: "Fatigued", disadvantage: ["checks"], speed: -5 },
        { name: "Weary", disadvantage: ["checks"], speed: -5, load: 0.5, text: "Attacks at disadvantage." },
        {
          name: "Drained",
          disadvantage: ["checks", "saves"],
          speed: -5,
          load: 0.5,
          maxHp: 0.75,
          noTemporaryHp: true,
          text: "Attacks at disadvantage.",
        },
        {
          name: "Severely Weakened",
          disadvantage: ["checks", "saves"],
          speed: -5,
          speedTimes: 0.5,
          load: 0.5,
          maxHp: 0.5,
          healing: 0.75,
          noTemporaryHp: true,
          text: "Attacks at disadvantage. No reactions.",
        },
        {
          name: "Critically Exhausted",
          disadvantage: ["checks", "saves", "death-saves"],
          speedAtMost: 5,
          load: 0.5,
          maxHp: 0.25,
          healing: 0.5,
          noTemporaryHp: true,
          text: "Attacks at disadvantage. No reactions or concentration.",
        },
      ],
    ],
    shedUpTo: [whole("A short rest removes a level up to"), 2],
    clearedUpTo: [whole("A long rest clears it up to"), 4],
    shedAbove: [whole("Levels that a long rest removes above that"), 2],
    raised: [whole("Levels on being raised from the dead"), 3],
  }),
  irradiated: gameRule("Irradiated levels", "Conditions: Radiation", z.array(irradiated).min(1), [
    { name: "Exposed", disadvantage: ["END", "fortitude"], text: "Queasy, with a taste of metal." },
    {
      name: "Contaminated",
      disadvantage: ["checks", "fortitude"],
      maxHp: 0.9,
      text: "Tired, and losing hair.",
    },
    {
      name: "Irradiated",
      disadvantage: ["checks", "fortitude"],
      maxHp: 0.75,
      exhaustionHours: 24,
      text: "Attacks at disadvantage.",
    },
    {
      name: "Critical Irradiation",
      disadvantage: ["checks", "fortitude"],
      maxHp: 0.5,
      exhaustionHours: 12,
      hourly: "1d6",
      fatalHours: 72,
      text: "Attacks at disadvantage.",
    },
  ]),
  intensities: gameRule(
    "Radiation intensity",
    "Conditions: Gaining Radiation Levels",
    rowsFor(INTENSITIES, z.object({ dc: whole("Fortitude DC"), minutes: factor("Minutes between saves") })),
    {
      mild: { dc: 12, minutes: 60 },
      moderate: { dc: 15, minutes: 10 },
      severe: { dc: 18, minutes: 1 },
      extreme: { dc: 22, minutes: 0.1 },
    },
  ),
  radiation: gameFigures("Gaining and losing radiation", "Conditions: Radiation", {
    criticalBy: [whole("Two levels when failed by"), 10],
    restHours: [whole("Hours of clean rest for a level", 1), 24],
    restUpTo: [whole("Clean rest works up to level"), 2],
  }),
  pulses: ownFigures("Voidscar pulses", RULINGS.voidscarPulses, {
    hours: [diceField("Hours between pulses"), "1d12"],
    strength: [diceField("Dice for a pulse's strength"), "1d6"],
    moderateFrom: [whole("Moderate, and not Mild, from"), 5],
  }),
  secretDose: ownRule(
    "Without a counter, a dose is secret below level",
    RULINGS.secretDose,
    z.int().min(0).max(100),
    3,
  ),
  dying: gameFigures("Dying", "Conditions: Dying; Exploration: Emergency Stabilization", {
    dc: [whole("Death save DC"), 10],
    saves: [whole("Successes or failures that end it", 1), 3],
    stabilizeDc: [whole("Medicine DC to stabilize"), 10],
    blunder: [whole("A total this low costs a death save"), 5],
    wakeHours: [diceField("Hours until the stabilized wake"), "1d4"],
  }),
  breath: gameFigures("Breath and burial", "Conditions: Suffocating, Buried", {
    leastRounds: [whole("Breath lasts at least, in rounds"), 3],
    dcStep: [whole("Added to the DC for each failure in a row"), 2],
    damage: [diceField("Damage on a failure"), "1d8"],
    failures: [whole("Failures before blacking out or drowning", 1), 3],
    heavyFrom: [whole("A burial needs two rescuers from DC"), 18],
  }),
  diseaseTiers: gameRule(
    "Disease tiers",
    "Conditions: Diseased",
    rowsFor(TIERS, effectsSchema.extend({ brings: pickField("Brings", "conditions").optional() })),
    {
      mild: { disadvantage: ["END"] },
      moderate: { disadvantage: ["checks"], maxHp: 0.9 },
      severe: { disadvantage: ["checks", "saves"], maxHp: 0.75, brings: "weakened" },
    },
  ),
  diseaseExhaustion: gameRule(
    "Exhaustion from a Severe disease that brings it",
    "Conditions: Diseased",
    z.int().min(0).max(20),
    1,
  ),
  diseaseSlowing: ownRule(
    "Feet of speed lost to a Moderate disease that slows",
    RULINGS.figuresOfOurOwn,
    z.int().min(0).max(100),
    10,
  ),
  diseaseCure: gameRule("Saves in a row that cure a disease", "Conditions: Diseased", z.int().min(1), 3),
  addiction: gameFigures("Addiction", "Conditions: Addicted", {
    hours: [whole("Withdrawal after so many hours", 1), 24],
    withdrawal: [effectsSchema.meta({ title: "Withdrawal" }), { disadvantage: ["checks"] }],
    days: [whole("Days of abstinence before a save", 1), 7],
    dc: [whole("Fortitude DC to be rid of it"), 18],
  }),
  burnout: gameFigures("Burnout", "Magic: Burnout", {
    critical: [whole("Critical at", 1), 9],
    collapse: [whole("Collapse at", 1), 12],
    criticalLevels: [whole("Exhaustion on turning critical"), 1],
    collapseLevels: [whole("Exhaustion on collapse"), 2],
    hours: [diceField("Hours unconscious"), "1d4"],
  }),
  stress: gameFigures("The stress track", "Exploration: Stress", {
    strained: [whole("Strained from"), 3],
    traumatized: [whole("Traumatized at", 1), 5],
    afterTrauma: [whole("Stress once trauma is resolved"), 3],
    longRest: [whole("Removed by a long rest"), 2],
    maskDc: [whole("Will DC to seem fine"), 10],
    triggerDc: [whole("Will DC when triggered"), 12],
    firstAidDc: [whole("Psychological First Aid DC"), 12],
    traumaAidDc: [whole("Its DC for the Traumatized"), 16],
    firstAid: [whole("Stress that it removes"), 1],
    counsellors: [listOf("Who can give it", pickField("Trait", "traits")), ["field-surgeon", "pharmacist"]],
    namedTraumas: [flagField("Play with named trauma conditions"), false],
  }),
  stressEvents: gameRule(
    "Stress events",
    "Exploration: Gaining Stress",
    z.record(z.string(), z.object({ name: nameField(), dc: whole("Will DC") })),
    {
      "ally-dies": { name: "A bonded ally dies", dc: 12 },
      atrocity: { name: "An atrocity against civilians", dc: 10 },
      "broken-oath": { name: "Failing someone they swore to protect", dc: 14 },
      isolation: { name: "Two days alone", dc: 8 },
      backstory: { name: "A trigger from their past", dc: 12 },
      "impossible-choice": { name: "An impossible choice", dc: 16 },
      "first-fall": { name: "Dropping to 0 HP for the first time", dc: 8 },
    },
  ),
  traumas: gameRule("Named traumas", "Exploration: Named Trauma Conditions", z.record(z.string(), trauma), {
    cold: { name: "Cold", advantage: ["fear", "manipulation"], disadvantage: ["warmth"] },
    haunted: { name: "Haunted", advantage: ["known-threat"], ambushed: -5 },
    reckless: {
      name: "Reckless",
      urge: { dc: 8, text: "They open the fight with an attack." },
      text: "+1d6 damage in the first round of a fight.",
    },
    suspicious: { name: "Suspicious", advantage: ["lies"], disadvantage: ["trust"] },
    driven: {
      name: "Driven",
      advantage: ["obsession"],
      urge: { text: "They chase their obsession, wisely or not." },
    },
    disconnected: {
      name: "Disconnected",
      immune: ["charmed"],
      text: "Magic cannot work on their feelings. Strangers start one step less friendly.",
    },
  }),
};
