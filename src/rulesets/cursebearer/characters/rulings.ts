import type { Rulings } from "../../../kit/rulings";

export const testRulings = {
  degree: {
    title: "Degree",
    sections: ["Tests"],
    open: "The rules do not say whether a plain result is Degree 0 or 1, or what the margin is when a natural 20 or 1 overturns the total.",
    does: [
      "Degree starts at 0. It rises by 1 for each full 10 between the total and the Difficulty, and by 1 for a natural 20 or 1 on the die that is kept. An Effort that overturns the total has no margin. A Doomed Effort in navigation or a Survival Action also rolls a Setback.",
    ],
    example:
      "A total of 5 against Difficulty 15 is a failure of Degree 1. If the die was a natural 1, it is Degree 2.",
  },
  approaches: {
    title: "Approaches",
    sections: ["Survival Actions"],
    open: "The rules do not say which Prowess and Skill each task uses.",
    does: [
      "Navigating, Scavenging and Scouting use Awareness with Wilds. Preparing uses Intellect with Wilds. Treating uses Intellect with Healing.",
    ],
  },
  exhaust: {
    title: "Exhaust",
    open: "The published rules let a character Exhaust for a bonus, and give neither its cost nor its size.",
    does: [
      "A character takes 1 Burden for +3 on a Test that you call for with **Make a Test**. Nobody who is at their Burden threshold can do so.",
    ],
  },
  threshold: {
    title: "The threshold",
    sections: ["Survival", "Burden Tests", "Character attributes"],
    open: "The published rules give a Burden threshold, and do not say what happens on reaching it.",
    does: [
      "A character takes a Wound when a failed Burden Test adds Burden and leaves them at or past the threshold. Three Wounds are Death's Door, where the next failed Burden Test kills. Without this, nobody could die of a journey. An option on the **Rules** page turns the Wound into a warning.",
    ],
    example:
      "A Level 1 character has a threshold of 6, and holds 5 Burden. They fail a Test against cold and gain 1, so they take a Wound.",
  },
} satisfies Rulings;

export const afflictionRulings = {
  afflictions: {
    title: "Afflictions",
    open: "A failed Test gives a Survival Affliction, and the published rules do not list them or say what they do.",
    does: [
      "Wayworn has one for each hardship: Starvation, Exhaustion, Frostbite, Sunstroke, Rattling lung and Night terrors. Each gives Disadvantage with one or two scores, cuts the Burden that a Rest sheds, and has one more effect of its own. The **Rules** page gives those under **Afflictions**, with the Difficulty to treat each.",
    ],
  },
  treatment: {
    title: "Treatment",
    sections: ["Rest and Downtime"],
    open: "The published rules treat Afflictions with Healing, and do not say when, or at what Difficulty.",
    does: [
      "Wayworn adds Treat as a fourth Survival Action. It is one Healing Test against one Affliction, with +2 for a use of healing supplies.",
      "In Downtime the best healer sees to each patient once. Wounds come first, and a success heals 1 + Degree of them. Those who go unfed get nothing from Downtime but their HP.",
    ],
  },
} satisfies Rulings;

export const gearRulings = {
  gear: {
    title: "Gear",
    open: "Fitting gear can remove a Test or give Advantage, and the rules do not say which gear does which.",
    does: [
      "Each item lists the hardships against which it removes the Test, gives Advantage or gives Disadvantage.",
      "A camp kit serves the whole group, even after its owner's death. It covers only the night. So it removes the Test against cold or heat on a day spent in one place, and gives Advantage on a day of travel.",
    ],
  },
  inventory: {
    title: "Inventory",
    open: "Carrying too much adds Burden, and the published rules do not say how much is too much.",
    does: [
      "A character carries 10 + Strength rows freely. Each 2 rows beyond that, or part of 2, is 1 Persistent Burden. Five uses of a supply fill a row, and supplies are shared evenly. A pack animal carries 15 rows of them, grazes for its food and makes no Tests.",
    ],
    example:
      "Someone with Strength +1 carries 14 rows. That is 3 more than their 11, so they have 2 Persistent Burden.",
  },
} satisfies Rulings;
