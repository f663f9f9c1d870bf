import type { Rulings } from "../../../kit/rulings";
import { CRAFTING } from "../sections";

export const craftingRulings = {
  facilities: {
    title: "Facilities",
    sections: [CRAFTING],
    open: "The book's workshops and laboratories have different limits from the base's upgrades of the same names.",
    does: [
      "Wayworn treats them as different buildings. A toolkit can craft up to Tier 2, and a settlement's workshops up to Tier 4. A hex whose features include a city's laboratory can craft anything. Each of the base's upgrades has its own limit.",
    ],
  },
  recruitsAtTheBench: {
    title: "Recruits at the bench",
    open: "The book lets a recruit craft, and does not say where, or who gets the item.",
    does: [
      "Recruits craft at the base, with its upgrades, wherever the party is. What they make goes to the first character of the group. If there is no base, they work beside the party.",
    ],
  },
  recipes: {
    title: "Recipes",
    sections: [CRAFTING, "Conditions: Treating Radiation"],
    open: "Some items could be made either by their tier or by a recipe of their own.",
    does: [
      "However a stim is made, it takes the DC, the hour and the cost of Brew Stims. RadPurge, Anti-Rad Serum, the Pain Suppressor and Sealed Environment each have their own recipe. The first two cost half their price, and need Pharmacology and lab gear. A settlement, a Workshop or a Laboratory has that gear.",
    ],
  },
  dearItems: {
    title: "Dear items",
    sections: [CRAFTING],
    open: "Materials are priced by tier alone, so a costly item of a low tier could be made for almost nothing.",
    does: [
      "An item with no recipe is crafted at a tier that suits its price. It is at least Tier 2 if it costs over 100 credits, Tier 3 if over 300, and Tier 4 if over 1,500.",
    ],
  },
  formulas: {
    title: "Formulas",
    sections: [CRAFTING],
    open: "The book speaks of blueprints in one place and formulas in another, and does not say who can use one.",
    does: [
      "A blueprint and a formula are the same thing, and the whole party shares them. Researching one takes a day for each tier, up to three days.",
    ],
  },
  craftingOutcomes: {
    title: "Crafting outcomes",
    sections: [CRAFTING, "Crafting: Mishaps"],
    open: "The Exploration and Downtime chapters give different results for a crafting check.",
    does: [
      "Crafting outside downtime has the Exploration chapter's four outcomes. Crafting in downtime has six, which include setbacks, masterwork and the table of mishaps.",
    ],
  },
  craftingCheck: {
    title: "The crafting check",
    open: "A good result halves the time that crafting takes, and the book does not say when the check is made.",
    does: [
      "In downtime, the check is made when half the work is done, so that a success by 5 can save the other half. Days that were already planned for it in that week are still spent.",
    ],
  },
  essence: {
    title: "Essence",
    open: "The Downtime chapter has an enchanted item take Essence either in place of Tech or as well as it, and gives no amounts.",
    does: ["An enchanted item takes Essence in place of Tech, and at least one Essence for each tier."],
  },
  spareHours: {
    title: "Spare hours",
    sections: ["Exploration: Ammunition Crafting"],
    open: "Ammunition and stims take no downtime day, so the book sets no limit on them. It also names two different skills for ammunition.",
    does: [
      "A character can spend eight hours a week on ammunition and stims without using a day. Each further eight hours, or part of that, takes a day. One check makes a whole batch of ammunition, with the better of Science and Technology.",
    ],
  },
  juryRigging: {
    title: "Jury-rigging",
    sections: [CRAFTING],
    open: "The book does not say how often a failed jury-rig can be tried again.",
    does: [
      "Each item can be tried once a day, with either a jury-rig or a field repair. A jury-rigged item keeps its penalty until it is repaired in a workshop.",
    ],
  },
} satisfies Rulings;
