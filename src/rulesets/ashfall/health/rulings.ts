import type { Rulings } from "../../../kit/rulings";
import { DISEASE, DYING, INJURIES, RADIATION, STRESS, SUPPLY, TRAUMAS, TRAUMATIZED } from "../sections";

export const conditionRulings = {
  fatigue: {
    title: "Fatigue",
    sections: ["Conditions: Fatigue vs. Exhaustion", "Conditions: Fatigue", SUPPLY],
    open: "Half rations can bring Fatigue, which ten minutes' rest would end at once. The book also turns a second Fatigue into Exhaustion 1, even for someone who has more than that.",
    does: [
      "Fatigue that comes from half rations lasts until the character eats a full one. Someone who gains Fatigue twice loses it, and gains one more level of Exhaustion instead.",
    ],
  },
  shortConditions: {
    title: "Short conditions",
    sections: ["Conditions: Flat-Footed", "Conditions: Prone"],
    open: "Flat-Footed and Prone end by what happens in a fight, so the book gives them no duration.",
    does: ["If you give none, Flat-Footed lasts a round and Prone lasts a minute."],
  },
  rounds: {
    title: "Rounds",
    sections: [DYING, "Conditions: Bleeding", "Conditions: Burning"],
    open: "The book counts dying and bleeding in rounds, and travel in hours, and does not join the two.",
    does: [
      "Rounds take no time on the campaign's clock. If time is about to pass while someone is dying or bleeding, the rounds are played out first, with everyone helping.",
    ],
  },
  stabilizing: {
    title: "Stabilizing",
    sections: ["Exploration: Emergency Stabilization", "Conditions: Stabilized", "Conditions: Wounded"],
    open: "The book says that a badly failed attempt loses the patient a death save, without saying what that means. It also gives two different moments at which Wounded begins.",
    does: [
      "A Medicine total of 5 or less gives the patient a failed death save. A character is Wounded as soon as they stop Dying, whether they were stabilized or healed. If Exhaustion reduces some healing to 0 HP, it still stabilizes them.",
    ],
  },
  suffocation: {
    title: "Suffocation",
    sections: ["Conditions: Suffocating", "Conditions: Buried", "Conditions: Drowning"],
    open: "The book speaks both of a third failed save and of consecutive ones. It is also unclear whether a burial takes one rescuer or two.",
    does: [
      "The third failure counts even if there were successes in between, and a success only resets the DC. A Rebreather prevents Suffocating and ends it. A burial of DC 18 or more takes two rescuers, and any other takes one.",
    ],
  },
  fearOutOfSight: {
    title: "Fear out of sight",
    sections: ["Conditions: Frightened"],
    open: "Frightened hampers a character only while they can see its source. The book does not say whether they can shake it off while they cannot.",
    does: [
      "A Frightened character still repeats the save each round. The source of a new fright is in sight unless you say otherwise.",
    ],
  },
  twoSources: {
    title: "Two sources",
    sections: ["Conditions: Frightened", "Conditions: Paralyzed"],
    open: "When two effects give the same condition, the book applies the longer or the more severe. It does not say which that is if only one of them allows a save to end it.",
    does: [
      "The longer effect applies, with or without its save. If they last equally long, the one that allows no save applies.",
    ],
    example:
      "Someone is Frightened for a minute, with a save, and is then Frightened for an hour with none. They are Frightened for the hour, and make no saves.",
  },
  noRepeatSave: {
    title: "No repeat save",
    sections: ["Conditions: Frightened", "Conditions: Paralyzed"],
    open: "Frightened and Paralyzed allow a save each round unless their source says otherwise, and Wayworn cannot read the source.",
    does: [
      "When you give either, you can tick **Its source allows no save to end it**. Wayworn assumes the same if you give it more than ten minutes and no DC.",
    ],
  },
} satisfies Rulings;

export const radiationRulings = {
  zones: {
    title: "Zones",
    sections: [RADIATION, "Conditions: Placing Radiation Hazards"],
    open: "By the book's intervals, four hours in a Moderate zone would be 24 saves, which nobody could survive.",
    does: [
      "Wayworn assumes that those who travel or work outside keep away from the worst of it. They save once in each segment, even if they cover no miles, and again if they go on into a worse zone. A forced march counts one segment for each four hours. Nobody saves in camp, or while resting in a ruin.",
    ],
  },
  timedExposure: {
    title: "Timed exposure",
    sections: [RADIATION],
    open: "The book gives an interval between saves for each intensity, and does not say what part of an interval does.",
    does: [
      "The intervals apply in a radiation storm, while delving a ruin in a hot zone, and in a hex whose features give minutes of exposure. Part of an interval carries over until the next rest. A ruin in a hot zone is very deadly, so Wayworn shows the number of saves first, and offers to keep the party outside.",
    ],
    example:
      "Moderate radiation calls for a save every 10 minutes. So 25 minutes are two saves, and 5 more before the next rest bring a third.",
  },
  voidscarPulses: {
    title: "Voidscar pulses",
    open: "The book says that a Voidscar can pulse with radiation, and leaves the timing and the strength to the GM.",
    does: [
      "Pulses come only in hexes whose features have them, such as those round the example's Seam. One comes after each secret 1d12 hours that the party spends in the open there, whether travelling or camped. It calls for one save, which is Mild, or Moderate on 5 or 6 of a d6. It does not break a rest.",
      "A settlement, a ruin or a sealed vehicle keeps it out, and so does a camp in a building or cave, but a tent does not. An NBC Detection Kit warns the party in time to reach cover, unless you say that there is none. The players' map shows the pulses once a counter has measured one, or Identify Hazards has found them.",
    ],
  },
  secretDose: {
    title: "The secret dose",
    sections: [RADIATION],
    open: "The book does not say how much a character knows of a dose that nobody has measured.",
    does: [
      "If the party has no counter, players see neither their Irradiated level nor the HP that it costs. Wayworn rolls any die that would give it away. At level 3 the sickness is plain, and they are told.",
    ],
  },
  radiationClocks: {
    title: "Radiation sickness",
    sections: [RADIATION],
    open: "Irradiated 3 and 4 do harm every so many hours without treatment. The book does not say whether a failed treatment counts, or when the hours start again.",
    does: [
      "A failed treatment does not count, so the Exhaustion and damage keep coming until the level falls. The hours are counted afresh whenever the level changes. Treatment at a medical facility lowers the level as its eight hours begin, and not when they end.",
      "A level of Exhaustion that falls due in the eight hours before dawn stops that night's rest from removing one. So a dose that is taken at night is the more dangerous.",
    ],
  },
  swallowed: {
    title: "Swallowed",
    sections: [RADIATION],
    open: "The book lets swallowed or injected radiation bypass external protection, and does not say whether that includes RadBlock and Toxin Filters.",
    does: ["Such radiation ignores only protection that is worn. RadBlock and Toxin Filters still help."],
  },
} satisfies Rulings;

export const medicineRulings = {
  stims: {
    title: "Stims",
    sections: ["Exploration: Stims"],
    open: "The book allows two stims in 24 hours, and says what a third does. It does not say when those hours begin, or what a fourth does.",
    does: [
      "The limit applies to any 24 hours, and not to the calendar day. Every stim beyond the second heals nothing and calls for the overload save. Trauma Override and Pain Suppressor hide the effects of Wounded for a time, but do not remove it.",
    ],
    example:
      "Someone takes two stims at dusk. One more the next morning is their third, though it is a new day.",
  },
  injuries: {
    title: "Injuries",
    sections: [INJURIES],
    open: "More than one of the book's modifiers can fit an injury roll. It also has injuries heal at one for each long rest, and yet take several weeks.",
    does: [
      "Only one modifier applies to the roll. Wayworn uses the first that fits of massive damage, ongoing damage, and dropping from below half HP.",
      "Each long rest counts as a week for every injury. Once an injury has had its weeks, each long rest ends with one Medicine check to cure it. Only one injury is checked in each rest.",
    ],
  },
  longTermCare: {
    title: "Long-term care",
    sections: ["Exploration: Long-Term Care"],
    open: "The book prices care at 50 to 300 credits. It also has care cure a disease outright, which the rules for disease do not allow.",
    does: [
      "The supplies cost 50, 150 or 300 credits, for an injury of DC 15, 20 or 25. Care doubles natural healing, and gives advantage on the check to cure the injury. It does not cure a disease, which has its own saves.",
    ],
  },
  herbs: {
    title: "Herbs",
    open: "A forager can find medicinal herbs, and the book gives them no effect.",
    does: ["A dose takes ten minutes and heals 1d6 with no check. A character can have one each day."],
  },
  disease: {
    title: "Disease",
    sections: [DISEASE],
    open: "A successful save improves a disease by a tier, yet a cure takes three in a row. The book does not say what a success does at Mild, or what catching it twice does.",
    does: [
      "A successful save never takes a disease below Mild, so only three successes in a row cure it. A long rest counts as untreated unless a medic who is proficient in Medicine passes the check.",
      "Someone who catches the same disease again keeps the worse tier and the higher DC. A disease's daily Exhaustion comes at dawn, so that night's rest removes none.",
    ],
  },
} satisfies Rulings;

export const stressRulings = {
  stress: {
    title: "Recovering from Stress",
    sections: [STRESS, TRAUMATIZED, TRAUMAS],
    open: "The book does not say whether its ways of reducing Stress add up, or what Stress is left to someone who takes a named trauma.",
    does: [
      "A long rest and Psychological First Aid can both reduce Stress in the same week. A character's Stress becomes 3 when they stop being Traumatized, or when they take a named trauma in its place.",
    ],
  },
  haunted: {
    title: "Haunted",
    sections: [TRAUMAS],
    open: "Haunted gives disadvantage on passive Perception, which is never rolled.",
    does: ["Wayworn counts that disadvantage as −5."],
  },
} satisfies Rulings;
