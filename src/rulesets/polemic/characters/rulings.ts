import type { Rulings } from "../../../kit/rulings";

export const harmRulings = {
  exhaustion: {
    title: "Exhaustion",
    sections: ["Travel: Exhaustion"],
    open: "Exhaustion lowers every ability modifier, but the rules do not say which rolls use those, or whether it has a limit.",
    does: [
      "Exhaustion has no limit, and does not kill. Each point is −1 to Bushcraft checks, Piloting checks and Save vs Doom. Two switches on the **Rules** page turn that off, one for skills and one for saves.",
      "Every three points that are lost from an ability are a further −1 to its roll. Wisdom goes with Bushcraft, Dexterity with Piloting, and Constitution with Save vs Doom. A skill never falls below 0.",
    ],
  },
  wounds: {
    title: "Wounds",
    open: "The rules leave what happens at 0 HP to a table that is not part of their text.",
    does: ["Damage stops at 0 HP. Someone who is hurt again while at 0 HP must Save vs Doom or die."],
  },
  theFallen: {
    title: "The fallen",
    open: "The rules do not say what becomes of the tent, food or wagon of someone who falls.",
    does: [
      "The least laden of the others takes their tent and their Ingredients. The best driver who has no vehicle takes theirs. If nobody is left in their group, these pass to another group in the same camp.",
    ],
  },
} satisfies Rulings;

export const gearRulings = {
  gear: {
    title: "Gear",
    open: "Survival Gear takes Notches as armour does, but its figures, its prices and the way to mend it are not part of the rules' text.",
    does: [
      "Survival Gear falls apart at 2 Notches, or at 4 if it is mailed and 6 if it is plated. In a settlement, **Mend gear** takes a Notch out for a tenth of the suit's price. That comes from the wearer's coins, and then from the group's.",
      "Notches go with a suit that changes hands, and a Notched suit cannot be carried as a spare.",
    ],
  },
} satisfies Rulings;
